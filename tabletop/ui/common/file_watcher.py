"""Noticing that another program has saved a file."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from tabletop.authoring.links import link_of
from tabletop.catalog import GameFolder
from tabletop.exchange.images import IMAGE_SUFFIXES

# Programs save in several steps, and the file is whole only after the last.
_SETTLE_MILLISECONDS: Final = 200
_MOST_FILES: Final = 400
_TEXTS: Final = (".yaml", ".yml", ".py")
_PICTURES: Final = (".image", *IMAGE_SUFFIXES)


def watched_paths(game: GameFolder, variant: Path | None) -> list[Path | None]:
    link = link_of(game.path)
    return [game.path, variant, *((link.origin.file, *list(link.pictures)[:_MOST_FILES]) if link else ())]


class FileWatcher(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._paths: list[Path] = []
        self._seen: dict[Path, tuple[int, int]] = {}
        # Whether a picture was among the files that last changed.
        self.pictures_changed = False
        self._system = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._timer.timeout.connect(self._settled)
        self._system.fileChanged.connect(self._stirred)
        self._system.directoryChanged.connect(self._stirred)

    def watch(self, paths: Iterable[Path | None]) -> None:
        """Files, and folders of a game's or a variant's files. What they hold now counts as seen."""
        self._paths = [path for path in paths if path]
        self._seen = self._look()

    def _look(self) -> dict[Path, tuple[int, int]]:
        folders, files, found = set[Path](), list[Path](), {}
        for path in self._paths:
            with contextlib.suppress(OSError):
                if path.is_dir():
                    inside = [*path.glob("*"), *path.glob("[!._]*/*")]
                    folders |= {
                        path,
                        *(each for each in inside if each.is_dir() and each.name[0] not in "._"),
                    }
                    for suffixes in (_TEXTS, _PICTURES):
                        files += [each for each in inside if each.suffix.lower() in suffixes][:_MOST_FILES]
                else:
                    folders.add(path.parent)
                    files.append(path)
        for file in files:
            with contextlib.suppress(OSError):
                found[file] = file.stat().st_mtime_ns, file.stat().st_size
        # A file that is saved by replacing it drops out of the system's watch.
        watched, wanted = (
            {*self._system.files(), *self._system.directories()},
            {*map(str, (*folders, *found))},
        )
        if watched - wanted:
            self._system.removePaths(list(watched - wanted))
        if wanted - watched:
            self._system.addPaths(list(wanted - watched))
        return found

    def _stirred(self) -> None:
        self._timer.start()

    def _settled(self) -> None:
        before, self._seen = self._seen, self._look()
        if changes := before.items() ^ self._seen.items():
            self.pictures_changed = any(file.suffix.lower() in _PICTURES for file, _ in changes)
            self.changed.emit()
