"""Kemono rounds with a chosen deal."""

from dataclasses import replace
from random import Random

from kemonoke import CHANCE, CLOCK
from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.strategy import Strategy
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.kemono.rules.events import begins_a_step
from kemonoke.games.kemono.rules.game import Kemono
from tests.support.bots import make_bot
from tests.support.playing import legal_texts

DEAL = (
    ("citizen-rock", "citizen-scissors"),  # citizen, rock
    ("raccoon-paper", "citizen-rock"),  # raccoon, paper
    ("cow-rock", "citizen-scissors"),  # cow, rock
    ("fennec", "citizen-none"),  # fennec, no sign
    ("raccoon-rock", "cow-paper", "citizen-paper"),  # the centre
)


class Round:
    """At the start of skill time. `own` are effects, which become the skills own1, own2 ..."""

    def __init__(self, *own, deal=DEAL, ready=True, **options):
        box = built_in_cards()
        extra = (Skill(f"own{n}", "x", "x", parse_script(text)) for n, text in enumerate(own, 1))
        box = replace(box, skills=(*box.skills, *extra))
        assert not list(box.problems())
        deck = [card for hand in deal for card in hand]
        every_skill = [skill.id for skill in box.skills]
        self.game = Kemono(
            box, {"players": len(deal) - 1, "deck": deck, "skills": every_skill} | options
        )
        self.state = self.game.new_state()
        self.chance(*(f"deal {card}" for card in deck))
        if ready:
            self.everyone("ready")

    def play(self, actor, *steps):
        for step in steps:
            self.state.apply(actor, self.game.parse_action(step))
        return self

    def chance(self, *steps):
        return self.play(CHANCE, *steps)

    def time_out(self):
        return self.play(CLOCK, "timeout")

    def everyone(self, step):
        for seat in range(self.game.seats):
            self.play(seat, step)
        return self

    def vote(self, *ballots):
        while self.phase != "vote":
            self.time_out()
        for seat, ballot in enumerate(ballots):
            self.play(seat, "abstain" if ballot is None else f"vote {ballot}")
        return self.state.verdict

    @property
    def phase(self):
        return self.state.view(None).phase

    def legal(self, actor):
        return legal_texts(self.game, self.state, actor)

    def hand(self, seat):
        return self.state.view(seat).hand

    def markers(self):
        return [player.markers for player in self.state.view(None).players]

    def known(self, seat, kind):
        """The cards or answers of one kind of event, as a seat knows them."""
        events = (event for event in self.state.view(seat).history if event.kind == kind)
        return [event.answer if kind == "told" else event.card for event in events]


def always(hand="citizen", look="truth", when_named=None):
    """A strategy in which every liar tells one story."""
    liars = ("raccoon", "fennec", "cow")
    hands = {"calm": {hand: 1}, "raccoon-named": {when_named or hand: 1}}
    looks = {"hand": {look: 1}, "table": {look: 1}}
    return Strategy(dict.fromkeys(liars, hands), dict.fromkeys(liars, looks))


class Talk(list):
    def __init__(self, round_, bot="strong", seed=0, strategy=None):
        self.round, self.bot, self.rng = round_, make_bot(round_.game, bot), Random(seed)
        if strategy:
            self.bot = type(self.bot)(round_.game, Effort(), strategy)

    def say(self, seat, *statements):
        steps = sum(map(begins_a_step, self.round.state.zones.history))
        self.extend(Said(seat, statement, steps) for statement in statements)
        return self

    def by(self, seat):
        """All that the bot in this seat has to say now."""
        said = []
        while statement := self.bot.act(self.round.state.view(seat), (), self, self.rng):
            said.append(statement)
            self.say(seat, statement)
        return said
