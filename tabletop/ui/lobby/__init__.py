"""Who sits where, and how friends join: the widgets that the lobby and a game's Seats dialog share."""
