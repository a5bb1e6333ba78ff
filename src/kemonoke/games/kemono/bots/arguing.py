"""A bot's part in the argument: reasons, challenges, questions and proposals.

All of it follows from what is public, in which a citizen's own words are the truth and a liar's are
its cover story. So the argument gives nothing away that the bot has not said.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Final

from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.lookahead.second_skill import moves_cards
from kemonoke.games.kemono.rules.contradictions import Contradiction, contradictions_in
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.statements import CLAIMS, OPINIONS, standing, verb_of
from kemonoke.games.kemono.rules.talk_notes import own_claim
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.view import KemonoView

# With two, every bot has heard that this table talks before it chooses a skill.
OPENERS: Final = 2


class Argument:
    """Each method gives a statement, or None if there is nothing of that kind to say."""

    def __init__(self, config: RoundConfig, view: KemonoView, talk: Sequence[Said]) -> None:
        assert view.seat is not None
        self._config = config
        self._view = view
        self._seat = view.seat
        self._talk = talk
        self._own = [said for said in talk if said.seat == view.seat]
        self._opinions = {s.seat: s.statement for s in standing(talk) if verb_of(s) in OPINIONS}
        given = (said for said in talk if verb_of(said) in ("because", "challenge"))
        self._reasons_given = {said.statement.partition(" ")[2] for said in given}

    @cached_property
    def _testimony(self) -> Testimony:
        return Testimony(self._view, self._talk)

    @cached_property
    def _contradictions(self) -> list[Contradiction]:
        has_claims = any(verb_of(said) in CLAIMS for said in self._talk)
        return contradictions_in(self._config, self._testimony) if has_claims else []

    def is_asked_why(self) -> bool:
        return any(said.statement == f"why {self._seat}" for said in self._since_own("because"))

    def answer(self) -> str | None:
        """To "why?", about the opinion that it holds."""
        if self._seat not in self._opinions:
            return None
        return f"because {next(self._reasons(self._opinions[self._seat]), 'hunch')}"

    def unasked_reason(self) -> str | None:
        """Follows an opinion of its own, unless somebody has given that reason already."""
        if not self._own or verb_of(self._own[-1]) not in OPINIONS:
            return None
        reason = next(self._reasons(self._own[-1].statement), None)
        return f"because {reason}" if reason and reason not in self._reasons_given else None

    def challenge(self) -> str | None:
        for each in self._contradictions:
            if each.reason not in self._reasons_given and each.seats != (self._seat,):
                return f"challenge {each.reason}"
        return None

    def may_change_its_mind(self) -> bool:
        """An opinion is slow to form, so one that it holds is reconsidered only on fresh news."""
        recent = self._talk[-self._config.players :]
        return self._seat not in self._opinions or any(
            verb_of(said) in CLAIMS or said.statement == f"suspect {self._seat}" for said in recent
        )

    def voicing(self, opinion: str) -> str | None:
        """Nothing if it has said so already, and agreement if someone else has."""
        if self._opinions.get(self._seat) == opinion:
            return None
        first = next((seat for seat, held in self._opinions.items() if held == opinion), None)
        return opinion if first is None else f"agree {first}"

    def retort(self) -> str | None:
        """Asks an accuser why, and doubts one who has said why. It does each only once."""
        done = set(map(verb_of, self._own))
        for at, said in enumerate(self._talk):
            if said.statement != f"suspect {self._seat}" or said.seat == self._seat:
                continue
            later = (each for each in self._talk[at:] if each.seat == said.seat)
            verb = "doubt" if "because" in map(verb_of, later) else "why"
            if verb not in done and self._opinions.get(self._seat) != f"suspect {said.seat}":
                return f"{verb} {said.seat}"
        return None

    def disbelief(self) -> str | None:
        """A confession that the table is about to pass over is doubted aloud, once."""
        if self._seat not in self._opinions:
            return None
        answered = {*self._opinions.values(), *(said.statement for said in self._talk)}
        for said in standing(self._talk):
            is_confession = said.statement == "role raccoon" and said.seat != self._seat
            if is_confession and answered.isdisjoint(
                (f"suspect {said.seat}", f"doubt {said.seat}")
            ):
                return f"doubt {said.seat}"
        return None

    def proposal(self) -> str | None:
        """Bots open the round by proposing a look, and the first contradiction calls for one."""
        if self._view.phase != "skills":
            return None
        proposed = [said.statement.split()[1:] for said in self._talk if verb_of(said) == "propose"]
        looks = {
            skill.id: script.naming in ("player", "other")
            for skill in self._view.skills
            if skill.taken_by is None
            and not moves_cards(script := self._config.uses_of[skill.id][0].skill.script)
            and not script.is_by_hand()
        }
        is_untouched = all(skill.taken_by is None for skill in self._view.skills)
        if is_untouched and not self._own and len(self._talk) == len(proposed) < OPENERS:
            fresh = [skill for skill in looks if [skill] not in proposed]
            return f"propose {fresh[self._seat % len(fresh)]}" if fresh else None
        doubted = (s for each in self._contradictions for s in each.seats if s != self._seat)
        seat = next(doubted, None)
        if seat is None or any(len(each) > 1 for each in proposed):
            return None
        if not any(p.uses_left for n, p in enumerate(self._view.players) if n != seat):
            return None
        return next(
            (f"propose {skill} {seat}" for skill, is_aimed in looks.items() if is_aimed), None
        )

    def _reasons(self, opinion: str) -> Iterator[str]:
        """The most telling first."""
        claims = [own_claim(self._config, self._testimony, n) for n in range(self._config.players)]
        have_claimed = all(claim and not claim.stale for claim in claims)
        if opinion == "abstain":
            if have_claimed and not self._contradictions:
                yield "fits"
            return
        seat = int(opinion.split()[1])
        against = [each for each in self._contradictions if seat in each.seats]
        yield from (each.reason for each in sorted(against, key=lambda each: len(each.seats)))
        for word in filter(self._testimony.is_current, self._testimony.words):
            raccoons = (card for card in word.cards if self._config.cards[card].role == "raccoon")
            if word.pile.place == seat != word.speaker:
                yield from (f"seen {word.speaker} {seat} {card}" for card in raccoons)
        if (claim := claims[seat]) is None:
            yield f"silent {seat}"
        elif claim.role == "raccoon" and not claim.stale:
            yield f"confessed {seat}"
        elif not claim.stale and not self._contradictions and sum(map(bool, claims)) > 2:
            yield f"others {seat}"

    def _since_own(self, verb: str) -> Iterator[Said]:
        for said in reversed(self._talk):
            if said.seat == self._seat and verb_of(said) == verb:
                return
            yield said
