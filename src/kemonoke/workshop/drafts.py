"""A set while it is being made. It may have problems for a while; only playing it must wait."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.pictures import KEPT_NAME, MAX_PICTURES
from kemonoke.formats.set_files import AnySet, as_it_would_be_read
from kemonoke.formats.sheet import column_name
from kemonoke.games.kemono.cards import guide as kemono_guide
from kemonoke.games.kemono.cards import set_format as card_sets
from kemonoke.games.kemono.cards.card_set import MAX_CARDS, PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.guide import SkillCard
from kemonoke.games.kemono.cards.skills import Script, Skill
from kemonoke.games.kemono.rules.roles import RoleCard
from kemonoke.games.tsumi.cards import guide as tsumi_guide
from kemonoke.games.tsumi.cards import set_format as tile_sets
from kemonoke.games.tsumi.cards.abilities import Ability, When
from kemonoke.games.tsumi.cards.effect_parser import parse_ability
from kemonoke.games.tsumi.cards.guide import TileCard
from kemonoke.games.tsumi.cards.tiles import MAX_DECKS, MAX_TILES, ReadyDeck, Tile, TileSet

Card = Tile | ReadyDeck | RoleCard | Skill
Face = TileCard | SkillCard | RoleCard

Effects = Ability | Script
Pile = Literal["tiles", "decks", "roles", "skills"]
"""The field of a set that holds a card."""

PILES: Final[dict[Pile, type[Card]]] = {
    "tiles": Tile,
    "decks": ReadyDeck,
    "roles": RoleCard,
    "skills": Skill,
}
MOST: Final = {"tiles": MAX_TILES, "decks": MAX_DECKS, "roles": MAX_CARDS, "skills": MAX_CARDS}


@dataclass(frozen=True, slots=True)
class Problem:
    pile: Pile | None
    card: str | None
    """None if it is the whole set's."""
    text: Localized


def game_of(cards: AnySet) -> str:
    return "tsumi" if isinstance(cards, TileSet) else "kemono"


def check_game(cards: AnySet, game: str) -> None:
    if game_of(cards) != game:
        raise KemonokeError(Localized("別のゲームのセットです", f"that is no {game} set"))


def blank(game: str) -> AnySet:
    """Kemono's role cards are on its rule sheet, so only the skills are left to enter."""
    ours = catalog.listing(game).built_in()
    return TileSet(()) if isinstance(ours, TileSet) else replace(ours, skills=())


def template(game: str) -> AnySet:
    """Some of our cards, to show how each column is filled in."""
    ours = catalog.listing(game).built_in()
    if isinstance(ours, CardSet):
        return ours
    shown = ("hitotsume-kozo", "kamaitachi", "kappa", "suiko", "tengu-tsubute")
    return TileSet(tuple(tile for tile in ours.tiles if tile.id in shown))


def guide_to(cards: AnySet) -> catalog.Guide:
    return (
        tsumi_guide.guide_to(cards) if isinstance(cards, TileSet) else kemono_guide.guide_to(cards)
    )


def face_of(cards: AnySet, card: str) -> Face | None:
    guide = guide_to(cards)
    faces: list[Face] = [*guide.tiles] if guide.game == "tsumi" else [*guide.roles, *guide.skills]
    return next((face for face in faces if face.id == card), None)


def problems_of(cards: AnySet) -> list[Problem]:
    listed = [(pile, card.id) for pile in PILES for card in getattr(cards, pile, ())]
    columns = tile_sets.COLUMNS if isinstance(cards, TileSet) else card_sets.COLUMNS
    found = [
        Problem(*listed[index], Localized.of(column_name(columns, column) + ": " + problem))
        for index, column, problem in cards.problems()
    ]
    lacking = _lacking(cards)
    return [Problem(None, None, lacking), *found] if lacking else found


def check_playable(cards: AnySet) -> None:
    if problems := problems_of(cards):
        raise KemonokeError(*(each.text for each in problems), code="draft")


def with_card(cards: AnySet, pile: str, card: Card) -> AnySet:
    """In place of the one with its id, or else at the end."""
    earlier = _pile(cards, pile)
    alone: AnySet = replace(_emptied(cards, card), **{pile: (card,)})  # type: ignore[arg-type]
    [read] = getattr(as_it_would_be_read(alone), pile)
    at = next((n for n, each in enumerate(earlier) if each.id == read.id), len(earlier))
    if at >= MOST[pile]:
        raise KemonokeError(Localized("このセットはいっぱいです", "this set is full"))
    changed: AnySet = replace(cards, **{pile: (*earlier[:at], read, *earlier[at + 1 :])})  # type: ignore[arg-type]
    check_picture_count(changed)
    return changed


def without_card(cards: AnySet, pile: str, card: str) -> AnySet:
    kept = tuple(each for each in _pile(cards, pile) if each.id != card)
    return replace(cards, **{pile: kept})  # type: ignore[arg-type]


def effects_in(cards: AnySet, text: str, when: When | None) -> Effects:
    if isinstance(cards, TileSet):
        return parse_ability(text, when)
    return parse_script(text, {card.name: card.id for card in cards.roles})


def pictured(cards: AnySet) -> list[Tile | RoleCard | Skill]:
    return list(cards.tiles) if isinstance(cards, TileSet) else [*cards.roles, *cards.skills]


def pictures_in(cards: AnySet) -> set[str]:
    return {name for card in pictured(cards) if KEPT_NAME.fullmatch(name := card.picture or "")}


def check_picture_count(cards: AnySet) -> None:
    if len({card.picture for card in pictured(cards)} - {None}) > MAX_PICTURES:
        raise KemonokeError(
            Localized(f"絵は{MAX_PICTURES}枚までです", f"a set has at most {MAX_PICTURES} pictures")
        )


def _pile(cards: AnySet, pile: str) -> tuple[Card, ...]:
    if not hasattr(cards, pile):
        raise KemonokeError(f"a {game_of(cards)} set has no {pile}")
    return tuple(getattr(cards, pile))


def _emptied(cards: AnySet, card: Card) -> AnySet:
    """Of all but what the card's row needs in order to be read."""
    if isinstance(cards, CardSet):
        return CardSet((), ())
    listed = card.tiles if isinstance(card, ReadyDeck) else ()
    return TileSet(tuple(tile for tile in cards.tiles if tile.id in listed))


def _lacking(cards: AnySet) -> Localized | None:
    if isinstance(cards, TileSet):
        return (
            None
            if cards.ready_decks()
            else Localized(
                "あそぶには、妖怪が4種類と王将駒が3種類必要です",
                "to make a deck, it needs 4 kinds of yokai and 3 king tiles",
            )
        )
    fewest = deck_size(PLAYERS[0])
    return (
        None
        if sum(card.copies for card in cards.roles) >= fewest
        else Localized(
            f"あそぶには、役職カードが{fewest}枚必要です",
            f"to be played, it needs {fewest} role cards",
        )
    )
