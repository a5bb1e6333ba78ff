"""Role cards, and the role that a hand of them makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

Role = Literal["citizen", "raccoon", "fennec", "cow"]
Sign = Literal["rock", "scissors", "paper", "none"]
Team = Literal["village", "raccoon", "cow"]
Medal = Literal["gold", "silver", "bronze"]

HAND_LIMIT: Final = 2
BEATEN_BY: Final[dict[Sign, Sign]] = {
    "rock": "paper",
    "scissors": "rock",
    "paper": "scissors",
    "none": "none",
}
MEDALS: Final[tuple[Medal, ...]] = ("gold", "silver", "bronze")
# A fennec reads as raccoon team until the reveal, or peace would leak.
TEAMS: Final[dict[Role, Team]] = {
    "citizen": "village",
    "raccoon": "raccoon",
    "fennec": "raccoon",
    "cow": "cow",
}


@dataclass(frozen=True, slots=True)
class RoleCard:
    id: str
    name: str
    name_en: str
    role: Role
    sign: Sign
    medal: Medal
    copies: int
    absolute: bool = False
    """Takes whichever sign beats the other card."""
    recommended: tuple[int, ...] = (0, 0, 0, 0, 0)
    """Copies in the recommended deck for three to seven players."""


@dataclass(frozen=True, slots=True)
class Identity:
    role: Role
    sign: Sign
    team: Team


def identity(hand: Sequence[RoleCard]) -> Identity:
    role, sign = _role_and_sign(hand[0], hand[-1])
    return Identity(role, sign, TEAMS[role])


def _role_and_sign(first: RoleCard, second: RoleCard) -> tuple[Role, Sign]:
    either_way = ((first, second), (second, first))
    for card, other in either_way:
        if card.absolute:
            return card.role, BEATEN_BY[other.sign]
    for card, other in either_way:
        if card.role == "citizen" and card.sign == "none":
            return other.role, other.sign
    for card, other in either_way:
        if card.role == "fennec":
            return ("fennec" if other.role == "citizen" else other.role), other.sign
    for card, other in either_way:
        if card.sign == BEATEN_BY[other.sign] != "none":
            return card.role, card.sign
    best = min(first, second, key=lambda card: MEDALS.index(card.medal))
    return best.role, best.sign
