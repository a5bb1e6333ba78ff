"""Tiles and decks as data, our set of them, and how a set's file is read and written."""
