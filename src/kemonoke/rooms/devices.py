"""The browsers and programs that may act for each member, and those that ask to."""

from dataclasses import dataclass
from typing import Final, assert_never

from kemonoke.core import entries
from kemonoke.core.errors import NotFound, Unauthenticated

FIRST_DEVICE: Final = 0


@dataclass(frozen=True)
class Device:
    member: int
    number: int
    """That of its claim, or FIRST_DEVICE for the one that the member joined on."""
    provisional: bool = False
    """The member did not let it in themselves, so it works only until they are back."""
    let_in_by: int | None = None


@dataclass(frozen=True)
class Claim:
    """Another browser's request for this member's seat."""

    number: int
    member: int
    suspended: bool = False
    """It was in the seat when the owner came back, so only they can grant it."""


class Devices:
    """Each is known by its key: the hash of its token."""

    def __init__(self) -> None:
        self.signed_in: dict[str, Device] = {}
        self.claims: dict[str, Claim] = {}
        self.used_keys: set[str] = set()
        """Every key that the room has seen, so that a late resend cannot bring one back."""
        self.has_had_provisional = False
        self._claim_count = 0

    def with_key(self, key: str) -> Device:
        if key in self.claims:
            raise Unauthenticated(
                "this token waits for its claim to be granted", code="claim-pending"
            )
        if key not in self.signed_in:
            raise Unauthenticated("this token belongs to nobody in this room")
        return self.signed_in[key]

    def knows(self, key: str) -> bool:
        return key in self.signed_in or key in self.claims

    def of(self, member: int) -> dict[str, Device]:
        return {key: device for key, device in self.signed_in.items() if device.member == member}

    def claim(self, number: int) -> tuple[str, Claim]:
        for key, claim in self.claims.items():
            if claim.number == number:
                return key, claim
        raise NotFound("there is no such claim; it may have been answered", code="no-claim")

    def add_first(self, member: int, key: str) -> None:
        self.signed_in[key] = Device(member, FIRST_DEVICE)
        self.used_keys.add(key)

    def remove_all(self, member: int) -> None:
        self._drop_claims_on(member)
        for key in self.of(member):
            del self.signed_in[key]

    def apply(self, entry: entries.DeviceEntry) -> None:
        match entry:
            case entries.Claim():
                self._drop_claims_on(entry.member)
                self._claim_count += 1
                self.claims[entry.key] = Claim(self._claim_count, entry.member)
                self.used_keys.add(entry.key)
            case entries.Grant():
                key, claim = self.claim(entry.claim)
                del self.claims[key]
                self.has_had_provisional |= entry.provisional
                self.signed_in[key] = Device(
                    claim.member, claim.number, entry.provisional, entry.by
                )
            case entries.Deny():
                del self.claims[self.claim(entry.claim)[0]]
            case entries.Suspend():
                for key, device in self.of(entry.member).items():
                    if device.provisional:
                        del self.signed_in[key]
                        self.claims[key] = Claim(device.number, device.member, suspended=True)
            case entries.SignOut():
                for key, device in self.of(entry.member).items():
                    if device.number == entry.device:
                        del self.signed_in[key]
            case _:
                assert_never(entry)

    def _drop_claims_on(self, member: int) -> None:
        self.claims = {key: claim for key, claim in self.claims.items() if claim.member != member}
