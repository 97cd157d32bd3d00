"""Reads and writes the files that people share with other programs."""
