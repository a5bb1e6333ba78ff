"""妖怪つみつみショーギ: two players, stacked tiles and one die."""

from kemonoke.games.tsumi.rules.engine.build import use_compiled_modules

use_compiled_modules()
