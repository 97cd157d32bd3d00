"""Ready-made parts for card games: plain cards and their faces, zones, and a table that lays itself out."""
