"""Its definition."""

from kemonoke.bots.bot import RandomBot
from kemonoke.bots.roster import Roster
from kemonoke.core.definition import GameDefinition, Lazy, Seating, SentTypes
from tests.third_game.cards import Bag, Bags
from tests.third_game.rules import PUBLIC_OPTIONS, Made, Sticks, SticksOptions, SticksView


class GreedyBot:
    """Takes two sticks if it can. It refuses to play if it has been told a secret."""

    def __init__(self, game, effort):
        assert not any(game.options["wishes"])

    def act(self, view, legal, talk, rng):
        return legal[-1]


def no_pause(view, rng):
    return 0


STICKS = GameDefinition(
    name="sticks",
    title="Sticks",
    revision=1,
    rules=Sticks,
    seating=Seating(range(2, 3), takes_turns=True, per_seat=("wishes",)),
    options=SticksOptions,
    public_options=PUBLIC_OPTIONS,
    sent_types=SentTypes(view=SticksView, event=Made, guide=Bag),
    sets=Bags(),
    bots=Roster(
        factories={"greedy": GreedyBot, "random": RandomBot},
        default="greedy",
        adviser="greedy",
        pause=no_pause,
    ),
    lesson=Lazy("tests.third_game.text:LESSON"),
    renderer=Lazy("tests.third_game.text:SticksRenderer"),
    research=Lazy("tests.third_game.research:SticksAdapter"),
)
