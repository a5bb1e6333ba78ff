"""Tiles, sets of them, and the deck rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from kemonoke.core.errors import KemonokeError
from kemonoke.core.ids import id_problem
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such, quoted, use_one_of
from kemonoke.core.options import id_list
from kemonoke.games.tsumi.cards.abilities import Ability, Gait, Tribe
from kemonoke.games.tsumi.cards.ability_checks import ability_problems, no_yokai_named

TileLabel = Literal["printed", "stand-in"]

DECK_SIZE: Final = 12
MAX_COPIES: Final = 3
KING_TILES: Final = 3
MAX_TILES: Final = 2000
MAX_DECKS: Final = 100
# The levels that the automatic deck aims for.
LEVEL_CURVE: Final = (1, 2, 3, 2, 1, 4, 2, 3, 1, 2, 3, 5)


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    kind: Literal["yokai", "king"]
    name: str
    name_en: str | None = None
    tribe: Tribe | None = None
    level: int | None = None
    move: Gait | None = None
    steps: int | None = None
    promotes_from: str | None = None
    skill_name: str | None = None
    skill: Ability | None = None
    special_name: str | None = None
    special_cost: int | None = None
    special: Ability | None = None
    skill_name_en: str | None = None
    special_name_en: str | None = None
    printed: str | None = None
    """The wording on the real tile. Players see it; the engine never parses it."""
    picture: str | None = None
    label: TileLabel | None = None


@dataclass(frozen=True, slots=True)
class ReadyDeck:
    id: str
    name: str
    name_en: str
    tiles: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TileSet:
    tiles: tuple[Tile, ...]
    decks: tuple[ReadyDeck, ...] = ()
    stand_in: bool = False

    def problems(self) -> Iterator[tuple[int, str, Localized]]:
        """(index, column, problem) for all that would make the set unplayable; tiles first."""
        if len(self.tiles) > MAX_TILES or len(self.decks) > MAX_DECKS:
            problem = Localized(
                f"セットに入るのは、駒が{MAX_TILES}種類、デッキが{MAX_DECKS}個までです",
                f"a set holds at most {MAX_TILES} tiles and {MAX_DECKS} decks",
            )
            yield min(MAX_TILES, len(self.tiles) + MAX_DECKS), "id", problem
            return
        names, earlier = self.yokai_names(), set[str]()
        for index, tile in enumerate(self.tiles):
            if wrong_id := id_problem(tile.id, earlier):
                yield index, "id", wrong_id
            earlier.add(tile.id)
            yield from ((index, *found) for found in tile_problems(tile, names))
        earlier.clear()
        for index, deck in enumerate(self.decks, len(self.tiles)):
            if wrong_id := id_problem(deck.id, earlier):
                yield index, "id", wrong_id
            earlier.add(deck.id)
            yield from ((index, "tiles", problem) for problem in self.deck_problems(deck.tiles))

    def yokai_names(self) -> set[str]:
        return {tile.name for tile in self.tiles if tile.kind == "yokai"}

    def ready_decks(self) -> tuple[ReadyDeck, ...]:
        """The set's own decks; or, if it has none but has enough tiles, an automatic deck."""
        if self.decks:
            return self.decks
        kings = [tile.id for tile in self.tiles if tile.kind == "king"][:KING_TILES]
        yokai, deck = [tile for tile in self.tiles if tile.kind == "yokai"], Counter[str]()
        if len(kings) < KING_TILES or len(yokai) * MAX_COPIES < DECK_SIZE:
            return ()
        for level in LEVEL_CURVE:
            left = [tile for tile in yokai if deck[tile.id] < MAX_COPIES]
            deck[min(left, key=lambda t: abs((t.level or 0) - level) + 2 * deck[t.id]).id] += 1
        return (ReadyDeck("automatic", "おまかせ", "Automatic", (*deck.elements(), *kings)),)

    def chosen_deck(self, choice: object, side: int) -> tuple[str, ...]:
        """A ready deck's id, or a list of tile ids; None takes that side's starter."""
        ready = {deck.id: deck.tiles for deck in self.ready_decks()}
        if choice is None and ready:
            choice = list(ready)[side % len(ready)]
        tiles = ready.get(choice) if isinstance(choice, str) else id_list(choice)
        if tiles is None:
            problem = Localized(
                f"{quoted(choice)} というデッキはありません", f"{quoted(choice)} is no deck"
            )
            raise KemonokeError(problem + use_one_of([*ready, "a list of tile ids"]))
        if problems := list(self.deck_problems(tiles)):
            raise KemonokeError(*problems)
        return tuple(tiles)

    def deck_problems(self, deck: Sequence[str]) -> Iterator[Localized]:
        yield from self.box_problems(deck)
        kinds = {tile.id: tile.kind for tile in self.tiles}
        if kinds.keys() >= set(deck):  # With an unknown tile, the totals would mislead.
            for kind, ja, needed in (("yokai", "妖怪", DECK_SIZE), ("king", "王将", KING_TILES)):
                if (held := sum(kinds[tile] == kind for tile in deck)) != needed:
                    yield Localized(
                        f"{ja}駒はちょうど{needed}枚です（いま{held}枚）",
                        f"{held} {kind} tiles; a deck holds exactly {needed}",
                    )

    def box_problems(self, tiles: Sequence[str]) -> Iterator[Localized]:
        """Why these tiles cannot all be in one deck."""
        known = {tile.id: tile for tile in self.tiles}
        for tile, count in Counter(tiles).items():
            if tile not in known:
                yield no_such(tile, Localized("駒", "tile of the set"), known)
            elif known[tile].kind == "king" and count > 1:
                yield Localized(
                    f"{known[tile].name}が{count}枚あります。王将駒は3枚ともちがう駒にします",
                    f"{count} copies of the king tile {tile}; the three kings must differ",
                )
            elif count > MAX_COPIES:
                yield Localized(
                    f"{known[tile].name}が{count}枚あります。同じ駒は{MAX_COPIES}枚までです",
                    f"{count} copies of {tile}; a deck holds at most {MAX_COPIES}",
                )

    def deck_warnings(self, deck: Sequence[str]) -> Iterator[Localized]:
        """Warnings about a deck that is legal but probably a mistake."""
        held = [tile for tile in self.tiles if tile.id in deck]
        english = {tile.name: tile.name_en or tile.name for tile in self.tiles}
        for tile in held:
            if (base := tile.promotes_from) and base not in (each.name for each in held):
                yield Localized(
                    f"{tile.name}は{base}から成りますが、{base}がデッキにいません",
                    f"{english[tile.name]} promotes from {english.get(base, base)}, "
                    "which is not in the deck",
                )


