"""The routes that all games share. A game's own are in its `routes.py`."""
