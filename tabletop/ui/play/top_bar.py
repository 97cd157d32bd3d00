"""The bar above the table: the game, where it has got to, and the menu."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tabletop.pieces.colors import INK, MUTED, darker, lighter
from tabletop.pieces.shapes import Box, Glyph, Linear, Path, Shape, Text, Typeface
from tabletop.pieces.table import Table
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, scaled, size_in_units, zoom_of, zoomed

HEIGHT = 40


@guarded
class TopBar(QWidget):
    def __init__(self, title: str, accent: str, typeface: Typeface, buttons: Sequence[QWidget]) -> None:
        super().__init__()
        self._title, self._accent, self._buttons = title, accent, buttons
        self._typeface = typeface
        if typeface == "heading":
            self._title = title.upper()
        self.status = ""
        self._phases: tuple[str, ...] = ()
        self._phase = 0
        zoomed(self.setFixedHeight, HEIGHT)
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, round(self._title_width()) + 30, 5, 8, 6)
        zoomed(row.setSpacing, 6)
        row.addStretch()
        for button in buttons:
            # The keyboard stays with the table; every button has a shortcut.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(button)

    def follow(self, table: Table, *, over: bool = False) -> None:
        shown = table.status, () if over else table.phases, table.phase
        if shown != (self.status, self._phases, self._phase):
            self.status, self._phases, self._phase = shown
            self.update()

    def _title_width(self) -> float:
        return min(320, width_of(self._title, 22, 700, self._typeface) + 1)

    def room_for(self, button: QWidget, width: int) -> float:
        """The pixels that the title and the other buttons leave it, in a bar of this width."""
        others = (each for each in self._buttons if each is not button and not each.isHidden())
        taken = sum(each.sizeHint().width() + scaled(6) for each in others)
        return width - taken - scaled(round(self._title_width()) + 38)

    def _buttons_left(self) -> float:
        return next(button for button in self._buttons if not button.isHidden()).x() / zoom_of(self)

    def event(self, event: QEvent) -> bool:
        # A button has changed its width, and with it the room for the phases.
        if event.type() == QEvent.Type.LayoutRequest:
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        title_width, (w, _) = self._title_width(), size_in_units(self)
        status_left = title_width + 44
        room = self._buttons_left() - 8 - status_left
        shapes: list[Shape] = [
            Box(0, 0, w, HEIGHT, fill=Linear("#24272c", "#111316")),
            Box(0, HEIGHT - 1, w, 1, fill=darker(self._accent, 0.35)),
            Text(self._title, 14, 0, title_width, HEIGHT, 22, self._accent, 700, self._typeface, "left"),
            Box(title_width + 30, 10, 1, 20, fill="#44484e"),
            Text(self.status if room > 40 else "", status_left, 8, room, 24, 13, weight=600, align="left"),
        ]
        shapes += self._phase_shapes(status_left + width_of(self.status, 13, 600) + 16)
        with painter_in_units(self) as painter:
            paint(painter, shapes)

    def _phase_shapes(self, earliest: float) -> list[Shape]:
        """Every phase if there is room, or else the current one."""
        words, latest = [width_of(phase, 13, 700) for phase in self._phases], self._buttons_left() - 20
        # The ticks give way first.
        ticks = earliest + sum(words) + 46 * len(words) <= latest
        widths = {place: w + (46 if ticks else 26) for place, w in enumerate(words)}
        if earliest + sum(widths.values()) > latest:
            widths = {
                place: w for place, w in widths.items() if place == self._phase and earliest + w <= latest
            }
        total = sum(widths.values())
        x = max(earliest, min((size_in_units(self)[0] - total) / 2, latest - total))
        shapes: list[Shape] = []
        for place, w in widths.items():
            phase, current, done = self._phases[place], place == self._phase, ticks and place < self._phase
            chevron = ((x, 7), (x + w - 4, 7), (x + w + 5, 20), (x + w - 4, 33), (x, 33), (x + 9, 20))
            lit = Linear(lighter(self._accent, 0.25), darker(self._accent, 0.1))
            shapes.append(Path(chevron, fill=lit if current else "#2b2f35"))
            shapes.append(
                Text(
                    phase,
                    x + (9 if done else 3),
                    7,
                    w,
                    26,
                    13,
                    INK if current else MUTED,
                    700 if current else 500,
                )
            )
            if done:
                shapes.append(Glyph("check", x + 22, 20, 11, fill=MUTED))
            x += w
        return shapes
