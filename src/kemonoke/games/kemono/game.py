"""Kemono Daare behind the game protocol."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Words
from kemonoke.games.kemono.cards import CardSet
from kemonoke.games.kemono.roles import RoleCard
from kemonoke.games.kemono.rules import Options, Rules, read_options
from kemonoke.games.kemono.sample import sample
from kemonoke.games.kemono.skills import Label
from kemonoke.games.kemono.state import KemonoState
from kemonoke.games.kemono.statements import check_statement
from kemonoke.games.kemono.text import skill_text
from kemonoke.games.kemono.view import KemonoView


@dataclass(frozen=True, slots=True)
class SkillCard:
    id: str
    name: Words
    text: Words
    label: Label | None
    recommended: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class KemonoGuide:
    game: Literal["kemono"]
    roles: tuple[RoleCard, ...]
    skills: tuple[SkillCard, ...]


class Kemono:
    name = "kemono"
    take_backs = False

    def __init__(self, cards: CardSet, options: Mapping[str, Any]) -> None:
        self.rules = Rules(cards, read_options(cards, options))
        self.seats = self.rules.players
        self.action_count = len(self.rules.actions)
        self.options = {name: getattr(self.rules.options, name) for name in Options.__slots__}
        self.consents = frozenset(map(self.parse_action, ("ready", "move on")))

    def new_state(self) -> KemonoState:
        return KemonoState(self.rules)

    def sample(self, view: Any, rng: Random) -> KemonoState:
        if not isinstance(view, KemonoView):
            raise KemonokeError("sample takes what a Kemono state's view() returned")
        return sample(self.rules, view, rng)

    def action_text(self, action: int) -> str:
        return self.rules.actions.text(action)

    def parse_action(self, text: str) -> int:
        return self.rules.actions.parse(text)

    def check_statement(self, text: object) -> str:
        return check_statement(self.rules, text)

    def without_secrets(self) -> "Kemono":
        return self  # The deck in use is public.

    def guide(self) -> KemonoGuide:
        cards = self.rules.card_set
        names = {card.id: card.name for card in cards.roles}
        skills = tuple(
            SkillCard(
                skill.id,
                Words(skill.name, skill.name_en or skill.name),
                skill_text(skill.script, names),
                skill.label,
                skill.recommended,
            )
            for skill in cards.skills
        )
        return KemonoGuide("kemono", cards.roles, skills)
