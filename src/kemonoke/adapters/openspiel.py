"""Importing this registers each game with OpenSpiel, as `kemonoke_NAME`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

from kemonoke import catalog
from kemonoke.adapters.extra import research_extra
from kemonoke.core.definition import GameDefinition
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE
from kemonoke.core.messages import quoted

with research_extra():
    import numpy as np
    import pyspiel

    from kemonoke.adapters.factory import make_adapter
    from kemonoke.adapters.layout import Observation
    from kemonoke.adapters.turns import Adapter, Turns

__all__: list[str] = []

_Type = pyspiel.GameType
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
assert CHANCE == pyspiel.PlayerId.CHANCE


def _game_type(definition: GameDefinition) -> Any:
    """The parameters are the game's options. OpenSpiel has no lists, so those are text."""
    adapter, seats = definition.research.load(), definition.seating.seats
    options = definition.open(definition.setup({})).options
    defaults = {key: value if isinstance(value, int) else "" for key, value in options.items()}
    perfect, imperfect = (
        _Type.Information.PERFECT_INFORMATION,
        _Type.Information.IMPERFECT_INFORMATION,
    )
    return _Type(
        short_name=f"kemonoke_{definition.name}",
        long_name=definition.title,
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=perfect if adapter.has_perfect_information else imperfect,
        utility=_Type.Utility.ZERO_SUM if adapter.is_zero_sum else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=seats[-1],
        min_num_players=seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**defaults, "set": "", **adapter.openspiel_defaults},
    )


def _checked(name: str, value: Any) -> Any:
    if isinstance(value, str) and set(value) & set(",=()"):
        raise KemonokeError(
            f"{name}: {quoted(value)} could not be read back from an OpenSpiel game string; "
            "leave out commas, brackets and equals signs, and separate ids with spaces"
        )
    return value


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Each game gets a subclass, since OpenSpiel passes a constructor only the parameters."""

    NAME: ClassVar[str]
    TYPE: ClassVar[Any]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**self.TYPE.parameter_specification, **(params or {})}
        kind = catalog.definition(self.NAME).research.load()
        options = {
            name: kind.from_openspiel(name, _checked(name, value))
            for name, value in params.items()
            if value != ""
        }
        self.adapter = adapter = make_adapter(self.NAME, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(adapter.actions),
            max_chance_outcomes=len(adapter.actions) + adapter.game.seats,
            num_players=adapter.game.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if adapter.is_zero_sum else None,
            max_game_length=adapter.max_moves,
        )
        super().__init__(self.TYPE, info, params)

    def __reduce__(self) -> tuple[Callable[..., "_Game"], tuple[str, Mapping[str, Any]]]:
        """OpenSpiel's own pickle would leave the adapter out."""
        return _unpickled, (self.NAME, self.get_parameters())

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer | None":
        """No view holds every player's secrets, so that kind gets None, meaning unsupported."""
        if params:
            raise KemonokeError(f"an observer takes no parameters, not {quoted(params)}")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        return _Observer(self.adapter, kind)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones it by deep-copying its fields, and serialises it by pickling them."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.turns = game.adapter.start()

    def current_player(self) -> int:
        return _TERMINAL if self.turns.actor is None else self.turns.actor

    def is_terminal(self) -> bool:
        return self.turns.actor is None

    def returns(self) -> list[float]:
        return self.turns.returns()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.turns.chance_outcomes()
        total = sum(weight for _, weight in outcomes)
        return [(outcome, weight / total) for outcome, weight in outcomes]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """Replays the sampled world from the start, so that its history hides the true one."""
        state = _State(self.get_game())
        for move in self.turns.other_moves(player, Random(sampler())):
            state.apply_action(move)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return self.turns.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.turns.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        adapter = self.turns.adapter
        return adapter.outcome_text(action) if player == CHANCE else adapter.actions.text(action)

    def __str__(self) -> str:
        return self.turns.adapter.picture(self.turns.state.open_view(), self.turns.talk)


class _Observer:
    """What is public is what a spectator sees, and what is private is the rest of a view."""

    def __init__(self, adapter: Adapter, kind: Any) -> None:
        self._recalls = kind.perfect_recall
        self._has_public = kind.public_info
        self._has_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._names = [] if self._recalls else adapter.layout.names()
        self.tensor = None if self._recalls else np.zeros(adapter.layout.size, np.float32)
        self.dict = {} if self.tensor is None else adapter.layout.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._cells(state.turns, player)

    def string_from(self, state: _State, player: int) -> str:
        if self._recalls:
            return self._recall(state.turns, player)
        cells = self._cells(state.turns, player)
        return "\n".join(f"{self._names[at]}: {cells[at]:g}" for at in np.flatnonzero(cells))

    def _cells(self, turns: Turns, player: int) -> Observation:
        cells = turns.observe(player if self._has_private else None)
        if not self._has_public:
            cells[cells == turns.observe(None)] = 0
        return cells

    def _recall(self, turns: Turns, player: int) -> str:
        recalled = turns.recall(player if self._has_private else None)
        if self._has_public:
            return recalled
        public = set(turns.recall(None).splitlines())
        return "\n".join(line for line in recalled.splitlines() if line not in public)


def _registered(definition: GameDefinition) -> type[_Game]:
    class Game(_Game):
        NAME, TYPE = definition.name, _game_type(definition)

    pyspiel.register_game(Game.TYPE, Game)
    return Game


def _unpickled(name: str, params: Mapping[str, Any]) -> _Game:
    return _GAMES[name](params)


_GAMES = {name: _registered(definition) for name, definition in catalog.GAMES.items()}