def tile_problems(tile: Tile, names: Collection[str]) -> Iterator[tuple[str, Localized]]:
    """(column, problem), given the names of the set's yokai."""
    if tile.kind == "king":
        for column in ("tribe", "level", "move", "steps", "promotes_from", "special"):
            if getattr(tile, column) is not None:
                yield (
                    column,
                    Localized("王将駒では空にします", "a king tile has none; leave it empty"),
                )
    else:
        yield from _yokai_problems(tile, names)
    if tile.special is None and tile.special_cost is not None:
        yield (
            "special",
            Localized("コストだけあって必殺技がありません", "there is a cost but no special move"),
        )
    is_timely = {
        "skill": tile.skill is None
        or (tile.skill.when != "special" and (tile.skill.when == "flip") == (tile.kind == "king")),
        "special": tile.special is None or tile.special.when == "special",
    }
    untimely = Localized(
        "この種類の駒は、そのときの能力を持てません",
        "this kind of tile cannot have an ability at that time",
    )
    for column, ability in (("skill", tile.skill), ("special", tile.special)):
        if not is_timely[column]:
            yield column, untimely
        elif ability is not None:
            yield from ((column, problem) for problem in ability_problems(ability, names))


def _yokai_problems(tile: Tile, names: Collection[str]) -> Iterator[tuple[str, Localized]]:
    for column in ("tribe", "level", "move", "steps"):
        if getattr(tile, column) is None:
            yield column, Localized("妖怪には必要です", "a yokai needs this")
    for column, lowest, highest in (("level", 1, 9), ("steps", 1, 4), ("special_cost", 0, 8)):
        value = getattr(tile, column)
        if value is not None and not lowest <= value <= highest:
            problem = Localized(
                f"{value} は使えません。{lowest}から{highest}までです",
                f"{value} is out of range; use {lowest} to {highest}",
            )
            yield column, problem
    if tile.move == "jump" and tile.steps == 1:
        yield "steps", Localized("「跳」の移動力は2以上です", "a jumper has at least 2 steps")
    if tile.special is not None and tile.special_cost is None:
        problem = Localized(
            "必殺技にはコストが必要です。なければ0と書きます",
            "a special move needs its cost; write 0 if it is free",
        )
        yield "special_cost", problem
    if (base := tile.promotes_from) is not None and base not in names:
        yield "promotes_from", no_yokai_named(base, names)
