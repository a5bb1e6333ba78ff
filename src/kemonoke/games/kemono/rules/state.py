"""A round: the deal, skill time, talk, the vote."""

from copy import copy
from random import Random
from typing import Any

from kemonoke.core.actions import as_integer
from kemonoke.core.errors import IllegalAction, KemonokeError
from kemonoke.core.game import CHANCE, CLOCK, Result, Timer, draw_outcome
from kemonoke.core.hosted import HostedState
from kemonoke.core.messages import quoted
from kemonoke.core.words import as_clause
from kemonoke.games.kemono.rules import events, illegal_reasons
from kemonoke.games.kemono.rules.events import Event
from kemonoke.games.kemono.rules.illegal_reasons import OpenSkills
from kemonoke.games.kemono.rules.round_config import (
    PICKS_A_MOVE,
    READY_SECONDS,
    VOTE_SECONDS,
    RoundConfig,
    Use,
)
from kemonoke.games.kemono.rules.round_data import Phase, RoundData
from kemonoke.games.kemono.rules.tasks import SkillContext
from kemonoke.games.kemono.rules.view import KemonoView, TableView, table_view, view_fields
from kemonoke.games.kemono.rules.vote import judge
from kemonoke.games.kemono.text import words

NEXT_PHASE: dict[Phase, Phase] = {
    "deal": "ready",
    "ready": "skills",
    "skills": "talk",
    "talk": "vote",
    "vote": "reveal",
}


