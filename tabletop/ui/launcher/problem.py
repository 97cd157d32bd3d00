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
        self.standard = theme.button("Use the standard game", "restore", self._drop_variant)
        column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, *[_PADDING] * 4)
        column.addWidget(theme.scrolling(self.words))
        for button in (self.trust, self.standard):
            column.addWidget(button, alignment=Qt.AlignmentFlag.AlignRight)
        self.hide()

    def follow(self) -> None:
        game = self._game
        self.words.setText(game.problem)
        self.trust.setVisible(not game.folder.trusted)
        self.standard.setVisible(game.folder.trusted and bool(game.variant) and not game.playable)
        self.setVisible(bool(game.problem))

    def natural_height(self, width: int) -> int:
        shown = (each for each in (self.trust, self.standard) if each.isVisibleTo(self))
        buttons = sum(each.sizeHint().height() + scaled(8) for each in shown)
        words = self.words.heightForWidth(width - scaled(2 * _PADDING + 14))
        return words + buttons + scaled(2 * _PADDING + 6)

    def _drop_variant(self) -> None:
        self._game.set_variant(None)

    def _ask_for_trust(self) -> None:
        folder = self._game.folder
        ask_for_trust(self, Untrusted(folder.title, folder.path), self._game.load)
