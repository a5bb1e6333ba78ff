"""A record: one match, complete in itself, as JSON."""

import json
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from kemonoke.core.entries import MatchEntry, data_json, entry_from
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Result
from kemonoke.core.hosted import HostedGame
from kemonoke.core.match import Match, Setup
from kemonoke.core.messages import quoted
from kemonoke.core.serialization import validation_problems

FORMAT = "kemonoke-record"
VERSION = 1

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
        except (ValueError, RecursionError) as error:
            raise KemonokeError(f"this is not a whole JSON file ({error})") from None
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise KemonokeError("this is not a kemonoke record")
        if (version := _field(data, "version", int)) != VERSION:
            raise KemonokeError(
                f"this record has format version {version} and this kemonoke reads {VERSION}; "
                "upgrade kemonoke"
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

    def replay(self, game: HostedGame) -> Match:
        """Play every entry by the rules, and check that the stated result is the one reached."""
        if len(self.players) != game.seats:
            raise KemonokeError(f"it names {len(self.players)} players for {game.seats} seats")
        match = Match(game)
        for number, entry in enumerate(self.entries, 1):
            try:
                match.apply(entry)
            except KemonokeError as error:
                raise error.within(f"entry {number}") from None
        if match.result != self.result:
            raise KemonokeError(
                f"it states {_outcome(self.result)}, but its steps lead to {_outcome(match.result)}"
            )
        return match


def _outcome(result: Result | None) -> str:
    return "no result" if result is None else f"the winners {list(result.winners)}"


def _field(data: Any, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise KemonokeError(f'"{name}" is missing or damaged')
    return value


def _entry(raw: Any, number: int) -> MatchEntry:
    match raw:
        case {"kind": str(kind), "at": int(at) | float(at)} if 0 <= at < 1e12:
            try:
                if isinstance(entry := entry_from(raw), MatchEntry):
                    return entry
                problems = [f"{quoted(kind)} is no kind of entry"]
            except ValidationError as error:
                problems = validation_problems(error.errors())
        case _:
            problems = ['it needs a "kind" and a time "at"']
    raise KemonokeError(*problems).within(f"entry {number}")
