"""A room as a fold over its log. It names no game and does no I/O."""
