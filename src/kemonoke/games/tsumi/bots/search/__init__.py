"""Judging positions and searching turns, compiled with the engine. It is given a whole position,
so a bot must hand it one that was sampled from a view."""
