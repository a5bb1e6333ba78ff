"""Rounds of Kemono among bots: as they are played, and with skills withheld by lot."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Final

from kemonoke.bots.bot import Bot
from kemonoke.bots.driver import Driver
from kemonoke.core.match import Setup
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.view import KemonoView
from kemonoke.lab.trial import Deck, Player, Tally

# A half would measure the effect best, but would leave too few skills for a typical round.
WITHHOLD_RATE: Final = 1 / 3


@dataclass(frozen=True, slots=True)
class Rounds:
    setup: Setup
    player: Player
    seed: str

    def play(self, number: int) -> Tally:
        game = game_of(self.setup)
        driver = Driver(game, _seated(self.player, game), (self.seed, number))
        while driver.state.chance_outcomes():
            driver.step()
        dealt = Counter(driver.state.view(seat).identity.role for seat in range(game.seats))
        driver.play()
        outcomes = outcomes_of(driver.state.view(None))
        tally = Tally(("games", *outcomes))
        for role in ("raccoon", "cow"):
            tally.update((name, role, dealt[role]) for name in ("games", *outcomes))
        return tally


@dataclass(frozen=True, slots=True)
class Withholding:
    """Measures each skill's effect by withholding it at random from the bot that chose it.

    Bots choose skills by their hands, so a plain win rate after using one would mostly measure the
    hands.
    """

    setup: Setup
    player: Player
    seed: str

    def play(self, number: int) -> Tally:
        game, lot = game_of(self.setup), Random(f"{self.seed} {number} withheld")
        withheld = [skill for skill in game.config.options.skills if lot.random() < WITHHOLD_RATE]
        driver = WithholdingDriver(game, _seated(self.player, game), (self.seed, number), withheld)
        winners, tally = driver.play(), Tally()
        outcomes = outcomes_of(driver.state.view(None))
        for skill, seat in driver.chosen.items():
            arm = "withheld" if skill in withheld else "used"
            names = ("games", *outcomes, *["user"] * (seat in winners))
            tally.update((skill, arm, name) for name in names)
        return tally


class WithholdingDriver(Driver):
    """Choosing a withheld skill spends the use and the card, and nothing happens."""

    def __init__(
        self, game: Kemono, bots: Sequence[Bot], seed: object, withheld: Collection[str]
    ) -> None:
        super().__init__(game, bots, seed)
        self.chosen: dict[str, int] = {}
        self._config = game.config
        self._withheld = withheld

    def _ask(self, seat: int, legal: Sequence[int]) -> bool:
        return super()._ask(seat, [action for action in legal if not self._is_spent(seat, action)])

    def _apply(self, actor: int, action: int) -> None:
        if self._is_spent(actor, action):
            return  # The driver drew it for a bot that would not move, and will draw again.
        if use := self._config.uses.get(action):
            self.chosen[use.skill.id] = actor
        if not use or use.skill.id not in self._withheld:
            super()._apply(actor, action)

    def _is_spent(self, seat: int, action: int) -> bool:
        if not (use := self._config.uses.get(action)):
            return False
        uses = list(self.chosen.values()).count(seat)
        return use.skill.id in self.chosen or uses == self._config.uses_each


def outcomes_of(last: KemonoView) -> list[str]:
    """The teams that won, or "nobody"; "peace"; and "has TEAM" for each team in the round."""
    assert last.reveal
    verdict = last.reveal.verdict
    assert verdict
    teams: list[str] = [
        "village" if verdict.peace and each.team == "raccoon" else each.team
        for each in last.reveal.identities
        if each
    ]
    won = sorted({teams[seat] for seat in verdict.winners}) or ["nobody"]
    return [*won, *["peace"] * verdict.peace, *(f"has {team}" for team in sorted(set(teams)))]


def game_of(setup: Setup) -> Kemono:
    game = KEMONO.open(setup)
    assert isinstance(game, Kemono)
    return game


def with_deck(setup: Setup, deck: Deck) -> Setup:
    return replace(setup, options={**setup.options, "deck": deck})


def _seated(player: Player, game: Kemono) -> list[Bot]:
    return [player.sit_at(game) for _ in range(game.seats)]
