"""The evaluation net and the turn search, which are compiled with the engine.

They read a whole position, so a bot must pass one that was sampled from its view.
"""
