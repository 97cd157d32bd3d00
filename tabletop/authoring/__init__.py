"""Making things: variants, and games of one's own. No Qt here."""
