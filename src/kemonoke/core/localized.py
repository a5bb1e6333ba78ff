"""Text in both of our languages."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NoReturn

Language = Literal["ja", "en"]


@dataclass(frozen=True, slots=True)
class Localized:
    """It is not a `str` and refuses to become one, so no f-string can drop a language.

    >>> row = Localized("{number}行め", "row {number}").format(number=7)
    >>> (row + ": " + Localized("空です", "it is empty"))["ja"]
    '7行め: 空です'
    >>> f"{row}"
    Traceback (most recent call last):
    TypeError: choose a language of 'row 7': .ja, .en or [language]
    """

    ja: str
    en: str

    @staticmethod
    def of(text: "Message") -> "Localized":
        """A plain string reads the same in both languages."""
        return Localized(text, text) if isinstance(text, str) else text

    def __getitem__(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def __add__(self, other: "Message") -> "Localized":
        other = Localized.of(other)
        return Localized(self.ja + other.ja, self.en + other.en)

    def __radd__(self, other: str) -> "Localized":
        return Localized.of(other) + self

    def __str__(self) -> NoReturn:
        raise TypeError(f"choose a language of {self.en!r}: .ja, .en or [language]")

    def format(self, **values: object) -> "Localized":
        """Fills in each `{name}`. A value that is localized gives each language its own text."""

        def filled(language: Language) -> str:
            chosen = {k: v[language] if isinstance(v, Localized) else v for k, v in values.items()}
            return self[language].format_map(chosen)

        return Localized(filled("ja"), filled("en"))

    def join(self, parts: "Iterable[Message]") -> "Localized":
        both = list(map(Localized.of, parts))
        return Localized(self.ja.join(p.ja for p in both), self.en.join(p.en for p in both))

    # Without this, `__getitem__` would make it look like an endless sequence.
    __iter__ = None


Message = str | Localized
"""Messages for programmers and hosts may be in English alone."""


def in_quotes(name: str) -> Localized:
    """Quoted so that it can be parsed back: with marks that it lacks, or else with 」 doubled."""
    square, straight = f"「{name.replace('」', '」」')}」", f'"{name}"'
    if '"' in name:
        return Localized(square, square)
    return Localized(straight if "」" in name or "”" in name else square, straight)
