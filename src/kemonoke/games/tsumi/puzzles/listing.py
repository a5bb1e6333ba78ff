"""What a page needs in order to list the puzzles and lessons."""

from dataclasses import dataclass

from kemonoke.core.localized import Localized
from kemonoke.games.tsumi.puzzles.lessons import LESSONS
from kemonoke.games.tsumi.puzzles.puzzle import Idea, built_in_puzzles


@dataclass(frozen=True, slots=True)
class ListedPuzzle:
    id: str
    grade: int
    ideas: tuple[Idea, ...]


@dataclass(frozen=True, slots=True)
class ListedLesson:
    id: str
    title: Localized
    text: Localized


@dataclass(frozen=True, slots=True)
class PuzzleList:
    puzzles: list[ListedPuzzle]
    """The easiest first."""
    lessons: list[ListedLesson]


def puzzle_list() -> PuzzleList:
    return PuzzleList(
        [ListedPuzzle(each.id, each.grade, each.ideas) for each in built_in_puzzles().values()],
        [ListedLesson(name, each.title, each.text) for name, each in LESSONS.items()],
    )
