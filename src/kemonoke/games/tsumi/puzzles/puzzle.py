"""A puzzle as it is stored, and the file that holds them all."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from json import dumps
from typing import Final, Literal

from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such
from kemonoke.core.serialization import from_json
from kemonoke.games.tsumi.rules.position_spec import PositionSpec

FILE_NAME: Final = "puzzles.jsonl"

Idea = Literal["order", "promotion", "path", "special", "deploy", "skill", "king-effect", "faints"]


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    position: PositionSpec
    chance: str
    """That the mover wins within this turn when both sides pick their best, such as "35/36"."""
    natural: str
    """The same for the best of the natural ways to play."""
    grade: int
    """From 1, the easiest, to 5."""
    ideas: tuple[Idea, ...]
    answer: tuple[str, ...]
    """The mover's steps in one of the shortest best lines."""


def id_of(position: PositionSpec) -> str:
    text = dumps(asdict(position), sort_keys=True, separators=(",", ":"))
    return blake2b(text.encode(), digest_size=4).hexdigest()


@cache
def built_in_puzzles() -> dict[str, Puzzle]:
    """By id, the easiest first."""
    lines = (files(__package__) / FILE_NAME).read_text("utf-8").splitlines()
    return {each.id: each for each in (from_json(Puzzle, line) for line in lines)}


def puzzle_with_id(puzzle_id: str) -> Puzzle:
    known = built_in_puzzles()
    if puzzle_id not in known:
        raise NotFound(no_such(puzzle_id, Localized("問題", "puzzle"), known), code="no-puzzle")
    return known[puzzle_id]


def as_text(puzzles: Iterable[Puzzle]) -> str:
    in_order = sorted(puzzles, key=lambda puzzle: (puzzle.grade, puzzle.id))
    return "".join(dumps(asdict(each), separators=(",", ":")) + "\n" for each in in_order)
