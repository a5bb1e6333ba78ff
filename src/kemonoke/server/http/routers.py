"""The list of routers: the shared ones, and each game's own."""

from importlib import import_module

from fastapi import APIRouter

from kemonoke import catalog


def routers_for_play() -> list[APIRouter]:
    """All that opening a room and playing in it takes."""
    return _shared("lobby", "members", "play")


def routers() -> list[APIRouter]:
    others = _shared("claims", "tables", "results", "games", "health")
    others += _shared("sets", "set_files", "editor", "history")
    own = (game.routes.load() for game in catalog.GAMES.values() if game.routes)
    return [*routers_for_play(), *others, *own]


def _shared(*names: str) -> list[APIRouter]:
    """Imported when asked for, so that a phone can begin a game with only some of them."""
    return [import_module(f"kemonoke.server.http.routes.{name}").router for name in names]
