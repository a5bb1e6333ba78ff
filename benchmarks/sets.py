"""How long a large set takes to load, and a file past a limit to be refused: `make bench-sets`."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from kemonoke import KemonokeError
from tests.support.inventions import large_tile_set
from tests.support.set_files import file_of, read
from tests.support.workbooks import PAST_THE_LIMITS

# In a process of its own, whose first set pays for building the grammar and importing openpyxl.
LOAD = """import sys, time
from kemonoke.catalog import load
for path in sys.argv[1:]:
    began = time.process_time()
    load("tsumi", set=path).new_state()
    print(time.process_time() - began)"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sets = {Path(folder, str(seed)): large_tile_set(Random(seed), 600) for seed in range(2)}
        for form in ("csv", "xlsx"):
            for language in ("en", "ja"):
                for path, tiles in sets.items():
                    path.write_bytes(file_of(tiles, form, language, {}))
                printed = subprocess.check_output([sys.executable, "-c", LOAD, *sets])
                first, second = map(float, printed.split())
                print(f"600 tiles, {form} in {language}: {first:.2f} s, another {second:.2f} s")
    for limit, make in PAST_THE_LIMITS.items():
        data, began = make(), time.process_time()
        with suppress(KemonokeError):
            read(data)
        print(f"refused, {limit}: {time.process_time() - began:.2f} s")


if __name__ == "__main__":
    main()
