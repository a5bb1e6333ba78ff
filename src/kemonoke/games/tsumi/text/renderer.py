"""Tsumi's board, tiles and events as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from rich.cells import cell_len, set_cell_size

from kemonoke.adapters.renderer import Phrases, Renderer
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import printable
from kemonoke.games.tsumi.cards.guide import AbilityCard, TsumiGuide
from kemonoke.games.tsumi.rules.engine.board import king_square
from kemonoke.games.tsumi.rules.engine.codes import COLUMNS, FAINTS_TO_LOSE
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.view import OUTCOMES, StackView, TsumiView
from kemonoke.games.tsumi.rules.vocabulary import SQUARES

# Three cells and their rules fill 78 columns.
CELL: Final = 24
KINGS: Final = {SQUARES[king_square(side)]: side for side in (0, 1)}

GAITS: Final[Phrases] = {
    "walk": ("歩", "walk "),
    "diagonal": ("斜", "diag "),
    "jump": ("跳", "jump "),
}
TRIBES: Final[Phrases] = {
    "brave": ("イサマシ", "brave"),
    "tough": ("ゴーケツ", "tough"),
    "mysterious": ("フシギ", "mysterious"),
    "charming": ("プリチー", "charming"),
    "heartful": ("ポカポカ", "heartful"),
    "eerie": ("ブキミー", "eerie"),
    "shady": ("ウスラカゲ", "shady"),
    "slippery": ("ニョロロン", "slippery"),
}
FACES: Final[Phrases] = {"critical": ("クリティカル", "critical"), "slack": ("さぼる", "slack")}
STATS: Final[Phrases] = {
    "attack": ("攻撃力{:+}", "attack {:+}"),
    "defence": ("守備力{:+}", "defence {:+}"),
    "steps": ("移動力{:+}", "steps {:+}"),
    "range": ("射程{:+}", "range {:+}"),
    "damage-taken": ("受けるダメージ{:+}", "damage taken {:+}"),
    "no-move": ("移動できない", "cannot move"),
    "no-attack": ("攻撃できない", "cannot attack"),
    "reroll-misses": ("はずれをふり直す", "rerolls misses"),
    "reroll-hits": ("当たりをふり直させる", "has hits on it rerolled"),
}
QUESTIONS: Final[Phrases] = {
    "tuck": ("下に積む駒を選ぶ（あと{count}枚）", "choose a tile to bury ({count} to go)"),
    "shed": ("手元に戻す駒を選ぶ（あと{count}枚）", "choose a tile to shed ({count} to go)"),
    "revive": ("{tile}：気絶置場から戻す駒を選ぶ", "{tile}: choose a tile to revive"),
    "restore": ("{tile}：戻す王将駒を選ぶ", "{tile}: choose a king tile to restore"),
    "offer": ("{tile}：能力を使うか選ぶ", "{tile}: choose whether to use its ability"),
    "target": ("{tile}：対象を選ぶ", "{tile}: choose a target"),
    "place": ("{tile}：行き先を選ぶ", "{tile}: choose a square"),
}
EVENTS: Final[Phrases] = {
    "turn": ("-- ターン{amount}：{who}", "-- Turn {amount}: {who}"),
    "draw": ("{who}が引いた：{tile}", "{who} draws {tile}"),
    "deploy": ("{tile}が{square}に出陣", "{tile} is deployed on {square}"),
    "promote": ("{square}で{tile}に成った", "{square} is promoted to {tile}"),
    "move": ("{tile} {square} -> {to}", "{tile} moves {square} -> {to}"),
    "shift": ("{tile}が動かされた {square} -> {to}", "{tile} is moved {square} -> {to}"),
    "foiled": ("攻撃はとどかなかった", "The attack comes to nothing"),
    "reroll": ("{tile}が{foe}を攻撃 [{face}] ふり直し", "{tile} attacks {foe}: [{face}] again"),
    "hit": ("{tile}が{foe}を攻撃 [{face}] 命中！", "{tile} attacks {foe}: [{face}] hit!"),
    "miss": ("{tile}が{foe}を攻撃 [{face}] はずれ", "{tile} attacks {foe}: [{face}] miss"),
    "damage": ("{tile}に{amount}ダメージ", "{tile} takes {amount}"),
    "faint": ("{tile}は気絶した", "{tile} faints"),
    "flip": ("{who}の王将駒がめくれた：{tile}", "A king tile of {who} flips: {tile}"),
    "fortune": ("{tile}のサイコロ [{face}]", "{tile} rolls [{face}]"),
    "return": ("{tile}は手元に戻った", "{tile} returns to hand"),
    "revive": ("{tile}が気絶置場から戻った", "{tile} is revived"),
    "restore": ("{tile}が王将に戻った", "{tile} is restored to the king"),
    "again": ("{tile}はもう一度行動できる", "{tile} may act again"),
    "runaway": ("{tile}の効果は、このターンは無効", "{tile} is stopped for this turn"),
}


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
                self._standing(view),
            ]
        )

    def event(self, event: TsumiEvent) -> str | None:
        if event.kind in ("skill", "special") and event.tile:
            ability = getattr(self._tiles[event.tile], event.kind)
            return ability and f"{self._name(event.tile)}: {self.read(ability.text)}"
        if event.kind not in EVENTS:
            return None
        words = {
            "who": self.who(event.side),
            "tile": self._name(event.tile),
            "foe": self._name(event.target) or self.say("王将", "the king"),
            "face": self.word(FACES, event.face or ""),
        }
        return self.word(EVENTS, event.kind).format_map(vars(event) | words)

    def card(self, card: str) -> str | None:
        if (tile := self._tiles.get(card)) is None:
            return None
        head = f"{self._name(card)} {self._values(card)} {self.word(TRIBES, tile.tribe or '')}"
        lines = [head.strip() + self.label(tile.label)]
        if tile.promotes_from:
            base = self.read(tile.promotes_from)
            lines.append(self.say(f"{base}から成れる", f"Promotes from {base}"))
        if tile.skill:
            lines.append(self.say("スキル：", "Skill: ") + self._ability(tile.skill))
        if tile.special:
            cost = tile.special_cost
            title = self.say(f"必殺技（コスト{cost}）：", f"Special, at a cost of {cost}: ")
            lines.append(title + self._ability(tile.special))
        return "\n  ".join(lines + self.wording(tile.printed))

    def labels(self) -> Iterable[str | None]:
        return (tile.label for tile in self._tiles.values())

    def names(self) -> dict[str, Localized]:
        return {tile.id: tile.name for tile in self._tiles.values()}

    def _ability(self, ability: AbilityCard) -> str:
        name = self.read(ability.name)
        return (name and self.say(f"「{name}」", f"{name}. ")) + self.read(ability.text)

    def _name(self, tile: str | None) -> str:
        """The name as printed, and the id that steps use."""
        return "" if tile is None else f"{printable(self._tiles[tile].name.ja)}({tile})"

    def _values(self, card: str) -> str:
        tile = self._tiles[card]
        if tile.move is None:
            return self.say("王将", "king")
        return f"Lv{tile.level} {self.word(GAITS, tile.move)}{tile.steps}"

    def _pile(self, tiles: Iterable[str]) -> str:
        def told(tile: str, copies: int) -> str:
            level = self._tiles[tile].level
            return (
                self._name(tile) + (f" Lv{level}" if level else "") + f" x{copies}" * (copies > 1)
            )

        return self.listed(told(*each) for each in Counter(tiles).items())

    def _side(self, view: TsumiView, number: int) -> Iterator[str]:
        side = view.sides[number]
        deck, fainted = side.deck_size, f"{len(side.fainted)}/{FAINTS_TO_LOSE}"
        counts = self.say(f"山 {deck}  気絶 {fainted}", f"deck {deck}  fainted {fainted}")
        yield f"{_mark(view, number)} {self.who(number)}  {counts}"
        yield self.say("  手元：", "  hand: ") + self._pile(side.hand)

    def _board(self, view: TsumiView) -> Iterator[str]:
        rows = [SQUARES[start : start + COLUMNS] for start in range(0, len(SQUARES), COLUMNS)]
        rows = [row[::-1] for row in rows] if view.seat == 1 else rows[::-1]
        rule = "  +" + ("-" * CELL + "+") * COLUMNS
        yield "  +" + "".join(f" {square[0]} ".center(CELL, "-") + "+" for square in rows[0])
        for row in rows:
            cells = [self._cell(view, square) for square in row]
            for label, line in zip((row[0][1], " "), zip(*cells, strict=True), strict=True):
                yield f"{label} |" + "".join(set_cell_size(part, CELL) + "|" for part in line)
            yield rule

    def _cell(self, view: TsumiView, square: str) -> tuple[str, str]:
        if square in KINGS:
            left = view.sides[KINGS[square]].kings_left
            return f"{_mark(view, KINGS[square])} {self.say('王将', '王将(king)')}", f"  x{left}"
        for stack in view.board:
            if stack.square == square:
                name = f"{_mark(view, stack.side)} {self._name(stack.top)}"
                if cell_len(name) > CELL:
                    name = name.removesuffix(f"({stack.top})")
                return name, f"  HP{1 + len(stack.under)} {self._values(stack.top)}"
        return "", ""

    def _changes(self, stack: StackView) -> str:
        changes = (self.word(STATS, each.stat).format(each.amount) for each in stack.changes)
        return f"{stack.square}: {self.listed(changes)}"

    def _standing(self, view: TsumiView) -> str:
        turn = self.say(f"ターン{view.turn}：", f"Turn {view.turn}: ")
        if view.outcome == "drawn":
            return turn + self.say("引き分け", "drawn")
        if view.outcome:
            winner = self.who(OUTCOMES.index(view.outcome))
            return turn + self.say(f"{winner}の勝ち", f"won by {winner}")
        actor = self.who(view.mover if view.actor is None else view.actor)
        if view.agenda and (task := view.agenda[-1]).kind in QUESTIONS:
            question = self.word(QUESTIONS, task.kind)
            return f"{turn}{actor}, {question.format(count=task.count, tile=self._name(task.tile))}"
        return turn + self.say(f"{actor}の番", f"{actor} to play")


def _mark(view: TsumiView, side: int) -> str:
    return "^" if side == (view.seat or 0) else "v"
