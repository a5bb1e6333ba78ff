"""What the card editor and the deck builder ask for as people work."""

import asyncio
from dataclasses import replace
from typing import Any

from fastapi import Request, Response

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.core.serialization import from_json
from kemonoke.formats.deck_rules import DeckReport, DeckRules
from kemonoke.formats.set_format import AnySet
from kemonoke.formats.text import decode
from kemonoke.server import game_schemas
from kemonoke.server.access import address_of
from kemonoke.server.bodies import Short
from kemonoke.server.http import set_schemas
from kemonoke.server.http.dependencies import (
    ThisRoom,
    Token,
    charge,
    json_response,
    router_at,
    services_of,
    sets_of,
)
from kemonoke.server.http.raw_bodies import CARD_BODY
from kemonoke.server.http.schemas import Ok
from kemonoke.workshop import drafts
from kemonoke.workshop.card_edits import CardEdit, merged
from kemonoke.workshop.history import History
from kemonoke.workshop.references import users_of
from kemonoke.workshop.repository import StoredDeck
from kemonoke.workshop.stored_set import StoredSet

router = router_at("/api")


@router.put(
    "/sets/{set_id}/cards/{pile}", response_model=set_schemas.CARD_SAVED, openapi_extra=CARD_BODY
)
async def save_card(set_id: str, pile: Short, request: Request, token: Token) -> Response:
    """The body is a card as a record holds it. It is kept even if the set then has problems."""
    charge(request, 5)
    sets = (await sets_of(request).get(set_id)).game.sets
    card: Any = from_json(drafts.pile_named(sets, pile).card_type, decode(await request.body()))
    cards = (await sets_of(request).save_card(set_id, token, pile, card)).cards

    def saved() -> Response:
        face = drafts.face_of(sets, cards, card.id)
        return json_response(set_schemas.CardSaved(face, drafts.problems_of(sets, cards)))

    return await asyncio.to_thread(saved)


@router.patch("/sets/{set_id}/cards/{pile}/{card}", response_model=set_schemas.CARD_STATE)
async def edit_card(
    set_id: str, pile: Short, card: str, body: set_schemas.CardPatch, request: Request, token: Token
) -> Response:
    """Changes only the fields in `new`. With none it stores nothing, and only shows the card."""
    charge(request, 5)
    edit = CardEdit(pile, card, body.old, body.new, body.start)
    stored = await sets_of(request).get_as_maker(set_id, token)
    sets = stored.game.sets
    if edit.new:
        edited = await sets_of(request).edit_card(set_id, token, edit)
    else:
        edited = await asyncio.to_thread(merged, sets, stored.cards, edit, History(), 0)

    def state() -> Response:
        cards = edited.cards
        found, face = drafts.card_in(sets, cards, pile, card), drafts.face_of(sets, cards, card)
        problems = drafts.problems_of(sets, cards)
        users = users_of(sets, cards, found) if found else []
        return json_response(set_schemas.CardState(found, edited.conflicts, face, problems, users))

    return await asyncio.to_thread(state)


@router.delete("/sets/{set_id}/cards/{pile}/{card}")
async def delete_card(set_id: str, pile: Short, card: str, request: Request, token: Token) -> Ok:
    def without_card(old: StoredSet[Any]) -> StoredSet[Any]:
        return replace(old, cards=drafts.without_card(old.game.sets, old.cards, pile, card))

    charge(request, 5)
    await sets_of(request).change(set_id, token, without_card)
    return Ok()


@router.post("/sets/{set_id}/effects", response_model=game_schemas.CardEffect)
async def read_effect(set_id: str, body: set_schemas.TypedEffect, request: Request) -> Response:
    charge(request, 5)
    stored = await sets_of(request).get(set_id)
    parse = stored.game.sets.parse_effect
    return json_response(await asyncio.to_thread(parse, stored.cards, body.text, body.when))


@router.post("/sets/{set_id}/deck-check")
async def check_deck(set_id: str, body: set_schemas.DeckDraft, request: Request) -> DeckReport:
    return await _report(request, (await sets_of(request).get(set_id)).cards, body)


@router.post("/rooms/{room}/deck-check")
async def check_deck_of_room(
    found: ThisRoom, body: set_schemas.DeckDraft, request: Request
) -> DeckReport:
    """Against the room's own copy of its set."""
    return await _report(request, found.state.game.playable_set(found.state.cards_of(None)), body)


@router.post("/decks")
async def share_deck(body: set_schemas.NewDeck, request: Request) -> set_schemas.Stored:
    """Gives its code."""
    services_of(request).rates.uploads.spend(address_of(request.scope))
    cards = (await sets_of(request).get(body.set)).cards
    if problems := list(_deck_rules(cards).box_problems(cards, body.deck)):
        raise KemonokeError(*problems, code="bad-deck")
    deck = StoredDeck(body.set, body.name, tuple(body.deck))
    return set_schemas.Stored(await sets_of(request).add_deck(deck))


@router.get("/decks/{code}")
async def shared_deck(code: str, request: Request) -> StoredDeck:
    charge(request, 50)
    return await sets_of(request).deck(code)


async def _report(request: Request, cards: AnySet, body: set_schemas.DeckDraft) -> DeckReport:
    def report() -> DeckReport:
        rules = _deck_rules(cards)
        deck = rules.read(cards, body.deck) if isinstance(body.deck, str) else body.deck
        return rules.report(cards, deck, body.players)

    charge(request, 3)
    return await asyncio.to_thread(report)


def _deck_rules(cards: AnySet) -> DeckRules[Any]:
    if (rules := catalog.definition_for(cards).decks) is None:
        raise KemonokeError("this game has no decks")
    return rules
