"""The table: one scene and one set of gestures for every game."""
