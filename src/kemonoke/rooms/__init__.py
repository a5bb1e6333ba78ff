"""Rooms: their state, requests, timers and bot seats.

Nothing here names a game or imports a web framework, a database or a process pool. Whoever runs
rooms passes those in as a `Runtime`.
"""
