"""The sets, decks and pictures that people keep on this server."""

import asyncio
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Final, TypeVar

from kemonoke import catalog
from kemonoke.core.errors import Forbidden, KemonokeError, NotFound
from kemonoke.core.localized import Localized
from kemonoke.formats.pictures import KEPT_NAME, kept_picture
from kemonoke.formats.set_files import AnySet
from kemonoke.formats.stored_json import from_json, to_json
from kemonoke.rooms.registry import CODE_LETTERS, as_code, key_of, new_token
from kemonoke.rooms.state import ChosenSet
from kemonoke.server.workers.pool import Thinkers
from kemonoke.store.store import Conflict, Item, Kind, Store
from kemonoke.workshop.drafts import check_game, check_playable
from kemonoke.workshop.uploads import read_upload

T = TypeVar("T")

READING_SECONDS: Final = 120
DECK_CODE_LENGTH: Final = 8


@dataclass(frozen=True, slots=True)
class KeptSet:
    name: str
    cards: AnySet
    key: str | None
    """The hash of its maker's token. A built-in set has none."""

    def is_made_with(self, token: str | None) -> bool:
        return token is not None and key_of(token) == self.key


@dataclass(frozen=True, slots=True)
class KeptDeck:
    set: str
    name: str
    deck: tuple[str, ...]


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store
        # A file from anyone is opened in a process that can be killed.
        self._reader = Thinkers(1)

    async def add(self, name: str, cards: AnySet) -> tuple[str, str]:
        """Returns its id, which is its link, and the token that may change it."""
        set_id, (token, key) = secrets.token_hex(8), new_token()
        await self._store.keep("set", set_id, to_json(KeptSet(name, cards, key)).encode())
        return set_id, token

    async def get(self, set_id: str) -> KeptSet:
        """A game's name stands for its built-in set."""
        if set_id in catalog.GAMES:
            return KeptSet("", catalog.listing(set_id).built_in(), None)
        return await asyncio.to_thread(_parsed, (await self._item("set", set_id)).data)

    async def own(self, set_id: str, token: str | None) -> KeptSet:
        kept = await self.get(set_id)
        if not kept.is_made_with(token):
            raise Forbidden("a set is changed only through its edit link", code="not-maker")
        return kept

    async def change(
        self, set_id: str, token: str | None, edit: Callable[[KeptSet], KeptSet]
    ) -> KeptSet:
        """Edits from two devices at once are both made, one after the other."""
        await self.own(set_id, token)
        while True:
            item = await self._item("set", set_id)
            kept = await asyncio.to_thread(lambda data: edit(_parsed(data)), item.data)
            with suppress(Conflict):
                await self._store.change("set", set_id, to_json(kept).encode(), item.version)
                return kept

    async def remove(self, set_id: str, token: str | None) -> None:
        await self.own(set_id, token)
        await self._store.remove("set", set_id)

    async def for_a_room(self, set_id: str, game: str) -> ChosenSet:
        kept = await self.get(set_id)
        check_game(kept.cards, game)

        def copied() -> str:
            check_playable(kept.cards)
            cards = to_json(kept.cards)
            catalog.set_in(catalog.setup(game, {}, cards))  # Now, so that the room finds it ready.
            return cards

        return ChosenSet(set_id, kept.name, await asyncio.to_thread(copied))

    async def read_file(self, data: bytes) -> AnySet:
        """Its pictures are kept at once; those that no set comes to use are pruned."""
        upload = await self._read(read_upload, data)
        if problems := [
            Localized(
                f"{card}の絵 {name} がありません。表といっしょに zip に入れるか、欄を空にします",
                f"{name}, the picture of {card}, is missing; zip it in, or empty its cell",
            )
            for name, card in upload.pictures_left_out().items()
            if not await self._store.fetch("picture", name)
        ]:
            raise KemonokeError(*problems)
        for name, picture in upload.pictures.items():
            await self._store.keep("picture", name, picture)
        return upload.cards

    async def add_picture(self, data: bytes) -> str:
        name, picture = await self._read(kept_picture, data)
        await self._store.keep("picture", name, picture)
        return name

    async def picture(self, name: str) -> bytes:
        return (await self._item("picture", name)).data

    async def add_deck(self, deck: KeptDeck) -> str:
        """The code follows from the deck, so what was shared under it never changes."""
        data = to_json(deck).encode()
        digest = sha256(data).digest()[:DECK_CODE_LENGTH]
        code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)
        await self._store.keep("deck", code, data)
        if (await self._item("deck", code)).data != data:
            raise KemonokeError(
                Localized("別の名前をつけてください", "give this deck another name")
            )
        return code

    async def deck(self, typed: str) -> KeptDeck:
        return from_json(KeptDeck, (await self._item("deck", as_code(typed))).data.decode())

    async def prune(self) -> None:
        await self._store.prune_pictures(KEPT_NAME.findall)

    async def close(self) -> None:
        await self._reader.close()

    async def _item(self, kind: Kind, name: str) -> Item:
        item = await self._store.fetch(kind, name) if re.fullmatch(r"[\w.]+", name) else None
        if item is None:
            raise NotFound(f"there is no such {kind}; it may have been deleted", code="not-kept")
        return item

    async def _read(self, work: Callable[[bytes], T], data: bytes) -> T:
        try:
            return await self._reader.think(READING_SECONDS, work, data)
        except TimeoutError:
            raise KemonokeError("this file takes too long to read", code="too-large") from None


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> KeptSet:
    return from_json(KeptSet, data.decode())
