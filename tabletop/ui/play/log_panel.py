"""The game log beside the table, which folds into a rail."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from operator import is_not

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QPushButton, QWidget

from tabletop.controller.speech import sentence
from tabletop.pieces import art
from tabletop.pieces.colors import CURRENT, MUTED, TEXT, WHITE, darker, faded, lighter
from tabletop.pieces.shapes import Box, Disc, Glyph, Group, Picture, Shape, Text
from tabletop.pieces.table import Narration
from tabletop.render.fonts import font
from tabletop.render.painting import paint, qcolor
from tabletop.render.pixmaps import PixmapCache, icon
from tabletop.render.text import height_of, width_of
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, scaled, size_in_units, zoom_of, zoomed
from tabletop.ui.scene.voice import announce

OPEN_WIDTH = 186
RAIL_WIDTH = 34
_HEADER = 42
_STRIP = 28
# No line is lower than this.
_LEAST_ROW = 30


@lru_cache(maxsize=512)
def _row(narration: Narration, width: int, accent: str) -> Picture:
    title, text = narration.title, narration.text
    left = 12 if narration.heading else 38
    room = max(40, width - left - 2)
    title = title.upper() if narration.heading else title
    title_height, text_height = height_of(title, room, 12, 700), height_of(text, room, 12, 450)
    top = 10 if narration.heading else 5
    shapes: list[Shape] = [
        Text(
            title,
            left,
            top,
            room,
            title_height,
            12,
            accent if narration.heading else TEXT,
            700,
            align="left",
        ),
        Text(text, left, top + title_height + 1, room, text_height, 12, MUTED, 450, align="left"),
    ]
    if not narration.heading:
        shapes.append(Disc(20, 15, 10, fill=darker(narration.color, 0.55), stroke=narration.color))
        shapes.append(Glyph(narration.glyph, 20, 15, 12, fill=lighter(narration.color, 0.6)))
    elif (used := left + width_of(title, 12, 700) + 8) < width:
        shapes.append(Box(used, top + 7, width - used - 2, 1, fill="#3a3e44"))
    return Picture(
        width,
        max(top + title_height + text_height + 6, 0 if narration.heading else _LEAST_ROW),
        tuple(shapes),
        margin=0,
    )


@guarded
class LogList(QAbstractScrollArea):
    """Paints only the lines in sight, so a long game costs no more than a short one."""

    # With the index of the line that was clicked.
    picked = Signal(int)
    # With the terms to look up in the rules.
    asked = Signal(list)

    def __init__(self, accent: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._accent = accent
        self.lines: Sequence[Narration] = ()
        self._news_from = 0
        self._tops, self._cache = [0], PixmapCache(most_pixels=1_500_000)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.viewport().setAutoFillBackground(False)
        self.setAccessibleName("Game log")
        self.setToolTip("Click a line to look it up in the rules")
        on_zoom(self._measure_afresh)

    def prepare(self, lines: Sequence[Narration]) -> Iterator[None]:
        """Paint, in small steps, the new lines that will be in sight."""
        viewport = self.viewport()
        first = max(
            len(lines) - viewport.height() // scaled(_LEAST_ROW) - 1, min(len(self.lines), len(lines) - 1), 0
        )
        for line in lines[first:]:
            yield
            row = self._picture(line)
            yield
            yield from self._cache.prepare(row, self.devicePixelRatioF() * zoom_of(self))

    def show_lines(self, lines: Sequence[Narration], news_from: int) -> None:
        """Lines from the index `news_from` on are highlighted."""
        same = next(compress(count(), map(is_not, lines, self.lines)), len(lines))
        pairs = enumerate(zip(lines[same:], self.lines[same:], strict=False), same)
        same = next((place for place, (new, old) in pairs if new != old), min(len(lines), len(self.lines)))
        if same == len(lines) == len(self.lines) and news_from == self._news_from:
            self.lines = lines
            return
        del self._tops[same + 1 :]
        if self.lines and self.isEnabled() and len(lines) > len(self.lines) == same:
            announce(self.window(), " ".join(sentence(line) for line in lines[same:][-20:]))
        self.lines, self._news_from = lines, news_from
        self.setAccessibleDescription(" ".join(sentence(line) for line in lines[-10:]))
        self._measure()

    def scroll_to(self, row: int) -> None:
        """So that this line is the last in sight."""
        self.verticalScrollBar().setValue(
            self._tops[min(row + 1, len(self.lines))] - self.viewport().height()
        )

    def scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _measure(self) -> None:
        bar = self.verticalScrollBar()
        following = bar.value() >= bar.maximum() or len(self._tops) == 1
        for line in self.lines[len(self._tops) - 1 :]:
            self._tops.append(self._tops[-1] + scaled(round(self._picture(line).h)))
        bar.setPageStep(self.viewport().height())
        bar.setRange(0, max(0, self._tops[-1] + 6 - self.viewport().height()))
        bar.setEnabled(bar.maximum() > 0)
        if following:
            bar.setValue(bar.maximum())
        self.viewport().update()

    def _measure_afresh(self) -> None:
        self._tops = [0]
        self._measure()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._tops = [0]
        self._measure()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = bisect_right(self._tops, event.position().y() + self.verticalScrollBar().value()) - 1
        if event.button() == Qt.MouseButton.RightButton and 0 <= row < len(self.lines):
            self.picked.emit(row)
        elif (
            event.button() == Qt.MouseButton.LeftButton
            and 0 <= row < len(self.lines)
            and self.lines[row].rule
        ):
            self.asked.emit([self.lines[row].rule])

    def _picture(self, told: Narration) -> Picture:
        width = round(size_in_units(self.viewport())[0])
        return _row(
            Narration(told.title, told.text, told.glyph, told.color, told.heading), width, self._accent
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        offset, viewport = self.verticalScrollBar().value(), self.viewport()
        ratio = self.devicePixelRatioF()
        first = max(0, bisect_right(self._tops, offset) - 1)
        with QPainter(viewport) as painter:
            for index in range(first, len(self.lines)):
                line, top = self.lines[index], self._tops[index]
                if top > offset + viewport.height():
                    break
                row = self._picture(line)
                if index >= self._news_from:
                    h = self._tops[index + 1] - top
                    painter.fillRect(0, top - offset, viewport.width(), h, qcolor(faded(WHITE, 0.06)))
                    painter.fillRect(1, top - offset, scaled(2), h, qcolor(CURRENT))
                pixmap = self._cache.get(row, ratio * zoom_of(self))
                painter.drawPixmap(
                    QRectF(0, top - offset, pixmap.width() / ratio, pixmap.height() / ratio),
                    pixmap,
                    QRectF(pixmap.rect()),
                )


@guarded
class LogPanel(QWidget):
    toggled = Signal()
    arranged = Signal()

    def __init__(self, accent: str) -> None:
        super().__init__()
        self.list = LogList(accent, self)
        self.toggle = QPushButton(self)
        self.toggle.setAccessibleName("Fold or unfold the log")
        self.toggle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.toggle.setStyleSheet("padding: 0; background: #2c3036; border: none;")
        self.toggle.clicked.connect(self.toggled)
        self.earlier = QPushButton(self)
        self.earlier.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.earlier.setStyleSheet("padding: 0;")
        zoomed(self.earlier.setFont, font(12))
        self._cut_short = False
        self.folded = False
        self._read = 0
        self.set_width(OPEN_WIDTH)
        on_zoom(self._arrange)

    @property
    def unread(self) -> int:
        return sum(not line.heading for line in self.list.lines[self._read :])

    def set_width(self, width: int) -> None:
        """In units."""
        self.folded = width == RAIL_WIDTH
        self.toggle.setIcon(icon("chevron-left" if self.folded else "chevron-right"))
        self.list.setVisible(not self.folded)
        self.setFixedWidth(scaled(width))
        self._arrange()
        self._note_read()

    def show_lines(self, lines: Sequence[Narration], news_from: int) -> None:
        self.list.show_lines(lines, news_from)
        self._note_read()

    def offer_earlier(self, kept: bool, dropped: bool) -> None:
        """Whether there are moves before the first line that can still be shown, and any that cannot."""
        self.earlier.setText("Show earlier moves" if kept else "Older moves were dropped")
        self.earlier.setEnabled(kept)
        if self._cut_short != (kept or dropped):
            self._cut_short = kept or dropped
            self._arrange()

    def _note_read(self) -> None:
        if self.folded:
            self.update()
        else:
            self._read = len(self.list.lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, top = max(scaled(OPEN_WIDTH), self.width()), scaled(_HEADER + _STRIP * self._cut_short)
        self.toggle.setGeometry(self.width() - scaled(29), scaled(10), scaled(24), scaled(24))
        self.earlier.setGeometry(scaled(8), scaled(_HEADER), width - scaled(13), scaled(_STRIP - 4))
        self.earlier.setVisible(self._cut_short and not self.folded)
        self.list.setGeometry(1, top, width - 2, self.height() - top)
        self.arranged.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        heading = Text("Game log", 0, -12, 100, 24, 14, weight=700, align="left")
        shapes: list[Shape] = [
            Box(0, 0, 1, size_in_units(self)[1], fill="#3a3e44"),
            Glyph("script-text", *((17, 56) if self.folded else (20, 22)), 15, fill=MUTED),
            Group((heading,), 17, 74, 90) if self.folded else Group((heading,), 35, 22),
        ]
        if self.folded and self.unread:
            shapes.append(art.coin(17, 164, 12, CURRENT, text=str(min(99, self.unread))))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), qcolor("#16191c"))
            # Most often it is only the ground beneath the list that is wanted.
            if self.folded or not self.list.geometry().contains(event.rect()):
                painter.scale(zoom_of(self), zoom_of(self))
                paint(painter, shapes)
