"""Kemono's table, cards, events and statements as text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from kemonoke.adapters.renderer import Phrases, Renderer, columns
from kemonoke.core.game import CHANCE, CLOCK, Said
from kemonoke.core.localized import Language, Localized
from kemonoke.games.kemono.cards.guide import KemonoGuide
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.facts import NO, YES
from kemonoke.games.kemono.rules.resolution import Ask
from kemonoke.games.kemono.rules.view import KemonoView, Reveal
from kemonoke.games.kemono.rules.vote import Verdict

TERMS: Final[Phrases] = {
    "citizen": ("市民", "citizen"),
    "raccoon": ("アライグマ", "raccoon"),
    "fennec": ("フェネック", "fennec"),
    "cow": ("牛", "cow"),
    "village": ("市民", "village"),
    "rock": ("グー", "rock"),
    "scissors": ("チョキ", "scissors"),
    "paper": ("パー", "paper"),
    "none": ("なし", "no sign"),
    "north": ("N極", "N pole"),
    "south": ("S極", "S pole"),
    "gold": ("金", "gold"),
    "silver": ("銀", "silver"),
    "bronze": ("銅", "bronze"),
    "card": ("カード", "card"),
    "role": ("役職", "role"),
    "team": ("陣営", "team"),
    "sign": ("じゃんけん", "sign"),
    YES: ("はい", "yes"),
    NO: ("いいえ", "no"),
}
PLACES: Final[Phrases] = {
    "left": ("中央の左", "the centre (left)"),
    "middle": ("中央のまんなか", "the centre (middle)"),
    "right": ("中央の右", "the centre (right)"),
    "centre": ("中央", "the centre"),
    "discards": ("捨て札", "the discards"),
}
PHASES: Final[Phrases] = {
    "deal": ("配っています", "Dealing"),
    "ready": ("手札を確認しよう", "Look at your hand"),
    "skills": ("スキルと話し合い", "Skills and talk"),
    "talk": ("話し合いのみ", "Talk only"),
    "vote": ("投票（相談はなし）", "Vote, in silence"),
    "reveal": ("結果", "The reveal"),
}
PURPOSES: Final[Phrases] = {
    "see": ("{}から見るカードを選ぶ", "picks a card to see from {}"),
    "show": ("{}から公開するカードを選ぶ", "picks a card to show from {}"),
    "move": ("{}から動かすカードを選ぶ", "picks a card to move from {}"),
    "discard": ("{}から捨てるカードを選ぶ", "picks a card to discard from {}"),
    "swap": ("{}から交換するカードを選ぶ", "picks a card to swap from {}"),
}
HAND_MOVES: Final[Phrases] = {
    "see": ("{}から1枚見る", "see a card in {}"),
    "see-all": ("{}をすべて見る", "see every card in {}"),
    "take": ("{}から1枚取る", "take a card from {}"),
    "discard": ("{}から1枚捨てる", "discard a card from {}"),
    "swap": ("{}と{}を1枚ずつ交換する", "swap a card between {} and {}"),
    "mark": ("{1}に「{0}」のマーカーを置く", "mark {1}: {0}"),
    "done": ("おわり", "done"),
}
CLAIMS: Final[Phrases] = {
    "role": ("わたしは{}です", "I am a {}"),
    "cards": ("手札は{}です", "I hold {}"),
    "saw": ("{1}で{0}を見ました", "I saw {0} in {1}"),
    "suspect": ("{}があやしい", "I suspect {}"),
    "trust": ("{}を信じます", "I trust {}"),
    "ask": ("{}、あなたの役職は？", "{}, what are you?"),
    "abstain": ("みんなで投票を放棄しよう", "Let us all abstain"),
}
FATES: Final[Phrases] = {
    "caught-one": ("勝ち：捕まえた", "wins: caught one"),
    "caught-none": ("負け：逃がした", "loses: caught none"),
    "got-away": ("勝ち：アライグマは無事", "wins: raccoons free"),
    "found-out": ("負け：アライグマ捕獲", "loses: raccoon caught"),
    "peace-kept": ("勝ち：平和村", "wins: peace kept"),
    "peace-broken": ("負け：平和村で投票", "loses: peace broken"),
    "noticed": ("勝ち：票が入った", "wins: got a vote"),
    "ignored": ("負け：票がない", "loses: got no vote"),
}


class KemonoRenderer(Renderer):
    def __init__(
        self, guide: KemonoGuide, language: Language = "en", names: Sequence[str] = ()
    ) -> None:
        super().__init__(guide, language, names)
        self._roles = {card.id: card for card in guide.roles}
        self._skills = {skill.id: skill for skill in guide.skills}

    def picture(self, view: KemonoView) -> str:
        lines = [f"== {self.word(PHASES, view.phase)}"]
        if view.reveal and view.reveal.verdict:
            return "\n".join([*lines, *self._verdict(view.reveal, view.reveal.verdict)])
        if view.phase == "ready":
            lines.append(self.say("使うカード：", "In play: ") + self._deck(view.deck))
        lines += self._players(view)
        if view.phase == "skills" and view.ask is None:
            lines += self._free_skills(view)
        if view.hand:
            role = view.identity and self._role(view.identity.role, view.identity.sign)
            hand = self.say("あなたの手札：", "Your hand: ") + self.cards(view.hand)
            lines.append(f"{hand} -> {role}" if role else hand)
        return "\n".join([*lines, *(self._ask(view.ask, view.history) if view.ask else ())])

    def event(self, event: events.Event) -> str | None:
        match event:
            case events.Acted(actor) if actor == CLOCK:
                return self.say("時間切れ", "Time runs out")
            case events.Acted(actor, step) if step.startswith("hand "):
                who, move = self.who(actor), self._hand_move(step)
                return self.say(f"  {who}の手動：{move}", f"  {who}, by hand: {move}")
            case events.Used(seat, skill, targets):
                user, name = self.who(seat), self.read(self._skills[skill].name)
                on = f" -> {self.listed(map(self.who, targets))}" if targets else ""
                return self.say(f"{user}が「{name}」{on}", f"{user} uses {name}{on}")
            case events.Dealt(place, card) if card:
                told = ("{0}に配られた：{1}", "Dealt to {0}: {1}")
                return self.say(*told).format(self._place(place), self.cards([card]))
            case events.Seen(place, card, by):
                where, what = self._place(place), self.cards([card])
                if by is None:
                    return self.say(f"  {where}から{what}を公開", f"  shown from {where}: {what}")
                return self.say(f"  {where}の{what}を見た", f"  seen in {where}: {what}")
            case events.Moved(place, card, to):
                return f"  {self.cards([card])}: {self._place(place)} -> {self._place(to)}"
            case events.Gathered(places):
                shuffled = self.listed(map(self._place, places))
                return self.say(f"  {shuffled}を混ぜた", f"  shuffled together: {shuffled}")
            case events.Told(question, answer):
                return f"  {self._question(question)}: {self._term(answer or '?')}"
            case events.Marked(seat, marker):
                who, mark = self.who(seat), self._term(marker)
                return self.say(f"  {who}に「{mark}」のマーカー", f"  {who} is marked: {mark}")
            case events.Shielded(seat):
                return self.say(f"  {self.who(seat)}は守られた", f"  {self.who(seat)} is shielded")
            case events.Weighed(seat, weight):
                who = self.who(seat)
                return self.say(f"  {who}の票は{weight}票", f"  {who} has {weight} votes")
        return None

    def said(self, said: Said) -> str:
        match said.statement.split():
            case ["role" as form, role]:
                about = [self._term(role)]
            case ["cards" as form, *cards]:
                about = [self.cards(cards)]
            case ["saw" as form, place, *cards]:
                about = [self.cards(cards), self._place(place)]
            case [form, *seats]:
                about = [self.who(int(seat)) for seat in seats]
        claim = self.word(CLAIMS, form).format(*about)
        return self.who(said.seat) + self.say(f"「{claim}」", f': "{claim}"')

    def card(self, card: str) -> str | None:
        if skill := self._skills.get(card):
            head = f"{self.read(skill.name)} ({card}){self.label(skill.label)}"
            return "\n  ".join([f"{head}: {self.read(skill.text)}", *self.wording(skill.printed)])
        if role := self._roles.get(card):
            values = self.listed(map(self._term, (role.role, role.sign, role.medal)))
            head = f"{self.cards([card])} ({card})"
            return "\n  ".join([f"{head}: {values}", *self.wording(role.printed)])
        return None

    def labels(self) -> Iterable[str | None]:
        return (skill.label for skill in self._skills.values())

    def names(self) -> dict[str, Localized]:
        roles = {card.id: Localized(card.name, card.name_en) for card in self._roles.values()}
        return roles | {skill.id: skill.name for skill in self._skills.values()}

    def cards(self, cards: Iterable[str | None]) -> str:
        known = (self._roles.get(card or "") for card in cards)
        unseen = self.say("1枚", "a card")
        return self.listed(self.read(Localized(c.name, c.name_en)) if c else unseen for c in known)

    def _term(self, word: str) -> str:
        return self.word(TERMS, word)

    def _role(self, role: str, sign: str) -> str:
        role, sign = self._term(role), self._term(sign)
        return self.say(f"{role}【{sign}】", f"{role} ({sign})")

    def _deck(self, deck: Sequence[str]) -> str:
        return self.listed(f"{self.cards([c])} x{deck.count(c)}" for c in dict.fromkeys(deck))

    def _place(self, place: int | str) -> str:
        if isinstance(place, str) and not place.isdigit():
            return self.word(PLACES, place)
        who = self.who(int(place))
        return self.say(f"{who}の手札", f"the hand of {who}")

    def _hand_move(self, step: str) -> str:
        _, verb, *words = step.split()
        if verb == "mark":
            return self.word(HAND_MOVES, verb).format(self._term(words[0]), self.who(int(words[1])))
        return self.word(HAND_MOVES, verb).format(*map(self._place, words))

    def _question(self, question: events.Question) -> str:
        whose, topic = self.listed(map(self.who, question.seats)), self._term(question.topic)
        if len(question.seats) == 2:
            return self.say(f"{whose}の{topic}は同じ？", f"the same {topic} for {whose}?")
        subject = self.say(f"{whose}の{topic}", f"the {topic} of {whose}")
        if (equals := question.equals) is None:
            return subject
        value = self.cards([equals]) if question.topic == "card" else self._term(equals)
        return self.say(f"{subject}は{value}？", f"is {subject} {value}?")

    def _players(self, view: KemonoView) -> list[str]:
        rows = []
        for seat, player in enumerate(view.players):
            cards, uses, weight = player.cards, player.uses_left, player.weight
            notes = (
                *map(self._term, player.markers),
                player.shielded and self.say("守り", "shielded"),
                weight != 1 and self.say(f"{weight}票", f"{weight} votes"),
                player.agreed and self.say("次へ", "ready to go on"),
                player.voted and self.say("投票ずみ", "has voted"),
            )
            held = self.say(f"手札 {cards}", f"cards {cards}")
            rows.append(
                [
                    self.who(seat),
                    self.cards(view.reveal.hands[seat]) if view.reveal else held,
                    self.say(f"スキル残り {uses}", f"skills left {uses}"),
                    " ".join(f"[{note}]" for note in notes if note),
                ]
            )
        return columns(rows)

    def _free_skills(self, view: KemonoView) -> Iterator[str]:
        for skill in view.skills:
            if skill.taken_by is None:
                yield f"* {self.card(skill.id)}"

    def _ask(self, ask: Ask, history: Sequence[events.Event]) -> Iterator[str]:
        picker = self.say("運", "chance") if ask.picker == CHANCE else self.who(ask.picker)
        deed = self.say("選ぶ", "chooses")
        if ask.purpose == "by-hand":
            *_, used = (event for event in history if isinstance(event, events.Used))
            yield f"* {self.card(used.skill)}"
            deed = self.say("1手ずつ手動で解決する", "resolves it by hand, a move at a time")
        elif ask.area is not None and ask.purpose in PURPOSES:
            deed = self.word(PURPOSES, ask.purpose).format(self._place(ask.area))
        yield self.say(f"{picker}が{deed}", f"{picker} {deed}")
        yield from (f"  ({n}) {self.read(option)}" for n, option in enumerate(ask.options, 1))

    def _verdict(self, reveal: Reveal, verdict: Verdict) -> Iterator[str]:
        rows = []
        for seat, ballot in enumerate(verdict.ballots):
            role = self._role(verdict.roles[seat], verdict.signs[seat])
            pointed = (f"席{ballot}に投票", f"votes for {ballot}")
            vote = self.say("放棄", "abstains") if ballot is None else self.say(*pointed)
            rows.append([self.who(seat), role, vote, self.word(FATES, verdict.fates[seat])])
        for row, hand in zip(columns(rows), reveal.hands, strict=True):
            yield from (row, f"    {self.cards(hand)}")
        yield self.say("中央：", "Centre: ") + self.cards(filter(None, reveal.centre))
        yield self.say("捕まった人：", "Captured: ") + self.listed(map(self.who, verdict.captured))