class KemonoState(RoundData, HostedState):
    # Worked out when first asked for, and kept until the next step.
    _legal: dict[int, list[int]]
    _open_skills: OpenSkills | None
    _table: TableView | None

    def __init__(self, config: RoundConfig) -> None:
        super().__init__(config)
        self._clear_caches()

    def clone(self) -> "KemonoState":
        twin = copy(self)
        twin.zones = self.zones.clone()
        twin.resolution = self.resolution.clone(twin.zones)
        twin.taken, twin.ballots = dict(self.taken), dict(self.ballots)
        twin._clear_caches()  # noqa: SLF001 (it is of this class)
        return twin

    def _skills(self) -> OpenSkills:
        self._open_skills = self._open_skills or OpenSkills(self)
        return self._open_skills

    def view(self, seat: int | None) -> KemonoView:
        viewer = as_integer(seat)
        if seat is not None and viewer not in self.seats:
            raise KemonokeError(f"{quoted(seat)} is no seat of this round")
        return KemonoView(**self.view_fields(viewer))

    def view_fields(self, seat: int | None) -> dict[str, Any]:
        self._table = self._table or table_view(self)
        return view_fields(self, seat, self._table, self._skills())

    def events(self, seat: int | None, start: int = 0) -> tuple[Event, ...]:
        return tuple(self._witnessed(seat)[start:])

    def event_count(self, seat: int | None) -> int:
        return len(self._witnessed(seat))

    def open_view(self) -> KemonoView:
        return KemonoView(**view_fields(self, None, table_view(self), self._skills(), face_up=True))

    def silent(self) -> bool:
        return self.phase == "vote"

    def result(self) -> Result | None:
        return Result(self.verdict.winners) if self.verdict else None

    def chance_outcomes(self) -> list[tuple[int, int]]:
        if self._picker() != CHANCE:
            return []
        parse = self.config.actions.parse
        return sorted((parse(text), weight) for text, weight in self.resolution.answers().items())

    def actors(self) -> list[int]:
        return [seat for seat in self.seats if self.legal_actions(seat)]

    def awaited(self) -> list[int]:
        return [seat for seat in self.actors() if seat not in self.ballots]

    def timers(self) -> list[Timer]:
        options = self.config.options
        if not options.timed or self._picker() == CHANCE or self.phase == "reveal":
            return []
        timeout = self.config.actions.parse("timeout")
        if ask := self.resolution.ask:
            # Leaving the round's own timer out stops it while the pick is made.
            seconds = options.pick_seconds * (PICKS_A_MOVE if ask.purpose == "by-hand" else 1)
            return [Timer(f"pick {len(self.zones.history)}", seconds, timeout)]
        return [Timer(self.phase, self._seconds(), timeout)]

    def legal_actions(self, actor: int) -> list[int]:
        if actor not in self._legal:
            plain = map(self.config.actions.parse, self._open_steps(actor))
            self._legal[actor] = sorted((*plain, *self._open_uses(actor)))
        return list(self._legal[actor])

    def apply(self, actor: int, action: int) -> None:
        text = self.config.actions.text(action)
        if as_integer(actor) not in (*self.seats, CHANCE, CLOCK):
            raise IllegalAction(f"{quoted(actor)} is no seat of this round")
        use = self.config.uses.get(action)
        if not (self._may_use(actor, use) if use else text in self._open_steps(actor)):
            raise self._illegal_action(actor, action)
        self._clear_caches()
        self._step(int(actor), action, text)
        self._move_on_if_done()

    def playout(self, seed: int) -> int:
        rng, steps = Random(int(seed)), 0
        while self.verdict is None:
            if outcomes := self.chance_outcomes():
                self.apply(CHANCE, draw_outcome(outcomes, rng))
            else:
                seats = rng.sample(self.seats, len(self.seats))
                seat = next(s for s in seats if s not in self.ballots and self.legal_actions(s))
                self.apply(seat, rng.choice(self.legal_actions(seat)))
            steps += 1
        return steps

    def _clear_caches(self) -> None:
        self._legal, self._open_skills, self._table = {}, None, None

    def _witnessed(self, seat: int | None) -> list[Event]:
        return self.zones.history if self.verdict else self.zones.known[seat]

    def _picker(self) -> int | None:
        """The one actor that a deal or a skill is waiting for."""
        if self.resolution.undealt:
            return CHANCE
        return None if self.resolution.ask is None else self.resolution.ask.picker

    def _seconds(self) -> int:
        options = self.config.options
        periods = {"skills": options.skill_seconds, "talk": options.talk_seconds}
        return (periods | {"ready": READY_SECONDS, "vote": VOTE_SECONDS})[self.phase]

    def _may_use(self, actor: int, use: Use) -> bool:
        return actor in self.seats and not illegal_reasons.why_cannot_use(self, actor, use)

    def _open_uses(self, actor: int) -> list[int]:
        if actor not in self.seats or self.phase != "skills":
            return []
        return self._skills().uses(actor)

    def _open_steps(self, actor: int) -> list[str]:
        """Every legal step but the use of a skill."""
        if actor == CLOCK:
            return ["timeout"] if self.timers() else []
        if self.resolution.busy():
            return list(self.resolution.answers()) if actor == self._picker() else []
        if actor not in self.seats or self.phase == "reveal":
            return []
        if self.phase == "vote":
            return ["abstain", *(f"vote {seat}" for seat in self.seats if seat != actor)]
        texts = [] if actor in self.agreed else ["ready" if self.phase == "ready" else "move on"]
        may_pass = self.phase == "skills" and self.blocks_second_skills(actor)
        return [*texts, "pass"] if may_pass else texts

    def _step(self, actor: int, action: int, text: str) -> None:
        verb, _, word = text.partition(" ")
        if verb not in ("deal", "pick", "vote", "abstain"):
            self.zones.announce(events.Acted(actor, text))
        match verb:
            case "ready" | "move":
                self.agreed |= {actor}
            case "pass":
                self.passed |= {actor}
            case "use":
                use = self.config.uses[action]
                self.taken[use.skill.id] = actor
                self.zones.announce(events.Used(actor, use.skill.id, use.targets))
                context = SkillContext(len(self.seats), actor, use.targets, self.zones.shielded)
                self.resolution.start(context.tasks_for(use.skill.script))
            case "vote" | "abstain":
                self.ballots[actor] = int(word) if word else None
            case "timeout" if self.resolution.busy():
                self.resolution.leave_to_chance()
            case "timeout":
                self._next_phase()
            case _:
                self.resolution.answer(actor, verb, word)

    def _move_on_if_done(self) -> None:
        while not self.resolution.busy() and self._phase_is_done():
            self._next_phase()

    def _phase_is_done(self) -> bool:
        if self.phase in ("deal", "reveal"):
            return self.phase == "deal"
        if self.phase == "vote":
            return len(self.ballots) == len(self.seats)
        if self.config.revision == 1 and OpenSkills(self).used_up:
            return True  # Revision 1 dropped the rest of skill time.
        return len(self.agreed) == len(self.seats) or self._seconds() == 0

    def _next_phase(self) -> None:
        self.phase, self.agreed = NEXT_PHASE[self.phase], frozenset()
        if self.phase == "reveal":
            self.verdict = judge(
                [self.identity(seat) for seat in self.seats],
                [self.ballots.get(seat) for seat in self.seats],
                self.zones.weights,
                ring_counts_cows=self.config.options.ring_counts_cows,
            )

    def _illegal_action(self, actor: int, action: int) -> IllegalAction:
        text = self.config.actions.text(action)
        code = "illegal"
        if self.phase == "reveal":
            reason = "the round is over"
        elif action in self.config.uses and actor in self.seats:
            why = illegal_reasons.why_cannot_use(self, actor, self.config.uses[action])
            assert why is not None
            code, reason = why, as_clause(words.ILLEGAL_REASONS[why].en)
        elif self.resolution.busy() and actor != self._picker():
            waiting = "chance" if self._picker() == CHANCE else f"seat {self._picker()}"
            code, reason = "resolving", f"the round is waiting for {waiting}"
        elif self.phase == "vote" and text == f"vote {actor}":
            reason = "a ballot points at another player; abstain instead"
        else:
            legal = self._open_steps(actor)
            reason = f"the round is in its {self.phase} phase"
            reason += f", where you may: {', '.join(legal)}" if legal else ""
        return IllegalAction(f'"{text}" is not allowed: {reason}', code=code)
