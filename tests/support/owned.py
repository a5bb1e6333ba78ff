"""An owner's sets, with the real cards' words, in the files that the editor gives."""

from dataclasses import replace

from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.pictures import picture
from tests.support.set_files import file_of

FORMS = ("csv", "xlsx", "zip")
# With three copies of 雷神, the one tile that is printed.
TSUMI_DECK = "雷神×3\n3 kodama\n3 kappa\n3 kitsunebi\nonibi\nkekkai\nmigawari\n"
KEMONO_DECK = "市民【チョキ】×6\nfennec\nabsolute-raccoon\ncow-rock\n"


def tiles():
    ours = built_in_tiles()
    named = {"id": "card-7", "name": "雷神", "name_en": "Raijin"}
    raijin = replace(ours.tiles[0], **named, printed="ゴロゴロ\nピカッ", label="printed")
    return replace(ours, tiles=(*ours.tiles, raijin))


def cards():
    """Its one skill is resolved by hand."""
    roles = built_in_cards().roles
    riddle = Skill("riddle", "なぞなぞ", "Riddle", parse_script("Resolve this card by hand", {}))
    return replace(
        built_in_cards(),
        roles=tuple(replace(c, printed="耳がいい") if c.id == "fennec" else c for c in roles),
        skills=(replace(riddle, printed="最後に話した人の手札を見る", label="printed"),),
    )


def files_of(game, form, folder):
    """The paths of the set, and of a deck list."""
    own, deck = (tiles(), TSUMI_DECK) if game == "tsumi" else (cards(), KEMONO_DECK)
    (folder / f"私の.{form}").write_bytes(file_of(own, form, "ja", {"me.png": picture("PNG")}))
    (folder / "deck.txt").write_text(deck, "cp932")
    return folder / f"私の.{form}", folder / "deck.txt"
