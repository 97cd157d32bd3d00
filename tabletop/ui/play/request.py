"""Puts what another person asks for, such as an undo, to the people at this screen."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from tabletop.controller import commands
from tabletop.ui.common import theme


class RequestBox(QObject):
    # With the command that agrees or refuses.
    answered = Signal(str)

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self._page, self._asked = page, ""
        self._box: QMessageBox | None = None

    def follow(self, request: str) -> None:
        """It goes away by itself if the request is withdrawn, or somebody else refuses."""
        if request == self._asked:
            return
        box, self._box, self._asked = self._box, None, request
        if box:
            box.close()
        if request:
            parent = QApplication.activeModalWidget() or self._page
            self._box = theme.message(parent, "A request", request, {"Agree": self._agree, "Refuse": None})
            self._box.finished.connect(self._refuse)

    def _agree(self) -> None:
        self._answer(commands.AGREE)

    def _refuse(self) -> None:
        """However else it is closed."""
        self._answer(commands.REFUSE)

    def _answer(self, command: str) -> None:
        if self._box:
            self._box, self._asked = None, ""
            self.answered.emit(command)
