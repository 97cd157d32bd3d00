"""Decisions, tape, chance, hidden information and match history."""
