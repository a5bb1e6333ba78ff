"""Its set: a bag of pebbles."""

from dataclasses import dataclass

from kemonoke.core.localized import Localized
from kemonoke.formats.set_format import Pile, SetFormat
from kemonoke.formats.sheet import SHARED_COLUMNS


@dataclass(frozen=True)
class Pebble:
    id: str
    name: str
    puts_back: int


@dataclass(frozen=True)
class Bag:
    pebbles: tuple[Pebble, ...]

    def problems(self):
        for index, pebble in enumerate(self.pebbles):
            if pebble.puts_back not in (0, 1):
                yield index, "puts_back", Localized("0か1です", "use 0 or 1")


class Bags(SetFormat):
    set_type = Bag
    piles = {"pebbles": Pile(Pebble, 10)}  # noqa: RUF012
    columns = {**SHARED_COLUMNS, "puts_back": ()}  # noqa: RUF012
    signature = ("puts_back",)

    def built_in(self):
        return Bag((Pebble("white", "White", 0), Pebble("black", "Black", 1)))

    def parse(self, sheet):
        pebbles = (Pebble(r.id(), r.name("name"), r.whole_number("puts_back")) for r in sheet.rows)
        return Bag(tuple(pebbles)), sheet.rows

    def cells(self, cards, language):
        return [{"kind": "pebble", **vars(pebble)} for pebble in cards.pebbles]

    def guide(self, cards):
        return cards
