"""Questions answered by having bots play."""
