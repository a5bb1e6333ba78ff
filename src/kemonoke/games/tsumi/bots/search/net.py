"""Who is winning, by a net with one hidden layer. Integer weights make both builds agree."""

from math import exp

from kemonoke.games.tsumi.bots.search.features import FEATURE_COUNT, Features
from kemonoke.games.tsumi.rules.engine.build import COMPILED, plain_array
from kemonoke.games.tsumi.rules.engine.codes import DRAWN, PLAYING
from kemonoke.games.tsumi.rules.engine.position import Position

NEURONS = 32
# A weight of 1 is stored as this.
WEIGHT_UNIT = 256


class Net:
    def __init__(self, rows: list[list[int]]) -> None:
        """`rows` has the hidden weights of each feature, and then a row of output weights."""
        self._features = Features()
        if not COMPILED:
            self._weights = plain_array((FEATURE_COUNT + 1) * NEURONS)
            self._sums = plain_array(NEURONS)
        for row in range(FEATURE_COUNT + 1):
            for neuron in range(NEURONS):
                self._weights[row * NEURONS + neuron] = rows[row][neuron]

    def chances(self, position: Position) -> float:
        """The first player's chance of winning. A draw counts as half a win."""
        if position.outcome != PLAYING:
            return 0.5 if position.outcome == DRAWN else 1.0 - position.outcome
        self._features.describe(position)
        for neuron in range(NEURONS):
            self._sums[neuron] = 0
        for index in range(self._features.size):
            row = self._features.found[index] * NEURONS
            for neuron in range(NEURONS):
                self._sums[neuron] += self._weights[row + neuron]
        lead = 0
        for neuron in range(NEURONS):
            lead += max(self._sums[neuron], 0) * self._weights[FEATURE_COUNT * NEURONS + neuron]
        log_odds = (lead if position.mover() == 0 else -lead) / (1.0 * WEIGHT_UNIT * WEIGHT_UNIT)
        odds = exp(max(-30.0, min(log_odds, 30.0)))
        return odds / (odds + 1)
