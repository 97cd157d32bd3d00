"""The content editor, in a window of its own."""
