"""Our stand-in for the game round the page: the map, the days, dice, Commits, Items and health."""
