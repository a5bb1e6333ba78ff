"""Kemono in the terminal: waiting, and making statements."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from kemonoke.adapters.terminal import Choice, TerminalPlayer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.core.localized import Localized
from kemonoke.games.kemono.rules.statements import FORMS

_SILENCE: Final = Localized("投票中は話せません", "nobody may talk during the vote")


class KemonoTerminalPlayer(TerminalPlayer):
    card_verbs = ("use", "pick")
    commands = (
        *TerminalPlayer.commands,
        (
            "wait",
            Localized("待つ。全員が待つと時間切れ", "lets others act; if none does, time runs out"),
        ),
        ("say ...", Localized("話す（うそでもOK）：", "tells the table, true or not:")),
        *(("", f"say {form}") for form in re.split(", | or ", FORMS)),
    )
    # The public state when the person last chose to wait.
    _waiting_since: object = None

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> Choice:
        """After waiting or moving on, a person is asked again only when something has changed."""
        others = [player for seat, player in enumerate(view.players) if seat != self._seat]
        is_last = all(p.agreed for p in others) and not view.players[self._seat].agreed
        public = (view.phase, view.ask, [skill.taken_by for skill in view.skills])
        if not legal or self._waiting_since in ((public, is_last), (public, True)):
            return None
        choice = super().act(view, legal, talk, rng)
        waits = choice is None or choice in self._game.consents
        self._waiting_since = (public, is_last) if waits else None
        return choice

    def _choices(self, view: Any, legal: Sequence[int]) -> Sequence[int | None]:
        if view.phase != "skills" or view.ask:
            return legal
        return [None, *legal] if view.players[self._seat].agreed else [*legal, None]

    def _parse_line(self, line: str, legal: Sequence[int]) -> Choice:
        verb, _, statement = line.partition(" ")
        if line == "wait":
            return None
        if verb != "say":
            return super()._parse_line(line, legal)
        if self._state.silent():
            raise KemonokeError(self.text.read(_SILENCE))
        return self._game.check_statement(statement)
