"""The first page: choosing a game, setting it up, or going on with one."""
