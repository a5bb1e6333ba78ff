"""An uploaded set file: its cards are read, and its pictures made small and renamed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import quoted
from kemonoke.formats.bundle import Member, picture_named
from kemonoke.formats.pictures import is_picture_file, stored_picture
from kemonoke.formats.set_files import Contents, contents_of, format_of, is_download
from kemonoke.formats.set_format import AnySet, SetFormat
from kemonoke.workshop.drafts import check_picture_count, pictures_named


@dataclass(frozen=True, slots=True)
class Upload:
    cards: AnySet
    pictures: dict[str, bytes]
    """By the names that the cards now have for them."""
    left_out: dict[str, str]
    """Each picture that the file names but does not hold, with a card that uses it."""
    encoding: str | None
    headings: list[str]
    """Those of the columns that were read."""
    passed_over: list[Localized]


def read_upload(
    data: bytes,
    formats: Sequence[SetFormat[Any]],
    encoding: str | None = None,
    *,
    draft: bool = False,
) -> Upload:
    """With `draft` the set may be unfinished. So may any that is laid out as a download is."""
    contents = contents_of(data, formats, encoding)
    sets = format_of(contents.text, formats)
    sheet = sets.sheet(contents.text, draft=draft or is_download(contents.text, sets))
    cards = sets.read_sheet(sheet)
    check_picture_count(sets, cards)
    named = pictures_named(sets, cards)
    files, kept = _pictures(named, contents)

    def renamed(card: Any) -> Any:
        is_kept = getattr(card, "picture", None) in kept
        return replace(card, picture=kept[card.picture][0]) if is_kept else card

    piles = {pile: tuple(map(renamed, getattr(cards, pile))) for pile in sets.piles}
    pictures = dict(kept.values())
    held = {*kept, *pictures}
    absent = {name: card for name, card in named.items() if name not in held}
    return Upload(
        replace(cards, **piles),
        pictures,
        {name: card for name, card in absent.items() if is_picture_file(name)},
        contents.encoding,
        list(sheet.headings.values()),
        [
            *sheet.passed_over,
            *contents.passed_over,
            *_other_kinds_of_picture(absent),
            *contents.unused_files(files),
        ],
    )


def _pictures(
    cells: Iterable[str], contents: Contents
) -> tuple[list[Member], dict[str, tuple[str, bytes]]]:
    """The files that the cells name; and by cell, each picture as it will be stored."""
    files, kept, problems = [], {}, list[Localized]()
    for cell in sorted(cells):
        try:
            if file := picture_named(cell, contents.files, contents.folder):
                files.append(file)
                kept[cell] = stored_picture(file.data)
        except KemonokeError as error:
            problems += error.within(cell).messages
    if problems:
        raise KemonokeError(*problems)
    return files, kept


def _other_kinds_of_picture(absent: dict[str, str]) -> Iterator[Localized]:
    """A bare word is left alone, since it may name one of our own drawings."""
    for name, card in absent.items():
        if not is_picture_file(name) and {".", "/", "\\"} & set(name):
            yield Localized(
                f"{card}の絵 {quoted(name)}（使えるのは PNG、JPEG、WebP のファイルです）",
                f"{quoted(name)}, the picture of {card}, which is no PNG, JPEG or WebP file",
            )
