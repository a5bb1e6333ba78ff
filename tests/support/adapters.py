"""Driving the environments and the OpenSpiel games by the text of their moves."""

from collections import Counter

import numpy as np
import pyspiel

import kemonoke.adapters.openspiel  # noqa: F401
from kemonoke import catalog, loading
from kemonoke.adapters import pettingzoo
from kemonoke.core.game import draw_outcome
from kemonoke.core.match import Setup
from kemonoke.core.serialization import to_json
from tests.support import inventions

PLAIN_DECK = {"walk1": 3, "run1": 3, "diag2": 3, "run3": 3, "king-a": 1, "king-b": 1, "king-c": 1}
# In the order of the deal: seat 0 has the first two cards, and the centre the last three.
DEAL = (
    *("citizen-rock", "raccoon-rock"),
    *("citizen-scissors", "citizen-paper"),
    *("cow-rock", "citizen-scissors"),
    *("citizen-scissors", "raccoon-paper", "cow-paper"),
)


def use_an_invented_set(monkeypatch, name, rng):
    cards = to_json((inventions.tile_set if name == "tsumi" else inventions.card_set)(rng))
    monkeypatch.setattr(
        loading, "load", lambda _, **options: catalog.open_game(Setup(name, 1, options, cards))
    )


def legal(env):
    return [env.action_text(action) for action in np.flatnonzero(env.last()[0]["action_mask"])]


def play(env, *texts):
    for text in texts:
        env.step(env.parse_action(text))


def random_play(env, rng):
    """Yields before each step, and once at the end."""
    env.reset(seed=rng.getrandbits(32))
    while choices := legal(env):
        yield
        play(env, rng.choice(choices))
    yield


def cells(env, agent, part):
    """The part's cells that are not zero, by their labels."""
    values, axes = env.split(env.observe(agent)["observation"])[part], env.axes[part]
    return {
        " ".join(str(axis[n]) for axis, n in zip(axes, at, strict=True)): values[tuple(at)]
        for at in np.argwhere(values)
    }


def scripted(monkeypatch, name, chance, **options):
    """An environment whose chance takes these outcomes, in order."""
    env, chance = pettingzoo.env(name, render_mode="ansi", **options), iter(chance)

    def outcome(outcomes, rng):
        verb, word = (text := next(chance)).split()
        return outcomes[int(word)][0] if verb == "lead" else env.parse_action(text)

    monkeypatch.setattr(pettingzoo, "draw_outcome", outcome)
    env.reset()
    return env


def three_players(monkeypatch, *chance, lead=0, **options):
    """With DEAL dealt, at the start of skill time."""
    opening = [f"lead {lead}", *(f"deal {card}" for card in DEAL), *chance]
    env = scripted(monkeypatch, "kemono", opening, players=3, **options)
    play(env, "ready", "ready", "ready")
    return env


def spiel(name, **parameters):
    return pyspiel.load_game(f"kemonoke_{name}", parameters)


def random_states(game, rng):
    """One state, yielded before each move and at the end."""
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        state.apply_action(random_move(state, rng))
    yield state


def random_move(state, rng):
    if state.is_chance_node():
        return draw_outcome(state.chance_outcomes(), rng)
    return rng.choice(state.legal_actions())


def polled_twins(rng):
    """Options, and two rounds as (player, text) that differ in all that seat 0 has not seen."""
    # Markers tell everyone something true about the hands, so those two skills stay out.
    skills = ["ultrasound", "scent", "night-eyes", "burrow", "snatch", "threaten", "groom"]
    options = {"players": rng.randint(5, 7), "skills": skills, "statements": rng.random() < 0.3}
    game = spiel("kemono", **options | {"skills": " ".join(skills)})
    state, moves, held = game.new_initial_state(), [], set()
    while not state.is_terminal():
        player = state.current_player()
        move = random_move(state, rng)
        if player == 0 and state.action_to_string(move).startswith("use"):
            move = state.string_to_action("wait")  # A look would tell the two rounds apart.
        moves.append((player, state.action_to_string(move)))
        state.apply_action(move)
        held.update(state.turns.state.view(0).hand)
    deck = Counter(game.adapter.game.options["deck"])
    one, other = rng.sample([card for card in deck if deck[card] == 1 and card not in held], 2)

    def changed(player, text):
        verb, _, word = text.partition(" ")
        if verb in ("vote", "abstain") and player != 0:
            return "vote 0" if verb == "abstain" else "abstain"
        return f"{verb} {other if word == one else one}" if word in (one, other) else text

    moves.pop()  # The last move shows everything.
    return options, moves, [(player, changed(player, text)) for player, text in moves]
