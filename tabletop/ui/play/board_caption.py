"""What the shared board says in letters large enough to be read across a room."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.controller.screen import Screen
from tabletop.pieces.colors import CURRENT, TEXT, darker, lighter
from tabletop.pieces.shapes import Box, Linear, Text
from tabletop.render.painting import paint
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units, zoomed

CAPTION_WIDTH = 250
_HEIGHT = 300
_WARNING = "#ffb3aa"


@guarded
class BoardCaption(QWidget):
    def __init__(self, accent: str) -> None:
        super().__init__()
        self._accent = accent
        # Where the game has got to, whom it waits for or what is happening, and what happened last.
        self.words = "", "", ""
        # Who is missing. It takes the place of what happened last.
        self.warning = ""
        zoomed(self.setFixedHeight, _HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def follow(self, screen: Screen) -> None:
        latest = next((line for line in screen.log.lines[:-8:-1] if not line.heading), None)
        told = "" if latest is None else latest.text if latest.title == screen.text else latest.title
        if (words := (screen.table.status, screen.text, told)) != self.words:
            self.words = words
            self.setAccessibleName(". ".join(filter(None, words)))
            self.update()

    def warn(self, warning: str) -> None:
        self.warning = warning
        self.setAccessibleDescription(warning)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (w, h), (status, now, told) = size_in_units(self), self.words
        told, ink = (self.warning, _WARNING) if self.warning else (told, TEXT)
        shapes = (
            Box(0, 0, w, h, fill=Linear(darker(self._accent, 0.78), "#111316")),
            Text(
                status.replace("  ·  ", "\n"),
                12,
                6,
                w - 24,
                56,
                21,
                lighter(self._accent, 0.3),
                700,
                "heading",
                smallest=15,
            ),
            Text(now, 12, 62, w - 24, 134, 32, CURRENT, 700, smallest=18),
            Box(24, 198, w - 48, 1, fill="#ffffff30"),
            Text(told, 12, 202, w - 24, h - 210, 21, ink, 600, smallest=15),
            Box(0, h - 1, w, 1, fill=darker(self._accent, 0.35)),
        )
        with painter_in_units(self) as painter:
            paint(painter, shapes)
