"""Walks through every screen, in any language. Each walk yields a screen's name while it shows."""

from tests.support.tour import matches, rooms, study, workshop
from tests.support.tour.common import CHAT, FILE, NAMES
from tests.support.tour.matches import seven_in_skill_time

__all__ = ["CHAT", "FILE", "NAMES", "WALKS", "seven_in_skill_time"]

WALKS = (
    rooms.lobbies,
    rooms.devices,
    rooms.evening,
    matches.kemono,
    matches.shared_screens,
    matches.tsumi,
    matches.against_bots,
    study.dojo,
    study.lessons_and_helper,
    workshop.tile_workshop,
    workshop.card_workshop,
)
