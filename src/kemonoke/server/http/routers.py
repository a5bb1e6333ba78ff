"""The list of routers: the shared ones, and each game's own."""

from fastapi import APIRouter

from kemonoke import catalog
from kemonoke.server.http.routes import (
    claims,
    editor,
    games,
    health,
    history,
    lobby,
    members,
    play,
    set_files,
    sets,
)


def routers() -> list[APIRouter]:
    shared = (lobby, members, claims, play, games, sets, set_files, editor, history, health)
    own = (game.routes.load() for game in catalog.GAMES.values() if game.routes)
    return [*(each.router for each in shared), *own]
