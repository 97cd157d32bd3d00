"""Taking in scans while the window goes on."""

import threading
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop import disk
from tabletop.catalog.gallery import scan_name
from tabletop.errors import InputError
from tabletop.render.photos import CARD_SIDE, encoded, read_image


class ScanJob(QObject):
    # With the words for how far it has got.
    progressed = Signal(str)
    # With the number taken in, and the list of problems.
    finished = Signal(int, list)
    # With the reason why none could be kept.
    failed = Signal(str)

    def __init__(
        self, files: Mapping[str, Path], variant: Path, problems: list[str], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._total, self._done, self._problems = len(files), 0, problems
        self._failure = ""
        self._thread = threading.Thread(target=self._work, args=(files, variant))
        self._thread.start()
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._follow)
        self._timer.start()

    def _work(self, files: Mapping[str, Path], variant: Path) -> None:
        try:
            with disk.changing(variant) as change:
                for card, file in files.items():
                    if data := self._read(file):
                        change.write(scan_name(card), data)
                        self._done += 1
        except disk.WriteError as error:
            self._failure = str(error)

    def _read(self, file: Path) -> bytes:
        try:
            return encoded(read_image(file, CARD_SIDE))
        except InputError as error:
            self._problems.append(str(error))
            return b""

    def _follow(self) -> None:
        if self._thread.is_alive():
            self.progressed.emit(f"Reading pictures: {self._done} of {self._total}.")
        else:
            self._timer.stop()
            if self._failure:
                self.failed.emit(self._failure)
            else:
                self.finished.emit(self._done, self._problems)
            self.deleteLater()
