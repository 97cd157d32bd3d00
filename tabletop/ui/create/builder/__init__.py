"""The deck builder, for any game that has deck rules."""
