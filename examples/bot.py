"""A Tsumi bot: kemonoke arena tsumi --bots examples/bot.py:Charger,random"""

APPETITE = {"attack": 9, "promote": 8, "deploy": 7, "end": 0}


class Charger:
    def __init__(self, game):
        self.text = game.action_text

    def act(self, view, legal, talk, rng):
        def distance(square):  # To the other side's king.
            return (square[0] != "b") + abs(int(square[1]) - (1 if view.seat else 5))

        def appeal(action):
            verb, *words = self.text(action).split()
            if verb == "move":
                return distance(words[0]) - distance(words[1]) - 0.5
            return APPETITE.get(verb, -9)

        return max(rng.sample(legal, len(legal)), key=appeal)
