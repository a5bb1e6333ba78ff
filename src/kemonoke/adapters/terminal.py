"""A person at the keyboard, who takes a seat as a bot would."""

import re
import shutil
import sys
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from random import Random
from typing import Any, ClassVar, Final

from rich.cells import cell_len

from kemonoke.adapters.renderer import Renderer, columns
from kemonoke.bots.bot import Bot
from kemonoke.bots.driver import Driver
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.game import Said
from kemonoke.core.hosted import HostedGame
from kemonoke.core.localized import Localized, Message
from kemonoke.core.messages import did_you_mean, quoted
from kemonoke.formats.text import folded

Choice = int | str | None

BOARD_WIDTH: Final = 78
INDENT: Final = "    "

_WELCOME: Final = Localized(
    "番号か手を入力します。help で説明。", 'Type a number or a step, or "help".'
)
_LEFT: Final = Localized("中断しました。", "You left the game.")
_WON: Final = Localized("あなたの勝ち！", "You win!")
_LOST: Final = Localized("あなたの負け。", "You lose.")
_NOBODY_WON: Final = Localized("勝者なし。", "Nobody wins.")
_NO_SUCH_NUMBER: Final = Localized("番号は1から{last}までです", "the numbers are 1 to {last}")
_NO_SUCH_CARD: Final = Localized(
    "{name} というカードはありません", "{name} is the id or name of no card"
)


class _Quit(Exception):
    """The person has quit, or their input has ended."""


class _PersonFirstDriver(Driver):
    """Asks the person first. Bots answer at once, and would otherwise take most skills."""

    def __init__(self, game: HostedGame, bots: Sequence[Bot], seed: int, person: int) -> None:
        super().__init__(game, bots, seed)
        self._person = person

    def _shuffled(self, seats: Sequence[int]) -> list[int]:
        return sorted(super()._shuffled(seats), key=lambda seat: seat != self._person)


