"""The playtest lab, in a window of its own."""
