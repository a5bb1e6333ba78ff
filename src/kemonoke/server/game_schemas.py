"""The types of what is sent about a game, built from each definition in the catalog.

Shared classes such as `Snapshot` hold `Any` where games differ. Here each gets a copy for every
game with that game's own types. The copies only describe JSON for the OpenAPI schema.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, Literal, NamedTuple, get_type_hints

from pydantic import ConfigDict, create_model
from typing_extensions import TypeAliasType

from kemonoke import catalog
from kemonoke.core.definition import GameDefinition
from kemonoke.rooms import frames, snapshot
from kemonoke.rooms.step_fields import StepFields

DeckChoice = str | list[str] | dict[str, int] | None
"""A ready deck's id, card ids, ids with their copies, or None for the default."""


def model(name: str, fields: dict[str, Any], *, required: bool = True) -> Any:
    default = ... if required else None
    declared: dict[str, Any] = {field: (kind, default) for field, kind in fields.items()}
    return create_model(name, __config__=ConfigDict(defer_build=True), **declared)


def with_types(name: str, shared: type, **types: Any) -> Any:
    """A copy of a dataclass in which some fields have other types."""
    return model(name, get_type_hints(shared) | types)


def union(name: str, members: Iterable[Any]) -> Any:
    return TypeAliasType(name, reduce(or_, members))


class _Schemas(NamedTuple):
    snapshot: Any
    step: Any
    patch: Any
    replay: Any
    about: Any
    option_changes: Any


def _schemas(game: GameDefinition) -> _Schemas:
    prefix, sent, name = game.name.title(), game.sent_types, Literal[game.name]
    kinds = {option: field.annotation for option, field in game.options.model_fields.items()}
    options = model(f"{prefix}Options", kinds)
    hints, events = sent.hints and sent.hints | None, list_of(sent.event)
    both = {"events": events, "talk_notes": sent.talk_notes and sent.talk_notes | None}
    step = {"view": sent.view | None, "hints": hints, **both}
    cue = with_types(f"{prefix}Cue", frames.Cue, hints=hints)
    frame = with_types(f"{prefix}Frame", frames.Frame, view=sent.view, cue=cue | None, **both)
    about = {"guide": sent.guide, "options": options}
    changes = {option: _or_none(kind) for option, kind in kinds.items()}
    if decks := game.decks:
        changes[decks.option] = list[DeckChoice] | None if game.own_decks else DeckChoice
    return _Schemas(
        snapshot=with_types(
            f"{prefix}Snapshot",
            snapshot.Snapshot,
            game=name,
            options=model(f"{prefix}PublicOptions", game.only_public(kinds)),
            decks=list_of(_CHOSEN_DECK),
            **step,
        ),
        step=with_types(f"{prefix}Step", StepFields, **step),
        patch=with_types(f"{prefix}Patch", StepFields, **step | {"view": dict[str, Any] | None}),
        replay=with_types(
            f"{prefix}Replay", frames.Replay, game=name, frames=list_of(frame), **about
        ),
        about=model(f"{prefix}About", about),
        option_changes=model(f"{prefix}OptionChanges", changes, required=False),
    )


def _or_none(kind: Any) -> Any:
    return kind | None


def list_of(item: Any) -> Any:
    return list[item]


_CHOSEN_DECK = with_types("DeckChoice", snapshot.DeckChoice, deck=DeckChoice)
_GAMES = list(catalog.GAMES.values())
_SCHEMAS = list(map(_schemas, _GAMES))

Snapshot = union("Snapshot", (each.snapshot for each in _SCHEMAS))
Step = union("Step", (each.step for each in _SCHEMAS))
Patch = union("Patch", (each.patch for each in _SCHEMAS))
Replay = union("Replay", (each.replay for each in _SCHEMAS))
AboutGame = union("AboutGame", (each.about for each in _SCHEMAS))
OptionChanges = union("OptionChanges", (each.option_changes for each in _SCHEMAS))
Guide = union("Guide", (game.sent_types.guide for game in _GAMES))
AnySet = union("AnySet", (game.sets.set_type for game in _GAMES))
Card = union("Card", (pile.card_type for game in _GAMES for pile in game.sets.piles.values()))
CardFace = union("CardFace", (face for game in _GAMES for face in game.sets.face_types))
CardEffect = union("CardEffect", (effect for game in _GAMES for effect in game.sets.effect_types))
PileName = union("PileName", [Literal[tuple(pile for game in _GAMES for pile in game.sets.piles)]])
