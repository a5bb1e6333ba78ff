"""Kemono players, who reason from a belief over the deal."""
