"""Paints pictures with Qt. It opens no window."""
