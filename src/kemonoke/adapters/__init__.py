"""Other ways to play a game than in a room: PettingZoo, OpenSpiel and the terminal."""
