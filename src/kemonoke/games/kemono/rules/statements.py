"""Quick statements: what players and bots can say in a form that both understand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, get_args

from kemonoke.core.errors import MalformedAction
from kemonoke.core.game import Said
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role, Sign
from kemonoke.games.kemono.rules.round_config import RoundConfig

FORMS: Final = (
    "role ROLE, cards CARD [CARD], saw PLACE CARD [CARD], suspect SEAT, trust SEAT, ask SEAT, "
    "abstain, why SEAT, because REASON, challenge REASON, agree SEAT, doubt SEAT, retract or "
    "propose SKILL [SEAT]"
)
CLAIMS: Final = ("role", "cards", "saw")
OPINIONS: Final = ("suspect", "abstain")
QUESTIONS: Final = ("ask", "why")


def check_statement(config: RoundConfig, text: object) -> str:
    """Only the form is checked, since anyone may lie."""
    if isinstance(text, str) and _Forms(config).is_statement(text.split(" ")):
        return text
    raise MalformedAction(f"{quoted(text)} is no statement of this round; use {FORMS}")


def verb_of(said: Said) -> str:
    return said.statement.partition(" ")[0]


def addressee(statement: str) -> int | None:
    """The seat that a question is put to."""
    verb, _, seat = statement.partition(" ")
    return int(seat) if verb in QUESTIONS else None


def standing(talk: Sequence[Said]) -> list[Said]:
    """The talk without the claims that were taken back, and with each `agree` spelt out as the
    opinion that it agrees with."""
    kept: list[Said] = []
    opinions: dict[str, str] = {}
    for said in talk:
        verb, _, subject = said.statement.partition(" ")
        if verb == "retract":
            kept = [each for each in kept if each.seat != said.seat or verb_of(each) not in CLAIMS]
        is_agreement = verb == "agree" and subject in opinions
        kept.append(replace(said, statement=opinions[subject]) if is_agreement else said)
        if verb_of(kept[-1]) in OPINIONS:
            opinions[str(said.seat)] = kept[-1].statement
    return kept


class _Forms:
    def __init__(self, config: RoundConfig) -> None:
        self._deck = set(config.options.deck)
        self._skills = config.options.skills
        self._seats = {str(seat) for seat in range(config.players)}
        self._places = {*self._seats, *CENTRE, "discards"}

    def is_statement(self, words: list[str]) -> bool:
        match words:
            case ["role", role]:
                return role in get_args(Role)
            case ["cards", *cards]:
                return self._are_cards(cards)
            case ["saw", place, *cards]:
                return place in self._places and self._are_cards(cards)
            case ["suspect" | "trust" | "ask" | "why" | "agree" | "doubt", seat]:
                return seat in self._seats
            case ["propose", skill, *seats]:
                return skill in self._skills and len(seats) <= 1 and self._are_seats(seats)
            case ["challenge", *reason]:
                return self._is_contradiction(reason)
            case ["because", *reason]:
                return self._is_contradiction(reason) or self._is_other_reason(reason)
        return words in (["abstain"], ["retract"])

    def _is_contradiction(self, words: list[str]) -> bool:
        match words:
            case ["clash", card, *seats]:
                return card in self._deck and bool(seats) and self._are_seats(seats)
            case ["marker", seat, sign]:
                return seat in self._seats and sign in get_args(Sign)
            case ["unseen", seat, place]:
                return seat in self._seats and place in self._places
            case ["answer" | "changed", seat]:
                return seat in self._seats
            case ["pair" | "sighting", one, other]:
                return self._are_seats([one, other])
        return False

    def _is_other_reason(self, words: list[str]) -> bool:
        match words:
            case ["seen", looker, holder, card]:
                return self._are_seats([looker, holder]) and card in self._deck
            case ["confessed" | "silent" | "others", seat]:
                return seat in self._seats
        return words in (["fits"], ["hunch"])

    def _are_cards(self, cards: list[str]) -> bool:
        return 1 <= len(cards) <= MAX_HAND_SIZE and set(cards) <= self._deck

    def _are_seats(self, seats: list[str]) -> bool:
        return len(set(seats)) == len(seats) and set(seats) <= self._seats
