"""What the editor and the deck builder ask for as people work."""

import asyncio
from dataclasses import replace
from random import Random

from fastapi import Request, Response

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.formats.set_files import AnySet
from kemonoke.formats.stored_json import from_json
from kemonoke.formats.text import decode
from kemonoke.server.access import Done
from kemonoke.server.http import set_schemas as wire
from kemonoke.server.http.dependencies import (
    ThisRoom,
    Token,
    charge,
    gate_of,
    json_answer,
    router_at,
    shelf_of,
)
from kemonoke.server.http.middleware import address_of
from kemonoke.workshop import drafts
from kemonoke.workshop.decks import DeckReport, report_on
from kemonoke.workshop.repository import KeptDeck
from kemonoke.workshop.sandbox import Tryout, try_out

router = router_at("/api")


@router.put("/sets/{set_id}/cards/{pile}", response_model=wire.CardSaved)
async def save_card(set_id: str, pile: drafts.Pile, request: Request, token: Token) -> Response:
    """The body is a card as a record holds it. It is kept even if the set then has problems."""
    charge(request, 5)
    card = from_json(drafts.PILES[pile], decode(await request.body()))
    kept = await shelf_of(request).change(
        set_id, token, lambda kept: replace(kept, cards=drafts.with_card(kept.cards, pile, card))
    )

    def saved() -> Response:
        face = drafts.face_of(kept.cards, card.id)
        return json_answer(wire.CardSaved(face, drafts.problems_of(kept.cards)))

    return await asyncio.to_thread(saved)


@router.delete("/sets/{set_id}/cards/{pile}/{card}")
async def delete_card(
    set_id: str, pile: drafts.Pile, card: str, request: Request, token: Token
) -> Done:
    charge(request, 5)
    await shelf_of(request).change(
        set_id, token, lambda kept: replace(kept, cards=drafts.without_card(kept.cards, pile, card))
    )
    return {"ok": True}


@router.post("/sets/{set_id}/effects", response_model=drafts.Effects)
async def read_effect(set_id: str, body: wire.TypedEffect, request: Request) -> Response:
    charge(request, 5)
    cards = (await shelf_of(request).get(set_id)).cards
    return json_answer(await asyncio.to_thread(drafts.effects_in, cards, body.text, body.when))


@router.post("/sets/{set_id}/sandbox", response_model=Tryout)
async def sandbox(set_id: str, body: wire.Trying, request: Request) -> Response:
    charge(request, 10)
    cards = (await shelf_of(request).get(set_id)).cards
    return json_answer(await asyncio.to_thread(try_out, cards, body.tile, body.steps, Random()))


@router.post("/sets/{set_id}/deck-check")
async def check_deck(set_id: str, body: wire.DeckDraft, request: Request) -> DeckReport:
    return await _report(request, (await shelf_of(request).get(set_id)).cards, body)


@router.post("/rooms/{room}/deck-check")
async def check_deck_of_room(found: ThisRoom, body: wire.DeckDraft, request: Request) -> DeckReport:
    """Against the room's own copy of its set."""
    table = found.table
    return await _report(request, catalog.set_in(table.box.setup({}, table.cards_of(None))), body)


@router.post("/decks")
async def share_deck(body: wire.NewDeck, request: Request) -> wire.Kept:
    """Gives its code."""
    gate_of(request).uploads.spend(address_of(request.scope))
    cards = (await shelf_of(request).get(body.set)).cards
    if problems := list(cards.box_problems(body.deck)):
        raise KemonokeError(*problems, code="bad-deck")
    deck = KeptDeck(body.set, body.name, tuple(body.deck))
    return wire.Kept(await shelf_of(request).add_deck(deck))


@router.get("/decks/{code}")
async def shared_deck(code: str, request: Request) -> KeptDeck:
    charge(request, 50)
    return await shelf_of(request).deck(code)


async def _report(request: Request, cards: AnySet, body: wire.DeckDraft) -> DeckReport:
    charge(request, 3)
    return await asyncio.to_thread(report_on, cards, body.deck, body.players)
