"""Quick statements: what players and bots can say in a form that both understand."""

from typing import Final, get_args

from kemonoke.core.errors import MalformedAction
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import HAND_LIMIT, Role
from kemonoke.games.kemono.rules.round_config import Rules

FORMS: Final = (
    "role ROLE, cards CARD [CARD], saw PLACE CARD [CARD], suspect SEAT, trust SEAT, ask SEAT "
    "or abstain"
)


def check_statement(rules: Rules, text: object) -> str:
    """Only the form is checked, since anyone may lie."""
    if isinstance(text, str) and _is_statement(rules, text.split(" ")):
        return text
    raise MalformedAction(f"{quoted(text)} is no statement of this round; use {FORMS}")


def _is_statement(rules: Rules, words: list[str]) -> bool:
    seats = [str(seat) for seat in range(rules.players)]

    def are_cards(cards: list[str]) -> bool:
        return 1 <= len(cards) <= HAND_LIMIT and set(cards) <= set(rules.options.deck)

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
