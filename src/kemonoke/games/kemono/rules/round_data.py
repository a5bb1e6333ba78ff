"""All that a round consists of at one step. `state.py` has the rules that change it."""

from typing import Literal

from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.resolution import Resolution
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Identity
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.vote import Verdict
from kemonoke.games.kemono.rules.zones import Zones

Phase = Literal["deal", "ready", "skills", "talk", "vote", "reveal"]


class RoundData:
    def __init__(self, config: RoundConfig) -> None:
        self.config = config
        self.seats = range(config.players)
        self.phase: Phase = "deal"
        self.zones = Zones(config.players, config.options.deck)
        self.resolution = Resolution(self.zones, config.cards)
        hands = (seat for seat in self.seats for _ in range(MAX_HAND_SIZE))
        self.resolution.undealt = (*hands, *events.CENTRE)
        self.taken: dict[str, int] = {}
        self.agreed: frozenset[int] = frozenset()
        self.passed: frozenset[int] = frozenset()
        self.ballots: dict[int, int | None] = {}
        self.verdict: Verdict | None = None

    def uses_left(self, seat: int) -> int:
        return self.config.uses_each - list(self.taken.values()).count(seat)

    def blocks_second_skills(self, seat: int) -> bool:
        """Under `share_skills`, whether second cards must still wait for this player."""
        sharing = self.config.options.share_skills and self.config.uses_each > 1
        return sharing and seat not in (*self.taken.values(), *self.passed, *self.agreed)

    def identity(self, seat: int) -> Identity:
        return self.config.identity_of(self.zones.piles[seat])
