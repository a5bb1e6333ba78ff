"""Kemono's actions, with those that polling adds: "wait" and, if asked for, the statements."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from typing import Any, Final, get_args

from kemonoke import catalog
from kemonoke.adapters.layout import Observation
from kemonoke.adapters.turns import Adapter, Turns
from kemonoke.core.actions import ActionTexts
from kemonoke.core.errors import KemonokeError, MalformedAction
from kemonoke.core.game import Game, Said
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.research.observation import Encoder
from kemonoke.games.kemono.research.polling import MAX_STATEMENTS, Extras, Polling
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import HAND_LIMIT, Role
from kemonoke.games.kemono.rules.view import KemonoView
from kemonoke.games.kemono.text.renderer import KemonoText

# Two skills, each of a dozen effects that handle every card twice, come to well under this.
MAX_STEPS_A_SEAT: Final = 2000


class KemonoAdapter(Adapter):
    name = "kemono"

    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        options = dict(options)
        if not isinstance(talks := options.pop("statements", False), bool):
            raise KemonokeError(f"statements: {quoted(talks)} is not true or false")
        self.game = game = catalog.load(self.name, **options)
        guide, wait = game.guide(), game.action_count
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
        self.most_moves = game.seats * (MAX_STEPS_A_SEAT + MAX_STATEMENTS) * (game.seats + 1)
        self._encoder, self._text = Encoder(guide, game.seats, talks=talks), KemonoText(guide)
        self.layout = self._encoder.layout

    def start(self) -> Turns:
        return Polling(self, self._extras, self._encoder)

    def encode(self, view: KemonoView, talk: Sequence[Said]) -> Observation:
        if len(view.players) != self.game.seats:
            raise KemonokeError(f"this view is of another table: it has {len(view.players)} seats")
        return self._encoder.encode(view, talk, ())

    def picture(self, view: KemonoView, talk: Sequence[Said]) -> str:
        return "\n".join([self._text.picture(view), *map(self._text.said, talk)])

    def outcome_text(self, outcome: int) -> str:
        leads = self._extras.leads
        return f"lead {leads.index(outcome)}" if outcome in leads else self.actions.text(outcome)


def _statements(seats: int, cards: Sequence[str]) -> Iterator[str]:
    """For the whole set, so that their numbers do not depend on the deck."""
    sizes = range(1, HAND_LIMIT + 1)
    hands = [" ".join(hand) for n in sizes for hand in combinations_with_replacement(cards, n)]
    forms = (
        product(["role"], get_args(Role)),
        product(["cards"], hands),
        product(["saw"], [*range(seats), *CENTRE, "discards"], hands),
        product(["suspect", "trust", "ask"], range(seats)),
        product(["abstain"]),
    )
    return (" ".join(map(str, words)) for form in forms for words in form)


def _fits(game: Game, statement: str) -> bool:
    try:
        game.check_statement(statement)
    except MalformedAction:
        return False
    return True
