"""Setting a game up from options that may name files. Rooms never come here: they read no file."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from sys import getsizeof
from typing import Any

from kemonoke import catalog
from kemonoke.core.caching import cached_by_size
from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.core.match import Setup
from kemonoke.core.messages import quoted
from kemonoke.core.serialization import to_json
from kemonoke.formats.deck_rules import DeckRules
from kemonoke.formats.set_files import Contents, contents_of
from kemonoke.formats.text import encoding_named, is_unicode, read_bytes

_encoding = ContextVar[str | None]("encoding", default=None)
# Unless a program has set logging up, a warning goes to standard error.
_tell = ContextVar[Callable[[str], object]]("tell", default=logging.getLogger(__name__).warning)


@contextmanager
def files_in(encoding: str | None, tell: Callable[[str], object] | None = None) -> Iterator[None]:
    """Within it, text files are read in this encoding, and `tell` gets the notice of a guess."""
    chosen = _encoding.set(_encoding.get() if encoding is None else encoding_named(encoding))
    told = _tell.set(tell or _tell.get())
    try:
        yield
    finally:
        _tell.reset(told)
        _encoding.reset(chosen)


def load(game: str, **options: Any) -> HostedGame:
    with files_in(options.pop("encoding", None)):
        return catalog.open_game(from_files(game, **options))


def from_files(game: str, **options: Any) -> Setup:
    """`set` may be the path of a set's file, and any deck the path of a deck list."""
    definition = catalog.definition(game)
    cards, path = None, options.pop("set", None)
    if isinstance(path, str | os.PathLike):
        with reading(Path(path)) as text:
            cards = _set_json(definition, text)
    elif path is not None:
        raise KemonokeError(f"set: give the path of a file, not {quoted(path)}")
    card_set = definition.playable_set(cards)
    if (decks := definition.decks) and (given := options.get(decks.option)) is not None:
        if not definition.own_decks:
            options[decks.option] = _read_if_path(decks, card_set, given)
        elif isinstance(given, list | tuple):
            options[decks.option] = [_read_if_path(decks, card_set, deck) for deck in given]
    return definition.setup(options, cards)


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """Yields a file's text, or its table as text. Problems raised within get the file's name."""
    with reading_contents(path) as contents:
        yield contents.text


@contextmanager
def reading_contents(path: Path) -> Iterator[Contents]:
    try:
        contents = contents_of(read_bytes(path), catalog.set_formats(), _encoding.get())
        if contents.encoding and not is_unicode(contents.encoding):
            advice = "" if _encoding.get() else "; if its names look wrong, give another --encoding"
            _tell.get()(f"{path}: read as {contents.encoding}{advice}")
        yield contents
    except KemonokeError as error:
        placed = (
            f"{path}{', ' if problem.en.startswith(('row ', 'line ')) else ': '}" + problem
            for problem in error.messages
        )
        raise KemonokeError(*placed) from None


def _read_if_path(decks: DeckRules[Any], card_set: object, deck: Any) -> Any:
    """A bare word is a ready deck's id, even if a file has that name."""
    is_word = isinstance(deck, str) and not {".", "/", os.sep} & set(deck)
    if not isinstance(deck, str | os.PathLike) or is_word or deck in decks.ready_ids(card_set):
        return deck
    with reading(Path(deck)) as text:
        return decks.read(card_set, text)


@cached_by_size(50, lambda json, _, text: getsizeof(json) + getsizeof(text))
def _set_json(game: GameDefinition, text: str) -> str:
    try:
        return to_json(game.sets.read(text))
    except KemonokeError:
        for other in catalog.GAMES.values():
            if other != game and _is_set_of(other, text):
                raise KemonokeError(
                    f"this is a set for {other.name}, not for {game.name}"
                ) from None
        raise


def _is_set_of(game: GameDefinition, text: str) -> bool:
    with suppress(KemonokeError):
        game.sets.read(text)
        return True
    return False
