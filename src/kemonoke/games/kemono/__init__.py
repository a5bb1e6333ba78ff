"""けものだーれ: one vote, hidden roles, three to seven players."""
