"""Quick statements: what players and bots can say in a form that both understand."""

from typing import Final, get_args

from kemonoke.core.errors import MalformedAction
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.round_config import RoundConfig

FORMS: Final = (
    "role ROLE, cards CARD [CARD], saw PLACE CARD [CARD], suspect SEAT, trust SEAT, ask SEAT "
    "or abstain"
)


def check_statement(config: RoundConfig, text: object) -> str:
    """Only the form is checked, since anyone may lie."""
    if isinstance(text, str) and _is_statement(config, text.split(" ")):
        return text
    raise MalformedAction(f"{quoted(text)} is no statement of this round; use {FORMS}")


def _is_statement(config: RoundConfig, words: list[str]) -> bool:
    seats = [str(seat) for seat in range(config.players)]

    def are_cards(cards: list[str]) -> bool:
        return 1 <= len(cards) <= MAX_HAND_SIZE and set(cards) <= set(config.options.deck)

    match words:
        case ["role", role]:
            return role in get_args(Role)
        case ["cards", *cards]:
            return are_cards(cards)
        case ["saw", place, *cards]:
            return place in (*seats, *CENTRE, "discards") and are_cards(cards)
        case ["suspect" | "trust" | "ask", seat]:
            return seat in seats
    return words == ["abstain"]
