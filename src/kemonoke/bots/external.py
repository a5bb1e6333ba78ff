"""Other people's bots, by import path. Only commands load them: a server runs nobody's code."""

import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from kemonoke.bots.bot import Bot, Effort
from kemonoke.bots.roster import BotFactory, Roster
from kemonoke.core.actions import as_integer
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.core.hosted import HostedGame
from kemonoke.core.messages import did_you_mean, printable, quoted


def entrant(roster: Roster, name: str) -> BotFactory:
    """One of our bots by its name, or a class as `module:Class` or `file.py:Class`."""
    if ":" in name or "." in name:
        _class_at(name)
        return _ExternalFactory(name)
    try:
        return roster.factory(name)
    except KemonokeError as error:
        raise KemonokeError(f"{error}; or your own, as module:Class or file.py:Class") from None


@dataclass(frozen=True, slots=True)
class _ExternalFactory:
    """It holds only the path, so that it can be pickled. Each worker imports the class."""

    path: str

    def __call__(self, game: HostedGame, effort: Effort) -> Bot:
        kind, offered = _class_at(self.path), {"game": game, "effort": effort}
        with _errors_attributed_to(self.path):
            wanted = inspect.signature(kind).parameters
            bot = kind(**{name: value for name, value in offered.items() if name in wanted})
        return _ExternalBot(self.path, bot, game)


@dataclass(frozen=True, slots=True)
class _ExternalBot:
    """An illegal answer stops the run. Playing on would hide the bot's fault in the figures."""

    path: str
    bot: Bot
    game: HostedGame

    def act(
        self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        asked = self.path if legal else f"{self.path}, asked to talk with no legal action"
        with _errors_attributed_to(asked):
            choice = self.bot.act(view, list(legal), tuple(talk), rng)
            if (action := as_integer(choice)) is not None and action in legal:
                return action
            if self.game.has_statements and (choice is None or isinstance(choice, str)):
                return choice if choice is None else self.game.check_statement(choice)
            raise KemonokeError(f"it answered {quoted(choice)}, which is not one of `legal`")


@cache
def _class_at(path: str) -> Any:
    source, _, name = path.rpartition(":" if ":" in path else ".")
    with _errors_attributed_to(path):
        if not source or (source.startswith(".") and not source.endswith(".py")) or name == "py":
            raise KemonokeError("name a class, as module:Class or file.py:Class")
        module = _run(Path(source)) if source.endswith(".py") else _imported(source)
        if not inspect.isclass(kind := getattr(module, name, None)):
            raise KemonokeError(
                f"there is no class {quoted(name)}{did_you_mean(name, dir(module)).en}"
            )
        if not callable(getattr(kind, "act", None)):
            raise KemonokeError("a bot needs the method act(self, view, legal, talk, rng)")
    return kind


def _imported(module: str) -> ModuleType:
    sys.path.insert(0, str(Path.cwd()))  # As `python -m` would.
    return importlib.import_module(module)


@cache
def _run(file: Path) -> ModuleType:
    """Imports the file under a unique name, since two entrants may both be called bot.py."""
    spec = importlib.util.spec_from_file_location(f"external_bot_{len(sys.modules)}", file)
    if not file.is_file() or spec is None or spec.loader is None:
        raise KemonokeError("there is no such file")
    sys.path.insert(0, str(file.resolve().parent))  # As `python FILE` would.
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _errors_attributed_to(path: str) -> Iterator[None]:
    """Turns a bot's fault into one line that says where, and sends its prints to stderr."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except KemonokeError as error:
        raise error.within(printable(path)) from None
    except (Exception, SystemExit) as error:  # noqa: BLE001
        fault = f"{type(error).__name__}: {error}{_where(error)}"
        raise KemonokeError(printable(f"{path}: {fault}")) from None


def _where(error: BaseException) -> str:
    """The innermost line that is neither ours nor the standard library's."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package != "kemonoke" and package not in sys.stdlib_module_names:
            return f" ({frame.f_code.co_filename}, line {line})"
    return ""
