"""Room codes, which people type, and tokens, which their browsers keep."""

import secrets
import unicodedata
from hashlib import sha256
from typing import Final

# No vowels, so that no code spells a word; and nothing that is easily read as something else.
CODE_LETTERS: Final = "CDFGHJKMNPQRTVWXY34679"
CODE_LENGTH: Final = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def as_code(typed: str) -> str:
    """
    >>> as_code("ｃｄｆ-ghj ")
    'CDFGHJ'
    """
    return "".join(unicodedata.normalize("NFKC", typed).upper().replace("-", " ").split())


def table_code(room: str, table: int | None) -> str:
    """A table's code is its room's, and then its number."""
    return f"{room}{table or ''}"


def could_be_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)


def new_token(chosen: str | None = None) -> tuple[str, str]:
    """A token for its owner to keep, and its key."""
    token = chosen or secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    """A token's hash. Only keys are stored, so a copy of the database lets nobody in."""
    return sha256(token.encode(errors="replace")).hexdigest()