class TerminalPlayer:
    """Plays any game. A game may subclass it to add commands and shortcuts."""

    card_verbs: ClassVar[tuple[str, ...]] = ()
    """The verbs of the steps whose next word is a card's id."""
    commands: ClassVar[tuple[tuple[Message, Message], ...]] = (
        (
            Localized("番号、または手", "a number, or a step"),
            Localized("その手を指す", "makes that step"),
        ),
        ("card ID", Localized("カードを読む（名前でもOK）", "reads a card; its name will do")),
        (
            Localized("空行", "an empty line"),
            Localized("もう一度表示する", "shows the table again"),
        ),
        ("quit", Localized("やめる", "leaves the game")),
    )
    """What `help` lists: what to type, and what it does."""

    def __init__(self, game: HostedGame, seat: int, text: Renderer) -> None:
        self.text = text
        self._game = game
        self._seat = seat
        # A copy of the match, which follows the driver's steps in order to get their events.
        self._state = game.new_state()
        self._steps_shown = self._talk_shown = 0

    def play(self, opponents: Sequence[Bot], seed: int) -> None:
        players = [*opponents[: self._seat], self, *opponents[self._seat :]]
        driver = _PersonFirstDriver(self._game, players, seed, self._seat)
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives input() history and editing.
        _show(self.text.read(_WELCOME))
        if notice := self.text.stand_in_notice():
            _show(notice)
        try:
            while (result := driver.state.result()) is None:
                driver.step()
                self._show_talk(driver.talk)
                for step in driver.steps[self._steps_shown :]:
                    self._show_step(*step)
        except _Quit:
            _show(self.text.read(_LEFT))
            return
        _show("\n" + self.text.picture(driver.state.view(self._seat)))
        ending = _WON if self._seat in result.winners else _LOST if result.winners else _NOBODY_WON
        _show(self.text.read(ending))

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> Choice:
        self._show_talk(talk)
        menu = {str(number): choice for number, choice in enumerate(self._choices(view, legal), 1)}
        self._show_menu(view, menu)
        while True:
            try:
                match _read_line().split():
                    case []:
                        self._show_menu(view, menu)
                    case ["quit" | "q" | "exit"]:
                        raise _Quit
                    case ["help" | "?" | "h"]:
                        _show("\n".join(self._help()))
                    case ["card", *name] if name:
                        _show(self._card_text(view, " ".join(name)))
                    case [number] if number.isdecimal():
                        if number not in menu:
                            raise KemonokeError(self.text.format(_NO_SUCH_NUMBER, last=len(menu)))
                        return menu[number]
                    case words:
                        return self._parse_line(" ".join(words), legal)
            except KemonokeError as error:
                _show(str(error))

    def _parse_line(self, line: str, legal: Sequence[int]) -> Choice:
        # Ids keep their case, so only a line that is a step in another case is folded.
        steps = {self._game.action_text(action): action for action in legal}
        for step, action in steps.items():
            if line == step or (line not in steps and line.casefold() == step.casefold()):
                return action
        try:
            action = self._game.parse_action(line)
        except IllegalAction as error:
            raise KemonokeError(f"{error}{did_you_mean(line, steps, '; try help').en}") from None
        self._state.clone().apply(self._seat, action)  # Raises IllegalAction with the reason.
        return action

    def _help(self) -> list[str]:
        rows = [[self.text.read(Localized.of(cell)) for cell in row] for row in self.commands]
        return columns(rows)

    def _card_text(self, view: Any, name: str) -> str:
        found = [
            self.text.card(card) or ""
            for card, words in self.text.names().items()
            if folded(name) in map(folded, (card, words.ja, words.en))
        ]
        if not found:
            raise KemonokeError(self.text.format(_NO_SUCH_CARD, name=quoted(name)))
        return "\n".join(found)

    def _choices(self, view: Any, legal: Sequence[int]) -> Sequence[int | None]:
        return legal

    def _menu_item(self, action: int | None) -> str:
        """The step's text with its card's name, since ids made by the editor are unreadable."""
        if action is None:
            return "wait"
        verb, *words = (step := self._game.action_text(action)).split()
        if verb not in self.card_verbs:
            return step
        name = self.text.read(self.text.names()[words[0]])
        return step if folded(name) == folded(words[0]) else f"{step}: {name}"

    def _show_menu(self, view: Any, menu: Mapping[str, int | None]) -> None:
        _show("\n" + self.text.picture(view))
        items = [f"{number:>2} {self._menu_item(action)}" for number, action in menu.items()]
        across = max(1, _width() // (max(map(cell_len, items)) + 2))
        down = -(-len(items) // across)
        lists = [items[start : start + down] for start in range(0, len(items), down)]
        _show("\n".join(columns(list(zip_longest(*lists, fillvalue="")))))

    def _show_step(self, actor: int, action: int) -> None:
        known = self._state.event_count(self._seat)
        self._state.narrate(actor, action)
        self._steps_shown += 1
        for event in self._state.events(self._seat, known):
            if line := self.text.event(event):
                _show(line)

    def _show_talk(self, talk: Sequence[Said]) -> None:
        for said in talk[self._talk_shown :]:
            _show(self.text.said(said))
        self._talk_shown = len(talk)


def _read_line() -> str:
    """A Japanese keyboard types wide digits and letters, which mean the same."""
    try:
        return unicodedata.normalize("NFKC", input("> "))
    except (EOFError, KeyboardInterrupt):
        print()
        raise _Quit from None
    except UnicodeDecodeError:
        raise KemonokeError("that line is not in this terminal's encoding") from None


def _width() -> int:
    return shutil.get_terminal_size().columns


def _show(text: str) -> None:
    for line in text.split("\n"):
        print(*_wrapped(line, max(_width(), BOARD_WIDTH)), sep="\n")


def _wrapped(line: str, width: int) -> list[str]:
    """Wraps between clauses if they fit, or else between words. Japanese has no spaces.

    >>> _wrapped("hand: 河童 Lv2, 鵺 Lv4", 16)
    ['hand: 河童 Lv2,', '    鵺 Lv4']
    """
    lines = [""]
    for clause in re.split(r"(?<=[,.:] )|(?<=[、。])", line) if cell_len(line) > width else [line]:
        is_long = cell_len(INDENT + clause) > width
        for piece in re.split(r"(?<= )", clause) if is_long else [clause]:
            if lines[-1].strip() and cell_len(lines[-1] + piece.rstrip()) > width:
                lines.append(INDENT)
            lines[-1] += piece
    return [each.rstrip() for each in lines]
