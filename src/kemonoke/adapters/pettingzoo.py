"""Every game as PettingZoo AEC environments."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from kemonoke.adapters.extra import research_extra
from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE, Said, draw_outcome
from kemonoke.core.messages import one_of, quoted

with research_extra():
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

    from kemonoke.adapters.factory import make_adapter
    from kemonoke.adapters.layout import Observation
    from kemonoke.adapters.turns import Adapter, Turns

__all__ = ["Environment", "env"]

_RENDER_MODES: Final = ("ansi", "human")


def env(game: str, *, render_mode: str | None = None, **options: Any) -> "Environment":
    """Takes the options of `kemonoke.load` and any that the game's adapter adds."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise KemonokeError(f"render_mode: {quoted(render_mode)} is not {one_of(_RENDER_MODES)}")
    return Environment(make_adapter(game, options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """It checks its own input, so it needs none of PettingZoo's wrappers, which are slow."""

    def __init__(self, adapter: Adapter, render_mode: str | None) -> None:
        super().__init__()
        self._adapter = adapter
        self._started: Turns | None = None
        self._rng = Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": f"kemonoke_{adapter.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(adapter.game.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._action_count = count = len(adapter.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-np.inf, np.inf, (adapter.layout.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the generator goes on from where it was. `options` are not used."""
        if seed is not None:
            if (number := as_integer(seed)) is None:
                raise KemonokeError(f"seed: {quoted(seed)} is not a whole number")
            self._rng = Random(number)
        self._started = self._adapter.start()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on(self._started)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        turns, seat = self._begun(), self._seat(agent)
        mask = bytearray(self._action_count)
        if seat == turns.actor:
            for action in turns.legal_actions():
                mask[action] = 1
        return {"observation": turns.observe(seat), "action_mask": np.frombuffer(mask, np.int8)}

    def last(self, observe: bool = True) -> Any:
        self._begun()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def step(self, action: Any) -> None:
        """Raises IllegalAction, naming the cause, and changes nothing if it is not legal."""
        turns = self._begun()
        if turns.actor is not None:
            number = as_integer(action)
            turns.apply(action if number is None else number)
            self._play_on(turns)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise KemonokeError("the game is over; call reset() for another")

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode: %s", one_of(_RENDER_MODES))
            return None
        picture = self._adapter.picture(self._begun().state.view(None), self._begun().talk)
        if self.render_mode == "ansi":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        pass

    def action_text(self, action: int) -> str:
        return self._adapter.actions.text(action)

    def parse_action(self, text: str) -> int:
        return self._adapter.actions.parse(text)

    def view(self, agent: str) -> Any:
        """What the agent's observation is made from, and what a bot would be given."""
        return self._begun().state.view(self._seat(agent))

    def encode(self, view: Any, talk: Sequence[Said] = ()) -> Observation:
        """The observation of any view of this game, so that a trained policy can be a bot."""
        if getattr(view, "game", None) != self._adapter.game.name:
            raise KemonokeError(
                f"encode takes a view of {self._adapter.game.name}, not {quoted(view)}"
            )
        try:
            return self._adapter.encode(view, talk)
        except KeyError as error:
            raise KemonokeError(f"this view is of another set: it has {error}") from None

    def split(self, observation: Observation) -> dict[str, Observation]:
        """An observation, or a batch of them, as its named parts."""
        return self._adapter.layout.split(observation)

    @property
    def axes(self) -> dict[str, tuple[tuple[Any, ...], ...]]:
        """For each part of an observation, in order, the labels along each of its axes."""
        return dict(self._adapter.layout.axes)

    def _begun(self) -> Turns:
        if self._started is None:
            raise KemonokeError("no game has begun; call reset() first")
        return self._started

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise KemonokeError(f"{quoted(agent)} is no agent; use {one_of(self._seats)}")
        return self._seats[agent]

    def _play_on(self, turns: Turns) -> None:
        """Makes chance steps until an agent must act or the game ends."""
        while turns.actor == CHANCE:
            turns.apply(draw_outcome(turns.chance_outcomes(), self._rng))
        if turns.actor is None:
            self.rewards = dict(zip(self.agents, turns.returns(), strict=True))
            self._accumulate_rewards()
            ended = self.truncations if turns.cut_short() else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
        self.agent_selection = self.possible_agents[turns.actor or 0]
        if self.render_mode == "human":
            self.render()
