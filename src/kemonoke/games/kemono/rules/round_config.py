"""One round's fixed choices: the options, the cards in use and the numbering of actions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations
from typing import Any, Final

from kemonoke.core.actions import ActionTexts
from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import did_you_mean, quoted
from kemonoke.core.options import OptionReader, id_list
from kemonoke.games.kemono.cards.card_set import (
    MAX_OPTIONS,
    PLAYERS,
    CardSet,
    deck_size,
    tells_targets_apart,
)
from kemonoke.games.kemono.cards.skills import Script, Skill
from kemonoke.games.kemono.rules import by_hand
from kemonoke.games.kemono.rules.events import CENTRE

READY_SECONDS: Final = 30
VOTE_SECONDS: Final = 60
# A move by hand gets the time of several picks, since the card must be read first.
PICKS_A_MOVE: Final = 3


@dataclass(frozen=True, slots=True)
class Options:
    players: int
    skill_seconds: int
    talk_seconds: int
    pick_seconds: int
    timed: bool
    share_skills: bool
    ring_counts_cows: bool
    deck: tuple[str, ...]
    skills: tuple[str, ...]


def read_options(cards: CardSet, given: Mapping[str, Any]) -> Options:
    read = OptionReader(given)
    players = read.number("players", 5, PLAYERS[0], PLAYERS[-1])
    options = Options(
        players,
        skill_seconds=read.number("skill_seconds", 60 * (players + 2), 0, 3600),
        talk_seconds=read.number("talk_seconds", 120, 0, 3600),
        pick_seconds=read.number("pick_seconds", 20, 1, 3600),
        timed=read.switch("timed", default=True),
        share_skills=read.switch("share_skills", default=False),
        ring_counts_cows=read.switch("ring_counts_cows", default=False),
        deck=_ids(read, "deck", cards.recommended_deck(players)),
        skills=_ids(read, "skills", cards.recommended_skills(players)),
    )
    read.problems += ("deck: " + problem for problem in cards.box_problems(options.deck))
    known = [skill.id for skill in cards.skills]
    for skill in dict.fromkeys(options.skills):
        if skill not in known:
            read.problems.append(
                f"skills: {quoted(skill)} is no skill{did_you_mean(skill, known).en}"
            )
        elif options.skills.count(skill) > 1:
            read.problems.append(f"skills: the box has only one {skill}")
    read.finish()
    if len(options.deck) != (needed := deck_size(players)):
        raise KemonokeError(
            f"deck: {players} players need {needed} role cards, not {len(options.deck)}",
            code="deck-size",
        )
    return options


def _ids(read: OptionReader, name: str, default: list[str]) -> tuple[str, ...]:
    value = read.get(name)
    ids = default if value is None else id_list(value)
    if ids is None:
        read.problems.append(f"{name}: give a list of card ids, not {quoted(value)}")
    return tuple(default if ids is None else ids)


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """Taking a skill and naming its targets is one action."""

    skill: Skill
    targets: tuple[int, ...]
    action: int

    @property
    def text(self) -> str:
        return " ".join(["use", self.skill.id, *map(str, self.targets)])


class Rules:
    def __init__(self, card_set: CardSet, options: Options) -> None:
        self.card_set = card_set
        self.options = options
        self.players = options.players
        self.cards = {card.id: card for card in card_set.roles}
        self.uses_each = 1 if options.players == 3 else 2
        self.actions, self.uses = _numbered(card_set, options.players)
        self.uses_of = {
            skill: tuple(use for use in self.uses.values() if use.skill.id == skill)
            for skill in options.skills
        }


@lru_cache(maxsize=64)
def _numbered(card_set: CardSet, players: int) -> tuple[ActionTexts, dict[int, Use]]:
    """Rounds share their uses, and so all that has been worked out about each."""
    plain = [
        *("ready", "move on", "pass", "timeout", "abstain"),
        *(f"vote {seat}" for seat in range(players)),
        *(f"touch {position}" for position in CENTRE),
        *(f"choose {option + 1}" for option in range(MAX_OPTIONS)),
        *(f"{verb} {card.id}" for verb in ("deal", "pick") for card in card_set.roles),
    ]
    aimed = (
        (skill, targets)
        for skill in card_set.skills
        for targets in _target_lists(skill.script, players)
    )
    uses = {action: Use(*use, action) for action, use in enumerate(aimed, len(plain))}
    is_needed = any(skill.script.is_by_hand() for skill in card_set.skills)
    moves = [by_hand.DONE, *by_hand.moves(players)] if is_needed else []
    return ActionTexts([*plain, *(use.text for use in uses.values()), *moves]), uses


def _target_lists(script: Script, players: int) -> Iterator[tuple[int, ...]]:
    if script.naming is None:
        yield ()
    elif script.naming not in ("two", "two-others"):
        yield from ((seat,) for seat in range(players))
    else:
        yield from (permutations if tells_targets_apart(script) else combinations)(
            range(players), 2
        )
