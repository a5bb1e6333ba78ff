"""Kemono's bots, in `honest.py` and `levels.py`. Each of their decisions has its own module."""
