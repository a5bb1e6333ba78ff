"""A Kemono set: a table with a row for each role card and each skill."""

from collections.abc import Mapping
from typing import Any, Literal

from kemonoke.files.kemono_effects import parse_script
from kemonoke.files.sheet import SHARED_COLUMNS, Columns, Row, Sheet, find_header
from kemonoke.files.text import folded
from kemonoke.games.kemono.cards import PLAYERS, CardSet
from kemonoke.games.kemono.roles import Medal, Role, RoleCard, Sign
from kemonoke.games.kemono.skills import Label, Script, Skill
from kemonoke.games.kemono.text import skill_text

COLUMNS: Columns = {
    **SHARED_COLUMNS,
    "role": ("役職",),
    "sign": ("じゃんけん",),
    "medal": ("メダル",),
    "copies": ("枚数",),
    **{f"{players}p": (f"{players}人",) for players in PLAYERS},
    "effect": ("効果",),
    "label": ("出どころ",),
}
KINDS = {"role": ("役職",), "skill": ("スキル",)}
ROLES: Mapping[Role, tuple[str, ...]] = {
    "citizen": ("市民",),
    "raccoon": ("アライグマ",),
    "fennec": ("フェネック",),
    "cow": ("牛",),
}
SIGNS: Mapping[Sign | Literal["absolute"], tuple[str, ...]] = {
    "rock": ("グー",),
    "scissors": ("チョキ",),
    "paper": ("パー",),
    "none": ("なし",),
    "absolute": ("絶対",),
}
MEDALS: Mapping[Medal, tuple[str, ...]] = {"gold": ("金",), "silver": ("銀",), "bronze": ("銅",)}
LABELS: Mapping[Label, tuple[str, ...]] = {
    "printed": ("原文",),
    "printed-name": ("名前のみ原文",),
    "stand-in": ("代用",),
}


def is_card_set(text: str) -> bool:
    """Only a Kemono table has a column for roles beside one for signs."""
    found = find_header(text)
    headings = set(map(folded, found[2])) if found else set()
    return all(headings & {name, *COLUMNS[name]} for name in ("role", "sign"))


def read_card_set(text: str) -> CardSet:
    sheet = Sheet(text, COLUMNS)
    kinds = [row.word("kind", "a kind of card", KINDS) for row in sheet.rows]
    roles, skills = (
        [row for row, its_kind in zip(sheet.rows, kinds, strict=True) if its_kind == kind]
        for kind in KINDS
    )
    card_set = CardSet(tuple(map(_role_card, roles)), tuple(map(_skill, skills)))
    for index, column, problem in card_set.problems():
        (roles + skills)[index].complain(column, problem)
    sheet.finish()
    return card_set


def card_cells(cards: CardSet) -> list[dict[str, Any]]:
    """Each card by column, role cards first: the same for every spelling of the table."""
    names = {card.id: card.name for card in cards.roles}

    def cells(card: RoleCard | Skill, **own: Any) -> dict[str, Any]:
        defaults = {f"{n}p": copies for n, copies in zip(PLAYERS, card.recommended, strict=True)}
        shared = {"id": card.id, "name": card.name, "name_en": card.name_en or None}
        return dict.fromkeys(COLUMNS) | shared | defaults | own

    roles = [
        cells(card, kind="role", role=card.role, medal=card.medal, copies=card.copies)
        | {"sign": "absolute" if card.absolute else card.sign}
        for card in cards.roles
    ]
    return roles + [
        cells(skill, kind="skill", effect=skill_text(skill.script, names).en, label=skill.label)
        for skill in cards.skills
    ]


def _role_card(row: Row) -> RoleCard:
    _check_cells(row, "role card", needed=("role", "sign", "copies"), unused=("effect",))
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
    )


def _skill(row: Row) -> Skill:
    _check_cells(row, "skill", needed=("effect",), unused=("role", "sign", "medal"))
    return Skill(
        id=row.id() or "",
        name=row.name("name") or "",
        name_en=row.name("name_en") or "",
        script=row.read("effect", parse_script) or Script(None, ()),
        label=row.word("label", "a label", LABELS),
        recommended=_recommended(row, default=1),
    )


def _check_cells(row: Row, kind: str, needed: tuple[str, ...], unused: tuple[str, ...]) -> None:
    for column in needed:
        if not row.cells.get(column):
            row.complain(column, f"a {kind} needs this")
            row.spoilt.add(column)
    for column in unused:
        if row.cells.get(column):
            row.complain(column, f"a {kind} has none; leave it empty")


def _recommended(row: Row, default: int) -> tuple[int, ...]:
    counts = (row.whole_number(f"{players}p") for players in PLAYERS)
    return tuple(default if count is None else count for count in counts)
