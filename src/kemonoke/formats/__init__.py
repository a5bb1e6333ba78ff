"""Reading sets and decks as people write them."""
