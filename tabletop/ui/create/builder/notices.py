"""Where the deck builder says what it did, and what it could not read."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPlainTextEdit, QWidget

from tabletop.pieces.colors import MUTED, REFUSED, TEXT
from tabletop.pieces.shapes import Box, Glyph, Linear, Shape, Text
from tabletop.render.fonts import font
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units, zoomed

_WARNING = "#ffb3aa"
_HELP = "  ·  ".join(
    (
        "Drag or double-click a card",
        "+ and - change its count",
        "a digit sends it to a section",
        "Ctrl+Z undoes",
    )
)
_MOST_LINES_SHOWN = 4


@guarded
class StatusLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._refused = "", False
        zoomed(self.setFixedHeight, 26)

    def say(self, text: str, refused: bool = False) -> None:
        if (text, refused) != (self.text, self._refused):
            self.text, self._refused = text, refused
            self.setAccessibleName(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (w, h), left = size_in_units(self), 34 if self._refused else 14
        shapes: list[Shape] = [
            Box(0, 2, w, h, fill=Linear("#24272c", "#111316")),
            Text(
                self.text,
                left,
                2,
                w - left,
                h - 2,
                13,
                _WARNING if self._refused else TEXT,
                600,
                align="left",
            ),
        ]
        if self._refused:
            shapes.append(Glyph("lock", 20, h / 2 + 1, 13, fill=REFUSED))
        if left + width_of(self.text, 13, 600) + width_of(_HELP, 12) + 40 < w:
            shapes.append(Text(_HELP, 0, 2, w - 14, h - 2, color=MUTED, align="right"))
        with painter_in_units(self) as painter:
            paint(painter, shapes)


class ProblemStrip(QFrame):
    """It stays until it is closed, so that the missing cards can be added while it is read."""

    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet(f"ProblemStrip {{ background: #33191a; border-bottom: 1px solid {REFUSED}; }}")
        self.heading = theme.label(size=14, color=_WARNING, weight=700)
        self.lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        zoomed(self.lines.setFont, font(13))
        self.lines.setStyleSheet("QPlainTextEdit { background: transparent; border: none; }")
        self.dismiss = theme.button("Close", "close")
        self.dismiss.clicked.connect(self.hide)
        self.delete_file = theme.button("Delete this file", "delete")
        grid = QGridLayout(self)
        zoomed(grid.setContentsMargins, 14, 6, 8, 4)
        grid.setVerticalSpacing(0)
        grid.addWidget(self.heading, 0, 0)
        grid.addWidget(self.lines, 1, 0)
        for place, button in enumerate((self.delete_file, self.dismiss), 1):
            grid.addWidget(button, 0, place, 2, 1, Qt.AlignmentFlag.AlignTop)
        self.hide()

    def report(self, heading: str, lines: Sequence[str], deletable: bool = False) -> None:
        self.delete_file.setVisible(deletable)
        self.heading.setText(f"{heading} ({len(lines)})" if len(lines) > 1 else heading)
        self.lines.setPlainText("\n".join(lines))
        shown = min(_MOST_LINES_SHOWN, len(lines))
        zoomed(self.lines.setFixedHeight, shown * QFontMetrics(font(13)).lineSpacing() + 12)
        self.show()
