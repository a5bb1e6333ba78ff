"""Who is in a room: members, their tokens, the host, and those asking for a seat back."""

from dataclasses import dataclass
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.core.errors import NotFound, Unauthenticated

COMPANY_KINDS: Final = frozenset(
    {"join", "leave", "watch", "host", "lock", "cover", "claim", "grant", "deny"}
)


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    bot: str | None


@dataclass(frozen=True)
class Claim:
    """Another browser says that it is this member."""

    number: int
    member: int


class Company:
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
        self._joined = 0
        self._claimed = 0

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
        """Who would play the next match: the earliest of those who want to. The rest watch."""
        return [m for m in self.members.values() if m.id not in self.watchers][: self._seats]

    def bot_for(self, member: Member) -> str | None:
        return member.bot or self.covers.get(member.id)

    def absorb(self, entry: Entry) -> None:
        data = entry.data
        match entry.kind:
            case "join":
                self.members[self._joined] = Member(self._joined, data["name"], data.get("bot"))
                if "key" in data:
                    self._keys[data["key"]] = self._joined
                if data.get("watching"):
                    self.watchers.add(self._joined)
                self._joined += 1
            case "leave":
                del self.members[data["member"]]
                self._drop_claim_on(data["member"])
            case "watch" if data["watching"]:
                self.watchers.add(data["member"])
            case "watch":
                self.watchers.discard(data["member"])
                # To the back of the queue, so that nobody loses a seat by it.
                self.members[data["member"]] = self.members.pop(data["member"])
            case "host":
                self.host = data["member"]
            case "lock":
                self.locked = data["locked"]
            case "cover" if data["bot"]:
                self.covers[data["member"]] = data["bot"]
            case "cover":
                del self.covers[data["member"]]
            case "claim":
                self._drop_claim_on(data["member"])
                self._claimed += 1
                self.claims[data["key"]] = Claim(self._claimed, data["member"])
            case "grant" | "deny":
                key, claim = self.claim(data["claim"])
                del self.claims[key]
                if entry.kind == "grant":
                    self._keys[key] = claim.member
        if self.host not in self.members:
            people = (member.id for member in self.members.values() if not member.bot)
            self.host = min(people, key=self.watchers.__contains__, default=None)

    def _drop_claim_on(self, member: int) -> None:
        self.claims = {key: claim for key, claim in self.claims.items() if claim.member != member}
