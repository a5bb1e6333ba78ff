"""Kemono's options, with their defaults and limits."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.messages import did_you_mean, quoted
from kemonoke.core.options import BadOption, Options, Switch, between, id_list
from kemonoke.games.kemono.cards.card_set import DEFAULT_PLAYERS, PLAYERS, CardSet, deck_size

# The default depends on the set, so a validator supplies it.
CardIds = Annotated[tuple[str, ...], Field(default=None, validate_default=True)]


def _sheet_skill_seconds(earlier: dict[str, Any]) -> int:
    return 60 * (int(earlier["players"]) + 2)


class KemonoOptions(Options):
    players: Annotated[int, between(PLAYERS[0], PLAYERS[-1])] = DEFAULT_PLAYERS
    skill_seconds: Annotated[int, between(0, 3600)] = Field(default_factory=_sheet_skill_seconds)
    talk_seconds: Annotated[int, between(0, 3600)] = 120
    pick_seconds: Annotated[int, between(1, 3600)] = 20
    timed: Switch = True
    share_skills: Switch = False
    ring_counts_cows: Switch = False
    deck: CardIds
    skills: CardIds

    @field_validator("deck", mode="before")
    @classmethod
    def _deck(cls, given: object, info: ValidationInfo) -> list[str]:
        return _from_the_box("deck", given, info)

    # Not one validator for both: pydantic 2.12 does not say which field a default is for.
    @field_validator("skills", mode="before")
    @classmethod
    def _skills(cls, given: object, info: ValidationInfo) -> list[str]:
        return _from_the_box("skills", given, info)

    def check_deck_size(self) -> None:
        """Runs after the other checks, because this error has a code of its own."""
        if len(self.deck) != (needed := deck_size(self.players)):
            raise KemonokeError(
                f"deck: {self.players} players need {needed} role cards, not {len(self.deck)}",
                code="deck-size",
            )


def _from_the_box(name: str, given: object, info: ValidationInfo) -> list[str]:
    cards = info.context
    assert isinstance(cards, CardSet)
    if given is None:
        recommended = cards.recommended_deck if name == "deck" else cards.recommended_skills
        return recommended(info.data.get("players", DEFAULT_PLAYERS))
    if (ids := id_list(given)) is None:
        raise BadOption(f"{name}: give a list of card ids, not {quoted(given)}")
    problems = cards.box_problems(ids) if name == "deck" else _skill_problems(cards, ids)
    if placed := [f"{name}: " + problem for problem in problems]:
        raise BadOption(*placed)
    return ids


def _skill_problems(cards: CardSet, skills: Sequence[str]) -> Iterator[Message]:
    known = [skill.id for skill in cards.skills]
    for skill in dict.fromkeys(skills):
        if skill not in known:
            yield f"{quoted(skill)} is no skill{did_you_mean(skill, known).en}"
        elif skills.count(skill) > 1:
            yield f"the box has only one {skill}"
