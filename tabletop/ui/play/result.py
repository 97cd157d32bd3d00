"""The last screen of a game, which tells its story."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tabletop.controller.screen import Result
from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, MUTED, darker, faded, lighter
from tabletop.pieces.shapes import Box, Drawing, Linear, Picture, Shape
from tabletop.pieces.table import HEIGHT, WIDTH
from tabletop.render.fonts import font
from tabletop.render.pixmaps import PIXMAPS
from tabletop.render.text import height_of, width_of
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, scaled, zoom_of, zoomed
from tabletop.ui.play import turning_points
from tabletop.ui.play.exhibits import Exhibits
from tabletop.ui.play.turning_points import TurningPointButton
from tabletop.ui.record import panel
from tabletop.ui.record.panel import RecordPanel, Standing
from tabletop.ui.scene.voice import announce

_HEADER_HEIGHT = 168
_DRAWING_WIDTH = 350
_BAR_HEIGHT = 56
_LEAST_STORY_WIDTH = 440
_LEAST_ADVICE_WIDTH = 180
_CHIP = "background: #80000000; border: 1px solid #5a5e66; border-radius: 12px; padding: 4px 10px;"


def _header(w: float, h: float, accent: str, drawing: Drawing | None, illustrated: bool) -> Picture:
    area = Box(0, 0, h * _DRAWING_WIDTH / _HEADER_HEIGHT, h)
    trophy: Shape = art.emblem("trophy", area.w / 2, h / 2, h * 0.55, accent)
    subject = drawing.at(area, fade=(0, 0, 0.3, 0)) if drawing else trophy
    shapes = (
        Box(0, 0, w, h, fill=Linear(darker(accent, 0.66), darker(accent, 0.84), "#0d0e12", across=True)),
        *([subject] if illustrated else []),
        Box(0, h - 2, w, 2, fill=Linear(accent, faded(accent, 0.15), across=True)),
    )
    return Picture(w, h, shapes, margin=0)


@guarded
class ResultPage(QWidget):
    # With its place in the game.
    turning_point_wanted = Signal(int)

    def __init__(self, accent: str, buttons: dict[str, QPushButton], parent: QWidget) -> None:
        super().__init__(parent)
        self._accent, self.buttons = accent, buttons
        self._result: Result | None = None
        self._illustrated = True
        self.headline, self.story = theme.label(), theme.label()
        self.headline.setWordWrap(False)
        self.verdict, self._advice = theme.label(size=17, weight=700), theme.label(size=13, color=MUTED)
        self.verdict.setWordWrap(False)
        self.figures: list[QLabel] = []
        self.turning_points: list[TurningPointButton] = []
        self.exhibits = Exhibits(accent)
        self._top, self._side, self._chips = QWidget(), QWidget(), QHBoxLayout()
        self._top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._words, self._points = QVBoxLayout(self._top), QVBoxLayout(self._side)
        self.record = RecordPanel(accent, self._top)
        self._assemble()
        on_zoom(self._fit)
        # So that Qt does not paint the table behind it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def _assemble(self) -> None:
        self._words.addStretch()
        self._words.addWidget(self.headline)
        self._words.addWidget(self.story)
        self._words.addLayout(self._chips)
        self._words.addStretch()
        self._chips.addStretch()
        self._points.setContentsMargins(0, 0, 0, 0)
        self._points.addWidget(theme.label("Turning points", 18, lighter(self._accent, 0.2), 700, "classic"))
        self._points.addStretch()
        middle, bar = QHBoxLayout(), QWidget()
        zoomed(middle.setContentsMargins, 14, 10, 14, 10)
        zoomed(middle.setSpacing, 16)
        middle.addWidget(self.exhibits, 1)
        middle.addWidget(self._side)
        zoomed(bar.setFixedHeight, _BAR_HEIGHT)
        row = QHBoxLayout(bar)
        zoomed(row.setContentsMargins, 16, 0, 14, 0)
        row.addWidget(self.verdict)
        zoomed(self._advice.setIndent, 10)
        zoomed(row.setSpacing, 6)
        row.addWidget(self._advice, 100)
        row.addStretch(1)
        for button in self.buttons.values():
            zoomed(button.setMinimumHeight, 36)
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._top)
        column.addLayout(middle, 1)
        column.addWidget(bar)

    def prepare(self, result: Result) -> Iterator[None]:
        """Lay it out and paint its pictures in small steps, while it is still hidden."""
        yield from self._fill(result)
        for widget in (self, self._side, self.exhibits):
            if layout := widget.layout():
                layout.activate()
            yield
        yield from PIXMAPS.prepare(self._header(), self.devicePixelRatioF())
        yield from self.exhibits.canvas.prepare()
        for button in self.turning_points:
            yield from button.prepare()

    def show_record(self, standing: Standing | None) -> None:
        self.record.fill(standing)
        self._fit()

    def announce(self, result: Result, table: QPixmap) -> None:
        """The table is shown if the result has no exhibits."""
        for _ in self._fill(result):
            pass
        if not result.epilogue.exhibits:
            self.exhibits.canvas.shown = table
        self.show()
        self.raise_()
        # Not a button, or one Enter too many would start the next game. Tab leads on to them.
        self.setAccessibleName(f"{result.verdict}. {result.epilogue.story}")
        self.setFocus()
        announce(self, self.accessibleName())

    def _fill(self, result: Result) -> Iterator[None]:
        if result is self._result:
            return
        epilogue, self._result = result.epilogue, None
        self.headline.setText(epilogue.headline)
        self.story.setText(epilogue.story)
        self.verdict.setText(result.verdict)
        self._advice.setText("Click a turning point to watch it again." if epilogue.turning_points else "")
        self.exhibits.put_up(epilogue.title, epilogue.exhibits)
        yield
        for old in (*self.figures, *self.turning_points):
            old.setParent(None)
        self.figures = [theme.label(f"{name}: {value}", 13, weight=600) for name, value in result.figures]
        for place, chip in enumerate(self.figures):
            chip.setWordWrap(False)
            zoomed(chip.setStyleSheet, _CHIP)
            self._chips.insertWidget(place, chip)
            yield
        self.turning_points = []
        for number, point in enumerate(epilogue.turning_points, 1):
            button = TurningPointButton(point, number, self._accent)
            button.clicked.connect(partial(self._ask_for, point.event))
            self._points.insertWidget(number, button, 100)
            self.turning_points.append(button)
        self._side.setVisible(bool(self.turning_points))
        yield
        self._fit()
        self._result = result

    def _header(self) -> Picture:
        drawing = self._result.epilogue.drawing if self._result else None
        return _header(self.width(), self._top.height(), self._accent, drawing, self._illustrated)

    def _ask_for(self, place: int, _checked: bool = False) -> None:
        self.turning_point_wanted.emit(place)

    def _fit(self) -> None:
        """The story grows with the window. Figures that find no room are left out."""
        scale = max(0.85 * zoom_of(self), min(self.width() / WIDTH, self.height() / HEIGHT))
        self._top.setFixedHeight(round(_HEADER_HEIGHT * scale))
        left, taken = round((_DRAWING_WIDTH + 16) * scale), self._place_record(scale)
        # In a narrow window, the drawing gives way to the record and the story.
        self._illustrated = not taken or self.width() - left - taken >= scaled(_LEAST_STORY_WIDTH)
        left, right = left if self._illustrated else scaled(16), scaled(20) + taken
        room, headline = self.width() - left - right, self.headline.text()
        size = min(44 * scale, 44 * room / max(1, width_of(headline, 44, 700, "classic")))
        self.headline.setFont(font(max(16, int(size) - 1), 700, "classic"))
        # The headline and the figures leave it some three lines.
        fits = (
            size for size in (18, 16, 15, 14) if height_of(self.story.text(), room / scale - 12, size) <= 54
        )
        self.story.setFont(font(max(12, round(next(fits, 13) * scale))))
        self._words.setContentsMargins(left, scaled(4), right, scaled(8))
        self._side.setFixedWidth(round(turning_points.WIDTH * max(zoom_of(self), scale)))
        for button in self.turning_points:
            button.setMaximumHeight(round(turning_points.HEIGHT * max(zoom_of(self), scale)))
        others = sum(each.sizeHint().width() + scaled(6) for each in (self.verdict, *self.buttons.values()))
        self._advice.setVisible(self.width() - others >= scaled(_LEAST_ADVICE_WIDTH))
        for chip in self.figures:
            room -= chip.sizeHint().width() + self._chips.spacing()
            chip.setVisible(room >= 0)

    def _place_record(self, scale: float) -> int:
        """Returns the width that it takes. It is never drawn small, so the header may have to grow."""
        self.record.setVisible(self.record.standing is not None)
        if self.record.standing is None:
            return 0
        w, h = round(panel.WIDTH * max(zoom_of(self), scale)), round(panel.HEIGHT * max(zoom_of(self), scale))
        self._top.setFixedHeight(max(self._top.height(), h + scaled(10)))
        self.record.setGeometry(self.width() - w - 14, (self._top.height() - h) // 2, w, h)
        return w + 14

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h, ratio = self.width(), self.height(), self.devicePixelRatioF()
        header, bar = self._header(), scaled(_BAR_HEIGHT)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), "#101216")
            painter.fillRect(0, h - bar, w, bar, "#1d2025")
            painter.fillRect(0, h - bar, w, scaled(2), CURRENT)
            pixmap = PIXMAPS.get(header, ratio)
            painter.drawPixmap(QRectF(0, 0, w, header.h), pixmap, QRectF(pixmap.rect()))
