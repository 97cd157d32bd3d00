"""Hides the table while the screen changes hands."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.controller.screen import HandOver
from tabletop.pieces.colors import MUTED, darker, lighter
from tabletop.pieces.shapes import Box, Linear, Radial, Shape
from tabletop.render.painting import paint
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units, zoomed
from tabletop.ui.scene.voice import announce

_FOLD_WIDTH = 72


@guarded
class Curtain(QWidget):
    lifted = Signal()

    def __init__(self, accent: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._accent = accent
        self.heading = theme.label(size=40, weight=600, typeface="heading")
        self.side = theme.label(size=22, color=lighter(accent, 0.3), weight=700)
        self.button = theme.button("Show my side", "eye", self.lifted.emit, gold=True)
        zoomed(self.button.setMinimumSize, 280, 46)
        # Enter ends turns, so one press too many must not show the next hand.
        self.button.setAutoDefault(False)
        self.advice = theme.label(size=15, color=MUTED)
        column = QVBoxLayout(self)
        zoomed(column.setSpacing, 10)
        column.addStretch()
        for text in (self.heading, self.side, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(text)
        column.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.hide()

    def draw_for(self, hand_over: HandOver) -> None:
        self.heading.setText(f"Pass the screen to {hand_over.person or hand_over.seat_name}")
        self.side.setText(hand_over.seat_name)
        self.side.setVisible(bool(hand_over.person))
        others = "Opponents" if hand_over.with_partner else "Everybody else"
        self.advice.setText(f"{others}: look away. Then click, or press Space.")
        self.show()
        self.raise_()
        self.button.setFocus()
        announce(self, self.heading.text() + f", {hand_over.seat_name}" * bool(hand_over.person))

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        cloth = Linear(*(darker(self._accent, shade) for shade in (0.9, 0.76, 0.82, 0.92)), across=True)
        shapes: list[Shape] = [Box(0, 0, w, h, fill="#000000")]
        shapes += [Box(x, 0, _FOLD_WIDTH, h, fill=cloth) for x in range(0, round(w), _FOLD_WIDTH)]
        shapes.append(Box(0, 0, w, h, fill=Radial("#000000b0", "#00000050", "#000000c0", reach=1.3)))
        with painter_in_units(self) as painter:
            paint(painter, shapes)
