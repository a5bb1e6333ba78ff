"""Player counts and role decks as a caller gives them, checked before any round is played."""

from collections.abc import Iterable, Mapping
from typing import Any, Final

from kemonoke import loading
from kemonoke.core.errors import KemonokeError
from kemonoke.core.match import Setup
from kemonoke.core.serialization import from_json
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet
from kemonoke.games.kemono.lab.rounds import game_of
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE
from kemonoke.lab.inputs import listed

DEFAULT_PLAYER_COUNTS: Final = (5,)


def kemono_setups(
    players: int | Iterable[int] | None, usual: Iterable[int], options: Mapping[str, Any]
) -> list[Setup]:
    """With no `players`, the size that a given deck is for, or else the usual sizes."""
    options = dict(options)
    if options.get("deck") is not None:
        box = box_of(options.get("set"))
        options["deck"] = deck = listed(options["deck"], box.roles, box.box_problems, "deck")
        usual = [n for n in PLAYERS if MAX_HAND_SIZE * n + len(CENTRE) == len(deck)]
        if players is None and not usual:
            raise KemonokeError(
                f"deck: {len(deck)} role cards; a deck holds two for each player, and three more"
            )
    sizes = usual if players is None else players
    setups = [
        loading.from_files("kemono", **options, players=size)
        for size in (sizes if isinstance(sizes, Iterable) else [sizes])
    ]
    if not setups:
        raise KemonokeError("players: give at least one table size")
    return list({game_of(setup).seats: setup for setup in setups}.values())


def box_of(path: object) -> CardSet:
    return from_json(CardSet, loading.from_files("kemono", set=path).cards)


def one_setup(players: int | None, options: Mapping[str, Any]) -> Setup:
    setup, *more = kemono_setups(players, DEFAULT_PLAYER_COUNTS, options)
    if more:
        raise KemonokeError("players: a deck is for one table size; give just one")
    return setup


def has_stand_ins(setup: Setup) -> bool:
    skills = game_of(setup).config.card_set.skills
    return any(skill.label in ("stand-in", "printed-name") for skill in skills)
