"""A finished record or a lesson as frames: what a seat was shown, step by step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final, Generic, TypeVar

from kemonoke.core.entries import Entry
from kemonoke.core.game import CHANCE, Game, Result, Said
from kemonoke.core.lesson import LEARNER, Lesson
from kemonoke.core.localized import Localized
from kemonoke.core.match import Ending, Match
from kemonoke.core.record import Record
from kemonoke.rooms.names import has_control_characters

V = TypeVar("V")
E = TypeVar("E")
H = TypeVar("H")
G = TypeVar("G")

FRAMES_A_PAGE: Final = 500
NAME_CHARACTERS: Final = 60


@dataclass(frozen=True, slots=True)
class Cue(Generic[H]):
    """What comes next in a lesson."""

    coach: Localized | None
    step: str | None = None
    statement: str | None = None
    hints: H | None = None


@dataclass(frozen=True, slots=True)
class Frame(Generic[V, E, H]):
    view: V
    events: Sequence[E]
    said: Sequence[Said]
    """With `events`, only what is new in this frame."""
    cue: Cue[H] | None


@dataclass(frozen=True, slots=True)
class Replay(Generic[V, E, H, G]):
    game: str
    players: Sequence[str]
    guide: G
    options: Mapping[str, Any]
    result: Result | None
    ending: Ending | None
    frames: Sequence[Frame[V, E, H]]
    more: bool


AnyReplay = Replay[Any, Any, Any, Any]


def replay_of(record: Record, game: Game, seat: int | None, start: int) -> AnyReplay:
    """A page of frames. With no seat, everything is shown."""
    ended, match = record.replay(game), Match(game)
    rests = islice(_rests(match, ended.line), start, start + FRAMES_A_PAGE + 1)
    frames: list[Frame[Any, Any, Any]] = [
        Frame(match.state.open_view() if seat is None else match.state.view(seat), *news, None)
        for _, news in rests
    ]
    names = [_shown(name) for name in record.players]
    return _replay(ended, names, frames[:FRAMES_A_PAGE], more=len(frames) > FRAMES_A_PAGE)


def lesson_of(lesson: Lesson, game: Game) -> AnyReplay:
    match, frames = Match(game), []
    for made, news in _rests(match, [beat.entry() for beat in lesson.beats]):
        cue = _cue(lesson, made, match)
        frames.append(Frame(match.state.view(LEARNER), *news, cue))
    names = ["You", "Bot", *(f"Bot {number}" for number in range(2, game.seats))]
    return _replay(match, names, frames, more=False)


def _shown(name: str) -> str:
    return "".join("?" if has_control_characters(c) else c for c in name[:NAME_CHARACTERS])


def _rests(
    match: Match, entries: Sequence[Entry]
) -> Iterator[tuple[int, tuple[list[Any], list[Said]]]]:
    """Plays the entries, stopping wherever chance is not next, with the count made and the news."""
    events = said = 0
    for made, entry in enumerate([*entries, None]):
        if entry is None or entry.data.get("actor") != CHANCE:
            yield made, (match.events[events:], match.said[said:])
            events, said = len(match.events), len(match.said)
        if entry is not None:
            match.absorb(entry)


def _cue(lesson: Lesson, made: int, match: Match) -> Cue[Any]:
    if made == len(lesson.beats):
        return Cue(lesson.farewell)
    beat = lesson.beats[made]
    if beat.actor != LEARNER:
        return Cue(beat.coach)
    if beat.kind == "say":
        return Cue(beat.coach, statement=beat.text)
    return Cue(beat.coach, step=beat.text, hints=match.state.hints(LEARNER))


def _replay(
    match: Match, names: list[str], frames: list[Frame[Any, Any, Any]], *, more: bool
) -> AnyReplay:
    game = match.game
    return Replay(
        game.name, names, game.guide(), game.options, match.result, match.ending, frames, more
    )
