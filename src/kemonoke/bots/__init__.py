"""What all games' bots share. A bot sees its seat's view and nothing else."""
