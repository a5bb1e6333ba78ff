"""The sets, decks and pictures that owners keep in the store."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from hashlib import sha256
from operator import or_
from typing import Any, Final, Generic, TypeVar

from kemonoke import catalog
from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import Forbidden, KemonokeError, NotFound
from kemonoke.core.localized import Localized
from kemonoke.core.serialization import from_json, to_json
from kemonoke.formats.pictures import STORED_NAME, stored_picture
from kemonoke.formats.set_format import AnySet
from kemonoke.rooms.credentials import CODE_LETTERS, as_code, key_of, new_token
from kemonoke.rooms.runtime import Workers
from kemonoke.rooms.state import ChosenSet
from kemonoke.store.store import Conflict, Item, Kind, Store
from kemonoke.workshop.drafts import check_playable
from kemonoke.workshop.uploads import read_upload

T = TypeVar("T")

READING_SECONDS: Final = 120
DECK_CODE_LENGTH: Final = 8


@dataclass(frozen=True)
class StoredSet(Generic[T]):
    name: str
    cards: T
    key: str | None
    """The hash of its maker's token. A built-in set has none."""

    @property
    def game(self) -> GameDefinition:
        return catalog.definition_for(self.cards)

    def is_made_with(self, token: str | None) -> bool:
        return token is not None and key_of(token) == self.key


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

    async def add(self, name: str, cards: AnySet) -> tuple[str, str]:
        """Returns its id, which is its link, and the token that may change it."""
        set_id, (token, key) = secrets.token_hex(8), new_token()
        await self._store.add("set", set_id, _serialized(StoredSet(name, cards, key)))
        return set_id, token

    async def get(self, set_id: str) -> StoredSet[Any]:
        """A game's name stands for its built-in set."""
        if set_id in catalog.GAMES:
            return StoredSet("", catalog.definition(set_id).sets.built_in(), None)
        item = await self._item("set", set_id)
        return await self._workers.run_locally(partial(_parsed, item.data))

    async def get_as_maker(self, set_id: str, token: str | None) -> StoredSet[Any]:
        stored = await self.get(set_id)
        if not stored.is_made_with(token):
            raise Forbidden("a set is changed only through its edit link", code="not-maker")
        return stored

    async def change(
        self, set_id: str, token: str | None, edit: Callable[[StoredSet[Any]], StoredSet[Any]]
    ) -> StoredSet[Any]:
        """If another device saves first, the edit is made again on top of that."""

        def edited(data: bytes) -> StoredSet[Any]:
            return edit(_parsed(data))

        await self.get_as_maker(set_id, token)
        while True:
            item = await self._item("set", set_id)
            stored = await self._workers.run_locally(partial(edited, item.data))
            with suppress(Conflict):
                await self._store.change("set", set_id, _serialized(stored), item.version)
                return stored

    async def remove(self, set_id: str, token: str | None) -> None:
        await self.get_as_maker(set_id, token)
        await self._store.remove("set", set_id)

    async def playable_copy(self, set_id: str, game: GameDefinition) -> ChosenSet:
        stored = await self.get(set_id)
        check_game(stored.cards, game)

        def copied() -> str:
            check_playable(game.sets, stored.cards)
            cards = to_json(stored.cards)
            game.playable_set(cards)  # Compiles and caches it here, off the event loop.
            return cards

        return ChosenSet(set_id, stored.name, await self._workers.run_locally(copied))

    async def read_file(self, data: bytes) -> AnySet:
        """Its pictures are stored at once. Any that no set comes to use are pruned later."""
        upload = await self._read(partial(read_upload, data, catalog.set_formats()))
        if problems := [
            Localized(
                f"{card}の絵 {name} がありません。表といっしょに zip に入れるか、欄を空にします",
                f"{name}, the picture of {card}, is missing; zip it in, or empty its cell",
            )
            for name, card in upload.left_out.items()
            if not await self._store.fetch("picture", name)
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
        await self._store.prune_pictures(STORED_NAME.findall)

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


def _stored_type() -> Any:
    """A stored set does not name its game. It is told by its fields."""
    set_types = reduce(or_, (each.set_type for each in catalog.set_formats()))
    return StoredSet[set_types]  # type: ignore[valid-type]


def _serialized(stored: StoredSet[Any]) -> bytes:
    return to_json(stored, _stored_type()).encode()


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> StoredSet[Any]:
    stored: StoredSet[Any] = from_json(_stored_type(), data)
    return stored
