"""Asking before a game's code is run."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tabletop.catalog import trust
from tabletop.ui.common import theme


def ask_for_trust(parent: QWidget, error: trust.Untrusted, then: Callable[[], object]) -> None:
    def agree() -> None:
        with theme.explaining(parent, "Not trusted"):
            trust.grant(error.folder)
            then()

    theme.message(parent, "Run this game's code?", str(error), {"Run it": agree, "Do not run it": None})
