"""The coach: hints with their reasons, the review of a game, and playing on from a mistake."""
