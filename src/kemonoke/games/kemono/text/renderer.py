"""Kemono's views, cards, events and statements as text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

from kemonoke.adapters.renderer import Renderer, columns
from kemonoke.core.game import CHANCE, CLOCK, Said
from kemonoke.core.localized import Language, Localized
from kemonoke.games.kemono.cards.guide import KemonoGuide
from kemonoke.games.kemono.cards.skills import Topic
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.facts import NO, YES
from kemonoke.games.kemono.rules.resolution import Ask
from kemonoke.games.kemono.rules.view import KemonoView, Reveal
from kemonoke.games.kemono.rules.vote import Verdict
from kemonoke.games.kemono.text import words

_IN_PLAY: Final = Localized("使うカード：{cards}", "In play: {cards}")
_YOUR_HAND: Final = Localized("あなたの手札：{cards}", "Your hand: {cards}")
_SPEECH: Final = Localized("{name}「{statement}」", '{name}: "{statement}"')
_AND: Final = Localized("と", " and ")
_CHANCE: Final = Localized("運", "chance")
_HAND_SIZE: Final = Localized("手札 {count}", "cards {count}")
_USES_LEFT: Final = Localized("スキル残り {count}", "skills left {count}")
_SHIELDED: Final = Localized("守り", "shielded")
_WEIGHT: Final = Localized("{count}票", "{count} votes")
_AGREED: Final = Localized("次へ", "ready to go on")
_VOTED: Final = Localized("投票ずみ", "has voted")
_VOTES_FOR: Final = Localized("席{seat}に投票", "votes for {seat}")
_ABSTAINS: Final = Localized("放棄", "abstains")
_CENTRE: Final = Localized("中央：{cards}", "Centre: {cards}")
_CAPTURED: Final = Localized("捕まった人：{names}", "Captured: {names}")


class KemonoRenderer(Renderer):
    def __init__(
        self, guide: KemonoGuide, language: Language = "en", names: Sequence[str] = ()
    ) -> None:
        super().__init__(guide, language, names)
        self._roles = {card.id: card for card in guide.roles}
        self._skills = {skill.id: skill for skill in guide.skills}

    def picture(self, view: KemonoView) -> str:
        lines = [f"== {self.read(words.PHASES[view.phase])}"]
        if view.reveal and view.reveal.verdict:
            return "\n".join([*lines, *self._verdict(view.reveal, view.reveal.verdict)])
        if view.phase == "ready":
            lines.append(self.format(_IN_PLAY, cards=self._deck(view.deck)))
        lines += self._players(view)
        if view.skills_used_up:
            lines.append(self.read(words.TERMS["skills-used-up"]))
        elif view.phase == "skills" and view.ask is None:
            lines += (f"* {self.card(s.id)}" for s in view.skills if s.taken_by is None)
        if view.hand:
            role = view.identity and self._identity(view.identity.role, view.identity.sign)
            hand = self.format(_YOUR_HAND, cards=self._cards(view.hand))
            lines.append(f"{hand} -> {role}" if role else hand)
        return "\n".join([*lines, *(self._ask(view.ask, view.history) if view.ask else ())])

    def event(self, event: events.Event) -> str | None:
        match event:
            case events.Acted(actor) if actor == CLOCK:
                return self._sentence("timed-out")
            case events.Dealt(place, card) if card:
                return self._sentence("dealt", card=self._cards([card]), place=self._place(place))
            case events.Used(seat, skill, targets):
                return self._sentence(
                    "used-on" if targets else "used",
                    name=self.who(seat),
                    skill=self.read(self._skills[skill].name),
                    targets=self.listed(map(self.who, targets)),
                )
        effect = self._effect(event)
        return effect and f"  {effect}"

    def said(self, said: Said) -> str:
        verb, *rest = said.statement.split()
        if verb in ("because", "challenge"):
            reason = self._spoken(words.REASONS[rest[0]], rest, said.seat)
            statement = self.format(words.STATEMENTS[verb], reason=reason)
        else:
            form = "propose-on" if verb == "propose" and rest[1:] else verb
            statement = self._spoken(words.STATEMENTS[form], [verb, *rest], said.seat)
        return self.format(_SPEECH, name=self.who(said.seat), statement=statement)

    def _spoken(self, sentence: Localized, parts: list[str], speaker: int) -> str:
        """A blank such as `{card2}` names how to word which part of the statement."""
        voice = {name: self.read(text) for name, text in words.PLAIN_VOICE.items()}

        def player(part: str, own: str, other: str = "{name}") -> str:
            return voice[own] if int(part) == speaker else other.format(name=self.who(int(part)))

        wordings: dict[str, Callable[[list[str]], str]] = {
            "seat": lambda rest: player(rest[0], "I"),
            "whom": lambda rest: player(rest[0], "me"),
            "whose": lambda rest: player(rest[0], "my", voice["whose"]),
            "seats": lambda rest: self.format(_AND).join(player(part, "me") for part in rest),
            "role": lambda rest: self.read(words.ROLES[rest[0]]).lower(),
            "sign": lambda rest: self.read(words.SIGNS[rest[0]]),
            "card": lambda rest: self._cards(rest[:1]),
            "cards": self._cards,
            "place": lambda rest: self._place(rest[0]),
            "skill": lambda rest: self.read(self._skills[rest[0]].name),
        }

        def filled(blank: re.Match[str]) -> str:
            name, at = blank.groups()
            return wordings[name](parts[int(at) :]) if at else voice[name]

        return re.sub(r"\{([a-zI]+)(\d?)\}", filled, self.read(sentence))

    def card(self, card: str) -> str | None:
        if skill := self._skills.get(card):
            head = f"{self.read(skill.name)} ({card}){self.label(skill.label)}"
            return "\n  ".join(
                [f"{head}: {self.read(skill.text)}", *self.printed_lines(skill.printed)]
            )
        if role := self._roles.get(card):
            values = (words.ROLES[role.role], words.SIGNS[role.sign], words.MEDALS[role.medal])
            head = f"{self._cards([card])} ({card}): {self.listed(map(self.read, values))}"
            return "\n  ".join([head, *self.printed_lines(role.printed)])
        return None

    def labels(self) -> Iterable[str | None]:
        return (skill.label for skill in self._skills.values())

    def names(self) -> dict[str, Localized]:
        roles = {card.id: Localized(card.name, card.name_en) for card in self._roles.values()}
        return roles | {skill.id: skill.name for skill in self._skills.values()}

    def _sentence(self, key: str, **values: object) -> str:
        return self.format(words.EVENTS[key], **values)

    def _effect(self, event: events.Event) -> str | None:
        """The sentence for an event that happens within a skill."""
        match event:
            case events.Acted(actor, step) if step.startswith("hand "):
                return self._sentence("by-hand", name=self.who(actor), move=self._hand_move(step))
            case events.Seen(place, card, by):
                key = "shown" if by is None else "seen" if card else "seen-secretly"
                return self._sentence(key, place=self._place(place), card=self._cards([card]))
            case events.Moved(place, card, to):
                places = {"place": self._place(place), "to": self._place(to)}
                return self._sentence("moved", card=self._cards([card]), **places)
            case events.Gathered(gathered):
                return self._sentence("gathered", places=self.listed(map(self._place, gathered)))
            case events.Told(question, answer):
                return self._told(question, answer)
            case events.Marked(seat, marker):
                return self._sentence("marked", name=self.who(seat), marker=self._marker(marker))
            case events.Shielded(seat):
                return self._sentence("shielded", place=self._place(seat))
            case events.Weighed(seat, weight):
                key = "weighed-one" if weight == 1 else "weighed"
                return self._sentence(key, name=self.who(seat), weight=weight)
        return None

    def _told(self, question: events.Question, answer: str | None) -> str:
        names, topic = self.listed(map(self.who, question.seats)), words.TOPICS[question.topic]
        if answer is None:
            return self._sentence("told-secretly", names=names, topic=topic)
        if len(question.seats) == 2:
            key = "told-same" if answer == YES else "told-different"
            return self._sentence(key, names=names, topic=topic)
        key = "told-not" if question.equals is not None and answer == NO else "told"
        value = self._value(question.topic, question.equals or answer)
        return self._sentence(key, names=names, topic=topic, value=value)

    def _value(self, topic: Topic, value: str) -> str:
        if topic == "card":
            return self._cards([value])
        # In the middle of a skill a hand may be empty. Its role and team are then "none" too.
        return self.read(words.VALUES[topic].get(value, words.SIGNS["none"]))

    def _cards(self, cards: Iterable[str | None]) -> str:
        known, unseen = (self._roles.get(card or "") for card in cards), words.TERMS["unseen-card"]
        return self.listed(self.read(Localized(c.name, c.name_en) if c else unseen) for c in known)

    def _marker(self, marker: str) -> str:
        """An owner's skill may lay a marker of any name, which is shown as it is."""
        return self.read(words.MARKERS.get(marker) or words.SIGNS.get(marker, Localized.of(marker)))

    def _identity(self, role: str, sign: str) -> str:
        return self.format(words.TERMS["identity"], role=words.ROLES[role], sign=words.SIGNS[sign])

    def _deck(self, deck: Sequence[str]) -> str:
        return self.listed(f"{self._cards([c])} x{deck.count(c)}" for c in dict.fromkeys(deck))

    def _place(self, place: int | str) -> str:
        if isinstance(place, int) or place.isdigit():
            return self.format(words.PLACES["hand"], name=self.who(int(place)))
        if place in words.POSITIONS:
            return self.format(words.PLACES["centre-position"], position=words.POSITIONS[place])
        return self.read(words.PLACES[place])

    def _hand_move(self, step: str) -> str:
        _, verb, *operands = step.split()
        if verb == "mark":
            details = [self._marker(operands[0]), self.who(int(operands[1]))]
        else:
            details = list(map(self._place, operands))
        move = self.read(words.HAND_MOVES[verb])
        return f"{move} ({self.listed(details)})" if details else move

    def _players(self, view: KemonoView) -> list[str]:
        rows = []
        for seat, player in enumerate(view.players):
            notes = (
                *map(self._marker, player.markers),
                player.shielded and self.read(_SHIELDED),
                player.weight != 1 and self.format(_WEIGHT, count=player.weight),
                player.agreed and self.read(_AGREED),
                player.voted and self.read(_VOTED),
            )
            hand_size = self.format(_HAND_SIZE, count=player.cards)
            rows.append(
                [
                    self.who(seat),
                    self._cards(view.reveal.hands[seat]) if view.reveal else hand_size,
                    self.format(_USES_LEFT, count=player.uses_left),
                    " ".join(f"[{note}]" for note in notes if note),
                ]
            )
        return columns(rows)

    def _ask(self, ask: Ask, history: Sequence[events.Event]) -> Iterator[str]:
        if ask.purpose == "by-hand":
            *_, used = (event for event in history if isinstance(event, events.Used))
            yield f"* {self.card(used.skill)}"
        picker = self.read(_CHANCE) if ask.picker == CHANCE else self.who(ask.picker)
        where = "" if ask.area is None else f" ({self._place(ask.area)})"
        yield f"{picker}: {self.read(words.PROMPTS[ask.purpose])}{where}"
        yield from (f"  ({n}) {self.read(option)}" for n, option in enumerate(ask.options, 1))

    def _verdict(self, reveal: Reveal, verdict: Verdict) -> Iterator[str]:
        rows = []
        for seat, fate in enumerate(verdict.fates):
            result = words.TERMS["wins" if seat in verdict.winners else "loses"]
            rows.append([self.who(seat), self.format(result, fate=words.FATES[fate])])
        for seat, row in enumerate(columns(rows)):
            role, ballot = (
                self._identity(verdict.roles[seat], verdict.signs[seat]),
                verdict.ballots[seat],
            )
            vote = self.format(_ABSTAINS if ballot is None else _VOTES_FOR, seat=ballot)
            yield row
            yield f"    {self._cards(reveal.hands[seat])} -> {self.listed([role, vote])}"
        yield self.format(_CENTRE, cards=self._cards(filter(None, reveal.centre)))
        yield self.format(_CAPTURED, names=self.listed(map(self.who, verdict.captured)))
