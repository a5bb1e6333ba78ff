"""A set's file as it is sent to a server, with its pictures made small."""

from dataclasses import dataclass, replace
from typing import TypeVar

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.pictures import is_picture_file, kept_picture
from kemonoke.formats.set_files import AnySet, contents_of, read_set
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.kemono.rules.roles import RoleCard
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet
from kemonoke.workshop.drafts import check_picture_count, pictured

C = TypeVar("C", Tile, RoleCard, Skill)


@dataclass(frozen=True, slots=True)
class Upload:
    cards: AnySet
    pictures: dict[str, bytes]
    """By the names that the cards now have for them."""

    def pictures_left_out(self) -> dict[str, str]:
        """For each that the file names but does not hold, a card that has it."""
        named = {card.picture or "": card.name for card in pictured(self.cards)}
        return {
            name: card
            for name, card in named.items()
            if is_picture_file(name) and name not in self.pictures
        }


def read_upload(data: bytes) -> Upload:
    contents = contents_of(data)
    cards = read_set(contents.text)
    check_picture_count(cards)
    files = {name.casefold(): picture for name, picture in contents.pictures.items()}
    kept, problems = {}, list[Localized]()
    for name in sorted({card.picture or "" for card in pictured(cards)}):
        try:
            if name.casefold() in files:
                kept[name] = kept_picture(files[name.casefold()])
        except KemonokeError as error:
            problems += error.within(name).messages
    if problems:
        raise KemonokeError(*problems)

    def renamed(pile: tuple[C, ...]) -> tuple[C, ...]:
        return tuple(
            replace(c, picture=kept[c.picture][0]) if c.picture in kept else c for c in pile
        )

    if isinstance(cards, TileSet):
        return Upload(replace(cards, tiles=renamed(cards.tiles)), dict(kept.values()))
    return Upload(CardSet(renamed(cards.roles), renamed(cards.skills)), dict(kept.values()))
