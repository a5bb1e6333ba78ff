"""One card's edit, merged field by field with whatever was saved since its editor last looked."""

from dataclasses import dataclass
from typing import Any, Final, Generic

from kemonoke.core.errors import KemonokeError
from kemonoke.formats.set_format import S, SetFormat
from kemonoke.workshop import drafts, references
from kemonoke.workshop.changes import Fields, card_from, fields_of
from kemonoke.workshop.history import History
from kemonoke.workshop.references import Mention

TEXT_FIELDS: Final = ("name", "name_en", "printed")
"""How the names of fields that are typed in end."""
MAX_KEYSTROKE_ERASES: Final = 10


@dataclass(frozen=True, slots=True)
class CardEdit:
    pile: str
    card: str
    old: Fields
    """What the editor last saw in each field of `new`."""
    new: Fields
    start: Fields | None = None
    """For a new card: all its fields, to be used if the set does not have it yet."""

    @property
    def typed_in(self) -> str | None:
        """The field, if this is a keystroke. Erasing much at once is a change of its own, so that
        what was erased can be brought back."""
        match list(self.new.items()):
            case [(name, str(text))] if name.endswith(TEXT_FIELDS):
                if len(str(self.old.get(name) or "")) - len(text) <= MAX_KEYSTROKE_ERASES:
                    return f"{self.pile} {self.card} {name}"
        return None


@dataclass(frozen=True, slots=True)
class Edited(Generic[S]):
    cards: S
    conflicts: tuple[str, ...] = ()
    """The fields that were left as they were, since someone else had changed them."""
    carried: tuple[Mention, ...] | None = None


def merged(sets: SetFormat[S], cards: S, edit: CardEdit, history: History, now: int) -> Edited[S]:
    """A card that has been deleted stays deleted, unless the edit has a `start`."""
    stored = drafts.card_in(sets, cards, edit.pile, edit.card)

    def card_with(fields: Fields) -> Any:
        card = card_from(sets, edit.pile, fields)
        if card.id != edit.card:
            raise KemonokeError("a card's id cannot be changed")
        return card

    if stored is None:
        if edit.start is None:
            return Edited(cards)
        return Edited(drafts.with_card(sets, cards, edit.pile, card_with(edit.start | edit.new)))
    if not edit.new:
        return Edited(cards)
    current = fields_of(stored)
    # Compared as it would be stored, so that an edit sent twice is no conflict with itself.
    wanted = fields_of(drafts.as_stored(sets, cards, edit.pile, card_with(current | edit.new)))
    conflicts = tuple(
        name for name in edit.new if current[name] not in (edit.old.get(name), wanted[name])
    )
    card = card_with(current | {k: v for k, v in edit.new.items() if k not in conflicts})
    saved = replaced(sets, cards, edit.pile, card, history, now)
    return Edited(saved.cards, conflicts, saved.carried)


def replaced(
    sets: SetFormat[S], cards: S, pile: str, card: Any, history: History, now: int
) -> Edited[S]:
    """Saves a whole card. If that renames it, the cards that mention it follow."""
    old = drafts.card_in(sets, cards, pile, card.id)
    changed = drafts.with_card(sets, cards, pile, card)
    new = drafts.card_in(sets, changed, pile, card.id)
    if old is None or new is None or old.name == new.name or not sets.is_mentioned_by_name(old):
        return Edited(changed)
    mentions = references.mentions_of(sets, changed, old.name)
    is_shared = references.has_namesake(sets, cards, old)
    last = history.last_renaming(pile, old.id)
    is_passing = is_shared or history.is_typing(f"{pile} {old.id} name", now)
    if is_passing and last is not None and last.carried is not None:
        # On its way to 鬼火, a name is 鬼 for a moment. The mentions of the real 鬼 must stay.
        brought = set(last.carried)
        mentions = tuple(each for each in mentions if each in brought)
    elif is_shared:
        mentions = ()
    changed = references.with_mentions_renamed(sets, changed, mentions, new.name)
    return Edited(changed, carried=mentions)
