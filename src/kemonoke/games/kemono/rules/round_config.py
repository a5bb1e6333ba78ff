"""One round's fixed choices: the options, the cards in use and the numbering of actions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, permutations
from typing import Final

from kemonoke.core.actions import ActionTexts
from kemonoke.core.caching import cached_by_size
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.skill_checks import MAX_OPTIONS
from kemonoke.games.kemono.cards.skills import Script, Skill, tells_targets_apart
from kemonoke.games.kemono.rules import by_hand
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.options import KemonoOptions
from kemonoke.games.kemono.rules.roles import Identity, identity

READY_SECONDS: Final = 30
VOTE_SECONDS: Final = 60
# A move by hand gets the time of several picks, since the card must be read first.
PICKS_A_MOVE: Final = 3


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """Taking a skill and naming its targets is one action."""

    skill: Skill
    targets: tuple[int, ...]
    action: int

    @property
    def text(self) -> str:
        return " ".join(["use", self.skill.id, *map(str, self.targets)])


class RoundConfig:
    def __init__(self, card_set: CardSet, options: KemonoOptions, revision: int) -> None:
        self.card_set = card_set
        self.options = options
        self.revision = revision
        self.players = options.players
        self.cards = {card.id: card for card in card_set.roles}
        self.uses_each = 1 if options.players == 3 else 2
        self.actions, self.uses = _numbered(card_set, options.players)
        by_skill = groupby(self.uses.values(), lambda use: use.skill.id)
        uses_of = {skill: tuple(uses) for skill, uses in by_skill}
        self.uses_of = {skill: uses_of[skill] for skill in options.skills}
        self._identities: dict[tuple[str, ...], Identity] = {}

    def identity_of(self, hand: tuple[str, ...]) -> Identity:
        if hand not in self._identities:
            self._identities[hand] = identity([self.cards[card] for card in hand])
        return self._identities[hand]


def _numbered_bytes(numbered: tuple[ActionTexts, dict[int, Use]], cards: CardSet, _: int) -> int:
    return 400 * len(numbered[1]) + 5_000 * (len(cards.roles) + len(cards.skills))


@cached_by_size(20, _numbered_bytes)
def _numbered(card_set: CardSet, players: int) -> tuple[ActionTexts, dict[int, Use]]:
    """Numbers the actions. Cached so that rounds share `Use` objects, which key other caches."""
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
