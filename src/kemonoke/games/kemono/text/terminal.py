"""Kemono in the terminal: waiting, and talking to the table."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from kemonoke.adapters.terminal import Choice, TerminalPlayer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.games.kemono.rules.statements import FORMS


class KemonoTerminalPlayer(TerminalPlayer):
    card_verbs = ("use", "pick")
    # The public state when the person last chose to wait.
    _waiting_since: object = None

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> Choice:
        """After waiting or moving on, a person is asked again only when there is news."""
        others = [player for seat, player in enumerate(view.players) if seat != self._seat]
        is_last = all(p.agreed for p in others) and not view.players[self._seat].agreed
        news = (view.phase, view.ask, [skill.taken_by for skill in view.skills])
        if not legal or self._waiting_since in ((news, is_last), (news, True)):
            return None
        choice = super().act(view, legal, talk, rng)
        rests = choice is None or choice in self._game.consents
        self._waiting_since = (news, is_last) if rests else None
        return choice

    def _choices(self, view: Any, legal: Sequence[int]) -> Sequence[int | None]:
        if view.phase != "skills" or view.ask:
            return legal
        return [None, *legal] if view.players[self._seat].agreed else [*legal, None]

    def _typed(self, line: str, legal: Sequence[int]) -> Choice:
        verb, _, statement = line.partition(" ")
        if line == "wait":
            return None
        if verb != "say":
            return super()._typed(line, legal)
        if self._state.silent():
            silence = self.text.say("投票中は話せません", "nobody may talk during the vote")
            raise KemonokeError(silence)
        return self._game.check_statement(statement)

    def _commands(self) -> list[tuple[str, str]]:
        say = self.text.say
        waits = say("待つ。全員が待つと時間切れ", "lets others act; if none does, time runs out")
        return [
            *super()._commands(),
            ("wait", waits),
            ("say ...", say("話す（うそでもOK）：", "tells the table, true or not:")),
            *(("", f"say {form}") for form in re.split(", | or ", FORMS)),
        ]
