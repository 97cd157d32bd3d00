"""Making things: decks, variants, studies in the lab, and games of one's own."""
