"""The database: rooms' logs, and owners' sets, decks and pictures."""
