"""Playing skills out in imagined worlds, for `which_skill_to_use`."""
