"""What Kemono adds to the command line."""

from kemonoke.cli.game_commands import GameCommands
from kemonoke.games.kemono.commands.balance import balance_kemono
from kemonoke.games.kemono.commands.odds import odds
from kemonoke.games.kemono.commands.referee import judge_round

COMMANDS = GameCommands(top_level=(odds,), balance=balance_kemono, referee=judge_round)
