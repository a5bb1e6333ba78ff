"""Tsumi's board, tiles and events as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from rich.cells import cell_len, set_cell_size

from kemonoke.adapters.renderer import Renderer
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import printable
from kemonoke.games.tsumi.cards.ability_checks import SWITCHES
from kemonoke.games.tsumi.cards.guide import AbilityCard, TsumiGuide
from kemonoke.games.tsumi.rules.engine.board import king_square
from kemonoke.games.tsumi.rules.engine.codes import COLUMNS, FAINTS_TO_LOSE
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.view import Change, StackView, TsumiView
from kemonoke.games.tsumi.rules.vocabulary import OUTCOMES, SQUARES
from kemonoke.games.tsumi.text import words

# Three cells and their rules fill 78 columns.
CELL_WIDTH: Final = 24
KING_SQUARES: Final = {SQUARES[king_square(side)]: side for side in (0, 1)}

# The client's prompts for these two picks say "tap", which a terminal cannot do.
_PROMPTS: Final = {
    **words.PROMPTS,
    "target": Localized("{tile}：対象を選ぶ", "{tile}: choose a target"),
    "place": Localized("{yokai}を置くマスを選ぶ", "Choose a square for {yokai}"),
}
_PROMOTES_FROM: Final = Localized("{base}から成れる", "Promotes from {base}")
_SKILL: Final = Localized("スキル：{ability}", "Skill: {ability}")
_SPECIAL: Final = Localized(
    "必殺技（コスト{cost}）：{ability}", "Special, at a cost of {cost}: {ability}"
)
_NAMED_ABILITY: Final = Localized("「{name}」{text}", "{name}. {text}")
_COUNTS: Final = Localized("山 {deck}  気絶 {fainted}", "deck {deck}  fainted {fainted}")
_HAND: Final = Localized("手元：{tiles}", "hand: {tiles}")
_KING_SQUARE: Final = Localized("王将", "王将(king)")
_TURN: Final = Localized("ターン{turn}：{status}", "Turn {turn}: {status}")
_DRAWN: Final = Localized("引き分け", "drawn")
_WON_BY: Final = Localized("{name}の勝ち", "won by {name}")
_TO_PLAY: Final = Localized("{name}の番", "{name} to play")


class TsumiRenderer(Renderer):
    def __init__(
        self, guide: TsumiGuide, language: Language = "en", names: Sequence[str] = ()
    ) -> None:
        super().__init__(guide, language, names)
        self._tiles = {tile.id: tile for tile in guide.tiles}

    def picture(self, view: TsumiView) -> str:
        """The viewer's side is at the bottom, and its yokai point up."""
        near = view.seat or 0
        return "\n".join(
            [
                *self._side(view, 1 - near),
                *self._board(view),
                *self._side(view, near),
                *(self._changes(stack) for stack in view.board if stack.changes),
                self.format(_TURN, turn=view.turn, status=self._status(view)),
            ]
        )

    def event(self, event: TsumiEvent) -> str | None:
        if event.kind not in words.EVENTS:
            return None
        tile = self._tiles.get(event.tile or "")
        ability = tile and (tile.special if event.kind == "special" else tile.skill)
        until = "for-good" if event.last_turn is None else "until-turn"
        return self.format(
            words.EVENTS[event.kind],
            name=self.who(event.side),
            tile=self._name(event.tile),
            base=tile and tile.promotes_from and self.read(tile.promotes_from),
            ability=ability and self.read(ability.text),
            target=self._name(event.target) or words.TERMS["king"],
            roll=event.face and words.FACES[event.face],
            square=event.square,
            to=event.to,
            amount=event.amount,
            change=event.stat and self._change(Change(event.stat, event.amount)),
            until=self.format(words.TERMS[until], turn=event.last_turn),
            why=event.why and words.OBSTACLES[event.why],
        )

    def card(self, card: str) -> str | None:
        if (tile := self._tiles.get(card)) is None:
            return None
        tribe = f" {self.read(words.TRIBES[tile.tribe])}" if tile.tribe else ""
        lines = [f"{self._name(card)} {self._values(card)}{tribe}{self.label(tile.label)}"]
        if tile.promotes_from:
            lines.append(self.format(_PROMOTES_FROM, base=self.read(tile.promotes_from)))
        if tile.skill:
            lines.append(self.format(_SKILL, ability=self._ability(tile.skill)))
        if tile.special:
            special = self._ability(tile.special)
            lines.append(self.format(_SPECIAL, cost=tile.special_cost, ability=special))
        return "\n  ".join(lines + self.printed_lines(tile.printed))

    def labels(self) -> Iterable[str | None]:
        return (tile.label for tile in self._tiles.values())

    def names(self) -> dict[str, Localized]:
        return {tile.id: tile.name for tile in self._tiles.values()}

    def _ability(self, ability: AbilityCard) -> str:
        name, text = self.read(ability.name), self.read(ability.text)
        return self.format(_NAMED_ABILITY, name=name, text=text) if name else text

    def _name(self, tile: str | None) -> str:
        """The name as printed, and the id that steps use."""
        return "" if tile is None else f"{printable(self._tiles[tile].name.ja)}({tile})"

    def _values(self, card: str) -> str:
        tile = self._tiles[card]
        if tile.move is None:
            return self.read(words.TERMS["king-tile"])
        movement = self.format(
            words.TERMS["movement"], gait=words.GAITS[tile.move], steps=tile.steps
        )
        return f"Lv{tile.level} {movement}"

    def _pile(self, tiles: Iterable[str]) -> str:
        def entry(tile: str, copies: int) -> str:
            level = self._tiles[tile].level
            return (
                self._name(tile) + (f" Lv{level}" if level else "") + f" x{copies}" * (copies > 1)
            )

        return self.listed(entry(*each) for each in Counter(tiles).items())

    def _side(self, view: TsumiView, number: int) -> Iterator[str]:
        side = view.sides[number]
        deck, fainted = side.deck_size, f"{len(side.fainted)}/{FAINTS_TO_LOSE}"
        counts = self.format(_COUNTS, deck=deck, fainted=fainted)
        yield f"{_arrow(view, number)} {self.who(number)}  {counts}"
        yield "  " + self.format(_HAND, tiles=self._pile(side.hand))

    def _board(self, view: TsumiView) -> Iterator[str]:
        rows = [SQUARES[start : start + COLUMNS] for start in range(0, len(SQUARES), COLUMNS)]
        rows = [row[::-1] for row in rows] if view.seat == 1 else rows[::-1]
        border = "  +" + ("-" * CELL_WIDTH + "+") * COLUMNS
        yield "  +" + "".join(f" {square[0]} ".center(CELL_WIDTH, "-") + "+" for square in rows[0])
        for row in rows:
            cells = [self._cell(view, square) for square in row]
            for label, line in zip((row[0][1], " "), zip(*cells, strict=True), strict=True):
                yield f"{label} |" + "".join(set_cell_size(part, CELL_WIDTH) + "|" for part in line)
            yield border

    def _cell(self, view: TsumiView, square: str) -> tuple[str, str]:
        if square in KING_SQUARES:
            left = view.sides[KING_SQUARES[square]].kings_left
            return f"{_arrow(view, KING_SQUARES[square])} {self.read(_KING_SQUARE)}", f"  x{left}"
        for stack in view.board:
            if stack.square == square:
                name = f"{_arrow(view, stack.side)} {self._name(stack.top)}"
                if cell_len(name) > CELL_WIDTH:
                    name = name.removesuffix(f"({stack.top})")
                return name, f"  HP{1 + len(stack.under)} {self._values(stack.top)}"
        return "", ""

    def _changes(self, stack: StackView) -> str:
        return f"{stack.square}: {self.listed(map(self._change, stack.changes))}"

    def _change(self, change: Change) -> str:
        stat = words.STATS[change.stat]
        if change.stat in SWITCHES:
            return self.read(stat)
        return self.format(words.TERMS["stat-change"], stat=stat, amount=f"{change.amount:+}")

    def _status(self, view: TsumiView) -> str:
        if view.outcome == "drawn":
            return self.read(_DRAWN)
        if view.outcome:
            return self.format(_WON_BY, name=self.who(OUTCOMES.index(view.outcome)))
        actor = self.who(view.mover if view.actor is None else view.actor)
        if not view.agenda or (task := view.agenda[-1]).kind not in _PROMPTS:
            return self.format(_TO_PLAY, name=actor)
        yokai = next((stack.top for stack in view.board if stack.square == task.target), None)
        names = {"tile": self._name(task.tile), "yokai": self._name(yokai)}
        return f"{actor}: {self.format(_PROMPTS[task.kind], count=task.count, **names)}"


def _arrow(view: TsumiView, side: int) -> str:
    return "^" if side == (view.seat or 0) else "v"
