"""Requests that set a table up. Each returns the entries to store, and changes nothing itself."""

from collections.abc import Callable, Mapping
from typing import Any

from kemonoke.core.entries import Entry
from kemonoke.core.errors import Forbidden, KemonokeError, WrongState
from kemonoke.core.game import Game
from kemonoke.core.localized import Localized
from kemonoke.core.match import Match
from kemonoke.rooms.membership import Member
from kemonoke.rooms.requests.members import join
from kemonoke.rooms.requests.play import rehearse
from kemonoke.rooms.state import ChosenSet, Table


def open_room(table: Table, options: Mapping[str, Any], name: str, key: str) -> list[Entry]:
    opening = table.entry("open", game=table.game, options=_checked_options(table, options))
    return [opening, *join(table, name, key)]


def change_options(table: Table, by: Member, changes: Mapping[str, Any]) -> list[Entry]:
    table.must_be_host_between_matches(by)
    return [table.entry("options", options=_checked_options(table, {**table.options, **changes}))]


def choose_set(table: Table, by: Member, chosen: ChosenSet | None) -> list[Entry]:
    """For the whole room. Options and decks that do not suit it go back to their defaults."""
    table.must_be_host_between_matches(by)
    cards = chosen.cards if chosen else None
    _fitting_game(table, {}, cards)
    kept = {
        name: value
        for name, value in table.options.items()
        if _holds(_fitting_game, table, {name: value}, cards)
    }
    unsuited = [
        table.entry("deck", member=member, deck=None)
        for member, deck in table.decks.items()
        if member not in table.sets and not _holds(table.box.check_deck, cards, deck)
    ]
    return [_set_entry(table, None, chosen), table.entry("options", options=kept), *unsuited]


def allow_own_sets(table: Table, by: Member, allowed: bool) -> list[Entry]:
    table.must_be_host(by)
    _must_bring_decks(table)
    entries = [table.entry("own-sets", allowed=allowed)]
    for member in () if allowed else table.sets.keys() - {None}:
        entries += [_set_entry(table, member, None), table.entry("deck", member=member, deck=None)]
    return entries


def choose_deck(
    table: Table, by: Member, member: int, deck: Any, own_set: ChosenSet | None = None
) -> list[Entry]:
    """For oneself, or by the host for a bot."""
    owner = table.company.member(member)
    if member != by.id:
        table.must_be_host(by)
        if not owner.bot:
            raise Forbidden("players choose their own decks", code="not-yours")
    _must_bring_decks(table)
    if own_set and not table.allows_own_sets:
        raise Forbidden("the host has not allowed players' own sets", code="no-own-sets")
    try:
        table.box.check_deck(own_set.cards if own_set else table.cards_of(None), deck)
    except KemonokeError as error:
        raise KemonokeError(
            *error.within(Localized("デッキ", "deck")).messages, code="bad-deck"
        ) from None
    brought = [_set_entry(table, member, own_set)] if own_set != table.sets.get(member) else []
    return [*brought, table.entry("deck", member=member, deck=deck)]


def start(table: Table, by: Member, first: int | None) -> list[Entry]:
    """`first` is the member agreed to go first; without one, lots are drawn."""
    table.must_be_host_between_matches(by)
    seating, players = table.box.seating, table.company.players()
    if len(players) not in seating.seats:
        raise WrongState(
            f"it takes {seating.seats[0]} players and there are {len(players)}; add a bot or wait",
            code="too-few",
        )
    if first is not None and first not in [player.id for player in players]:
        raise KemonokeError("first: that member has no seat")
    options, cards = dict(table.options), table.cards_of(None)
    if seating.own_decks:
        options["decks"] = [table.deck_of(player) for player in players]
    if any(player.id in table.sets for player in players):
        brought = [(table.cards_of(player.id), table.deck_of(player)) for player in players]
        cards, options["decks"] = table.box.mix(brought)
    options = dict(_game_with(table, options, cards, len(players)).options)

    order = list(range(len(players)))
    if seating.takes_turns:
        table.rng.shuffle(order)
        order.sort(key=lambda place: players[place].id != first)
    for name in seating.per_seat:
        options[name] = [options[name][place] for place in order]

    setup = table.box.setup(options, cards)
    lineup = [players[place].id for place in order]
    entry = table.entry("start", lineup=lineup, revision=setup.revision, options=options)
    return [entry._replace(cards=setup.cards), *rehearse(table, Match(table.box.open(setup)))]


def keep_for(table: Table, by: Member, days: int | None) -> list[Entry]:
    table.must_be_host(by)
    return [] if days == table.keep_days else [table.entry("keep", days=days)]


def ask_for_rematch(table: Table, by: Member) -> list[Entry]:
    table.must_be_between_matches()
    return [] if by.id in table.want_rematch else [table.entry("rematch", member=by.id)]


def next_game(table: Table, member: int | None = None) -> Game:
    """The game with nothing changed, with the room's set or with the one that a member brought."""
    return _fitting_game(table, {}, table.cards_of(member))


def _game_with(table: Table, options: Mapping[str, Any], cards: str | None, players: int) -> Game:
    if count_option := table.box.seating.count_option:
        options = {**options, count_option: players}
    return table.box.open(table.box.setup(options, cards))


def _fitting_game(table: Table, options: Mapping[str, Any], cards: str | None) -> Game:
    """For the nearest table size that will do, since people are still coming and going."""
    seated, refusals = len(table.company.players()), []
    for players in sorted(table.box.seating.seats, key=lambda count: abs(count - seated)):
        try:
            return _game_with(table, options, cards, players)
        except KemonokeError as error:
            refusals.append(error)
    raise refusals[0]


def _checked_options(table: Table, given: Mapping[str, Any]) -> dict[str, Any]:
    options = {
        name: value for name, value in given.items() if name != table.box.seating.count_option
    }
    read = _fitting_game(table, options, table.cards_of(None)).options
    # A ready deck keeps its name; anything else is kept in the game's one spelling.
    kept = {**read, "decks": options.get("decks")}
    return {name: kept[name] for name, value in options.items() if value is not None}


def _set_entry(table: Table, member: int | None, chosen: ChosenSet | None) -> Entry:
    if chosen is None:
        return table.entry("set", member=member)
    entry = table.entry("set", member=member, id=chosen.id, name=chosen.name)
    return entry._replace(cards=chosen.cards)


def _holds(check: Callable[..., object], *arguments: Any) -> bool:
    try:
        check(*arguments)
    except KemonokeError:
        return False
    return True


def _must_bring_decks(table: Table) -> None:
    if not table.box.seating.own_decks:
        raise KemonokeError("in this game players bring no decks of their own")
