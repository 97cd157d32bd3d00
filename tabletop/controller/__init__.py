"""Between the engine and whatever shows a game. No Qt here.

A `Referee` runs the match. Each viewer has a `Seat`, which turns it into plain `Screen`s and takes actions.
"""
