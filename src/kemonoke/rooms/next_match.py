"""The game, options and decks that a room's next match would have."""

from collections.abc import Mapping, Sequence
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import RoomState


def next_options(room: RoomState, players: Sequence[Member]) -> dict[str, Any]:
    """Those that differ from the defaults."""
    shared = room.game.seating.shared_device if room.membership.share_a_device(players) else {}
    return {**room.choices.options_for(players), **shared}


def default_options(room: RoomState) -> Mapping[str, Any]:
    """Kept in the room, so that showing them does not load its set again."""
    seats = len(room.membership.players()) if room.game.seating.count_option else None
    key = (room.cards_of(None), seats)
    if room.default_options_cache is None or room.default_options_cache[0] != key:
        room.default_options_cache = key, default_game(room).options
    return room.default_options_cache[1]


def default_game(room: RoomState, member: int | None = None) -> HostedGame:
    """With default options, and the room's set or the one that a member has brought."""
    return nearest_game(room, {}, room.cards_of(member))


def nearest_game(room: RoomState, options: Mapping[str, Any], cards: str | None) -> HostedGame:
    """For the nearest number of players that the options allow, since people still come and go."""
    seated, refusals = len(room.membership.players()), []
    for players in sorted(room.game.seating.seats, key=lambda count: abs(count - seated)):
        try:
            return game_for(room, options, cards, players)
        except KemonokeError as error:
            refusals.append(error)
    raise refusals[0]


def game_for(
    room: RoomState, options: Mapping[str, Any], cards: str | None, players: int
) -> HostedGame:
    if count_option := room.game.seating.count_option:
        options = {**options, count_option: players}
    return room.game.open(room.game.setup(options, cards))


def deck_of(room: RoomState, member: Member, players: Sequence[Member]) -> Any:
    """Their own choice, or else the deck that the room's options give to their place."""
    rules = room.game.own_decks
    if member.id in room.choices.decks or member not in players:
        return room.choices.decks.get(member.id)
    by_place = room.options.get(rules.option) if rules else None
    return by_place[players.index(member)] if by_place else None
