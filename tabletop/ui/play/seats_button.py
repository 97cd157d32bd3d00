"""The top bar's way to the seats, which is also the sign that the game is being hosted."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tabletop.pieces.colors import CURRENT, LEGAL, TEXT
from tabletop.render.fonts import font
from tabletop.render.pixmaps import icon
from tabletop.ui.common.zoom import scaled, zoomed

_WIDEST_SIGN: Final = 130


class SeatsButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        zoomed(self.setFont, font(13, 700))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.say("")

    def say(self, sign: str, *, warns: bool = False) -> None:
        """With no sign, nothing is being hosted."""
        self.sign = sign
        shown = self.fontMetrics().elidedText(sign, Qt.TextElideMode.ElideMiddle, scaled(_WIDEST_SIGN))
        self.setText(f"Seats: {shown}".replace("&", "&&") if sign else "Seats")
        self.setAccessibleName(f"Seats: {sign}" if sign else "Seats")
        glyph, color = ("wifi-alert", CURRENT) if warns else ("wifi", LEGAL)
        self.setIcon(icon(glyph, color) if sign else icon("account-group", TEXT))
