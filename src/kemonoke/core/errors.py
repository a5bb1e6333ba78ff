"""Mistakes that a user can mend. Any other exception is a fault of ours."""

import math

from kemonoke.core.localized import Localized, Message


class KemonokeError(Exception):
    """One or more problems, a line each. `code` is stable, so that clients can translate."""

    code = "bad-input"

    def __init__(self, *problems: Message, code: str | None = None) -> None:
        self.messages = tuple(map(Localized.of, problems))
        self.problems = tuple(message.en for message in self.messages)
        super().__init__(*self.problems)
        if code is not None:
            self.code = code

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def within(self, where: Message) -> "KemonokeError":
        """The same problems, each prefixed with where it was found."""
        return type(self)(*(where + ": " + each for each in self.messages), code=self.code)


class IllegalAction(KemonokeError, ValueError):
    """The rules do not allow this action now."""

    code = "illegal"


class MalformedAction(IllegalAction):
    """This text or number is no action of the game at any time."""

    code = "malformed"


class NotFound(KemonokeError):
    """There is no such room, member, match or set."""


class Unauthenticated(KemonokeError):
    """The token belongs to nobody in this room."""

    code = "bad-token"


class Forbidden(KemonokeError):
    """The caller is known, but may not do this."""


class WrongState(KemonokeError):
    """The request would be allowed at another time."""


class RateLimited(KemonokeError):
    """A rate or a capacity has been reached."""

    code = "too-many"

    def __init__(self, what: str, seconds: float = 60) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"too many {what}; try again in {self.seconds} s")


class InternalError(KemonokeError):
    """What a user is told of a fault of ours. The fault's own message could hold a secret."""

    code = "fault"

    def __init__(self) -> None:
        super().__init__("something went wrong in the server; its log says where")
