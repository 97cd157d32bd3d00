"""The bar across the top of the launcher."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.pieces.colors import CURRENT, MUTED, TEXT, faded
from tabletop.pieces.shapes import Box, Glyph, Linear, Shape, Text
from tabletop.render.painting import paint
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import PaintedButton, TextButton
from tabletop.ui.common.zoom import on_zoom, painter_in_units, size_in_units

BAR_HEIGHT: Final = 52
_SMALL: Final = "#d8d3c7"


class Tab(PaintedButton):
    radius = 0
    halo = 0

    def __init__(self, glyph: str, name: str, parent: QWidget) -> None:
        super().__init__(name, parent)
        self._glyph = glyph
        self.setCheckable(True)

    def shapes(self) -> Iterable[Shape]:
        w, h, chosen = self.w, self.h, self.isChecked()
        if chosen:
            yield Box(0, 0, w, h, fill=Linear(faded(CURRENT, 0.02), faded(CURRENT, 0.22)))
            yield Box(0, h - 3, w, 3, fill=CURRENT)
        yield Glyph(self._glyph, 26, h / 2, 15, fill=CURRENT if chosen else MUTED)
        yield Text(self.accessibleName(), 43, 0, w - 45, h, 17, TEXT if chosen else MUTED, 700, align="left")


@guarded
class LauncherBar(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.play = Tab("play", "Play", self)
        self.create_tab = Tab("pencil-ruler", "Create", self)
        self.record = Tab("trophy", "Record", self)
        self.saved = TextButton("folder-open", "Saved games", self, color=_SMALL)
        self.settings = TextButton("cog", "Settings", self, color=_SMALL)
        self.about = TextButton("information-outline", "About", self, color=_SMALL)
        on_zoom(self.arrange)

    @property
    def _narrow(self) -> bool:
        return size_in_units(self)[0] < 980

    def arrange(self) -> None:
        x = 64.0 if self._narrow else 250.0
        for tab, width in ((self.play, 102), (self.create_tab, 120), (self.record, 122)):
            tab.place(x, 0, width, BAR_HEIGHT)
            x += width
        x = size_in_units(self)[0] - 24
        for link in (self.about, self.settings, self.saved):
            x -= link.natural_width()
            link.place(x, 10, link.natural_width(), 32)
            x -= 8

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        name = "" if self._narrow else "FERAL TABLETOP"
        shapes = (
            Box(0, 0, w, h, fill=Linear("#24272c", "#141619")),
            Box(0, h - 1, w, 1, fill="#3a3e44"),
            Glyph("paw", 38, h / 2, 24, fill=CURRENT),
            Text(name, 58, 0, 190, h, 23, CURRENT, 700, "heading", "left"),
        )
        with painter_in_units(self) as painter:
            paint(painter, shapes)
