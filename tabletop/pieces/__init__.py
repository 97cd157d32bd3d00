"""A table as plain data: pictures, pieces and the gestures that they allow. No Qt here."""
