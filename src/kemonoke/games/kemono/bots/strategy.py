"""How often each role tells each story. `make strategy` learns the chances by self-play."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from kemonoke.core.serialization import from_json
from kemonoke.games.kemono.rules.roles import Role

HandStory = Literal[Role, "scarce"]
"""The role to claim, which is the truth if it is one's own. "scarce" is a citizen's hand of cards
that someone else is likely to hold."""
LookStory = Literal["truth", "hide", "frame"]
"""To report what was seen, to leave out a raccoon card, or to add one."""

Mood = Literal["calm", "raccoon-named"]
LookedAt = Literal["hand", "table"]


@dataclass(frozen=True, eq=False)
class Strategy:
    """A citizen always tells the truth, and so has no entry."""

    hands: Mapping[Role, Mapping[Mood, Mapping[HandStory, float]]]
    looks: Mapping[Role, Mapping[LookedAt, Mapping[LookStory, float]]]

    def on_a_hand(self, role: Role, mood: Mood) -> Mapping[HandStory, float]:
        return self.hands[role][mood] if role in self.hands else {role: 1}

    def on_a_look(self, role: Role, looked_at: LookedAt) -> Mapping[LookStory, float]:
        return self.looks[role][looked_at] if role in self.looks else {"truth": 1}


@cache
def learned_strategy() -> Strategy:
    return from_json(Strategy, (files(__package__) / "strategy.json").read_bytes())
