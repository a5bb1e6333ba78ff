"""A set: the box of role cards and skills, and what makes one playable."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, get_args

from kemonoke.core.ids import id_problem
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such, quoted, use_one_of
from kemonoke.games.kemono.cards import skills as words
from kemonoke.games.kemono.cards.skills import Cards, Effect, Fact, Script, Skill, Where
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import HAND_LIMIT, Role, RoleCard, Sign, Team

PLAYERS: Final = range(3, 8)
DEFAULT_PLAYERS: Final = 5
MAX_EFFECTS: Final = 12
MAX_OPTIONS: Final = 4
MAX_CARDS: Final = 100
MAX_COPIES: Final = 99


def deck_size(players: int) -> int:
    return HAND_LIMIT * players + len(CENTRE)


@dataclass(frozen=True, slots=True)
class CardSet:
    roles: tuple[RoleCard, ...]
    skills: tuple[Skill, ...]

    def recommended_deck(self, players: int) -> list[str]:
        return self._filled(self._column(players), players)

    def fitted_deck(self, deck: Sequence[str], players: int) -> list[str]:
        """The deck, changed as the recommended one changes between its table size and this."""
        was_for = min(PLAYERS, key=lambda count: abs(deck_size(count) - len(deck)))
        held, (old, new) = Counter(deck), map(self._column, (was_for, players))
        lacking = deck_size(players) - len(deck)
        held += Counter(list((new - old).elements())[: max(lacking, 0)])
        held -= Counter(list(((old - new) & held).elements())[: max(-lacking, 0)])
        return self._filled(held, players)

    def recommended_skills(self, players: int) -> list[str]:
        return [skill.id for skill in self.skills if skill.recommended[PLAYERS.index(players)]]

    def _column(self, players: int) -> Counter[str]:
        return Counter({card.id: card.recommended[PLAYERS.index(players)] for card in self.roles})

    def _filled(self, wanted: Counter[str], players: int) -> list[str]:
        """Brought to size as far as the box allows, keeping the box's proportions."""
        held = {card: min(wanted[card.id], card.copies) for card in self.roles}

        def share(card: RoleCard, change: float) -> tuple[float, bool]:
            return (held[card] + change) / card.copies, card.role != "raccoon"

        while sum(held.values()) > deck_size(players):
            held[max(filter(held.get, held), key=lambda card: (held[card], share(card, 0)))] -= 1
        for _ in range(deck_size(players) - sum(held.values())):
            if spare := [card for card in held if held[card] < card.copies]:
                held[min(spare, key=lambda card: share(card, 0.5))] += 1
        return [card.id for card, copies in held.items() for _ in range(copies)]

    def box_problems(self, cards: Sequence[str]) -> Iterator[Localized]:
        """Why these role cards cannot all come from the box."""
        box = {card.id: card for card in self.roles}
        for card, copies in Counter(cards).items():
            if card not in box:
                yield no_such(card, Localized("役職カード", "role card"), box)
            elif copies > box[card].copies:
                yield Localized(
                    f"{box[card].name}が{copies}枚ありますが、箱には{box[card].copies}枚です",
                    f"{copies} copies of {card}, but the box has {box[card].copies}",
                )

    def problems(self) -> Iterator[tuple[int, str, Localized]]:
        """(index, column, problem) for all that would make the set unplayable; roles first."""
        cards: list[RoleCard | Skill] = [*self.roles, *self.skills]
        if len(cards) > MAX_CARDS:
            problem = Localized(
                f"セットに入るカードは{MAX_CARDS}種類までです",
                f"a set holds at most {MAX_CARDS} kinds of card",
            )
            yield MAX_CARDS, "id", problem
            return
        for index, card in enumerate(cards):
            if wrong_id := id_problem(card.id, [other.id for other in cards[:index]]):
                yield index, "id", wrong_id
            yield from ((index, "copies", problem) for problem in _copies_problems(card))
        for index, role in enumerate(self.roles):
            yield from ((index, "sign", problem) for problem in _sign_problems(role))
        for (_, one), (index, other) in combinations(enumerate(self.roles), 2):
            tied = one.sign == other.sign != "none" and one.medal == other.medal
            if tied and one.role != other.role:
                problem = Localized(
                    f"{one.name}と引き分けになります。どちらかのメダルを変えてください",
                    f"it ties with {one.id}; give one of them another medal",
                )
                yield index, "medal", problem
        for index, skill in enumerate(self.skills, len(self.roles)):
            for problem in _script_problems(skill.script, [role.id for role in self.roles]):
                yield index, "effect", problem


def _copies_problems(card: RoleCard | Skill) -> Iterator[Localized]:
    copies, counts = card.copies if isinstance(card, RoleCard) else 1, card.recommended
    if not 0 <= copies <= MAX_COPIES:
        yield Localized(
            f"枚数は0から{MAX_COPIES}までです", f"a box holds 0 to {MAX_COPIES} of a card"
        )
    elif len(counts) != len(PLAYERS) or not all(0 <= count <= copies for count in counts):
        yield Localized(
            f"人数ごとに使う枚数は0から{copies}までです",
            f"each table size may use 0 to {copies} of this card",
        )


