"""Bots asked one question, and bots that go wrong. A server's workers import these by name."""

import os
import time
from random import Random

from kemonoke import catalog
from kemonoke.bots.bot import Effort, RandomBot
from kemonoke.bots.driver import Driver

QUICK = Effort(searches=16)


def make_bot(game, name, effort=None):
    return catalog.definition(game.name).bots.make(name, game, effort)


def choice(match, seat, name, talk=(), seed=0, searches=200):
    """The text of the bot's step."""
    state, bot = match.state, make_bot(match.game, name, Effort(searches))
    action = bot.act(state.view(seat), state.legal_actions(seat), talk, Random(seed))
    return match.game.action_text(action)


def driven(game, names, seed, effort=QUICK):
    return Driver(game, [make_bot(game, name, effort) for name in names], seed)


def note_and_hurry(views, view, rng):
    """A roster's `pause` that notes each view it is given, and never waits."""
    views.append(view)
    return 0


class Raises(RandomBot):
    def act(self, view, *_):
        raise RuntimeError(view)


class Hangs(RandomBot):
    """Over the first decision of a Tsumi match."""

    def act(self, view, *rest):
        time.sleep(600 if view.turn == 1 and not view.board else 0)
        return super().act(view, *rest)


class Cheats(RandomBot):
    def act(self, *_):
        return -5


class Dies(RandomBot):
    def act(self, *_):
        os._exit(1)


class Waits(RandomBot):
    def act(self, *_):
        return None
