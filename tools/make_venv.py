"""Makes a virtual environment in the folder given, unless the one there will do.

`python -m venv` over an older environment would leave it running the older Python. This script
must itself start on a Python that is too old, in order to say so.
"""

import re
import sys
import venv
from pathlib import Path

OLDEST = (3, 11)


def version_in(folder: Path) -> "tuple[int, int]":
    """(0, 0) if there is no environment, if it is half made, or if its Python has been removed."""
    if not all((folder / name).exists() for name in ("pyvenv.cfg", "bin/python", "bin/pip")):
        return (0, 0)
    settings = (folder / "pyvenv.cfg").read_text("utf-8")
    found = re.search(r"^version\w* = (\d+)\.(\d+)", settings, re.MULTILINE)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def main(folder: Path) -> None:
    ours = sys.version_info[:2]
    if version_in(folder) >= max(ours, OLDEST):
        return
    if ours < OLDEST:
        sys.exit(
            f"kemonoke needs Python 3.11 or newer, and this is {ours[0]}.{ours[1]}. "
            "Name another, as in: make run PYTHON=python3.13"
        )
    venv.create(folder, clear=True, symlinks=True, with_pip=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
