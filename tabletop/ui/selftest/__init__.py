"""The self-test, which uses an installed copy as a player would."""
