"""The rules: a round's state, the legal steps, the vote, and what each seat may know."""
