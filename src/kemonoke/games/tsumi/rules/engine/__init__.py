"""The Tsumi rules over small integers. The `.pxd` beside a module lets Cython compile it as it is.

Nothing here checks its input: sets, positions and actions are validated before they come in.
"""
