"""Card ids appear in action texts and records, so each must be a single plain word."""

import re
from collections.abc import Container

from kemonoke.core.localized import Localized
from kemonoke.core.messages import quoted

_ID = re.compile(r"\w[\w.\-]{0,39}")


def id_problem(card: str, earlier: Container[str]) -> Localized | None:
    if not _ID.fullmatch(card):
        return Localized(
            f"{quoted(card)} は ID に使えません。40字までの文字・数字・ハイフンにします",
            f"{quoted(card)} is no id; use up to 40 letters, digits and hyphens, with no space",
        )
    if card in earlier:
        return Localized(
            f"{quoted(card)} は前のカードの ID です。カードごとに別の ID をつけてください",
            f"{quoted(card)} is already the id of an earlier card; give each its own",
        )
    return None
