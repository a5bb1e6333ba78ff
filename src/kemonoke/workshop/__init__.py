"""Where owners make sets and decks. It stores nothing: a set goes in, and a set comes out."""
