"""Undoing a set's changes, and its deletion."""

from fastapi import Request

from kemonoke.core.localized import Localized
from kemonoke.formats.sheet import column_name
from kemonoke.formats.table import Columns
from kemonoke.server.http import set_schemas
from kemonoke.server.http.dependencies import Token, charge, router_at, sets_of
from kemonoke.server.http.schemas import Ok
from kemonoke.workshop.changes import CardChange, Change

router = router_at("/api/sets/{set_id}")

CARDS_LISTED = 3


@router.get("/changes")
async def list_changes(set_id: str, request: Request, token: Token) -> set_schemas.SetHistory:
    """For its maker, even after the set is deleted."""
    charge(request, 5)
    stored, history, is_deleted = await sets_of(request).history(set_id, token)
    changes = [_described(each, stored.game.sets.columns) for each in reversed(history.changes)]
    return set_schemas.SetHistory(stored.name, stored.game.name, is_deleted, changes)


@router.post("/changes/{number}/undo")
async def undo_change(set_id: str, number: int, request: Request, token: Token) -> Ok:
    """Later changes stay. Undoing is itself a change, which can be undone in turn."""
    charge(request, 5)
    await sets_of(request).undo(set_id, token, number)
    return Ok()


@router.post("/restore")
async def restore_set(set_id: str, request: Request, token: Token) -> Ok:
    """Brings a deleted set back, under the same links."""
    charge(request, 5)
    await sets_of(request).restore(set_id, token)
    return Ok()


def _described(change: Change, columns: Columns) -> set_schemas.ListedChange:
    def listed(card: CardChange) -> set_schemas.ListedCard:
        edited = card.before if card.what == "edited" else ()
        names = (column_name(columns, field) for field in edited if field in columns)
        fields = [Localized(name.ja, name.en.replace("_", " ")) for name in names]
        return set_schemas.ListedCard(card.card, card.name, card.what, fields)

    cards = list(map(listed, change.cards[:CARDS_LISTED]))
    return set_schemas.ListedChange(
        change.number, change.at, change.old_name, cards, len(change.cards)
    )
