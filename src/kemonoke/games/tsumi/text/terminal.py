"""Tsumi in the terminal: forced picks, reading a square, and hit odds."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from kemonoke.adapters.terminal import Choice, TerminalPlayer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.core.localized import Localized
from kemonoke.games.tsumi.rules.vocabulary import SQUARES

_BENEATH: Final = Localized("下の駒：{tiles}", "Beneath: {tiles}")
_EMPTY_SQUARE: Final = Localized("{square}に妖怪はいません", "no yokai stands on {square}")


class TsumiTerminalPlayer(TerminalPlayer):
    card_verbs = ("deploy", "promote", "tuck", "shed", "revive", "restore")
    commands = (
        ("card b2", Localized("そのマスの駒を読む", "reads the yokai on a square")),
        *TerminalPlayer.commands,
    )

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> Choice:
        if len(legal) == 1 and view.agenda:
            return legal[0]
        return super().act(view, legal, talk, rng)

    def _card_text(self, view: Any, name: str) -> str:
        for stack in view.board:
            if stack.square == name:
                beneath = self.text.format(_BENEATH, tiles=self.text.listed(stack.under))
                return f"{self.text.card(stack.top)}\n  {beneath}"
        if name in SQUARES:
            raise KemonokeError(self.text.format(_EMPTY_SQUARE, square=name))
        return super()._card_text(view, name)

    def _menu_item(self, action: int | None) -> str:
        step = super()._menu_item(action)
        odds = {each.step: each.chance for each in self._state.hints(self._seat).odds}
        return f"{step} ({odds[step]:.0%})" if step in odds else step
