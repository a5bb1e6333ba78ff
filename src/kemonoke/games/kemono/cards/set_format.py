"""Kemono's sets, as shared code reads, writes and edits them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar

from kemonoke.core.localized import Language, Localized
from kemonoke.formats.set_format import Pile, SetFormat
from kemonoke.formats.sheet import Cells, Row, Sheet
from kemonoke.games.kemono.cards import rows
from kemonoke.games.kemono.cards.card_set import MAX_CARDS, PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.guide import KemonoGuide, SkillCard, guide_to
from kemonoke.games.kemono.cards.skills import If, Script, Skill, Tell, every_effect
from kemonoke.games.kemono.rules.roles import RoleCard


class KemonoSets(SetFormat[CardSet]):
    set_type = CardSet
    piles: ClassVar[Mapping[str, Pile]] = {
        "roles": Pile(RoleCard, MAX_CARDS),
        "skills": Pile(Skill, MAX_CARDS),
    }
    columns = rows.COLUMNS
    number_columns = rows.NUMBER_COLUMNS
    keywords = rows.KEYWORDS
    signature = ("role", "sign")
    face_types = (RoleCard, SkillCard)
    effect_types = (Script,)

    def built_in(self) -> CardSet:
        return built_in_cards()

    def parse(self, sheet: Sheet) -> tuple[CardSet, list[Row]]:
        return rows.cards_in(sheet)

    def cells(self, cards: CardSet, language: Language) -> Sequence[Cells]:
        return rows.card_cells(cards, language)

    def guide(self, cards: CardSet) -> KemonoGuide:
        return guide_to(cards)

    def faces(self, cards: CardSet) -> Iterable[RoleCard | SkillCard]:
        guide = guide_to(cards)
        return (*guide.roles, *guide.skills)

    def parse_effect(self, cards: CardSet, text: str, when: str | None) -> Script:
        return parse_script(text, {card.name: card.id for card in cards.roles})

    def summary(self, cards: CardSet) -> tuple[str, dict[str, Any]]:
        counts = f"{len(cards.roles)} kinds of role card and {len(cards.skills)} skills"
        return f"a Kemono set of {counts}", {"cards": rows.card_cells(cards)}

    def shortage(self, cards: CardSet) -> Localized | None:
        fewest = deck_size(PLAYERS[0])
        if sum(card.copies for card in cards.roles) >= fewest:
            return None
        return Localized(
            f"あそぶには、役職カードが{fewest}枚必要です",
            f"to be played, it needs {fewest} role cards",
        )

    def blank(self) -> CardSet:
        """The rule sheet lists the role cards, so only the skills are left to enter."""
        return replace(built_in_cards(), skills=())

    def uses_by_id(self, user: RoleCard | Skill, card: RoleCard | Skill) -> bool:
        effects = every_effect(user.script.effects) if isinstance(user, Skill) else ()
        facts = (effect.fact for effect in effects if isinstance(effect, Tell | If))
        return any((fact.topic, fact.equals) == ("card", card.id) for fact in facts)


@cache
def built_in_cards() -> CardSet:
    return read_card_set((files(__package__) / "sets" / "box.csv").read_text("utf-8"))


def read_card_set(text: str) -> CardSet:
    return KemonoSets().read(text)
