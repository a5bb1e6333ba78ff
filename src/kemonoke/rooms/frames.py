"""A record or a lesson as frames: what a seat was shown, step by step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final, NamedTuple

from kemonoke.core.entries import MatchEntry, Step
from kemonoke.core.game import CHANCE, Result, Said
from kemonoke.core.hosted import HostedGame
from kemonoke.core.lesson import LEARNER, Lesson
from kemonoke.core.localized import Localized
from kemonoke.core.match import Ending, Match
from kemonoke.core.record import Record
from kemonoke.rooms.typed_text import cleaned, fits

FRAMES_A_PAGE: Final = 500
NAME_CHARACTERS: Final = 60


@dataclass(frozen=True, slots=True)
class Cue:
    """What comes next in a lesson."""

    coach: Localized | None
    step: str | None = None
    statement: str | None = None
    hints: Any = None


@dataclass(frozen=True, slots=True)
class Frame:
    """`events` and `said` hold only what is new since the frame before."""

    view: Any
    events: Sequence[Any]
    said: Sequence[Said]
    cue: Cue | None
    talk_notes: Any


@dataclass(frozen=True, slots=True)
class Replay:
    game: str
    players: Sequence[str]
    guide: Any
    options: Mapping[str, Any]
    result: Result | None
    ending: Ending | None
    frames: Sequence[Frame]
    more: bool


class _Stop(NamedTuple):
    """A point at which a frame is taken, and what has happened since the last."""

    applied: int
    events: Sequence[Any]
    said: Sequence[Said]


def replay_of(record: Record, game: HostedGame, seat: int | None, start: int) -> Replay:
    """A page of frames. With no seat, everything is shown."""
    ended, match = record.replay(game), Match(game)
    frames = [
        _frame(match, match.state.open_view() if seat is None else match.state.view(seat), stop)
        for stop in islice(_stops(match, ended.entries, seat), start, start + FRAMES_A_PAGE + 1)
    ]
    names = [_printable_name(name) for name in record.players]
    return _replay(ended, names, frames[:FRAMES_A_PAGE], more=len(frames) > FRAMES_A_PAGE)


def lesson_of(lesson: Lesson, game: HostedGame) -> Replay:
    match = Match(game)
    frames = [
        _frame(match, match.state.view(LEARNER), stop, _cue(lesson, stop.applied, match))
        for stop in _stops(match, [step.entry() for step in lesson.steps], LEARNER)
    ]
    names = ["You", "Bot", *(f"Bot {number}" for number in range(2, game.seats))]
    return _replay(match, names, frames, more=False)


def _stops(match: Match, entries: Sequence[MatchEntry], seat: int | None) -> Iterator[_Stop]:
    """Applies the entries, and stops before each that is not a chance step, and at the end."""
    events = said = 0
    for applied, entry in enumerate([*entries, None]):
        if not (isinstance(entry, Step) and entry.actor == CHANCE):
            yield _Stop(applied, match.events_beside_view(seat, events), match.said[said:])
            events, said = match.count_beside_view(seat), len(match.said)
        if entry is not None:
            match.apply(entry)


def _frame(match: Match, view: Any, stop: _Stop, cue: Cue | None = None) -> Frame:
    return Frame(view, stop.events, stop.said, cue, match.talk_notes(view))


def _cue(lesson: Lesson, applied: int, match: Match) -> Cue:
    if applied == len(lesson.steps):
        return Cue(lesson.farewell)
    step = lesson.steps[applied]
    if step.actor != LEARNER:
        return Cue(step.coach)
    if step.kind == "say":
        return Cue(step.coach, statement=step.text)
    return Cue(step.coach, step=step.text, hints=match.state.hints(LEARNER))


def _printable_name(name: str) -> str:
    name = name.encode(errors="replace").decode()  # JSON can hold half a character.
    return cleaned(name if fits(name, NAME_CHARACTERS) else name[:NAME_CHARACTERS])


def _replay(match: Match, names: list[str], frames: list[Frame], *, more: bool) -> Replay:
    game = match.game
    return Replay(
        game.name, names, game.guide(), game.options, match.result, match.ending, frames, more
    )
