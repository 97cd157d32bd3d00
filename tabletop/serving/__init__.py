"""Seats in browsers: the room that friends join, its server, and the page that it serves."""
