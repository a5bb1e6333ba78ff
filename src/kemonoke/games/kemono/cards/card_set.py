"""A set: the box of role cards and skills, and what makes one playable."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final

from kemonoke.core.ids import id_problem
from kemonoke.core.localized import Localized
from kemonoke.core.messages import no_such
from kemonoke.games.kemono.cards.skill_checks import script_problems
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, RoleCard

PLAYERS: Final = range(3, 8)
DEFAULT_PLAYERS: Final = 5
MAX_CARDS: Final = 100
MAX_COPIES: Final = 99


def deck_size(players: int) -> int:
    return MAX_HAND_SIZE * players + len(CENTRE)


@dataclass(frozen=True, slots=True)
class CardSet:
    roles: tuple[RoleCard, ...]
    skills: tuple[Skill, ...]

    def recommended_deck(self, players: int) -> list[str]:
        return self._filled(self._column(players), players)

    def fitted_deck(self, deck: Sequence[str], players: int) -> list[str]:
        """Resizes a deck for `players`, adding or dropping cards as the recommended deck does."""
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
        """Brings a deck to size as far as the box allows, keeping the box's proportions."""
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
            for problem in script_problems(skill.script, [role.id for role in self.roles]):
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
