"""Batch simulation, statistics and reports."""
