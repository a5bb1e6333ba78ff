"""Requests that set a room up for its next match, and start it."""

import time
from collections.abc import Callable, Collection, Mapping
from typing import Any

from kemonoke.core import entries
from kemonoke.core.definition import GameDefinition
from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, KemonokeError, WrongState
from kemonoke.core.localized import Localized
from kemonoke.core.match import Match
from kemonoke.core.serialization import to_json
from kemonoke.formats.deck_rules import OwnDeckRules
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.membership import Member
from kemonoke.rooms.next_match import deck_of, game_for, nearest_game, next_options
from kemonoke.rooms.requests.members import join
from kemonoke.rooms.requests.play import dry_run
from kemonoke.rooms.state import RoomState


def open_room(room: RoomState, options: Mapping[str, Any], name: str, key: str) -> list[Entry]:
    opening = entries.Open(room.timestamp(), room.game.name, _checked_options(room, options))
    return [opening, *join(room, name, key)]


def change_game(room: RoomState, by: Member, game: GameDefinition) -> list[Entry]:
    room.must_be_host_with_nothing_under_way(by)
    return [] if game == room.game else [entries.ChangeGame(room.timestamp(), game.name)]


def change_options(room: RoomState, by: Member, changes: Mapping[str, Any]) -> list[Entry]:
    room.must_be_host_between_matches(by)
    options = _checked_options(room, {**room.options, **changes})
    return [entries.ChangeOptions(room.timestamp(), options)]


def choose_set(room: RoomState, by: Member, chosen: ChosenSet | None) -> list[Entry]:
    """For the whole room. Options and decks that do not suit the set go back to their defaults."""
    room.must_be_host_between_matches(by)
    cards, at = chosen.cards if chosen else None, room.timestamp()
    nearest_game(room, {}, cards)  # Refuses a set that cannot be played at all.
    kept = {
        name: value
        for name, value in room.options.items()
        if _succeeds(nearest_game, room, {name: value}, cards)
    }
    unsuited = [
        entries.ChooseDeck(at, member, None)
        for member, deck in room.choices.decks.items()
        if member not in room.choices.sets and not _succeeds(_check_deck, room, cards, deck)
    ]
    return [_set_entry(at, None, chosen), entries.ChangeOptions(at, kept), *unsuited]


def allow_own_sets(room: RoomState, by: Member, allowed: bool) -> list[Entry]:
    room.must_be_host(by)
    room.must_be_main()
    _own_deck_rules(room)
    at = room.timestamp()
    new: list[Entry] = [entries.AllowOwnSets(at, allowed)]
    for member in room.choices.sets:
        if member is not None and not allowed:
            new += [_set_entry(at, member, None), entries.ChooseDeck(at, member, None)]
    return new


def choose_deck(
    room: RoomState, by: Member, member: int, deck: Any, own_set: ChosenSet | None = None
) -> list[Entry]:
    """For oneself, or by the host for a bot."""
    room.must_be_main()
    owner = room.membership.member(member)
    if member != by.id:
        room.must_be_host(by)
        if not owner.bot:
            raise Forbidden("players choose their own decks", code="not-yours")
    _own_deck_rules(room)
    if own_set and not room.choices.allows_own_sets:
        raise Forbidden("the host has not allowed players' own sets", code="no-own-sets")
    try:
        _check_deck(room, own_set.cards if own_set else room.cards_of(None), deck)
    except KemonokeError as error:
        problems = error.within(Localized("デッキ", "deck")).messages
        raise KemonokeError(*problems, code="bad-deck") from None
    at = room.timestamp()
    brought = [_set_entry(at, member, own_set)] if own_set != room.choices.sets.get(member) else []
    return [*brought, entries.ChooseDeck(at, member, deck)]


