"""Tsumi in the terminal: forced picks, reading a square, and hit odds."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kemonoke.adapters.terminal import Choice, TerminalPlayer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.games.tsumi.rules.vocabulary import SQUARES


class TsumiTerminalPlayer(TerminalPlayer):
    card_verbs = ("deploy", "promote", "tuck", "shed", "revive", "restore")

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> Choice:
        if len(legal) == 1 and view.agenda:
            return legal[0]
        return super().act(view, legal, talk, rng)

    def _commands(self) -> list[tuple[str, str]]:
        square = ("card b2", self.text.say("そのマスの駒を読む", "reads the yokai on a square"))
        return [square, *super()._commands()]

    def _card(self, view: Any, name: str) -> str:
        for stack in view.board:
            if stack.square == name:
                beneath = self.text.say("下の駒：", "Beneath: ") + self.text.listed(stack.under)
                return f"{self.text.card(stack.top)}\n  {beneath}"
        if name in SQUARES:
            raise KemonokeError(
                self.text.say(f"{name}に妖怪はいません", f"no yokai stands on {name}")
            )
        return super()._card(view, name)

    def _label(self, action: int | None) -> str:
        step = super()._label(action)
        odds = {each.step: each.chance for each in self._state.hints(self._seat).odds}
        return f"{step} ({odds[step]:.0%})" if step in odds else step
