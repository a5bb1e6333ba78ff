"""Requests that set a table up. Each returns the entries to store, and changes nothing itself."""

from collections.abc import Mapping
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Game
from kemonoke.core.log import Entry
from kemonoke.core.match import Match
from kemonoke.table.company import Member
from kemonoke.table.members import join
from kemonoke.table.play import rehearse
from kemonoke.table.refusals import NotAllowed, NotNow
from kemonoke.table.table import Table


def open_room(table: Table, options: Mapping[str, Any], name: str, key: str) -> list[Entry]:
    opening = table.entry("open", game=table.game, options=_checked_options(table, options))
    return [opening, *join(table, name, key)]


def change_options(table: Table, by: Member, changes: Mapping[str, Any]) -> list[Entry]:
    _must_be_host_between_matches(table, by)
    return [table.entry("options", options=_checked_options(table, {**table.options, **changes}))]


def choose_deck(table: Table, by: Member, member: int, deck: Any) -> list[Entry]:
    """For oneself, or by the host for a bot."""
    owner = table.company.member(member)
    if member != by.id:
        table.must_be_host(by)
        if not owner.bot:
            raise NotAllowed("players choose their own decks", code="not-yours")
    if not table.box.seating.own_decks:
        raise KemonokeError("in this game players bring no decks of their own")
    seats = table.box.seating.seats[0]
    try:
        _game_with(table, {"decks": [deck] + [None] * (seats - 1)}, seats)
    except KemonokeError as error:
        problems = (problem.replace("deck 1:", "deck:", 1) for problem in error.problems)
        raise KemonokeError(*problems, code="bad-deck") from None
    return [table.entry("deck", member=member, deck=deck)]


def start(table: Table, by: Member, first: int | None) -> list[Entry]:
    """`first` is the member agreed to go first; without one, lots are drawn."""
    _must_be_host_between_matches(table, by)
    seating, players = table.box.seating, table.company.players()
    if len(players) not in seating.seats:
        raise NotNow(
            f"it takes {seating.seats[0]} players and there are {len(players)}; add a bot or wait",
            code="too-few",
        )
    if first is not None and first not in [player.id for player in players]:
        raise KemonokeError("first: that member has no seat")
    options = dict(table.options)
    if seating.own_decks:
        options["decks"] = [table.deck_of(player) for player in players]
    options = dict(_game_with(table, options, len(players)).options)

    order = list(range(len(players)))
    if seating.takes_turns:
        table.rng.shuffle(order)
        order.sort(key=lambda place: players[place].id != first)
    for name in seating.per_seat:
        options[name] = [options[name][place] for place in order]

    setup = table.box.setup(options)
    lineup = [players[place].id for place in order]
    entry = table.entry("start", lineup=lineup, revision=setup.revision, options=options)
    return [entry._replace(cards=setup.cards), *rehearse(table, Match(table.box.open(setup)))]


def keep_for(table: Table, by: Member, days: int | None) -> list[Entry]:
    table.must_be_host(by)
    return [] if days == table.keep_days else [table.entry("keep", days=days)]


def ask_for_rematch(table: Table, by: Member) -> list[Entry]:
    table.must_be_between_matches()
    return [] if by.id in table.want_rematch else [table.entry("rematch", member=by.id)]


def next_game(table: Table) -> Game:
    """The game with nothing changed, for as many as are seated."""
    seats = table.box.seating.seats
    return _game_with(table, {}, max(len(table.company.players()), seats[0]))


def _game_with(table: Table, options: Mapping[str, Any], players: int) -> Game:
    if count_option := table.box.seating.count_option:
        options = {**options, count_option: players}
    return table.box.open(table.box.setup(options))


def _checked_options(table: Table, given: Mapping[str, Any]) -> dict[str, Any]:
    """Options stand if they suit any table size, since people are still coming and going."""
    seating = table.box.seating
    options = {name: value for name, value in given.items() if name != seating.count_option}
    refusals = []
    for players in sorted(
        seating.seats, key=lambda count: abs(count - len(table.company.players()))
    ):
        try:
            read = _game_with(table, options, players).options
        except KemonokeError as error:
            refusals.append(error)
        else:
            # A ready deck keeps its name; anything else is kept in the game's one spelling.
            kept = {**read, "decks": options.get("decks")}
            return {name: kept[name] for name, value in options.items() if value is not None}
    raise refusals[0]


def _must_be_host_between_matches(table: Table, by: Member) -> None:
    table.must_be_host(by)
    table.must_be_between_matches()
