"""Kemono's actions, with those that polling adds: "wait" and, if asked for, the statements."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import Any, ClassVar, Final, get_args

from kemonoke.adapters.layout import Observation
from kemonoke.adapters.parameters import deck_in
from kemonoke.adapters.turns import Adapter, AdapterParts, Turns
from kemonoke.core.actions import ActionTexts
from kemonoke.core.errors import KemonokeError, MalformedAction
from kemonoke.core.game import Said
from kemonoke.core.hosted import HostedGame
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.research.observation import Encoder
from kemonoke.games.kemono.research.polling import MAX_STATEMENTS, Extras, Polling
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.view import KemonoView

# Two skills, each of a dozen effects that handle every card twice, come to well under this.
MAX_STEPS_A_SEAT: Final = 2000


class KemonoAdapter(Adapter):
    own_options = ("statements",)
    openspiel_defaults: ClassVar[Mapping[str, Any]] = {"statements": False}

    def __init__(self, parts: AdapterParts) -> None:
        if not isinstance(talks := parts.own_options.get("statements", False), bool):
            raise KemonokeError(f"statements: {quoted(talks)} is not true or false")
        super().__init__(parts)
        game, guide, wait = self.game, self.game.guide(), self.game.action_count
        statements = list(_statements(game.seats, [c.id for c in guide.roles])) if talks else []
        self.actions = ActionTexts(
            [*map(game.action_text, range(wait)), "wait", *(f"say {each}" for each in statements)]
        )
        self._extras = Extras(
            wait,
            {at: text for at, text in enumerate(statements, wait + 1) if _fits(game, text)},
            range(len(self.actions), len(self.actions) + game.seats),
        )
        # Everyone may wait before each step or statement.
        self.max_moves = game.seats * (MAX_STEPS_A_SEAT + MAX_STATEMENTS) * (game.seats + 1)
        self._encoder = Encoder(guide, game.seats, talks=talks)
        self.layout = self._encoder.layout

    @classmethod
    def from_openspiel(cls, name: str, value: Any) -> Any:
        match name, value:
            case "deck", str():
                return deck_in(value)
            case "skills", str():
                return value.split()
        return value

    def start(self) -> Turns:
        return Polling(self, self._extras, self._encoder)

    def encode(self, view: KemonoView, talk: Sequence[Said]) -> Observation:
        if len(view.players) != self.game.seats:
            raise KemonokeError(f"this view is of another game: it has {len(view.players)} seats")
        return self._encoder.encode(view, talk, ())

    def outcome_text(self, outcome: int) -> str:
        leads = self._extras.leads
        return f"lead {leads.index(outcome)}" if outcome in leads else self.actions.text(outcome)


def _statements(seats: int, cards: Sequence[str]) -> Iterator[str]:
    """For the whole set, so that their numbers do not depend on the deck."""
    sizes = range(1, MAX_HAND_SIZE + 1)
    hands = [" ".join(hand) for n in sizes for hand in combinations_with_replacement(cards, n)]
    forms = (
        product(["role"], get_args(Role)),
        product(["cards"], hands),
        product(["saw"], [*range(seats), *CENTRE, "discards"], hands),
        product(["suspect", "trust", "ask"], range(seats)),
        product(["abstain"]),
    )
    return (" ".join(map(str, words)) for form in forms for words in form)


def _fits(game: HostedGame, statement: str) -> bool:
    try:
        game.check_statement(statement)
    except MalformedAction:
        return False
    return True
