"""A strip of news that stays until it is dealt with."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout

from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.scene.voice import announce

_MOST_LINES = 4


class Banner(QFrame):
    accepted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.label = theme.label(size=13)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.button = theme.button("", on_click=self.accepted.emit, gold=True)
        self.dismiss = theme.button("Dismiss", on_click=self.hide)
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 12, 5, 8, 5)
        row.addWidget(self.label, 1)
        row.addWidget(self.button)
        row.addWidget(self.dismiss)
        self.hide()

    def tell(self, text: str, offer: str = "", *, trouble: bool = False) -> None:
        """No words hide it."""
        lines = text.splitlines()
        more = [f"And {len(lines) - _MOST_LINES} more."] * (len(lines) > _MOST_LINES)
        self.label.setText("\n".join(lines[:_MOST_LINES] + more))
        self.button.setText(offer)
        self.button.setVisible(bool(offer))
        self.setStyleSheet(f"Banner {{ background: {'#5a201b' if trouble else '#23364a'}; }}")
        self.setVisible(bool(text))
        announce(self, self.label.text())
