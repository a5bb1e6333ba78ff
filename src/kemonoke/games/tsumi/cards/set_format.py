"""Tsumi's sets, as shared code reads, writes and edits them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.formats.deck_lists import read_deck
from kemonoke.formats.set_format import Pile, SetFormat
from kemonoke.formats.sheet import Cells, Row, Sheet
from kemonoke.games.tsumi.cards import mentions, rows
from kemonoke.games.tsumi.cards.abilities import Ability
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.cards.guide import TileCard, TsumiGuide, guide_to
from kemonoke.games.tsumi.cards.tiles import MAX_DECKS, MAX_TILES, ReadyDeck, Tile, TileSet

# Each has its list in sets/. The first two are the starters.
READY_DECKS: Final = (
    ("king-rush", "王将ねらい", "King Rush"),
    ("heavy-brawl", "ちからくらべ", "Heavy Brawl"),
    ("foxfire", "きつねび", "Foxfire"),
    ("snow-and-silk", "ゆきといと", "Snow and Silk"),
    ("forest-friends", "もりのなかま", "Forest Friends"),
    ("giants", "おおものぞろい", "Giants"),
)
TEMPLATE_TILES: Final = ("hitotsume-kozo", "kamaitachi", "kappa", "suiko", "tengu-tsubute")


class TsumiSets(SetFormat[TileSet]):
    set_type = TileSet
    piles: ClassVar[Mapping[str, Pile]] = {
        "tiles": Pile(Tile, MAX_TILES),
        "decks": Pile(ReadyDeck, MAX_DECKS),
    }
    columns = rows.COLUMNS
    fallback_headings = rows.FALLBACK_HEADINGS
    number_columns = rows.NUMBER_COLUMNS
    keywords = rows.KEYWORDS
    face_types = (TileCard,)
    effect_types = (Ability,)

    def built_in(self) -> TileSet:
        return built_in_tiles()

    def parse(self, sheet: Sheet) -> tuple[TileSet, list[Row]]:
        return rows.tiles_in(sheet)

    def cells(self, cards: TileSet, language: Language) -> Sequence[Cells]:
        return rows.tile_set_cells(cards, language)

    def guide(self, cards: TileSet) -> TsumiGuide:
        return guide_to(cards)

    def faces(self, cards: TileSet) -> Iterable[TileCard]:
        return guide_to(cards).tiles

    def parse_effect(self, cards: TileSet, text: str, when: str | None) -> Ability:
        match when:
            case "special" | "flip" | None:
                return parse_ability(text, when)
        raise KemonokeError("when: use special, flip or null")

    def summary(self, cards: TileSet) -> tuple[str, dict[str, Any]]:
        kinds = Counter(tile.kind for tile in cards.tiles)
        decks = {"decks": list(map(asdict, cards.decks))} if cards.decks else {}
        return (
            f"a Tsumi set of {kinds['yokai']} yokai and {kinds['king']} kings",
            {"tiles": list(map(rows.tile_cells, cards.tiles)), **decks},
        )

    def shortage(self, cards: TileSet) -> Localized | None:
        if cards.ready_decks():
            return None
        return Localized(
            "あそぶには、妖怪が4種類と王将駒が3種類必要です",
            "to make a deck, it needs 4 kinds of yokai and 3 king tiles",
        )

    def template(self) -> TileSet:
        return TileSet(tuple(tile for tile in built_in_tiles().tiles if tile.id in TEMPLATE_TILES))

    def context_for(self, cards: TileSet, card: object) -> TileSet:
        listed = card.tiles if isinstance(card, ReadyDeck) else ()
        return TileSet(tuple(tile for tile in cards.tiles if tile.id in listed))

    def is_mentioned_by_name(self, card: Tile | ReadyDeck) -> bool:
        return isinstance(card, Tile) and card.kind == "yokai"

    def with_mentions(
        self, card: Tile | ReadyDeck, rename: Callable[[str], str]
    ) -> Tile | ReadyDeck:
        return mentions.with_mentions(card, rename) if isinstance(card, Tile) else card

    def uses_by_id(self, user: Tile | ReadyDeck, card: Tile | ReadyDeck) -> bool:
        return isinstance(user, ReadyDeck) and isinstance(card, Tile) and card.id in user.tiles


@cache
def built_in_tiles() -> TileSet:
    tiles = read_tile_set(_packaged("folklore.csv")).tiles
    decks = tuple(
        ReadyDeck(deck, ja, en, tuple(read_deck(_packaged(f"{deck}.txt"), tiles)))
        for deck, ja, en in READY_DECKS
    )
    return TileSet(tuple(replace(tile, label="stand-in") for tile in tiles), decks)


def read_tile_set(text: str) -> TileSet:
    return TsumiSets().read(text)


def _packaged(name: str) -> str:
    return (files(__package__) / "sets" / name).read_text("utf-8")
