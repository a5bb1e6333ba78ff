"""A Tsumi view as an array. Squares and sides are absolute, as they are in actions."""

from typing import Final

import numpy as np

from kemonoke.adapters.layout import Cells, Layout, Observation
from kemonoke.games.tsumi.cards.guide import TsumiGuide
from kemonoke.games.tsumi.research.view_tensor import write_view
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import StackView, TaskView, TsumiView
from kemonoke.games.tsumi.rules.vocabulary import SQUARES, STATS, TASK_KINDS, VERBS

SIDES: Final = range(2)
PILES: Final = ("hand", "fainted", "deck", "kings", "restored", "flipped", "fired")
SPENT: Final = ("moved", "attacked", "used_skill", "done")
TASK_SQUARES: Final = ("source", "origin", "attacker", "target")
TASK_SETS: Final = ("chosen", "remaining")
TASK_NUMBERS: Final = ("count", "bonus", "range", "rerolled")


class Encoder:
    def __init__(self, guide: TsumiGuide, turn_limit: int, *, open_lists: bool) -> None:
        self._open_lists = open_lists
        self._turn_limit = turn_limit
        tiles = [tile.id for tile in guide.tiles]
        self.layout = Layout(
            seat=(SIDES,),
            mover=(SIDES,),
            turn=(),
            deploying=(),
            acting=(SQUARES,),
            owner=(SQUARES, SIDES),
            top=(SQUARES, tiles),
            under=(SQUARES, tiles),
            height=(SQUARES,),
            spent=(SQUARES, SPENT),
            changes=(SQUARES, STATS),
            lasting=(SQUARES, STATS),
            piles=(SIDES, PILES, tiles),
            deck_size=(SIDES,),
            kings_left=(SIDES,),
            task=(TASK_KINDS,),
            task_verb=(VERBS,),
            task_tile=(tiles,),
            task_squares=((*TASK_SQUARES, *TASK_SETS), SQUARES),
            task_numbers=(TASK_NUMBERS,),
            pending=(SIDES, TASK_KINDS),
            runaway=(tiles,),
        )
        places = self.layout.split(np.arange(self.layout.size))
        self._places = {part: each.tolist() for part, each in places.items()}

    def observe(self, state: TsumiState, seat: int | None) -> Observation:
        """`encode(state.view(seat))`, written by the engine in a fraction of the time."""
        observation, cells = self.layout.blank()
        side = -1 if seat is None else seat
        write_view(state.position, side, self._open_lists, self._places, cells)
        return observation

    def encode(self, view: TsumiView) -> Observation:
        (observation, cells), at = self.layout.blank(), self.layout.at
        if view.seat is not None:
            cells[at["seat"][view.seat]] = 1
        cells[at["mover"][view.mover]] = 1
        cells[at["turn"]] = view.turn / self._turn_limit
        cells[at["deploying"]] = view.deploying
        if view.acting:
            cells[at["acting"][view.acting]] = 1
        for stack in view.board:
            self._stack(cells, stack, view.turn)
        for number, side in enumerate(view.sides):
            for pile, places in at["piles"][number].items():
                for tile in getattr(side, pile) or ():
                    cells[places[tile]] += 1
            cells[at["deck_size"][number]] = side.deck_size
            cells[at["kings_left"][number]] = side.kings_left
        if view.agenda:
            self._task(cells, view.agenda[-1])
        for task in view.agenda + view.triggered:
            cells[at["pending"][task.side][task.kind]] += 1
        if view.runaway:
            cells[at["runaway"][view.runaway]] = 1
        return observation

    def _stack(self, cells: Cells, stack: StackView, turn: int) -> None:
        at, square = self.layout.at, stack.square
        cells[at["owner"][square][stack.side]] = 1
        cells[at["top"][square][stack.top]] = 1
        for tile in stack.under:
            cells[at["under"][square][tile]] += 1
        cells[at["height"][square]] = 1 + len(stack.under)
        for deed, place in at["spent"][square].items():
            if getattr(stack, deed):
                cells[place] = 1
        for change in stack.changes:
            cells[at["changes"][square][change.stat]] = change.amount
        for boost in stack.boosts:
            if boost.last_turn > turn:
                cells[at["lasting"][square][boost.stat]] += boost.amount

    def _task(self, cells: Cells, task: TaskView) -> None:
        at = self.layout.at
        cells[at["task"][task.kind]] = 1
        if task.verb:
            cells[at["task_verb"][task.verb]] = 1
        if task.tile:
            cells[at["task_tile"][task.tile]] = 1
        for name in TASK_SQUARES:
            if square := getattr(task, name):
                cells[at["task_squares"][name][square]] = 1
        for name in TASK_SETS:
            for square in getattr(task, name):
                cells[at["task_squares"][name][square]] = 1
        for name, place in at["task_numbers"].items():
            cells[place] = getattr(task, name)
