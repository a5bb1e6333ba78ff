"""A Kemono set's columns, and its cards to and from rows: one for each role card and skill."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal, get_args

from kemonoke.core.localized import Language, Localized
from kemonoke.formats.references import PREFIX, exact
from kemonoke.formats.sheet import (
    FACE_COLUMNS,
    LABELS,
    SHARED_COLUMNS,
    Row,
    Sheet,
    spelt,
)
from kemonoke.formats.table import Columns
from kemonoke.games.kemono.cards.card_set import MAX_CARDS, PLAYERS, CardSet
from kemonoke.games.kemono.cards.effect_parser import parse_script
from kemonoke.games.kemono.cards.skills import Effect, Either, If, Script, Skill, Tell
from kemonoke.games.kemono.rules.roles import Medal, Role, RoleCard, Sign
from kemonoke.games.kemono.text import words
from kemonoke.games.kemono.text.card_text import skill_text

COLUMNS: Columns = {
    **SHARED_COLUMNS,
    "role": ("役職",),
    "sign": ("じゃんけん",),
    "medal": ("メダル",),
    "copies": ("枚数",),
    **{f"{players}p": (f"{players}人",) for players in PLAYERS},
    "effect": ("効果",),
    **FACE_COLUMNS,
}
NUMBER_COLUMNS = ("copies", *(f"{players}p" for players in PLAYERS))
KINDS = {"role": ("役職",), "skill": ("スキル",)}
ROLES: Mapping[Role, tuple[str, ...]] = {role: (words.ROLES[role].ja,) for role in get_args(Role)}
SIGNS: Mapping[Sign | Literal["absolute"], tuple[str, ...]] = {
    **{sign: (words.SIGNS[sign].ja,) for sign in get_args(Sign)},
    "absolute": ("絶対",),
}
MEDALS: Mapping[Medal, tuple[str, ...]] = {
    medal: (words.MEDALS[medal].ja,) for medal in get_args(Medal)
}
KEYWORDS: Mapping[str, Mapping[Any, tuple[str, ...]]] = {
    "kind": KINDS,
    "role": ROLES,
    "sign": SIGNS,
    "medal": MEDALS,
    "label": LABELS,
}


def cards_in(sheet: Sheet) -> tuple[CardSet, list[Row]]:
    """Checks each cell, but not the whole set. Returns rows in `CardSet.problems` order."""
    kinds = [(row, row.word("kind", "a kind of card", KINDS)) for row in sheet.rows]
    # One more than a set may hold is enough to refuse it.
    role_rows, skill_rows = (
        [row for row, its_kind in kinds if its_kind == kind][: MAX_CARDS + 1] for kind in KINDS
    )
    roles = tuple(map(_role_card, role_rows))
    ids = _ids_by_name(roles)
    return CardSet(roles, tuple(_skill(row, ids) for row in skill_rows)), role_rows + skill_rows


def card_cells(cards: CardSet, language: Language = "en") -> list[dict[str, Any]]:
    """Each card's cells by column, in a standard spelling. Role cards come first."""
    names = _unambiguous_names(cards.roles)
    ids = _ids_by_name(cards.roles)

    def reference(card: str) -> str:
        """A deleted card's id may be another card's name."""
        return exact(card) if card in ids or card.startswith(PREFIX) else card

    def cells(card: RoleCard | Skill, **own: Any) -> dict[str, Any]:
        defaults = {f"{n}p": copies for n, copies in zip(PLAYERS, card.recommended, strict=False)}
        shared = {name: getattr(card, name) or None for name in ("id", "name", "name_en")}
        face = {"printed": card.printed, "picture": card.picture}
        keywords = {
            name: spelt(own[name], KEYWORDS[name], language) for name in own if name in KEYWORDS
        }
        return dict.fromkeys(COLUMNS) | shared | defaults | face | own | keywords

    def role_cells(card: RoleCard) -> dict[str, Any]:
        sign = "absolute" if card.absolute else card.sign
        return cells(
            card, kind="role", role=card.role, sign=sign, medal=card.medal, copies=card.copies
        )

    def skill_cells(skill: Skill) -> dict[str, Any]:
        script = replace(skill.script, effects=_with_cards_as(reference, skill.script.effects))
        effect = skill_text(script, names)[language]
        return cells(skill, kind="skill", effect=effect, label=skill.label)

    return [*map(role_cells, cards.roles), *map(skill_cells, cards.skills)]


def _unambiguous_names(roles: tuple[RoleCard, ...]) -> dict[str, str]:
    """By id, the names that could mean no other card."""
    uses = Counter(word for card in roles for word in {card.id, card.name})
    return {
        card.id: card.name
        for card in roles
        if uses[card.name] == 1 and card.name != card.id and not card.name.startswith(PREFIX)
    }


def _ids_by_name(roles: tuple[RoleCard, ...]) -> dict[str, str]:
    return {name: card for card, name in _unambiguous_names(roles).items()}


def _with_cards_as(word: Callable[[str], str], effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects, with each role card that they name written as `word` gives it."""

    def changed(effect: Effect) -> Effect:
        within = partial(_with_cards_as, word)
        if isinstance(effect, Either):
            return replace(effect, options=tuple(map(within, effect.options)))
        if isinstance(effect, If):
            effect = replace(effect, then=within(effect.then), otherwise=within(effect.otherwise))
        if isinstance(effect, If | Tell) and effect.fact.topic == "card" and effect.fact.equals:
            return replace(effect, fact=replace(effect.fact, equals=word(effect.fact.equals)))
        return effect

    return tuple(map(changed, effects))


def _role_card(row: Row) -> RoleCard:
    _must_have(row, "役職カード", "role card", "role", "sign", "copies")
    row.must_be_empty(["effect"], "役職カード", "role card")
    sign = row.word("sign", "a sign", SIGNS)
    copies = row.whole_number("copies")
    return RoleCard(
        id=row.id() or "",
        name=row.name("name") or "",
        name_en=row.name("name_en") or "",
        role=row.word("role", "a role", ROLES) or "citizen",
        sign="none" if sign is None or sign == "absolute" else sign,
        medal=row.word("medal", "a medal", MEDALS) or "bronze",
        copies=1 if copies is None else copies,
        absolute=sign == "absolute",
        recommended=_recommended(row, default=0),
        printed=row.wording("printed"),
        picture=row.name("picture"),
    )


def _skill(row: Row, card_ids: Mapping[str, str]) -> Skill:
    _must_have(row, "スキル", "skill", "effect")
    row.must_be_empty(["role", "sign", "medal"], "スキル", "skill")
    return Skill(
        id=row.id() or "",
        name=row.name("name") or "",
        name_en=row.name("name_en") or "",
        script=row.read("effect", lambda cell: parse_script(cell, card_ids)) or Script(None, ()),
        label=row.word("label", "a label", KEYWORDS["label"]),
        recommended=_recommended(row, default=1),
        printed=row.wording("printed"),
        picture=row.name("picture"),
    )


def _must_have(row: Row, ja: str, en: str, *columns: str) -> None:
    for column in columns:
        if not row.cells.get(column):
            row.complain(column, Localized(f"{ja}には必要です", f"a {en} needs this"))
            row.spoilt.add(column)


def _recommended(row: Row, default: int) -> tuple[int, ...]:
    counts = (row.whole_number(f"{players}p") for players in PLAYERS)
    return tuple(default if count is None else count for count in counts)
