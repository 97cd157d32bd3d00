"""Our stand-in for the game round the page: the map, dice, Commits, Items and health."""
