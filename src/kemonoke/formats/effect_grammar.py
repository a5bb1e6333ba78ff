"""A toolkit for parsing card effects: splitting them into words, and explaining a wrong one."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from lark import Lark, Token, Transformer, Tree, UnexpectedInput
from lark.exceptions import VisitError
from lark.lexer import PatternStr
from lark.parsers.lalr_interactive_parser import InteractiveParser

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import did_you_mean, one_of, quoted

MAX_WORDS = 600
MAX_NESTING = 8

_NAME = re.compile(r'("[^"]+"|“[^”]+”|「(?:[^」]|」」)+」)')
_NUMBER = re.compile(r"[+-]?[0-9]{1,6}")
_OPEN_WORDS = {
    "NUMBER": ("数字", "a number"),
    "SIGNED": ("+か-のついた数字", "a number with + or -"),
    "NAME": ("「名前」", 'a "name" in quotes'),
}


def phrase(tree: Tree[Token] | None) -> Any:
    """The value of a fixed phrase, which is the name of its rule."""
    return None if tree is None else tree.data.replace("_", "-")


def alternatives(phrases: Mapping[str, str]) -> str:
    """A rule that reads each phrase as its key."""
    return " | ".join(f'"{text}" -> {key.replace("-", "_")}' for key, text in phrases.items())


def is_japanese(text: str) -> bool:
    """Names do not count, since they may be in either language."""
    return bool(re.search("[ぁ-ヶ一-鿿ｦ-ﾝ]", _NAME.sub("", text)))


def _name_in(quotation: str) -> str:
    name = quotation[1:-1].replace("」」", "」") if quotation[0] == "「" else quotation[1:-1]
    if re.search("[\x00-\x08\ud800-\udfff]", name):
        problem = Localized("{name} に制御文字があります", "{name} holds a control character")
        raise KemonokeError(problem.format(name=quoted(name)))
    return name


class Grammar:
    """For a language with spaces between words. All punctuation but brackets is ignored."""

    def __init__(self, grammar: str, synonyms: Mapping[str, str]):
        self._grammar = f"{grammar}\n%declare {' '.join(_OPEN_WORDS)}"
        self._synonyms = synonyms

    @cached_property
    def _lark(self) -> Lark:
        return Lark(
            self._grammar, parser="lalr", start=re.findall(r"(?m)^start_\w+", self._grammar)
        )

    @cached_property
    def terminals(self) -> dict[str, str]:
        """By word, its name in the grammar."""
        fixed = (t for t in self._lark.terminals if isinstance(t.pattern, PatternStr))
        return {terminal.pattern.value: terminal.name for terminal in fixed}

    def parse(self, text: str, start: str, builder: Transformer[Token, Any]) -> Any:
        try:
            return builder.transform(self.read(text, start)[1])
        except VisitError as error:
            raise error.orig_exc from None

    def read(self, text: str, start: str) -> tuple[list[Token], Tree[Token]]:
        parser, understood, depth = self._lark.parse_interactive(start=start), list[Token](), 0
        for token in self._tokens(text, parser):
            depth += (token == "(") - (token == ")")
            if depth > MAX_NESTING or len(understood) > MAX_WORDS:
                ja = f"効果は{MAX_WORDS}語まで、かっこは{MAX_NESTING}重までです"
                en = f"an effect has at most {MAX_WORDS} words, and brackets go at most"
                raise KemonokeError(Localized(ja, f"{en} {MAX_NESTING} deep"))
            try:
                tree = parser.feed_token(token)
            except UnexpectedInput:
                raise KemonokeError(self._explain(token, understood, start)) from None
            understood.append(token)
        return understood, tree

    def _tokens(self, text: str, parser: InteractiveParser) -> Iterator[Token]:
        for number, part in enumerate(_NAME.split(text)):
            if number % 2:
                yield Token("NAME", _name_in(part))
                continue
            plain = unicodedata.normalize("NFKC", part).casefold().replace("−", "-")
            for word in self._words(plain.replace("±0", "0"), parser):
                if _NUMBER.fullmatch(word):
                    yield Token("NUMBER" if word.isdigit() else "SIGNED", word)
                else:
                    yield Token(self.terminals.get(word, "UNKNOWN"), word)
        yield Token("$END", "")

    def _words(self, text: str, parser: InteractiveParser) -> Iterator[str]:
        for word in re.findall(r"[()]|[^\s().,:;。、]+", text):
            yield self._synonyms.get(word, word)

    def _explain(self, wrong: Token, understood: list[Token], start: str) -> Localized:
        parser = self._lark.parse_interactive(start=start)
        for token in understood:
            parser.feed_token(token)

        def fits(name: str) -> bool:
            """Lark's own `accepts` skips Japanese words, which have no capitals."""
            try:
                parser.copy().feed_token(Token(name, ""))  # type: ignore[no-untyped-call]
            except UnexpectedInput:
                return False
            return True

        words = {name: (word, word) for word, name in self.terminals.items()} | _OPEN_WORDS
        possible = words.keys() & parser.choices()  # type: ignore[no-untyped-call]
        expected = sorted((words[name] for name in possible if fits(name)), key=lambda w: w[1])
        ja, en = "、".join(ja for ja, _ in expected), [en for _, en in expected]
        advice = (
            Localized(f"。次に書けるのは {ja} です", f"; next could come {one_of(en)}")
            if en
            else ""
        )
        if wrong.type == "$END":
            return Localized("効果が途中で終わっています", "the effect stops short") + advice
        typed = quoted(str(wrong))
        problem = Localized(f"ここに {typed} は書けません", f"{typed} is not understood there")
        return problem + did_you_mean(str(wrong), en, otherwise=advice)


class JapaneseGrammar(Grammar):
    """Japanese has no spaces, so each word is the longest that the grammar allows next."""

    @cached_property
    def _spelt_otherwise(self) -> re.Pattern[str]:
        return re.compile("|".join(sorted(self._synonyms, key=len, reverse=True)))

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in sorted(self.terminals, key=len, reverse=True):
            found.setdefault(word[0], []).append(word)
        return found

    def _words(self, text: str, parser: InteractiveParser) -> Iterator[str]:
        # A gap counts only between two numbers.
        text = re.sub(r"(?<![0-9]) | (?![0-9])", "", re.sub(r"[\s.,:;。、・【】]+", " ", text))
        text = self._spelt_otherwise.sub(lambda found: self._synonyms[found[0]], text)
        while text:
            possible = parser.choices()  # type: ignore[no-untyped-call]
            fitting = (
                word
                for word in self._by_initial.get(text[0], ())
                if text.startswith(word) and self.terminals[word] in possible
            )
            number = _NUMBER.match(text)
            word = next(fitting, None) or (number[0] if number else text[:12])
            yield word
            text = text[len(word) :].lstrip()
