"""A few processes that think for the server, so that no thought can hold a room up."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final, TypeVar

from kemonoke.core.errors import KemonokeError
from kemonoke.server.ops.faults import Elsewhere

T = TypeVar("T")

SIZE_BYTES: Final = 4
# Starting Python and reading the weights is no part of a thought.
START_SECONDS: Final = 60


class Thinkers:
    """A process starts when it is first needed, and is killed if it overruns."""

    def __init__(self, count: int) -> None:
        self._thinkers = [_Thinker() for _ in range(count)]
        self._idle: asyncio.LifoQueue[_Thinker] = asyncio.LifoQueue()
        for thinker in self._thinkers:
            self._idle.put_nowait(thinker)

    async def think(self, seconds: float, work: Callable[..., T], *arguments: Any) -> T:
        """Waiting for a free process does not count towards `seconds`. Raises TimeoutError."""
        question = pickle.dumps((work, arguments))
        thinker = await self._idle.get()
        # Even if nobody waits for it any more, the answer must be read before the next question.
        asking = asyncio.ensure_future(thinker.ask(question, seconds))
        asking.add_done_callback(lambda _: self._idle.put_nowait(thinker))
        answer: T | Exception = await asyncio.shield(asking)
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def close(self) -> None:
        await asyncio.gather(*(thinker.stop() for thinker in self._thinkers))


class _Thinker:
    _process: asyncio.subprocess.Process | None = None

    async def ask(self, question: bytes, seconds: float) -> Any:
        """The answer, or the error in its place."""
        try:
            if self._process is None or self._process.returncode is not None:
                await asyncio.wait_for(self._start(), START_SECONDS)
            return await asyncio.wait_for(self._exchange(question), seconds)
        except (OSError, EOFError, RuntimeError) as error:
            await self.stop()
            return error

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _start(self) -> None:
        pipe, same_imports = asyncio.subprocess.PIPE, {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            __name__,
            stdin=pipe,
            stdout=pipe,
            env=os.environ | same_imports,
        )
        await self._exchange(pickle.dumps((int, ())))

    async def _exchange(self, question: bytes) -> Any:
        process = self._process
        if not (process and process.stdin and process.stdout):
            raise EOFError
        process.stdin.write(_framed(question))
        size = int.from_bytes(await process.stdout.readexactly(SIZE_BYTES))
        return pickle.loads(await process.stdout.readexactly(size))


def _framed(message: bytes) -> bytes:
    return len(message).to_bytes(SIZE_BYTES) + message


def _answer_until_the_server_ends() -> None:
    import kemonoke.server.workers.jobs  # noqa: F401 (now, so that the first thought is not slow)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    questions, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    while size := int.from_bytes(questions.read(SIZE_BYTES)):
        try:
            work, arguments = pickle.loads(questions.read(size))
            answer = work(*arguments)
        except KemonokeError as error:
            answer = error
        except Exception as error:  # noqa: BLE001 (the server logs it)
            answer = Elsewhere.of(error)
        answers.write(_framed(pickle.dumps(answer)))
        answers.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _answer_until_the_server_ends()
