"""Tsumi in words: terms, card text, the lesson and the terminal."""
