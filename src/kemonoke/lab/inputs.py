"""A list of cards as a caller gives it: a file, ids, or ids with their copies."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from kemonoke import loading
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.messages import quoted
from kemonoke.core.options import id_list
from kemonoke.formats.deck_lists import Named, read_deck
from kemonoke.lab.trial import Deck

Cards = str | os.PathLike[str] | Sequence[str] | Mapping[str, int]
"""A deck list's path, ids, ids with their copies, or the id of a ready deck."""

Check = Callable[[Sequence[str]], Iterable[Message]]


def listed(given: Cards, cards: Sequence[Named], check: Check, place: str) -> Deck:
    if isinstance(given, str | os.PathLike):
        with loading.reading(Path(given)) as text:
            return _checked(read_deck(text, cards), check)
    try:
        if (ids := id_list(given)) is None:
            raise KemonokeError(f"give a file, a list of ids or their copies, not {quoted(given)}")
        return _checked(ids, check)
    except KemonokeError as error:
        raise error.within(place) from None


def _checked(ids: Sequence[str], check: Check) -> Deck:
    if problems := list(check(ids)):
        raise KemonokeError(*problems)
    return tuple(ids)
