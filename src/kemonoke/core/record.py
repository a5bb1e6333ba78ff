"""A record: one match, complete in itself, as JSON."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from kemonoke.core.entries import MatchEntry, data_json, entry_from
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Result
from kemonoke.core.hosted import HostedGame
from kemonoke.core.localized import Localized
from kemonoke.core.match import Match, Setup
from kemonoke.core.messages import quoted
from kemonoke.core.serialization import WrongShape

FORMAT = "kemonoke-record"
VERSION = 1
NOT_A_RECORD = Localized("kemonoke の記録ではありません", "this is not a kemonoke record")

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    players: tuple[str, ...]
    entries: tuple[MatchEntry, ...]
    result: Result | None

    def to_json(self) -> str:
        return json.dumps(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": self.setup.game,
                "revision": self.setup.revision,
                "players": self.players,
                "result": self.result and {"winners": self.result.winners},
                "options": self.setup.options,
                "entries": [
                    {"kind": e.kind, "at": e.at, **json.loads(data_json(e))} for e in self.entries
                ],
                "set": json.loads(self.setup.cards),
            },
            ensure_ascii=False,
        )

    @classmethod
    def from_json(cls, text: str) -> "Record":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            cut_short = Localized(
                "記録が途中で切れているか、こわれています。もう一度ダウンロードしてください",
                "this is not a whole JSON file; download the record again",
            )
            raise KemonokeError(cut_short if text.lstrip()[:1] == "{" else NOT_A_RECORD) from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise KemonokeError(NOT_A_RECORD)
        if (version := _field(data, "version", int)) != VERSION:
            raise KemonokeError(
                Localized(
                    f"第{version}版の形式の記録ですが、"
                    f"この kemonoke が読めるのは第{VERSION}版です。新しくしてください",
                    f"this record has format version {version} and this kemonoke reads {VERSION}; "
                    "upgrade kemonoke",
                )
            )
        result = data.get("result")
        return cls(
            Setup(
                _field(data, "game", str),
                _field(data, "revision", int),
                _field(data, "options", dict),
                json.dumps(_field(data, "set", dict)),
            ),
            tuple(map(str, _field(data, "players", list))),
            tuple(_entry(raw, n) for n, raw in enumerate(_field(data, "entries", list), 1)),
            None if result is None else Result(tuple(_field(result, "winners", list))),
        )

    def open(self, open_game: Callable[[Setup], HostedGame]) -> HostedGame:
        """The game that it was played with."""
        try:
            return open_game(self.setup)
        except WrongShape as error:
            place = error.problems[0].partition(": ")[0]
            raise KemonokeError(_damaged(f"set.{place}")) from None
        except KemonokeError as error:
            cause = "記録のゲームやルールの設定が、この kemonoke では使えません"
            raise _with_japanese(error, cause) from None

    def replay(self, game: HostedGame) -> Match:
        """Play every entry by the rules, and check that the stated result is the one reached."""
        if len(self.players) != game.seats:
            raise KemonokeError(
                Localized(
                    f"{game.seats}人のゲームなのに、名前が{len(self.players)}人分あります",
                    f"it names {len(self.players)} players for {game.seats} seats",
                )
            )
        match = Match(game)
        for number, entry in enumerate(self.entries, 1):
            try:
                match.apply(entry)
            except KemonokeError as error:
                raise _with_japanese(error, "ルールに合わない手です").within(
                    _place(number)
                ) from None
        if match.result != self.result:
            raise KemonokeError(
                Localized(
                    "記録に書かれた勝敗が、手順どおりに進めた結果と合いません",
                    f"it states {_outcome(self.result)}, "
                    f"but its steps lead to {_outcome(match.result)}",
                )
            )
        return match


def _with_japanese(error: KemonokeError, cause: str) -> KemonokeError:
    """Many of the rules' refusals are in English alone, since only programs meet them in play."""
    messages = (Localized(cause, m.en) if m.ja == m.en else m for m in error.messages)
    return type(error)(*messages, code=error.code)


def _place(number: int) -> Localized:
    return Localized(f"記録の{number}番め", f"entry {number}")


def _damaged(name: str) -> Localized:
    return Localized(
        f"{quoted(name)} がないか、こわれています", f"{quoted(name)} is missing or damaged"
    )


def _outcome(result: Result | None) -> str:
    return "no result" if result is None else f"the winners {list(result.winners)}"


def _field(data: Any, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise KemonokeError(_damaged(name))
    return value


def _entry(raw: Any, number: int) -> MatchEntry:
    match raw:
        case {"kind": str(kind), "at": int(at) | float(at)} if 0 <= at < 1e12:
            try:
                if isinstance(entry := entry_from(raw), MatchEntry):
                    return entry
                fields = []
            except ValidationError as error:
                # Each place begins with the entry's kind, unless that itself is unknown.
                fields = [str(each["loc"][1]) for each in error.errors() if each["loc"][1:]]
            unknown = Localized(
                f"{quoted(kind)} という種類はありません", f"{quoted(kind)} is no kind of entry"
            )
            problem = _damaged(fields[0]) if fields else unknown
        case _:
            problem = Localized(
                '種類 "kind" と時刻 "at" が必要です', 'it needs a "kind" and a time "at"'
            )
    raise KemonokeError(problem).within(_place(number))
