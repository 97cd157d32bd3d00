"""Keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent


def key_name(event: QKeyEvent) -> str:
    return "Del" if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) else event.text().upper()
