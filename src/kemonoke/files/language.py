"""What the two effect languages share: splitting words, and saying which one was wrong."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedInput
from lark.exceptions import VisitError
from lark.lexer import PatternStr

from kemonoke.core.errors import KemonokeError, did_you_mean, one_of, quoted

MOST_WORDS = 300
MOST_NESTING = 8

_WORD = re.compile(r'"[^"]*"|[“「][^”」]*[”」]|[(（)）]|[^\s"“「(（)）.,:;。、．，：；]+|["“「]')
_OPEN_WORDS = {"NUMBER": "a number", "SIGNED": "a number with + or -", "NAME": 'a "name" in quotes'}


def phrase(tree: Tree[Token] | None) -> Any:
    """A fixed phrase stands for the name of its rule."""
    return None if tree is None else tree.data.replace("_", "-")


def word(tree: Tree[Token]) -> Any:
    """A rule of single words stands for the word itself."""
    return str(tree.children[0])


class Language:
    """Commas, colons and full stops are for the reader; only words and brackets count."""

    def __init__(self, grammar: str, builder: Transformer[Token, Any], synonyms: Mapping[str, str]):
        self._grammar = f"{grammar}\n%declare {' '.join(_OPEN_WORDS)}"
        self._builder = builder
        self._synonyms = synonyms

    @cached_property
    def _lark(self) -> Lark:
        return Lark(
            self._grammar, parser="lalr", start=re.findall(r"(?m)^start_\w+", self._grammar)
        )

    @cached_property
    def _terminals(self) -> dict[str, str]:
        fixed = (t for t in self._lark.terminals if isinstance(t.pattern, PatternStr))
        return {terminal.pattern.value: terminal.name for terminal in fixed}

    def parse(self, text: str, start: str) -> Any:
        tokens = list(self._tokens(text))
        parser = self._lark.parse_interactive(start=start)
        for understood, (typed, token) in enumerate(tokens):
            try:
                tree = parser.feed_token(token)
            except UnexpectedInput:
                expected = self._expected([token for _, token in tokens[:understood]], start)
                raise KemonokeError(self._mend(typed, expected)) from None
        try:
            return self._builder.transform(tree)
        except VisitError as error:
            raise error.orig_exc from None

    def _tokens(self, text: str) -> Iterator[tuple[str | None, Token]]:
        words = _WORD.findall(text)
        if len(words) > MOST_WORDS:
            raise KemonokeError(f"an effect has at most {MOST_WORDS} words")
        depth = 0
        for typed in words:
            key = unicodedata.normalize("NFKC", typed).casefold().replace("−", "-")
            key = self._synonyms.get(key, key)
            depth += (key == "(") - (key == ")")
            if depth > MOST_NESTING:
                raise KemonokeError(f"brackets go at most {MOST_NESTING} deep")
            if len(typed) > 2 and typed[0] in '"“「':
                yield typed, Token("NAME", typed[1:-1])
            elif re.fullmatch(r"[+-]?[0-9]{1,6}", key):
                yield typed, Token("NUMBER" if key.isdigit() else "SIGNED", key)
            else:
                yield typed, Token(self._terminals.get(key, "UNKNOWN"), key)
        yield None, Token("$END", "")

    def _expected(self, tokens: list[Token], start: str) -> list[str]:
        parser = self._lark.parse_interactive(start=start)
        for token in tokens:
            parser.feed_token(token)
        words = {name: key for key, name in self._terminals.items()} | _OPEN_WORDS
        accepted = parser.accepts()  # type: ignore[no-untyped-call]
        return sorted(words[name] for name in accepted if name in words)

    def _mend(self, typed: str | None, expected: list[str]) -> str:
        advice = f"; next could come {one_of(expected)}" if expected else ""
        if typed is None:
            return f"the effect stops short{advice}"
        hint = did_you_mean(typed.casefold(), expected) or advice
        return f"{quoted(typed)} is not understood there{hint}"
