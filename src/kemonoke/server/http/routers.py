"""The list of routers: the shared ones, and each game's own."""

from fastapi import APIRouter

from kemonoke import catalog
from kemonoke.server.http.routes import claims, editor, games, health, lobby, members, play, sets


def routers() -> list[APIRouter]:
    shared = [each.router for each in (lobby, members, claims, play, games, sets, editor, health)]
    return [*shared, *(game.routes.load() for game in catalog.GAMES.values() if game.routes)]
