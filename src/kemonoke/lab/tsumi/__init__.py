"""Questions about Tsumi decks."""
