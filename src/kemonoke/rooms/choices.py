"""What has been chosen in a room for one game. The room keeps it while another is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, assert_never
from zlib import crc32

from kemonoke.core import entries
from kemonoke.core.definition import GameDefinition
from kemonoke.rooms.membership import Member
from kemonoke.rooms.player_options import player_options


@dataclass(frozen=True)
class ChosenSet:
    """A copy, so that editing or deleting the set changes nothing in the room."""

    id: str
    name: str
    cards: str

    @cached_property
    def digest(self) -> int:
        return crc32(self.cards.encode())


class Choices:
    def __init__(self, game: GameDefinition) -> None:
        self.decks: dict[int, Any] = {}
        self.sets: dict[int | None, ChosenSet] = {}
        """By the member who brought each. The room's own is under None, unless it is built in."""
        self.allows_own_sets = False
        self._options: dict[str, Any] = {}
        self._player_options = player_options(game)

    def options_for(self, players: Sequence[Member]) -> dict[str, Any]:
        """Only those that the host has set."""
        own = self._player_options
        return {
            name: own[name].listed(players) if name in own else value
            for name, value in self._options.items()
        }

    def apply(self, entry: entries.ChoiceEntry, players: Sequence[Member]) -> None:
        match entry:
            case entries.Open() | entries.ChangeOptions():
                self._options = entry.options
                for name, option in self._player_options.items():
                    option.choose(entry.options.get(name), players)
            case entries.ChooseDeck():
                self.decks[entry.member] = entry.deck
            case entries.ChooseSet(id=str(set_id), name=str(name), cards=str(cards)):
                self.sets[entry.member] = ChosenSet(set_id, name, cards)
            case entries.ChooseSet():
                self.sets.pop(entry.member, None)
            case entries.AllowOwnSets():
                self.allows_own_sets = entry.allowed
            case _:
                assert_never(entry)

    def give_to_newcomers(self, players: Sequence[Member]) -> None:
        for option in self._player_options.values():
            option.give_to_newcomers(players)
