"""An uploaded set file: its cards are read, and its pictures made small and renamed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.pictures import is_picture_file, stored_picture
from kemonoke.formats.set_files import contents_of, format_of
from kemonoke.formats.set_format import AnySet, SetFormat
from kemonoke.workshop.drafts import check_picture_count, pictures_named


@dataclass(frozen=True, slots=True)
class Upload:
    cards: AnySet
    pictures: dict[str, bytes]
    """By the names that the cards now have for them."""
    left_out: dict[str, str]
    """Each picture that the file names but does not hold, with a card that uses it."""


def read_upload(data: bytes, formats: Sequence[SetFormat[Any]]) -> Upload:
    contents = contents_of(data, formats)
    sets = format_of(contents.text, formats)
    cards = sets.read(contents.text)
    check_picture_count(sets, cards)
    files = {name.casefold(): picture for name, picture in contents.pictures.items()}
    named = pictures_named(sets, cards)
    kept, problems = {}, list[Localized]()
    for name in sorted(named):
        try:
            if name.casefold() in files:
                kept[name] = stored_picture(files[name.casefold()])
        except KemonokeError as error:
            problems += error.within(name).messages
    if problems:
        raise KemonokeError(*problems)

    def renamed(card: Any) -> Any:
        is_kept = getattr(card, "picture", None) in kept
        return replace(card, picture=kept[card.picture][0]) if is_kept else card

    piles = {pile: tuple(map(renamed, getattr(cards, pile))) for pile in sets.piles}
    pictures = dict(kept.values())
    left_out = {
        name: card
        for name, card in named.items()
        if is_picture_file(name) and name not in kept and name not in pictures
    }
    return Upload(replace(cards, **piles), pictures, left_out)
