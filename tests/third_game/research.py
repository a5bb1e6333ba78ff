"""Its observations."""

from kemonoke.adapters.layout import Layout
from kemonoke.adapters.turns import Adapter


class SticksAdapter(Adapter):
    layout = Layout(heap=())
    max_moves = 1000

    def encode(self, view, talk):
        observation, cells = self.layout.blank()
        cells[self.layout.at["heap"]] = view.heap
        return observation
