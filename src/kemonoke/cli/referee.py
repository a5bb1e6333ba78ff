"""`kemonoke referee`: a JSON line in, a JSON line out."""

import json
import sys
from typing import Any

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError


def referee() -> None:
    """Answer rule questions, a JSON line for a JSON line."""
    for line in sys.stdin.buffer:
        print(json.dumps(answer(line)), flush=True)


def answer(line: bytes) -> dict[str, Any]:
    try:
        try:
            text = line.decode("utf-8-sig")
            request = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise KemonokeError(f"this line is not JSON in UTF-8: {error}") from None
        if not isinstance(request, dict):
            example = json.dumps(next(iter(catalog.GAMES)))
            raise KemonokeError(f'a request is an object, such as {{"game": {example}, ...}}')
        game = catalog.definition(request.get("game"))
        if not (judge := game.commands and game.commands.load().referee):
            raise KemonokeError(f"{game.name} has no referee")
        return judge(text)
    except KemonokeError as error:
        return {"error": "; ".join(error.problems)}
