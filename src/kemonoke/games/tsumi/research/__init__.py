"""Tsumi for PettingZoo and OpenSpiel."""
