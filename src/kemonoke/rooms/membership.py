"""Who is in a room: members, their tokens, the host, and those asking for a seat back."""

from dataclasses import dataclass
from typing import assert_never

from kemonoke.core import entries
from kemonoke.core.errors import NotFound, Unauthenticated


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    bot: str | None


@dataclass(frozen=True)
class Claim:
    """Another browser's request for this member's seat."""

    number: int
    member: int


class Membership:
    def __init__(self, seats: int) -> None:
        self.members: dict[int, Member] = {}
        self.host: int | None = None
        self.locked = False
        self.watchers: set[int] = set()
        self.covers: dict[int, str] = {}
        """The bot that plays for each person who has left."""
        self.claims: dict[str, Claim] = {}
        self._seats = seats
        self._keys: dict[str, int] = {}
        self._next_id = 0
        self._claim_count = 0

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise NotFound("there is no such member in this room", code="no-member")
        return self.members[member]

    def member_with(self, key: str) -> Member:
        if key in self.claims:
            raise Unauthenticated(
                "this token waits for its claim to be granted", code="claim-pending"
            )
        member = self.members.get(self._keys.get(key, -1))
        if member is None:
            raise Unauthenticated("this token belongs to nobody in this room")
        return member

    def knows(self, key: str) -> bool:
        return self._keys.get(key) in self.members or key in self.claims

    def claim(self, number: int) -> tuple[str, Claim]:
        for key, claim in self.claims.items():
            if claim.number == number:
                return key, claim
        raise NotFound("there is no such claim; it may have been answered", code="no-claim")

    def players(self) -> list[Member]:
        """Who would play the next match: the first to join of those who are not watching."""
        return [m for m in self.members.values() if m.id not in self.watchers][: self._seats]

    def bot_for(self, member: Member) -> str | None:
        return member.bot or self.covers.get(member.id)

    def apply(self, entry: entries.MembershipEntry) -> None:
        match entry:
            case entries.Join():
                self.members[self._next_id] = Member(self._next_id, entry.name, entry.bot)
                if entry.key is not None:
                    self._keys[entry.key] = self._next_id
                if entry.watching:
                    self.watchers.add(self._next_id)
                self._next_id += 1
            case entries.Leave():
                del self.members[entry.member]
                self._drop_claim_on(entry.member)
            case entries.Watch(watching=True):
                self.watchers.add(entry.member)
            case entries.Watch():
                self.watchers.discard(entry.member)
                # They go to the back of the queue, so that nobody loses a seat to them.
                self.members[entry.member] = self.members.pop(entry.member)
            case entries.MakeHost():
                self.host = entry.member
            case entries.Lock():
                self.locked = entry.locked
            case entries.Cover(bot=str(bot)):
                self.covers[entry.member] = bot
            case entries.Cover():
                del self.covers[entry.member]
            case entries.Claim():
                self._drop_claim_on(entry.member)
                self._claim_count += 1
                self.claims[entry.key] = Claim(self._claim_count, entry.member)
            case entries.Grant() | entries.Deny():
                key, claim = self.claim(entry.claim)
                del self.claims[key]
                if isinstance(entry, entries.Grant):
                    self._keys[key] = claim.member
            case _:
                assert_never(entry)
        if self.host not in self.members:
            people = (member.id for member in self.members.values() if not member.bot)
            self.host = min(people, key=self.watchers.__contains__, default=None)

    def _drop_claim_on(self, member: int) -> None:
        self.claims = {key: claim for key, claim in self.claims.items() if claim.member != member}
