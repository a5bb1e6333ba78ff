"""What the engine's integers stand for. They are plain aliases, so they cost nothing to use."""

Square = int
"""0 to 14, in the order a1, b1, c1, a2 … c5; or NOWHERE."""
SquareSet = int
"""A bit mask, in which bit n stands for square n."""
Side = int
"""0 for the first player and 1 for the second."""
TileId = int
"""A tile's index in its set, or NO_TILE. `CompiledSet.ids` gives the text that files use."""
EffectId = int
"""An index into the rulebook's effects, or NO_EFFECT."""
Step = int
"""A kind of step and its operands, packed by `steps.pack`."""
RawEvent = tuple[str, Side, TileId, Square, Square, int, EffectId, TileId]
"""The kind, side, tile, square, second square, amount, effect and target of an event."""
