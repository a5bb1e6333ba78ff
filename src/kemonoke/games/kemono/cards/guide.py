"""A box of cards as players read it."""

from dataclasses import dataclass
from typing import Literal

from kemonoke.core.localized import Localized
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.cards.skills import Label
from kemonoke.games.kemono.rules.roles import RoleCard
from kemonoke.games.kemono.text.card_text import skill_text


@dataclass(frozen=True, slots=True)
class SkillCard:
    id: str
    name: Localized
    text: Localized
    label: Label | None
    recommended: tuple[int, ...]
    printed: str | None
    picture: str | None


@dataclass(frozen=True, slots=True)
class KemonoGuide:
    game: Literal["kemono"]
    roles: tuple[RoleCard, ...]
    skills: tuple[SkillCard, ...]
    deck_sizes: tuple[int, ...]
    """For three to seven players."""


def guide_to(cards: CardSet) -> KemonoGuide:
    names = {card.id: card.name for card in cards.roles}
    skills = tuple(
        SkillCard(
            skill.id,
            Localized(skill.name, skill.name_en or skill.name),
            skill_text(skill.script, names),
            skill.label,
            skill.recommended,
            skill.printed,
            skill.picture,
        )
        for skill in cards.skills
    )
    return KemonoGuide("kemono", cards.roles, skills, tuple(map(deck_size, PLAYERS)))
