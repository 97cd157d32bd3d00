"""Turns the plain-data sounds into samples, and plays them."""
