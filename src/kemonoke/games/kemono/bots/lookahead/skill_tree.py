"""The tree of ways that a skill could go in one world, expanded by the rules on demand."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cached_property
from random import Random
from typing import ClassVar, Final

from kemonoke.core.game import CHANCE
from kemonoke.games.kemono.bots.inference.card_tracking import places
from kemonoke.games.kemono.bots.inference.worlds import Hand, World
from kemonoke.games.kemono.cards.skills import places_in
from kemonoke.games.kemono.rules.events import CENTRE, Event, Place, Secret
from kemonoke.games.kemono.rules.resolution import Resolution
from kemonoke.games.kemono.rules.round_config import RoundConfig, Use
from kemonoke.games.kemono.rules.tasks import SkillContext
from kemonoke.games.kemono.rules.zones import Zones

# The cached trees' size. A node counts 1, and more if it has many tasks still to do.
MAX_CACHED: Final = 40_000
TASKS_A_UNIT: Final = 100
# A skill is followed for this many steps at most, and then judged as it stands.
MAX_DEPTH: Final = 64


class _ObservedZones(Zones):
    """Zones that keep no history except what one seat learns."""

    def __init__(self, zones: Zones, seat: int) -> None:
        self.players, self.seat = zones.players, seat
        self.piles, self.stock, self.lifted = dict(zones.piles), zones.stock, zones.lifted
        self.learnt: tuple[Event, ...] = ()

    def announce(self, event: Event) -> None:
        self.learnt += (event,)

    def reveal_to(self, event: Secret, *witnesses: Place | None) -> None:
        if self.seat in witnesses:
            self.announce(event)

    def apply_to_seat(self, event: Event) -> None:
        self.announce(event)


class SkillNode:
    size_made: ClassVar[int] = 0
    """Of all nodes, since the cache of trees was last emptied."""

    def __init__(
        self, resolution: Resolution, seat: int, step: Callable[[Resolution], None], depth: int = 0
    ) -> None:
        """The node that `step` leads to from `resolution`, which is left unchanged."""
        zones = _ObservedZones(resolution.zones, seat)
        self._resolution = resolution = resolution.clone(zones)
        step(resolution)
        self._seat = seat
        self._next: dict[str, SkillNode] = {}
        self._depth = depth
        SkillNode.size_made += 1 + len(resolution.todo) // TASKS_A_UNIT
        self.answers = resolution.answers() if depth < MAX_DEPTH else Counter()
        self.is_own = resolution.ask is not None and resolution.ask.picker == seat
        self.seen = hash((zones.learnt, resolution.ask, bool(self.answers)))
        """A hash of all that the seat learns from the step."""

    def after(self, answer: str) -> "SkillNode":
        if answer not in self._next:
            ask, (verb, _, word) = self._resolution.ask, answer.partition(" ")
            actor = ask.picker if ask else CHANCE
            self._next[answer] = SkillNode(
                self._resolution, self._seat, lambda r: r.answer(actor, verb, word), self._depth + 1
            )
        return self._next[answer]

    def by_chance(self, rng: Random) -> "SkillNode":
        return self.after(rng.choice(self._chance_answers))

    def hand(self, seat: int) -> Hand:
        return self._resolution.zones.piles[seat]

    @cached_property
    def _chance_answers(self) -> list[str]:
        return list(self.answers.elements())


class SkillTrees:
    """The trees of one use of a skill. Worlds that agree on the piles it touches share one."""

    _cache: Final[dict[Hashable, SkillNode]] = {}

    def __init__(self, config: RoundConfig, user: int, use: Use, shielded: frozenset[int]) -> None:
        self._config = config
        # Seats are renumbered from the user, so that all seats and all rounds can share.
        order = list(dict.fromkeys((user, *use.targets, *range(config.players))))
        context = SkillContext(
            config.players,
            0,
            tuple(map(order.index, use.targets)),
            frozenset(map(order.index, shielded)),
        )
        self._piles = [
            (new, order[new])
            for new in range(config.players)
            if order[new] in _touched(config.players, user, use)
        ]
        self._piles += [
            (pile, pile) for pile in _touched(config.players, user, use) if pile >= config.players
        ]
        self.seats = [(new, old) for new, old in self._piles if new < config.players]
        """(seat in the tree, seat in the world) for each hand that may change."""
        self._tasks = context.tasks_for(use.skill.script)
        self._kind = (config.uses_of[use.skill.id][0], context.targets, context.shielded)

    def of(self, world: World) -> SkillNode:
        key = (self._kind, *[world.piles[old] for _, old in self._piles])
        if SkillNode.size_made >= MAX_CACHED:
            self._cache.clear()
            SkillNode.size_made = 0
        if key not in self._cache:
            zones, named = Zones(self._config.players, ()), places(self._config.players)
            zones.piles.update(dict.fromkeys(range(zones.players), self._config.options.deck[:1]))
            zones.piles.update({named[new]: world.piles[old] for new, old in self._piles})
            self._cache[key] = SkillNode(
                Resolution(zones, self._config.cards), 0, lambda r: r.start(self._tasks)
            )
        return self._cache[key]


class SkillTreesUnderWay:
    """The trees of the skill that is waiting for the seat's pick."""

    def __init__(self, resolution: Resolution, seat: int, user: int, use: Use) -> None:
        self._resolution = resolution
        self._seat = seat
        self._touched = _touched(resolution.zones.players, user, use)
        self.seats = [(pile, pile) for pile in self._touched if pile < resolution.zones.players]
        self._cache: dict[Hashable, SkillNode] = {}

    def of(self, world: World) -> SkillNode:
        key = (world.lifted, *[world.piles[pile] for pile in self._touched])
        if key not in self._cache:
            zones = self._resolution.zones.clone()
            zones.piles = dict(zip(places(zones.players), world.piles, strict=True))
            zones.lifted = world.lifted
            self._cache[key] = SkillNode(self._resolution.clone(zones), self._seat, lambda _: None)
        return self._cache[key]


def _touched(players: int, user: int, use: Use) -> list[int]:
    """The piles that a skill can touch, as indexes into a world's piles."""
    words, piles = places_in(use.skill.script), set(use.targets)
    for word, meant in (
        ("you", [user]),
        ("everyone", range(players)),
        ("others", range(players)),
        ("centre", range(players, players + len(CENTRE))),
        ("discards", [players + len(CENTRE)]),
    ):
        piles.update(meant if word in words else ())
    return sorted(piles)
