"""Questions about Kemono's odds, role decks and skills."""
