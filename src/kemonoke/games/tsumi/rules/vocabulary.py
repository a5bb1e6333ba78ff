"""The words for squares, steps and tasks, and how any word maps to the engine's code for it.

A word's code is its index in its group, here or in `cards/abilities.py`. Action numbers,
observations and the net's weights depend on those indexes, so never reorder a group.
"""

from typing import Any, Final, Literal, get_args

from kemonoke.games.tsumi.cards.abilities import Face, Stat, Verb

TaskKind = Literal[
    "draw",
    "flip",
    "roll",
    "fortune",
    "tuck",
    "shed",
    "revive",
    "restore",
    "offer",
    "target",
    "place",
    "resolve",
    "sweep",
    "aim",
    "settle",
    "next-turn",
]
Outcome = Literal["first", "second", "drawn"]
# Why an ability, or a part of one, did nothing.
Obstacle = Literal[
    "no-target",
    "unhurt",
    "empty-hand",
    "no-room",
    "cannot-attack",
    "shielded",
    "not-acted",
    "empty-deck",
    "none-fainted",
    "no-king-tile",
    "wrong-face",
]

SQUARES: Final = tuple(f"{column}{row}" for row in "12345" for column in "abc")
OUTCOMES: Final[tuple[Outcome, ...]] = get_args(Outcome)
FACES: Final[tuple[Face, ...]] = get_args(Face)
STATS: Final[tuple[Stat, ...]] = get_args(Stat)
VERBS: Final[tuple[Verb, ...]] = get_args(Verb)
OBSTACLES: Final[tuple[Obstacle, ...]] = get_args(Obstacle)
TASK_KINDS: Final[tuple[TaskKind, ...]] = get_args(TaskKind)
# The verb of each kind of step, and the kinds of its operands.
STEPS: Final = (
    ("end", ()),
    ("accept", ()),
    ("decline", ()),
    ("roll", ("face",)),
    ("skill", ("square",)),
    ("special", ("square",)),
    ("target", ("square",)),
    ("place", ("square",)),
    ("move", ("square", "square")),
    ("attack", ("square", "square")),
    ("tuck", ("tile",)),
    ("shed", ("tile",)),
    ("draw", ("tile",)),
    ("flip", ("tile",)),
    ("revive", ("tile",)),
    ("restore", ("tile",)),
    ("deploy", ("tile", "square")),
    ("promote", ("tile", "square")),
)


def code_of(group: Any, word: str) -> int:
    """The engine's code for a word of a `Literal`.

    >>> code_of(Face, "slack")
    5
    """
    return get_args(group).index(word)


def step_code(verb: str) -> int:
    return [each for each, _ in STEPS].index(verb)


def square_name(square: int) -> str | None:
    return SQUARES[square] if square >= 0 else None


def square_number(name: str | None) -> int:
    return -1 if name is None else SQUARES.index(name)
