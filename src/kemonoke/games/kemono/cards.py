"""A set: the box of role cards and skills, and what makes one playable."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, get_args

from kemonoke.core.errors import did_you_mean, one_of, quoted
from kemonoke.core.ids import id_problem
from kemonoke.games.kemono import skills as words
from kemonoke.games.kemono.roles import Role, RoleCard, Sign, Team
from kemonoke.games.kemono.skills import Cards, Effect, Fact, Script, Skill, Where

PLAYERS: Final = range(3, 8)
MOST_EFFECTS: Final = 12
MOST_OPTIONS: Final = 4
MOST_CARDS: Final = 100


@dataclass(frozen=True, slots=True)
class CardSet:
    roles: tuple[RoleCard, ...]
    skills: tuple[Skill, ...]

    def recommended_deck(self, players: int) -> list[str]:
        column = PLAYERS.index(players)
        return [card.id for card in self.roles for _ in range(card.recommended[column])]

    def recommended_skills(self, players: int) -> list[str]:
        return [skill.id for skill in self.skills if skill.recommended[PLAYERS.index(players)]]

    def box_problems(self, cards: Sequence[str]) -> Iterator[str]:
        """Why these role cards cannot all come from the box."""
        box = {card.id: card.copies for card in self.roles}
        for card, copies in Counter(cards).items():
            if card not in box:
                yield f"{quoted(card)} is no role card{did_you_mean(card, box)}"
            elif copies > box[card]:
                yield f"{copies} copies of {card}, but the box has {box[card]}"

    def problems(self) -> Iterator[tuple[int, str, str]]:
        """(index, column, problem) for all that would make the set unplayable; roles first."""
        cards: list[RoleCard | Skill] = [*self.roles, *self.skills]
        if len(cards) > MOST_CARDS:
            yield MOST_CARDS, "id", f"a set holds at most {MOST_CARDS} kinds of card"
            return
        for index, card in enumerate(cards):
            if problem := id_problem(card.id, [other.id for other in cards[:index]]):
                yield index, "id", problem
            copies = card.copies if isinstance(card, RoleCard) else 1
            if len(card.recommended) != len(PLAYERS) or not all(
                0 <= count <= copies for count in card.recommended
            ):
                yield index, "copies", f"each table size may use 0 to {copies} of this card"
        for index, role in enumerate(self.roles):
            if role.sign != "none" and (role.absolute or role.role == "fennec"):
                yield index, "sign", "this card takes its sign from the other card; use none"
            if role.sign == "none" and role.role in ("raccoon", "cow") and not role.absolute:
                yield index, "sign", f"the rules give no role to a {role.role} with no sign"
            if role.absolute and role.role != "raccoon":
                yield index, "sign", "only a raccoon can be absolute"
        for (_, one), (index, other) in combinations(enumerate(self.roles), 2):
            tied = one.sign == other.sign != "none" and one.medal == other.medal
            if tied and one.role != other.role:
                yield index, "medal", f"it ties with {one.id}; give one of them another medal"
        for index, skill in enumerate(self.skills, len(self.roles)):
            for problem in _script_problems(skill.script, [role.id for role in self.roles]):
                yield index, "effect", problem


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


def _script_problems(script: Script, cards: Collection[str]) -> Iterator[str]:
    effects = list(words.every_effect(script.effects))
    if not 1 <= len(effects) <= MOST_EFFECTS:
        yield f"a skill has 1 to {MOST_EFFECTS} effects, not {len(effects)}"
        return
    pair = script.naming in ("two", "two-others")
    several = {"everyone", "others", *(["them"] if pair else [])}
    for effect in effects:
        places, single = _places(effect)
        if script.naming is None and "them" in places:
            yield '"them" is nobody; begin with whom to choose, as in "Choose one other player."'
        if not pair and {"first", "second"} & set(places):
            yield '"the first" and "the second" need "Choose two players."'
        if several & set(single):
            yield "a swap, a match and an if are about single players, not several at once"
        match effect:
            case words.Look(cards=which) | words.Move(cards=which):
                yield from _cards_problems(which)
            case words.Swap():
                yield from _cards_problems(effect.cards)
                yield from _cards_problems(effect.other)
            case words.Tell(fact=fact) | words.If(fact=fact):
                yield from _fact_problems(fact, cards, yes_or_no=effect.verb == "if")
            case words.Weigh(weight=weight) if not 0 <= weight <= 9:
                yield "a ballot counts 0 to 9"
            case words.Mark(marker=marker) if not 1 <= len(marker) <= 20:
                yield "a marker's name has 1 to 20 characters"
            case words.Either(options=options) if not 2 <= len(options) <= MOST_OPTIONS:
                yield f"a choice has 2 to {MOST_OPTIONS} options"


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
        case words.Either():
            return [], []
    return [effect.who], []


def _cards_problems(cards: Cards) -> Iterator[str]:
    if not 1 <= cards.count <= 3:
        yield "an effect handles 1 to 3 cards, or all"
    if cards.picking == "holder" and cards.where in ("centre", "discards"):
        yield f"nobody holds the {cards.where}; use random cards or cards of your choice"


def _fact_problems(fact: Fact, cards: Collection[str], *, yes_or_no: bool) -> Iterator[str]:
    values = {"card": cards, "role": get_args(Role), "team": get_args(Team), "sign": get_args(Sign)}
    known = values[fact.topic]
    if fact.equals is not None and fact.equals not in known:
        yield f"{quoted(fact.equals)} is no {fact.topic}; use {one_of(known or ['a role card'])}"
    if fact.equals is not None and fact.other is not None:
        yield "a fact is compared with a value or with another hand, not both"
    if fact.equals is None and fact.other is None and (yes_or_no or fact.topic == "card"):
        yield "this fact needs something to be compared with"
