"""What Tsumi adds to the command line."""

from kemonoke.cli.game_commands import GameCommands
from kemonoke.games.tsumi.commands.balance import balance_tsumi
from kemonoke.games.tsumi.commands.puzzles import puzzles
from kemonoke.games.tsumi.commands.referee import play_position

COMMANDS = GameCommands(top_level=(puzzles,), balance=balance_tsumi, referee=play_position)
