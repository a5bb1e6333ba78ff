"""What a tab's second Web Worker runs."""

import pickle
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.server.ops.faults import WorkerFault


def run_pickled(job: Any) -> bytes:
    """`job` is a JavaScript buffer. Returns its result, or its error."""
    try:
        return pickle.dumps(pickle.loads(job.to_bytes())())
    except KemonokeError as error:
        return pickle.dumps(error)
    except Exception as error:  # noqa: BLE001 (the tab's host logs it)
        return pickle.dumps(WorkerFault.of(error))
