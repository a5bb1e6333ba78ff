"""Driving a state by the text of its steps."""

from kemonoke import CHANCE, CLOCK
from kemonoke.core.game import draw_outcome


def random_step(state, rng, idle=None):
    """(actor, action), with now and then a time-out. The `idle` seat acts only when it must."""
    if outcomes := state.chance_outcomes():
        return CHANCE, draw_outcome(outcomes, rng)
    if state.timers() and rng.random() < 0.04:
        return CLOCK, state.timers()[0].action
    actor = rng.choice([seat for seat in state.awaited() if seat != idle] or [idle])
    legal = state.legal_actions(actor)
    # The first action ends a turn or a period, so an even pick would leave little happening.
    busy = actor != idle and rng.random() < 0.6
    return actor, legal[0] if actor == idle else rng.choice(
        legal[1:] if busy and legal[1:] else legal
    )


def random_game(game, rng, idle=None):
    """Yields (state, actor, action) before each step, and makes the step."""
    state = game.new_state()
    while state.result() is None:
        actor, action = random_step(state, rng, idle)
        yield state, actor, action
        state.apply(actor, action)


def every_view(game, state):
    return [state.view(seat) for seat in (*range(game.seats), None)]


def legal_texts(game, state, actor):
    return sorted(map(game.action_text, state.legal_actions(actor)))


def narrated(state, actor, action):
    """Makes the step, and returns the events that it shows to seat 0."""
    known = state.event_count(0)
    state.narrate(actor, action)
    return state.events(0, known)
