"""What is wrong with the chosen game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from tabletop.catalog.trust import Untrusted
from tabletop.ui.common import theme
from tabletop.ui.common.trusting import ask_for_trust
from tabletop.ui.common.zoom import scaled, zoomed
from tabletop.ui.launcher.next_game import NextGame

_PADDING = 14


class ProblemPanel(QFrame):
    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self.setProperty("plate", True)
        self.words = theme.label(size=13, color="#ffb3aa")
        self.words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.trust = theme.button("Run its code…", "shield-alert", self._ask_for_trust)
        column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, *[_PADDING] * 4)
        column.addWidget(theme.scrolling(self.words))
        column.addWidget(self.trust, alignment=Qt.AlignmentFlag.AlignRight)
        self.hide()

    def follow(self) -> None:
        self.words.setText(self._game.problem)
        self.trust.setVisible(not self._game.folder.trusted)
        self.setVisible(bool(self._game.problem))

    def natural_height(self, width: int) -> int:
        button = self.trust.sizeHint().height() + scaled(8) if self.trust.isVisibleTo(self) else 0
        return (
            self.words.heightForWidth(width - scaled(2 * _PADDING + 14)) + button + scaled(2 * _PADDING + 6)
        )

    def _ask_for_trust(self) -> None:
        folder = self._game.folder
        ask_for_trust(self, Untrusted(folder.title, folder.path), self._game.load)
