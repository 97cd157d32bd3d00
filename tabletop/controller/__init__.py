"""Between gestures and the engine: seats, hand-over, half-made plays and passing. No Qt here."""
