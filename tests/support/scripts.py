"""Thoughtless Kemono players, which the bots must not reward."""

from collections import Counter

from kemonoke.games.kemono.bots.inference.evidence import latest_opinions
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.view import ballot_text


class Silent:
    """Says nothing, takes no skill, and votes with the crowd."""

    def __init__(self, game, effort):
        self.game = game

    def act(self, view, legal, talk, rng):
        if view.phase == "vote":
            return self.game.parse_action(ballot_text(self.ballot(view, talk))) if legal else None
        if not legal:
            said = {each.statement for each in talk if each.seat == view.seat}
            lines = self.lines(view, talk) if view.phase == "talk" else ()
            return next((line for line in lines if line not in said), None)
        if view.ask:
            return rng.choice(legal)
        return next((action for action in legal if action not in self.game.config.uses), None)

    def lines(self, view, talk):
        return ()

    def ballot(self, view, talk):
        opinions = latest_opinions(standing(talk)).values()
        named = Counter(seat for verb, seat in opinions if verb != "trust" and seat != view.seat)
        return max(named, key=named.get, default=None)


class AlwaysCitizen(Silent):
    def lines(self, view, talk):
        return ["role citizen"]


class AlwaysRaccoon(Silent):
    def lines(self, view, talk):
        return ["role raccoon"]


class AlwaysCow(Silent):
    def lines(self, view, talk):
        return ["role cow"]


class Accuser(Silent):
    """Always accuses the next seat."""

    def lines(self, view, talk):
        return ["role citizen", f"suspect {self.ballot(view, talk)}"]

    def ballot(self, view, talk):
        return (view.seat + 1) % len(view.players)


class Copycat(Silent):
    """Claims the first hand that anyone else claimed."""

    def lines(self, view, talk):
        claims = (each.statement for each in talk if each.statement.startswith("cards"))
        return ["role citizen", next(claims, "role citizen")]


SCRIPTS = {
    "silent": Silent,
    "always citizen": AlwaysCitizen,
    "always raccoon": AlwaysRaccoon,
    "always cow": AlwaysCow,
    "accuser": Accuser,
    "copycat": Copycat,
}