def _sign_problems(card: RoleCard) -> Iterator[Localized]:
    if card.sign != "none" and (card.absolute or card.role == "fennec"):
        yield Localized(
            "このカードのじゃんけんはもう1枚で決まるので、「なし」にします",
            "this card takes its sign from the other card; use none",
        )
    if card.sign == "none" and card.role in ("raccoon", "cow") and not card.absolute:
        yield Localized(
            "じゃんけんのないアライグマや牛は、ルールで役職が決まりません",
            f"the rules give no role to a {card.role} with no sign",
        )
    if card.absolute and card.role != "raccoon":
        yield Localized("「絶対」にできるのはアライグマだけです", "only a raccoon can be absolute")


def tells_targets_apart(script: Script) -> bool:
    """Whether it matters which of two targets is named first. A match reads the same both ways."""
    for effect in words.every_effect(script.effects):
        places = set(_places(effect)[0])
        symmetric = isinstance(effect, words.Tell | words.If) and places == {"first", "second"}
        if places & {"first", "second"} and not symmetric:
            return True
    return False


def places_in(script: Script) -> set[Where]:
    return {place for effect in words.every_effect(script.effects) for place in _places(effect)[0]}


def _script_problems(script: Script, cards: Collection[str]) -> Iterator[Localized]:
    effects = list(words.every_effect(script.effects))
    if not 1 <= len(effects) <= MAX_EFFECTS:
        yield Localized(
            f"効果の数は1から{MAX_EFFECTS}までです（いま{len(effects)}）",
            f"a skill has 1 to {MAX_EFFECTS} effects, not {len(effects)}",
        )
        return
    pair = script.naming in ("two", "two-others")
    several = {"everyone", "others", *(["them"] if pair else [])}
    for effect in effects:
        places, single = _places(effect)
        if script.naming is None and "them" in places:
            yield Localized(
                "「その人」がいません。はじめに「他プレイヤーひとりを選ぶ」などが必要です",
                '"them" is nobody; begin with whom to choose, as in "Choose one other player."',
            )
        if not pair and {"first", "second"} & set(places):
            yield Localized(
                "「ひとりめ」「ふたりめ」は、ふたりを選ぶスキルで使えます",
                '"the first" and "the second" need "Choose two players."',
            )
        if several & set(single):
            yield Localized(
                "交換、同じかどうか、条件には、何人もではなくひとりずつを指定します",
                "a swap, a match and an if are about single players, not several at once",
            )
        match effect:
            case words.Look(cards=which) | words.Move(cards=which):
                yield from _cards_problems(which)
            case words.Swap():
                yield from _cards_problems(effect.cards)
                yield from _cards_problems(effect.other)
            case words.Tell(fact=fact) | words.If(fact=fact):
                yield from _fact_problems(fact, cards, yes_or_no=effect.verb == "if")
            case words.Weigh(weight=weight) if not 0 <= weight <= 9:
                yield Localized("票は0票から9票までです", "a ballot counts 0 to 9")
            case words.Mark(marker=marker) if not 1 <= len(marker) <= 20:
                yield Localized(
                    "マーカーの名前は1字から20字までです", "a marker's name has 1 to 20 characters"
                )
            case words.Either(options=options) if not 2 <= len(options) <= MAX_OPTIONS:
                yield Localized(
                    f"選べる効果は2つから{MAX_OPTIONS}つまでです",
                    f"a choice has 2 to {MAX_OPTIONS} options",
                )


def _places(effect: Effect) -> tuple[list[Where], list[Where]]:
    """Every place that an effect mentions, and those of them that must be one hand."""
    match effect:
        case words.Look():
            return [effect.cards.where], []
        case words.Move():
            return [effect.cards.where, effect.to], []
        case words.Swap():
            both = [effect.cards.where, effect.other.where]
            return both, both
        case words.Shuffle():
            return list(effect.places), []
        case words.Tell(fact=fact) | words.If(fact=fact):
            hands: list[Where] = [fact.who] if fact.other is None else [fact.who, fact.other]
            return hands, hands if fact.other or effect.verb == "if" else []
        case words.Either() | words.ByHand():
            return [], []
    return [effect.who], []


def _cards_problems(cards: Cards) -> Iterator[Localized]:
    if not 1 <= cards.count <= 3:
        yield Localized(
            "カードは1枚から3枚までか、すべてです", "an effect handles 1 to 3 cards, or all"
        )
    if cards.picking == "holder" and cards.where in ("centre", "discards"):
        yield Localized(
            "中央と捨て札には持ち主がいません。ランダムか、あなたが選ぶようにします",
            f"nobody holds the {cards.where}; use random cards or cards of your choice",
        )


def _fact_problems(fact: Fact, cards: Collection[str], *, yes_or_no: bool) -> Iterator[Localized]:
    values = {"card": cards, "role": get_args(Role), "team": get_args(Team), "sign": get_args(Sign)}
    known = values[fact.topic]
    if fact.equals is not None and fact.equals not in known:
        problem = Localized(
            f"{quoted(fact.equals)} とは比べられません", f"{quoted(fact.equals)} is no {fact.topic}"
        )
        yield (problem + use_one_of(known or ["a role card"]))
    if fact.equals is not None and fact.other is not None:
        yield Localized(
            "比べる相手は、値かほかの手札のどちらかです",
            "a fact is compared with a value or with another hand, not both",
        )
    if fact.equals is None and fact.other is None and (yes_or_no or fact.topic == "card"):
        yield Localized(
            "何と比べるかを決めてください", "this fact needs something to be compared with"
        )
