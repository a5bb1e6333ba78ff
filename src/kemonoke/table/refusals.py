"""Why a table turns a request down."""

from kemonoke.core.errors import KemonokeError


class Unknown(KemonokeError):
    """There is no such room, member or match."""


class Stranger(KemonokeError):
    """The token is nobody's in this room."""

    code = "bad-token"


class NotAllowed(KemonokeError):
    """It is not this member's to do."""


class NotNow(KemonokeError):
    """It could be done at another time."""
