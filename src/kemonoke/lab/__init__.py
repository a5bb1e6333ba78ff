"""Questions answered by exact odds, or by having bots play.

The names in `__all__` are the whole public API of the lab.
"""

from kemonoke.games.kemono.lab.odds import Odds
from kemonoke.lab.figures import Figure
from kemonoke.lab.questions import Lab, kemono_odds
from kemonoke.lab.report import Report

__all__ = ["Figure", "Lab", "Odds", "Report", "kemono_odds"]
