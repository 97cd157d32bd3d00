"""Dialogs for a game of one's own: importing cards, exporting them, and adding rules."""
