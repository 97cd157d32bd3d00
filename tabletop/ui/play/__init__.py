"""A game or its replay on the table, and the bars and panels round it."""
