"""What happens in a round. That it happened is public; a `card` or `answer` may be secret."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from kemonoke.games.kemono.cards.skills import Topic

CentrePosition = Literal["left", "middle", "right"]
Place = int | CentrePosition | Literal["discards"]
"""A seat's hand, one position of the centre, or the discards."""

CENTRE: Final[tuple[CentrePosition, ...]] = ("left", "middle", "right")


@dataclass(frozen=True)
class Acted:
    """A step made in the open."""

    actor: int
    action: str
    kind: Literal["acted"] = "acted"


@dataclass(frozen=True)
class Used:
    seat: int
    skill: str
    targets: tuple[int, ...]
    kind: Literal["used"] = "used"


@dataclass(frozen=True)
class Gathered:
    """These places were emptied and shuffled together, to be dealt again."""

    places: tuple[Place, ...]
    kind: Literal["gathered"] = "gathered"


@dataclass(frozen=True)
class Dealt:
    place: Place
    card: str | None
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Lifted:
    """A card was singled out; the next Seen or Moved from its place is about this card."""

    place: Place
    card: str | None
    by: int | None
    """The actor who picked it, or None if no step was needed."""
    kind: Literal["lifted"] = "lifted"


@dataclass(frozen=True)
class Seen:
    place: Place
    card: str | None
    by: int | None
    """The seat that looked, or None if it was shown to all."""
    kind: Literal["seen"] = "seen"


@dataclass(frozen=True)
class Moved:
    place: Place
    card: str | None
    to: Place
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Question:
    """What one hand's `topic` is, whether it `equals` a value, or whether two hands match."""

    topic: Topic
    seats: tuple[int, ...]
    equals: str | None


@dataclass(frozen=True)
class Told:
    question: Question
    answer: str | None
    to: int | None
    """The seat that learned it, or None if it was announced."""
    kind: Literal["told"] = "told"


@dataclass(frozen=True)
class Marked:
    seat: int
    marker: str
    kind: Literal["marked"] = "marked"


@dataclass(frozen=True)
class Shielded:
    seat: int
    kind: Literal["shielded"] = "shielded"


@dataclass(frozen=True)
class Weighed:
    seat: int
    weight: int
    kind: Literal["weighed"] = "weighed"


Secret = Dealt | Lifted | Seen | Moved | Told
Event = Secret | Acted | Used | Gathered | Marked | Shielded | Weighed


def begins_a_step(event: Event) -> bool:
    """Every step except a ballot leaves exactly one such event, before any other it causes."""
    return isinstance(event, Acted | Dealt) or (isinstance(event, Lifted) and event.by is not None)


def face_down(event: Secret) -> Secret:
    """The event as those who did not witness it know it."""
    return replace(event, answer=None) if isinstance(event, Told) else replace(event, card=None)
