"""Kemono for PettingZoo and OpenSpiel."""
