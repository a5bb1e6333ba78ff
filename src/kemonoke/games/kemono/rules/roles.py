"""Role cards, and the role that a hand of them makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

Role = Literal["citizen", "raccoon", "fennec", "cow"]
Sign = Literal["rock", "scissors", "paper", "none"]
Team = Literal["village", "raccoon", "cow"]
Medal = Literal["gold", "silver", "bronze"]

# Which of the sheet's rules decides a hand.
HandRule = Literal["alone", "absolute", "no-sign", "fennec", "fennec-yields", "beats", "medal"]

MAX_HAND_SIZE: Final = 2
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
    printed: str | None = None
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Identity:
    role: Role
    sign: Sign
    team: Team
    rule: HandRule
    card: str
    """The card that gives the role."""


def identity(hand: Sequence[RoleCard]) -> Identity:
    rule, card, sign = _decide(hand[0], hand[-1])
    return Identity(card.role, sign, TEAMS[card.role], rule, card.id)


def _decide(first: RoleCard, second: RoleCard) -> tuple[HandRule, RoleCard, Sign]:
    if first == second:
        return "alone", first, first.sign
    either_way = ((first, second), (second, first))
    for card, other in either_way:
        if card.absolute:
            return "absolute", card, BEATEN_BY[other.sign]
    for card, other in either_way:
        if card.role == "citizen" and card.sign == "none":
            return "no-sign", other, other.sign
    for card, other in either_way:
        if card.role == "fennec" and other.role == "citizen":
            return "fennec", card, other.sign
        if card.role == "fennec":
            return "fennec-yields", other, other.sign
    for card, other in either_way:
        if card.sign == BEATEN_BY[other.sign] != "none":
            return "beats", card, card.sign
    best = min(first, second, key=lambda card: MEDALS.index(card.medal))
    return "medal", best, best.sign
