"""The sets, decks and pictures that owners keep in the store."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Any, Final, TypeVar

from kemonoke import catalog
from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import Forbidden, KemonokeError, NotFound
from kemonoke.core.localized import Localized
from kemonoke.core.serialization import from_json, to_json
from kemonoke.formats.pictures import STORED_NAME, stored_picture
from kemonoke.formats.set_format import AnySet
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.credentials import CODE_LETTERS, as_code, key_of, new_token
from kemonoke.rooms.runtime import Workers
from kemonoke.store.store import Conflict, Item, Kind, Store
from kemonoke.workshop import card_edits
from kemonoke.workshop.card_edits import CardEdit, Edited
from kemonoke.workshop.changes import change_between, undone
from kemonoke.workshop.drafts import check_growth, check_playable
from kemonoke.workshop.history import KEEP_DAYS, History
from kemonoke.workshop.stored_set import StoredSet, parsed, serialized
from kemonoke.workshop.uploads import Upload, read_upload

T = TypeVar("T")

READING_SECONDS: Final = 120
DECK_CODE_LENGTH: Final = 8
NO_HISTORY: Final = b"{}"


@dataclass(frozen=True, slots=True)
class StoredDeck:
    set: str
    name: str
    deck: tuple[str, ...]


class SetRepository:
    def __init__(self, store: Store, workers: Workers) -> None:
        """Anyone can upload a file, so `workers` should open it in a process that can be killed."""
        self._store = store
        self._workers = workers

    async def add(self, name: str, cards: AnySet, token: str | None = None) -> tuple[str, str]:
        """Returns its id, which is its link, and the token that may change it.

        The id comes from the token, so a maker who brings one and asks twice gets one set. It also
        comes from the hour, so that a set which the host has removed cannot get its link back.
        """
        token = token or new_token()[0]
        set_id = key_of(f"{_now() // 3600} {token}")[:16]
        await self._store.add("set", set_id, serialized(StoredSet(name, cards, key_of(token))))
        return set_id, token

    async def get(self, set_id: str) -> StoredSet[Any]:
        """A game's name stands for its built-in set."""
        if set_id in catalog.GAMES:
            return StoredSet("", catalog.definition(set_id).sets.built_in(), None)
        item = await self._item("set", set_id)
        return await self._workers.run_locally(partial(parsed, item.data))

    async def get_as_maker(self, set_id: str, token: str | None) -> StoredSet[Any]:
        stored = await self.get(set_id)
        if not stored.is_made_with(token):
            raise Forbidden("a set is changed only through its edit link", code="not-maker")
        return stored

    async def change(
        self, set_id: str, token: str | None, edit: Callable[[StoredSet[Any]], StoredSet[Any]]
    ) -> None:
        """Like every change, it goes into the set's history, from which it can be undone."""

        def changed(old: StoredSet[Any], _: History) -> tuple[str, Edited[Any]]:
            new = edit(old)
            return new.name, Edited(new.cards)

        await self._commit(set_id, token, changed)

    async def save_card(self, set_id: str, token: str | None, pile: str, card: Any) -> Edited[Any]:
        def saved(old: StoredSet[Any], history: History) -> tuple[str, Edited[Any]]:
            sets = old.game.sets
            return old.name, card_edits.replaced(sets, old.cards, pile, card, history, _now())

        return await self._commit(set_id, token, saved)

    async def edit_card(self, set_id: str, token: str | None, edit: CardEdit) -> Edited[Any]:
        def merged(old: StoredSet[Any], history: History) -> tuple[str, Edited[Any]]:
            return old.name, card_edits.merged(old.game.sets, old.cards, edit, history, _now())

        return await self._commit(set_id, token, merged, edit.typed_in)

    async def undo(self, set_id: str, token: str | None, number: int) -> None:
        def without_it(old: StoredSet[Any], history: History) -> tuple[str, Edited[Any]]:
            change = history.numbered(number)
            cards = undone(old.game.sets, old.cards, change)
            check_growth(old.game.sets, old.cards, cards)
            return change.old_name or old.name, Edited(cards)

        await self._commit(set_id, token, without_it)

    async def history(self, set_id: str, token: str | None) -> tuple[StoredSet[Any], History, bool]:
        """Also says whether the set is deleted."""
        kept = await self._store.fetch("history", set_id) if set_id.isalnum() else None
        item, is_deleted = await self._even_if_deleted(set_id, token)
        data = kept.data if kept else NO_HISTORY
        return await self._workers.run_locally(
            lambda: (parsed(item.data), _history(data, item.data), is_deleted)
        )

    async def remove(self, set_id: str, token: str | None) -> None:
        """Its maker can restore it for `KEEP_DAYS`."""
        await self.get_as_maker(set_id, token)
        item = await self._item("set", set_id)
        await self._store.remove("deleted", set_id)  # An interrupted restore leaves an older copy.
        await self._store.add("deleted", set_id, item.data)
        await self._store.remove("set", set_id)

    async def restore(self, set_id: str, token: str | None) -> None:
        item, is_deleted = await self._even_if_deleted(set_id, token)
        if is_deleted:
            await self._store.add("set", set_id, item.data)
            await self._store.remove("deleted", set_id)

    async def playable_copy(self, set_id: str, game: GameDefinition) -> ChosenSet:
        stored = await self.get(set_id)
        check_game(stored.cards, game)

        def copied() -> str:
            check_playable(game.sets, stored.cards)
            cards = to_json(stored.cards)
            game.playable_set(cards)  # Compiles and caches it here, off the event loop.
            return cards

        return ChosenSet(set_id, stored.name, await self._workers.run_locally(copied))

    async def preview_file(self, data: bytes, encoding: str | None, *, draft: bool) -> Upload:
        """Stores nothing. Only the pictures that this server lacks too count as left out."""
        job = partial(read_upload, data, catalog.set_formats(), encoding, draft=draft)
        upload = await self._read(job)
        left_out = {
            name: card
            for name, card in upload.left_out.items()
            if not await self._store.fetch("picture", name)
        }
        return replace(upload, left_out=left_out)

    async def read_file(self, data: bytes, encoding: str | None, *, draft: bool) -> AnySet:
        """Its pictures are stored at once. Any that no set comes to use are pruned later."""
        upload = await self.preview_file(data, encoding, draft=draft)
        if problems := [
            Localized(
                f"{card}の絵 {name} がありません。表といっしょに zip に入れるか、欄を空にします",
                f"{name}, the picture of {card}, is missing; zip it in, or empty its cell",
            )
            for name, card in upload.left_out.items()
            if not draft
        ]:
            raise KemonokeError(*problems)
        for name, picture in upload.pictures.items():
            await self._store.add("picture", name, picture)
        return upload.cards

    async def add_picture(self, data: bytes) -> str:
        name, picture = await self._read(partial(stored_picture, data))
        await self._store.add("picture", name, picture)
        return name

    async def picture(self, name: str) -> bytes:
        return (await self._item("picture", name)).data

    async def add_deck(self, deck: StoredDeck) -> str:
        """Returns its code. The code is a hash of the deck, so what it stands for never changes."""
        data = to_json(deck).encode()
        digest = sha256(data).digest()[:DECK_CODE_LENGTH]
        code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)
        await self._store.add("deck", code, data)
        if (await self._item("deck", code)).data != data:  # Another deck has the same hash.
            raise KemonokeError(
                Localized("別の名前をつけてください", "give this deck another name")
            )
        return code

    async def deck(self, typed: str) -> StoredDeck:
        return from_json(StoredDeck, (await self._item("deck", as_code(typed))).data)

    async def prune_pictures(self) -> None:
        """Old histories and deleted sets go first, since they keep the pictures that they name."""
        await self._store.prune_items("history", KEEP_DAYS)
        await self._store.prune_items("deleted", KEEP_DAYS)
        await self._store.prune_pictures(STORED_NAME.findall)

    async def _commit(
        self,
        set_id: str,
        token: str | None,
        edit: Callable[[StoredSet[Any], History], tuple[str, Edited[Any]]],
        typed_in: str | None = None,
    ) -> Edited[Any]:
        """`edit` gives the set's name and cards. If another device saves first, the edit is made
        again on top of that."""

        def prepared(set_data: bytes, history_data: bytes) -> tuple[Edited[Any], bytes, bytes]:
            old, history = parsed(set_data), _history(history_data, set_data)
            name, edited = edit(old, history)
            new = replace(old, name=name, cards=edited.cards)
            if new == old:
                return edited, set_data, history_data
            change = replace(
                change_between(old.game.sets, old.cards, new.cards),
                at=_now(),
                old_name=None if name == old.name else old.name,
                carried=edited.carried,
            )
            if all(each.what == "edited" for each in change.cards):
                change = replace(change, typed_in=typed_in)
            data = serialized(new)
            return edited, data, to_json(history.proposing(change, data)).encode()

        await self.get_as_maker(set_id, token)
        while True:
            # In this order, the history cannot hold a settled change that the set lacks.
            history = await self._store.fetch("history", set_id)
            item = await self._item("set", set_id)
            if history is None:
                await self._store.add("history", set_id, NO_HISTORY)
                continue
            job = partial(prepared, item.data, history.data)
            edited, data, proposal = await self._workers.run_locally(job)
            with suppress(Conflict):
                if data != item.data:
                    await self._store.change("history", set_id, proposal, history.version)
                    await self._store.change("set", set_id, data, item.version)
                return edited

    async def _even_if_deleted(self, set_id: str, token: str | None) -> tuple[Item, bool]:
        """To anyone but its maker, a deleted set is as absent as one that never was."""
        try:
            await self.get_as_maker(set_id, token)
            return await self._item("set", set_id), False
        except NotFound:
            with suppress(NotFound):
                item = await self._item("deleted", set_id)
                stored = await self._workers.run_locally(partial(parsed, item.data))
                if stored.is_made_with(token):
                    return item, True
            raise

    async def _item(self, kind: Kind, name: str) -> Item:
        item = await self._store.fetch(kind, name) if re.fullmatch(r"[\w.]+", name) else None
        if item is None:
            raise NotFound(f"there is no such {kind}; it may have been deleted", code="not-kept")
        return item

    async def _read(self, job: Callable[[], T]) -> T:
        try:
            return await self._workers.run(job, READING_SECONDS)
        except TimeoutError:
            raise KemonokeError("this file takes too long to read", code="too-large") from None


def check_game(cards: AnySet, game: GameDefinition) -> None:
    if catalog.definition_for(cards) != game:
        raise KemonokeError(Localized("別のゲームのセットです", f"that is no {game.name} set"))


def _now() -> int:
    return int(time.time())


def _history(data: bytes, set_data: bytes) -> History:
    return from_json(History, data).settled(set_data)
