"""妖怪つみつみショーギ: two players, stacked tiles and one die."""
