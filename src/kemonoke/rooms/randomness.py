"""The system's secure randomness, buffered so that most rolls need no system call."""

import os
from random import SystemRandom
from typing import Final

PAGE_BYTES: Final = 4096


class BufferedSystemRandom(SystemRandom):
    def __init__(self) -> None:
        super().__init__()
        self._unused: list[int] = []

    def random(self) -> float:
        if not self._unused:
            self._unused = list(memoryview(os.urandom(PAGE_BYTES)).cast("Q"))
        return (self._unused.pop() >> 11) / 2**53
