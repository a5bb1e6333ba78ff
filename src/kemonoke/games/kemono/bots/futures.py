"""How a skill could go in one world, worked out by the engine as far as anyone asks."""

from collections.abc import Callable, Hashable
from functools import cached_property
from random import Random
from typing import Final

from kemonoke.core.game import CHANCE
from kemonoke.games.kemono.bots.belief import Hand, World
from kemonoke.games.kemono.bots.trail import places
from kemonoke.games.kemono.cards.card_set import places_in
from kemonoke.games.kemono.rules.events import CENTRE, Event, Place, Secret
from kemonoke.games.kemono.rules.resolution import Resolution
from kemonoke.games.kemono.rules.round_config import Rules, Use
from kemonoke.games.kemono.rules.tasks import Cast
from kemonoke.games.kemono.rules.zones import Cave

MAX_KEPT: Final = 4000


class _Witnessed(Cave):
    """It keeps no history, but only what one seat learns."""

    def __init__(self, cave: Cave, seat: int) -> None:
        self.players, self.seat = cave.players, seat
        self.piles, self.stock, self.lifted = dict(cave.piles), cave.stock, cave.lifted
        self.learnt: tuple[Event, ...] = ()

    def announce(self, event: Event) -> None:
        self.learnt += (event,)

    def confide(self, event: Secret, *witnesses: Place | None) -> None:
        if self.seat in witnesses:
            self.announce(event)

    def put_on(self, event: Event) -> None:
        self.announce(event)


class Future:
    def __init__(
        self, resolution: Resolution, seat: int, step: Callable[[Resolution], None]
    ) -> None:
        """That of `resolution` after the step."""
        cave = _Witnessed(resolution.cave, seat)
        self._resolution = resolution = resolution.clone(cave)
        step(resolution)
        self._seat = seat
        self._next: dict[str, Future] = {}
        self.answers = resolution.answers()
        self.is_own = resolution.ask is not None and resolution.ask.picker == seat
        self.seen = hash((cave.learnt, resolution.ask, bool(self.answers)))
        """Stands for all that the seat learns from the step."""

    def after(self, answer: str) -> "Future":
        if answer not in self._next:
            ask, (verb, _, word) = self._resolution.ask, answer.partition(" ")
            actor = ask.picker if ask else CHANCE
            self._next[answer] = Future(
                self._resolution, self._seat, lambda r: r.answer(actor, verb, word)
            )
        return self._next[answer]

    def by_chance(self, rng: Random) -> "Future":
        return self.after(rng.choice(self._lots))

    def hand(self, seat: int) -> Hand:
        return self._resolution.cave.piles[seat]

    @cached_property
    def _lots(self) -> list[str]:
        return list(self.answers.elements())


class Futures:
    """Of one use. Worlds that are alike in the piles that it touches share their future."""

    _kept: Final[dict[Hashable, Future]] = {}

    def __init__(self, rules: Rules, user: int, use: Use, shielded: frozenset[int]) -> None:
        self._rules = rules
        # Seats are renumbered from the user, so that all seats and all rounds can share.
        order = list(dict.fromkeys((user, *use.targets, *range(rules.players))))
        cast = Cast(
            rules.players,
            0,
            tuple(map(order.index, use.targets)),
            frozenset(map(order.index, shielded)),
        )
        self._piles = [
            (new, order[new])
            for new in range(rules.players)
            if order[new] in _touched(rules.players, user, use)
        ]
        self._piles += [
            (pile, pile) for pile in _touched(rules.players, user, use) if pile >= rules.players
        ]
        self.seats = [(new, old) for new, old in self._piles if new < rules.players]
        """(in a future, in the world) for each hand that may change."""
        self._plan = cast.plan(use.skill.script)
        self._kind = (rules.uses_of[use.skill.id][0], cast.targets, cast.shielded)

    def of(self, world: World) -> Future:
        key = (self._kind, *[world.piles[old] for _, old in self._piles])
        if key not in self._kept:
            if len(self._kept) >= MAX_KEPT:
                self._kept.clear()
            cave, named = Cave(self._rules.players, ()), places(self._rules.players)
            cave.piles.update(dict.fromkeys(range(cave.players), self._rules.options.deck[:1]))
            cave.piles.update({named[new]: world.piles[old] for new, old in self._piles})
            self._kept[key] = Future(
                Resolution(cave, self._rules.cards), 0, lambda r: r.start(self._plan)
            )
        return self._kept[key]


class FuturesUnderWay:
    """Of the skill that is waiting for the seat's pick."""

    def __init__(self, resolution: Resolution, seat: int, user: int, use: Use) -> None:
        self._resolution = resolution
        self._seat = seat
        self._touched = _touched(resolution.cave.players, user, use)
        self.seats = [(pile, pile) for pile in self._touched if pile < resolution.cave.players]
        self._kept: dict[Hashable, Future] = {}

    def of(self, world: World) -> Future:
        key = (world.lifted, *[world.piles[pile] for pile in self._touched])
        if key not in self._kept:
            cave = self._resolution.cave.clone()
            cave.piles = dict(zip(places(cave.players), world.piles, strict=True))
            cave.lifted = world.lifted
            self._kept[key] = Future(self._resolution.clone(cave), self._seat, lambda _: None)
        return self._kept[key]


def _touched(players: int, user: int, use: Use) -> list[int]:
    """As numbers of a world's piles."""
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
