"""The main window."""

from tabletop.ui.window.main import MainWindow
from tabletop.ui.window.stack import TITLE

__all__ = ["TITLE", "MainWindow"]
