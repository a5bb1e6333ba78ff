"""Tournaments of a game for two: who meets whom, and how they stand."""
