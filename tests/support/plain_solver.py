"""A second solver for Tsumi's puzzles. It knows only the public `State`, and prunes nothing."""

from fractions import Fraction

from kemonoke import CHANCE


def chance_of_a_win(start, choose=None):
    """That the mover wins within this turn. With `choose`, that picks each of the mover's steps.

    The state must have open lists, so that its view tells any two positions apart.
    """
    turn, mover = start.view(None).turn, start.view(None).mover
    known = {}

    def after(state, actor, action):
        following = state.clone()
        following.apply(actor, action)
        return value(following)

    def value(state):
        view = state.view(None)
        if view.turn != turn:
            return Fraction(0)
        if result := state.result():
            return Fraction(list(result.winners) == [mover])
        if (found := known.get(view)) is None:
            found = known[view] = expand(state)
        return found

    def expand(state):
        if outcomes := state.chance_outcomes():
            total = sum(weight for _, weight in outcomes)
            return sum(after(state, CHANCE, each) * weight for each, weight in outcomes) / total
        (actor,) = state.actors()
        actions = [choose(state)] if choose and actor == mover else state.legal_actions(actor)
        return (max if actor == mover else min)(after(state, actor, each) for each in actions)

    return value(start)
