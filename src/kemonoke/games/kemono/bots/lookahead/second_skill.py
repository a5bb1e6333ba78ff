"""What a look is worth to the skill that comes after it: seeing a card shows which one to take."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import fsum
from random import Random
from typing import Final

from kemonoke.games.kemono.bots.budget import Budget
from kemonoke.games.kemono.bots.lookahead.skill_tree import SkillNode
from kemonoke.games.kemono.cards import skills

MAX_STEPS: Final = 6


def moves_cards(script: skills.Script) -> bool:
    effects = skills.every_effect(script.effects)
    return any(isinstance(each, skills.Move | skills.Swap | skills.Shuffle) for each in effects)


def sights(node: SkillNode, rng: Random, budget: Budget) -> tuple[int, ...]:
    """All that a look shows in one world. The user's picks are alike, so the first is taken."""
    seen = [node.seen]
    while node.answers:
        budget.spend(1)
        node = node.after(min(node.answers)) if node.is_own else node.by_chance(rng)
        seen.append(node.seen)
    return tuple(seen)


def outcome(
    node: SkillNode,
    value: Callable[[SkillNode], float],
    rng: Random,
    budget: Budget,
    steps: int = 0,
) -> float:
    """The skill's value in one world, if its user picks well."""
    budget.spend(1)
    if not node.answers:
        return value(node)
    if node.is_own and steps < MAX_STEPS:
        return max(
            outcome(node.after(each), value, rng, budget, steps + 2) for each in node.answers
        )
    return outcome(node.by_chance(rng), value, rng, budget, steps)


def value_of_looking(seen: Sequence[object], picks: Sequence[Sequence[float]]) -> float:
    """The gain from choosing a pick by what was seen, over one pick for all worlds.

    `picks` holds each pick's weighted outcome in each world. A world is scored on the pick that is
    best in the other worlds that look the same, since its own outcome is not known beforehand.
    """
    alike: defaultdict[object, list[int]] = defaultdict(list)
    for world, sight in enumerate(seen):
        alike[sight].append(world)
    blind, guided = max(picks, key=fsum), 0.0
    for worlds in alike.values():
        totals = [(fsum(pick[world] for world in worlds), pick) for pick in picks]
        for world in worlds:
            _, chosen = max(totals, key=lambda t: (t[0] - t[1][world], t[1] is blind))
            guided += chosen[world]
    return max(0.0, guided - fsum(blind))
