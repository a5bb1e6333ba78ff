"""The chance that an attack hits, found by playing it on a clone up to its roll."""

from kemonoke.games.tsumi.rules.engine.codes import (
    ATTACK,
    DRAWING,
    FLIPPING,
    ROLLING,
    SHEDDING,
    SPECIAL,
    TARGET,
    TUCKING,
)
from kemonoke.games.tsumi.rules.engine.combat import attack_value, defence_value, hits_in_36
from kemonoke.games.tsumi.rules.engine.legal import legal_steps
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import kind_of
from kemonoke.games.tsumi.rules.engine.types import Step

# The most picks and rolls that are followed between a step and its attack roll.
MAX_LOOK_AHEAD = 4
# The most ways through them that are compared. A step with more is shown no odds.
MAX_WAYS = 36

# The attack and defence values, the tile attacked (NO_TILE for a king), and the hits in 36.
RollOdds = tuple[int, int, int, int]


def next_roll_odds(position: Position) -> RollOdds | None:
    """The odds of the attack that is about to be rolled, if there is one."""
    if not position.agenda or position.current().kind != ROLLING:
        return None
    attack = position.current()
    return (
        attack_value(position, attack.attacker) + attack.bonus,
        defence_value(position, attack.target),
        position.at(attack.target).top,
        hits_in_36(position, attack),
    )


def list_odds(position: Position, legal: list[Step]) -> list[tuple[int, int, int, int]]:
    """(step, attack, defence, hits in 36) for each step whose attack no later pick could alter."""
    found = []
    for step in legal:
        if kind_of(step) in (ATTACK, SPECIAL, TARGET):
            odds = _odds_after(position, step, MAX_LOOK_AHEAD, MAX_WAYS)
            if odds is not None:
                found.append((step, *odds))
    return found


def _odds_after(
    position: Position, step: Step, depth: int, ways: int
) -> tuple[int, int, int] | None:
    after = position.clone()
    play(after, step)
    roll_odds = next_roll_odds(after)
    if roll_odds is not None:
        return (roll_odds[0], roll_odds[1], roll_odds[3])
    if depth == 0 or not after.agenda or after.current().kind in (DRAWING, FLIPPING):
        return None  # Looking past a face-down tile would give it away.
    answers = legal_steps(after)
    if after.current().kind in (SHEDDING, TUCKING):
        answers = answers[:1]  # Which tile it is changes no odds.
    if len(answers) > ways:
        return None
    ways //= len(answers)
    first = _odds_after(after, answers[0], depth - 1, ways)
    if first is not None:
        for answer in answers[1:]:
            if _odds_after(after, answer, depth - 1, ways) != first:
                return None
    return first
