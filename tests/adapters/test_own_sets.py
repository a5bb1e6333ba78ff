"""An owner's files, as the editor gives them, in both frameworks."""

from random import Random

import pyspiel
import pytest

from kemonoke import KemonokeError
from kemonoke.adapters import pettingzoo
from tests.support import owned
from tests.support.adapters import legal, play, random_play, spiel


@pytest.mark.parametrize("form", owned.FORMS)
def test_an_owners_tile_is_deployed_in_pettingzoo(form, tmp_path):
    tiles, deck = owned.files_of("tsumi", form, tmp_path)
    env = pettingzoo.env("tsumi", set=tiles, decks=[deck, deck], turn_limit=20)
    assert "deploy card-7 a1" in {step for _ in random_play(env, Random(0)) for step in legal(env)}


@pytest.mark.parametrize("form", owned.FORMS)
def test_a_skill_is_resolved_by_hand_in_pettingzoo(form, tmp_path):
    cards, deck = owned.files_of("kemono", form, tmp_path)
    env = pettingzoo.env("kemono", render_mode="ansi", set=cards, deck=deck, players=3)
    env.reset(seed=0)
    play(env, "ready", "ready", "ready")
    user = env.agent_selection
    play(env, "use riddle", "hand see-all centre")
    assert "On the card: 最後に話した人の手札を見る" in env.render()
    for agent in env.agents:
        seen = env.split(env.observe(agent)["observation"])["seen"]
        assert seen[..., :-1].sum() == (3 if agent == user else 0)


@pytest.mark.parametrize("name", ["tsumi", "kemono"])
def test_openspiels_own_suite_passes(name, tmp_path):
    cards, deck = owned.files_of(name, "zip", tmp_path)
    options = {
        "tsumi": {"decks": f"{deck};giants", "turn_limit": 4},
        "kemono": {"deck": str(deck), "players": 3},
    }
    game = spiel(name, set=str(cards), **options[name])
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_a_set_too_small_for_a_deck_is_refused_before_any_match(tmp_path):
    (tmp_path / "few.csv").write_text("id,kind,name\nk,king,K")
    with pytest.raises(KemonokeError, match="too few tiles for a deck"):
        pettingzoo.env("tsumi", set=tmp_path / "few.csv")