def start(
    room: RoomState, by: Member, first: int | None, away: Collection[int] = ()
) -> list[Entry]:
    """`first` is the member agreed to go first; without one, lots are drawn."""
    room.must_be_host_with_nothing_under_way(by)
    seating, players = room.game.seating, room.membership.players()
    if len(players) not in seating.seats:
        raise WrongState(
            f"it takes {seating.seats[0]} players and there are {len(players)}; add a bot or wait",
            code="too-few",
        )
    if first is not None and first not in [player.id for player in players]:
        raise KemonokeError("first: that member has no seat")
    return match_entries(room, players, first, away)


def match_entries(
    room: RoomState, players: list[Member], first: int | None, away: Collection[int]
) -> list[Entry]:
    """All that starts a match among these players, up to its first decision."""
    seating, chosen, cards = room.game.seating, next_options(room, players), room.cards_of(None)
    if rules := room.game.own_decks:
        cards, chosen[rules.option] = _set_and_decks(room, rules, players)
    options = dict(game_for(room, chosen, cards, len(players)).options)
    order = list(range(len(players)))
    if seating.takes_turns:
        room.rng.shuffle(order)
        order.sort(key=lambda place: players[place].id != first)
    for name in seating.per_seat:
        options[name] = [options[name][place] for place in order]
    setup, lineup = room.game.setup(options, cards), [players[place].id for place in order]
    at, date = room.timestamp(), int(time.time())
    entry = entries.Start(at, lineup, setup.revision, options, setup.cards, date)
    back = [p.id for p in players if p.id in room.membership.ending_covers and p.id not in away]
    seats_returned = [entries.Cover(entry.at, member, None) for member in back]
    return [*seats_returned, entry, *dry_run(room, Match(room.game.open(setup)))]


def keep_for(room: RoomState, by: Member, days: int | None) -> list[Entry]:
    room.must_be_host(by)
    return [] if days == room.keep_days else [entries.Keep(room.timestamp(), days)]


def ask_for_rematch(room: RoomState, by: Member) -> list[Entry]:
    room.must_be_between_matches()
    return [] if by.id in room.want_rematch else [entries.Rematch(room.timestamp(), by.id)]


def _set_and_decks(
    room: RoomState, rules: OwnDeckRules[Any], players: list[Member]
) -> tuple[str | None, list[Any]]:
    """If any player brings a set, the match gets one that holds every player's."""
    choices = [deck_of(room, player, players) for player in players]
    if not any(player.id in room.choices.sets for player in players):
        return room.cards_of(None), choices
    sets = [room.game.playable_set(room.cards_of(player.id)) for player in players]
    mixed, new_ids = rules.mix(sets)
    return to_json(mixed), [
        [new_ids[place][card] for card in rules.chosen(sets[place], choice, place)]
        for place, choice in enumerate(choices)
    ]


def _checked_options(room: RoomState, given: Mapping[str, Any]) -> dict[str, Any]:
    """Each in the game's own spelling, but for players' decks: a ready deck keeps its id."""
    options = {name: v for name, v in given.items() if name != room.game.seating.count_option}
    spelt = dict(nearest_game(room, options, room.cards_of(None)).options)
    if rules := room.game.own_decks:
        spelt[rules.option] = options.get(rules.option)
    return {name: spelt[name] for name, value in options.items() if value is not None}


def _check_deck(room: RoomState, cards: str | None, deck: Any) -> None:
    _own_deck_rules(room).chosen(room.game.playable_set(cards), deck, 0)


def _own_deck_rules(room: RoomState) -> OwnDeckRules[Any]:
    if (rules := room.game.own_decks) is None:
        raise KemonokeError("in this game players bring no decks of their own")
    return rules


def _set_entry(at: float, member: int | None, chosen: ChosenSet | None) -> Entry:
    if chosen is None:
        return entries.ChooseSet(at, member)
    return entries.ChooseSet(at, member, chosen.id, chosen.name, chosen.cards)


def _succeeds(check: Callable[..., object], *arguments: Any) -> bool:
    try:
        check(*arguments)
    except KemonokeError:
        return False
    return True
