"""The rules. `engine/` holds them; the rest checks its input and turns its output into views."""
