"""Options with a value for each player, such as a handicap. A value follows its member."""

from collections.abc import Mapping, Sequence
from typing import Any

from kemonoke.core.definition import GameDefinition
from kemonoke.rooms.membership import Member


class PlayerOption:
    """Requests and snapshots list the values in the players' order; this keeps them by member."""

    def __init__(self, defaults: Sequence[Any]) -> None:
        self._defaults = defaults
        self._by_member: dict[int, Any] = {}
        self._for_newcomers: list[Any] = []

    def choose(self, values: Sequence[Any] | None, players: Sequence[Member]) -> None:
        if values is None:
            self._by_member, self._for_newcomers = {}, []
        else:
            self._by_member.update(zip((player.id for player in players), values, strict=False))
            self._for_newcomers = list(values[len(players) :])

    def give_to_newcomers(self, players: Sequence[Member]) -> None:
        for player in players:
            if self._for_newcomers and player.id not in self._by_member:
                self._by_member[player.id] = self._for_newcomers.pop(0)

    def listed(self, players: Sequence[Member]) -> list[Any]:
        own = [self._by_member.get(p.id, self._defaults[at]) for at, p in enumerate(players)]
        values = [*own, *self._for_newcomers][: len(self._defaults)]
        return [*values, *self._defaults[len(values) :]]


def player_options(game: GameDefinition) -> Mapping[str, PlayerOption]:
    """Not the decks: members choose those for themselves, and the option only fills the gaps."""
    decks = game.own_decks.option if game.own_decks else None
    return {
        name: PlayerOption(game.options.model_fields[name].default)
        for name in game.seating.per_seat
        if name != decks
    }
