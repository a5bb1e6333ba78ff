"""What a table needs to know about a game before there is a match."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Seating:
    seats: range
    count_option: str | None = None
    """The option that says how many play, which a table fills in."""
    takes_turns: bool = False
    """Seat 0 goes first, so a table draws lots for it."""
    own_decks: bool = False
    """The `decks` option holds a private deck for each seat."""
    per_seat: tuple[str, ...] = ()
    """Options that list a value for each seat, and so follow the players when lots are drawn."""
    clock_option: str | None = None
    """The option that gives each player their seconds for the whole match."""
    concessions: bool = False
    """Players may resign, or agree a draw."""
