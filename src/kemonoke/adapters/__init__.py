"""The games in other people's tools, and as text. Nothing here holds a rule."""
