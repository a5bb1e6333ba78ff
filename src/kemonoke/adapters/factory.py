"""Sets up a game's adapter from the game's name and options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from kemonoke import catalog, loading
from kemonoke.adapters.turns import Adapter, AdapterParts


def make_adapter(name: str, options: Mapping[str, Any]) -> Adapter:
    definition = catalog.definition(name)
    kind, for_game = definition.research.load(), dict(options)
    own = {option: for_game.pop(option) for option in kind.own_options if option in for_game}
    game = loading.load(name, **for_game)
    renderer = definition.renderer.load()(game.guide())
    return kind(AdapterParts(game, renderer, own, partial(make_adapter, name, dict(options))))
