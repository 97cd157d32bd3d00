"""The small painted things that the lobby is made of. Sizes are in `zoom`'s units."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, TEXT, darker, lighter
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Picture, Shape, Text
from tabletop.render.text import width_of
from tabletop.serving.lobby import Guest
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import PaintedButton, draw
from tabletop.ui.common.zoom import on_zoom, size_in_units

WELL: Final = "#00000058"
RULE: Final = "#ffffff22"


@guarded
class Panel(QWidget):
    """Places its children in `arrange`, and paints its `shapes` behind them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        on_zoom(self.arrange)

    def arrange(self) -> None:
        self.update()

    def shapes(self) -> Iterable[Shape]:
        return ()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if shapes := tuple(self.shapes()):
            with QPainter(self) as painter:
                draw(painter, self, Picture(*size_in_units(self), shapes, margin=0))


def plate(w: float, h: float) -> Box:
    return Box(0.5, 0.5, w - 1, h - 1, 14, fill=Linear("#1c2026f4", "#12151af4"), stroke="#4a4e54")


def person(box: Box, glyph: str, color: str, name: str, state: str, mark: str) -> Iterable[Shape]:
    """A badge with a name, and under that how they stand. The `mark` is `ready`, `away` or `waiting`."""
    middle, left, room = box.y + box.h / 2, box.x + 42, box.w - 42
    if mark == "waiting":
        yield Disc(box.x + 17, middle, 15, stroke=CURRENT, width=2, dashed=True)
        yield Glyph(glyph, box.x + 17, middle, 16, fill=CURRENT)
    else:
        yield Disc(box.x + 17, middle, 16, fill=Linear(color, darker(color, 0.5)), stroke=lighter(color, 0.3))
        yield Glyph(glyph, box.x + 17, middle, 18, fill=TEXT)
    yield Text(
        name, left, middle - 19, room, 20, 15, CURRENT if mark == "waiting" else TEXT, 700, align="left"
    )
    ink = {"ready": LEGAL, "away": CURRENT}.get(mark, TEXT)
    if mark != "waiting" and width_of(state, 12, 600) < room - 18:
        yield Glyph("check-circle" if mark == "ready" else "wifi-off", left + 6, middle + 10, 12, fill=ink)
        left, room = left + 17, room - 17
    yield Text(state, left, middle + 2, room, 16, 12, ink, 600, align="left")


def whereabouts(guest: Guest) -> tuple[str, str]:
    """In words, and as a `person`'s mark."""
    return (f"From {guest.address}", "ready") if guest.present else ("Away", "away")


class GlyphButton(PaintedButton):
    halo = 0

    def __init__(self, glyph: str, name: str, parent: QWidget, fill: str = "#00000000") -> None:
        super().__init__(name, parent)
        self.glyph, self._fill = glyph, fill

    def shapes(self) -> Iterable[Shape]:
        yield Box(0.5, 0.5, self.w - 1, self.h - 1, self.radius, fill=self._fill)
        yield Glyph(self.glyph, self.w / 2, self.h / 2, self.h * 0.45, fill=TEXT)


class Switch(PaintedButton):
    radius = 6
    halo = 0

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(name, parent)
        self.setCheckable(True)

    def natural_width(self) -> float:
        return width_of(self.accessibleName(), 14) + 66

    def shapes(self) -> Iterable[Shape]:
        w, middle, on = self.w, self.h / 2, self.isChecked()
        yield Text(self.accessibleName(), 6, 0, w - 54, self.h, 14, align="left")
        yield Box(w - 44, middle - 11, 38, 22, 11, fill="#2fae96" if on else "#3b4046", stroke="#7b7f84")
        yield Disc(w - (17 if on else 33), middle, 8, fill="#ffffff" if on else MUTED)


class SegmentButton(PaintedButton):
    """It is in no group, since an arrow key would then choose each segment that it passed."""

    radius = 7
    halo = 0

    def __init__(self, words: str, glyph: str, color: str, parent: QWidget) -> None:
        super().__init__(words, parent)
        self.words, self._glyph, self._color = words, glyph, color
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """Its owner ticks it, once the choice has been made."""

    def shapes(self) -> Iterable[Shape]:
        w, h, chosen = self.w, self.h, self.isChecked()
        ink = INK if chosen else "#d3cfc4"
        if chosen:
            yield Box(0, 0, w, h, self.radius, fill=Linear(lighter(self._color, 0.3), self._color))
        top = h - 26 if self._glyph and h > 44 else 0
        if top:
            yield Glyph(self._glyph, w / 2, top / 2 + 4, 20, fill=ink)
        yield Text(self.words, -4, top, w + 8, h - top, 12, ink, 700 if chosen else 500)


class Segments(Panel):
    """One choice among a few, in a row."""

    chosen = Signal(str)

    def __init__(self, choices: Mapping[str, Sequence[str]], color: str, parent: QWidget) -> None:
        """For each value, its words and its glyph."""
        super().__init__(parent)
        self.buttons = {
            value: SegmentButton(words, glyph, color, self) for value, (words, glyph) in choices.items()
        }
        for button in self.buttons.values():
            button.clicked.connect(self._choose)

    def _choose(self) -> None:
        self.chosen.emit(next(value for value, each in self.buttons.items() if each is self.sender()))

    def follow(self, chosen: str, subject: str) -> None:
        for value, button in self.buttons.items():
            button.setChecked(value == chosen)
            button.setAccessibleName(f"{subject}: {button.words}")

    def arrange(self) -> None:
        w, h = size_in_units(self)
        widths = [width_of(button.words, 12, 700) for button in self.buttons.values()]
        x, spare = 2.0, (w - 4 - sum(widths)) / len(widths)
        for button, width in zip(self.buttons.values(), widths, strict=True):
            button.place(x, 2, width + spare, h - 4)
            x += width + spare

    def shapes(self) -> Iterable[Shape]:
        w, h = size_in_units(self)
        yield Box(0.5, 0.5, w - 1, h - 1, 9, fill=WELL, stroke=RULE)
