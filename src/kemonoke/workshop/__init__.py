"""Where owners make, change and keep their sets, decks and pictures."""
