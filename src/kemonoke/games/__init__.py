"""One package for each game. Each exports a `GameDefinition`, and none imports another."""
