"""Tsumi as turns, as an array and as text."""
