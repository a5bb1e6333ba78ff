"""Playing on from a frame of a record, against a bot. The page keeps the record as it grows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.entries import MatchEntry, Step
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import CHANCE, Result, draw_outcome
from kemonoke.core.match import Match
from kemonoke.core.slices import Sliced
from kemonoke.games.tsumi.bots.searcher import StrongBot
from kemonoke.games.tsumi.coach.analysis import Analysis, Judgement
from kemonoke.games.tsumi.coach.hint import LEAVES
from kemonoke.games.tsumi.coach.review import tsumi_record
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.hints import TsumiHints
from kemonoke.games.tsumi.rules.view import TsumiView

OPPONENT_EFFORT: Final = Effort(LEAVES // 9)


@dataclass(frozen=True, slots=True)
class PracticeFrame:
    view: TsumiView
    event_count: int


@dataclass(frozen=True, slots=True)
class Practice:
    record: str
    """The game so far, to be sent with the next steps."""
    judgement: Judgement | None
    """On the first of the steps, unless it was the only legal one."""
    frames: list[PracticeFrame]
    """One before each of the bot's steps, and one for where the game now stands."""
    events: list[TsumiEvent]
    legal: list[str]
    hints: TsumiHints | None
    result: Result | None


def practise(
    uploaded: bytes, seat: int, frame: int | None, steps: Sequence[str], rng: Random
) -> Sliced[Practice]:
    """Makes the seat's `steps`, at `frame` or else at the end, and plays until it must choose."""
    record = tsumi_record(uploaded)
    game = record.open(TSUMI.open)
    assert isinstance(game, Tsumi)
    match = record.replay(game)
    if frame is not None:
        match = _rewound(match, frame)
    judgement = None
    for number, step in enumerate(steps):
        view, legal = match.state.view(seat), match.state.legal_actions(seat)
        match.apply(Step(0, seat, step))
        if number == 0 and len(legal) > 1:
            judgement = Analysis(game, view, LEAVES, rng).judgement_of(game.parse_action(step))
    frames = yield from _play_for_the_others(match, game, seat, rng)
    legal = [] if match.result else match.state.legal_actions(seat)
    return Practice(
        replace(record, entries=tuple(match.entries), result=match.result).to_json(),
        judgement,
        frames,
        list(match.state.events(seat)),
        list(game.action_texts(legal)),
        match.state.hints(seat) if legal else None,
        match.result,
    )


def _rewound(ended: Match, frame: int) -> Match:
    starts = [place for place, entry in enumerate(ended.entries) if _opens_a_frame(entry)]
    if frame >= len(starts):
        raise KemonokeError(f"the game has no frame {frame} to play on from; it has {len(starts)}")
    match = Match(ended.game)
    for entry in ended.entries[: starts[frame]]:
        if isinstance(entry, Step):
            match.apply(entry)
    return match


def _opens_a_frame(entry: MatchEntry) -> bool:
    return not (isinstance(entry, Step) and entry.actor == CHANCE)


def _play_for_the_others(
    match: Match, game: Tsumi, seat: int, rng: Random
) -> Sliced[list[PracticeFrame]]:
    bot, frames = StrongBot(game.without_secrets(), OPPONENT_EFFORT), []
    while True:
        state = match.state
        if not match.result and (outcomes := state.chance_outcomes()):
            match.apply(Step(0, CHANCE, game.action_text(draw_outcome(outcomes, rng))))
            continue
        frames.append(PracticeFrame(state.view(seat), state.event_count(seat)))
        if match.result or seat in state.actors():
            return frames
        yield
        action = bot.act(state.view(1 - seat), state.legal_actions(1 - seat), (), rng)
        match.apply(Step(0, 1 - seat, game.action_text(action)))
