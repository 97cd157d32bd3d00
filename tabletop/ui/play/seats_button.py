"""The top bar's way to the seats, which is also the sign that the game is being hosted."""

import math
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tabletop.pieces.colors import CURRENT, LEGAL, TEXT
from tabletop.render.fonts import font
from tabletop.render.pixmaps import icon
from tabletop.ui.common.zoom import scaled, zoomed

_WIDEST_SIGN: Final = 130
_AROUND_WORDS: Final = 48


class SeatsButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        zoomed(self.setFont, font(13, 700))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # It must not widen the window, so it says less as its room gets smaller.
        zoomed(self.setMinimumWidth, 40)
        self.sign, self._warns, self._room = "", False, math.inf
        self._show_sign()

    def say(self, sign: str, *, warns: bool = False) -> None:
        """With no sign, nothing is being hosted."""
        if (sign, warns) != (self.sign, self._warns):
            self.sign, self._warns = sign, warns
            self._show_sign()

    def fit(self, room: float) -> None:
        self._room = room
        self._show_sign()

    def _show_sign(self) -> None:
        sign, warns = self.sign, self._warns
        shown = self.fontMetrics().elidedText(sign, Qt.TextElideMode.ElideMiddle, scaled(_WIDEST_SIGN))
        wordings = [f"Seats: {shown}"] * bool(sign) + [shown] * bool(sign and warns) + ["Seats"]
        room = self._room - scaled(_AROUND_WORDS)
        words = next((each for each in wordings if self.fontMetrics().horizontalAdvance(each) <= room), "")
        self.setText(words.replace("&", "&&"))
        self.setAccessibleName(f"Seats: {sign}" if sign else "Seats")
        glyph, color = ("wifi-alert", CURRENT) if warns else ("wifi", LEGAL)
        if not sign:
            glyph, color = "account-group", TEXT
        self.setIcon(icon(glyph, color, before_words=bool(words)))
