"""A tiny third game, to show that a definition is all that a game needs.

Sticks: the players take turns at taking one or two sticks from a heap. After each turn a pebble is
drawn, which may put sticks back. Whoever takes the last stick wins. Each player also has a secret
wish, an option that changes nothing and that only they may see.
"""
