"""Bots asked one question, and bots that go wrong. A server's thinkers import these by name."""

import os
import time
from random import Random

from kemonoke.bots.bot import Effort, RandomBot
from kemonoke.bots.driver import Driver
from kemonoke.bots.roster import make_bot

QUICK = Effort(searches=16)


def choice(table, seat, name, talk=(), seed=0, searches=200):
    """The text of the bot's step."""
    state, bot = table.state, make_bot(table.game, name, Effort(searches))
    action = bot.act(state.view(seat), state.legal_actions(seat), talk, Random(seed))
    return table.game.action_text(action)


def driven(game, names, seed, effort=QUICK):
    return Driver(game, [make_bot(game, name, effort) for name in names], seed)


class Raises(RandomBot):
    def act(self, view, *_):
        raise RuntimeError(view)


class Hangs(RandomBot):
    def act(self, *_):
        time.sleep(600)


class Cheats(RandomBot):
    def act(self, *_):
        return -5


class Dies(RandomBot):
    def act(self, *_):
        os._exit(1)


class Waits(RandomBot):
    def act(self, *_):
        return None
