"""Choosing files, and the list of recent ones."""

import os
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from tabletop.catalog import variant_files
from tabletop.disk import write_atomically
from tabletop.paths import data_dir
from tabletop.storage import SUFFIX
from tabletop.storage.heading import read_heading
from tabletop.storage.record.entries import read_record
from tabletop.storage.record.words import headline
from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.common import theme

SAVES = f"Saved games (*{SUFFIX})"


def kinds(title: str, suffixes: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def dropped(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def _dialog(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, read_settings().folder or documents, kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def done() -> None:
        paths = [Path(file) for file in dialog.selectedFiles()]
        write_setting("folder", str(paths[0].parent))
        chosen(paths)

    dialog.accepted.connect(done)
    return dialog


def ask_to_open(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    ours = kinds("Saved games and variants", (SUFFIX, variant_files.SUFFIX))
    dialog = _dialog(parent, "Open", f"{ours};;All files (*)", lambda paths: chosen(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_for_files(parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, f"{kinds};;All files (*)", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, "", chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_write(
    parent: QWidget, title: str, kinds: str, name: str, chosen: Callable[[Path], object]
) -> None:
    dialog = _dialog(parent, title, kinds, lambda paths: chosen(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def export_text(parent: QWidget, name: str, text: str, say: Callable[[str], None]) -> None:
    def write(path: Path) -> None:
        with theme.explaining(parent, "Not exported"):
            write_atomically(path, text.encode("utf-8", "replace"))
            say(f"Wrote {path.name}.")

    ask_to_write(parent, "Export the log", "Text (*.txt)", name, write)


def _finished_game(path: Path) -> str:
    heading = read_heading(path)
    if heading is None:
        return "A damaged game"
    entry = next((entry for entry in read_record(path.parent.name).entries if entry.replay == path), None)
    return f"{entry.title}: {headline(entry)}" if entry else heading.game.capitalize()


def _title(path: Path) -> str:
    if data_dir() in path.parents:
        return f"{_finished_game(path)}, {datetime.fromtimestamp(path.stat().st_mtime):%d %b %H:%M}"
    return f"{path.name}  ({path.parent.name})"


def recent_menu(parent: QWidget, chosen: Callable[[Path], object]) -> QMenu:
    """A menu that lists the recent saves as they are when it opens."""
    menu = QMenu("Recent games", parent)

    def fill() -> None:
        menu.clear()
        for path in map(Path, read_settings().recent):
            if os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
                name = _title(path).replace("&", "&&")
                menu.addAction(name).triggered.connect(partial(lambda path, *_: chosen(path), path))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    menu.aboutToShow.connect(fill)
    return menu


def reveal(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
