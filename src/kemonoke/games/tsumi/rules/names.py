"""The words behind the engine's integers. Each tuple is in the order of its group in `codes`."""

from typing import Final, Literal, get_args

from kemonoke.games.tsumi.cards.abilities import Face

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

SQUARES: Final = tuple(f"{column}{row}" for row in "12345" for column in "abc")
FACES: Final[tuple[Face, ...]] = get_args(Face)
TASK_KINDS: Final[tuple[TaskKind, ...]] = get_args(TaskKind)
# Each kind of step, with what its operands are.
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


def square_name(square: int) -> str | None:
    return SQUARES[square] if square >= 0 else None


def square_number(name: str | None) -> int:
    return -1 if name is None else SQUARES.index(name)
