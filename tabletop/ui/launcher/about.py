"""The app's version, where it keeps the user's files, and its licences."""

import contextlib
from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from tabletop import __version__, disk
from tabletop.paths import LICENCES_FILE, data_dir
from tabletop.ui.common import theme


def show_about(parent: QWidget) -> None:
    text = (
        f"Feral Tabletop {__version__}, under the MIT licence. It is built with Qt, under the LGPL.\n\n"
        f"Your autosaves, decks, variants and games are in:\n{data_dir()}"
    )
    choices: dict[str, Callable[[], object] | None] = {"Open that folder": _open_data_folder}
    if LICENCES_FILE.is_file():
        choices["Licences"] = lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(LICENCES_FILE))
    theme.message(parent, "About Feral Tabletop", text, choices | {"Close": None})


def _open_data_folder() -> None:
    with contextlib.suppress(disk.WriteError):
        disk.make_folder(data_dir())
    QDesktopServices.openUrl(QUrl.fromLocalFile(data_dir()))
