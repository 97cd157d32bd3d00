"""Buttons that are painted as the table's pieces are. Sizes are in `zoom`'s units."""

from collections.abc import Callable, Iterable
from typing import Final

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT, WHITE, faded
from tabletop.pieces.shapes import Box, Disc, Glyph, Linear, Picture, Shape, Text, Typeface
from tabletop.render import contrast
from tabletop.render.painting import paint
from tabletop.render.pixmaps import PIXMAPS
from tabletop.render.text import width_of
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import scaled, zoom_of

# Round each button, for its glow.
HALO: Final = 6
EDGE: Final = "#5a5e64"
PLATE: Final = Linear("#25282df2", "#16181cf2")
_GOLD: Final = Linear("#f6d176", "#d9ac45")
_GREY: Final = Linear("#565a60", "#30353a")


def put(widget: QWidget, x: float, y: float, w: float, h: float) -> None:
    zoom = zoom_of(widget)
    widget.setGeometry(round(x * zoom), round(y * zoom), round(w * zoom), round(h * zoom))


def draw(painter: QPainter, widget: QWidget, picture: Picture, x: float = 0, y: float = 0) -> None:
    """On whole pixels, so that its text stays sharp."""
    zoom, ratio = zoom_of(widget), widget.devicePixelRatioF()
    pixmap = PIXMAPS.get(picture, zoom * ratio)
    left, top = (round(each * zoom * ratio) / ratio for each in (x, y))
    painter.drawPixmap(
        QRectF(left, top, pixmap.width() / ratio, pixmap.height() / ratio), pixmap, pixmap.rect()
    )


def pop_up(menu: QMenu, under: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(under.mapToGlobal(QPoint(scaled(HALO), under.height() - scaled(HALO))))


def add_choice(menu: QMenu, text: str, chosen: bool, run: Callable[[], object]) -> None:
    action = menu.addAction(text.replace("&", "&&"))
    action.setCheckable(True)
    action.setChecked(chosen)
    action.triggered.connect(lambda *_: run())


@guarded
class PaintedButton(QAbstractButton):
    radius = 10
    halo = HALO

    def __init__(self, name: str, parent: QWidget | None = None, description: str = "") -> None:
        super().__init__(parent)
        self.w, self.h = 1.0, 1.0
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def shapes(self) -> Iterable[Shape]:
        raise NotImplementedError

    def place(self, x: float, y: float, w: float, h: float) -> None:
        self.w, self.h = round(w), round(h)
        put(self, x - self.halo, y - self.halo, self.w + 2 * self.halo, self.h + 2 * self.halo)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def _marks(self) -> Iterable[Shape]:
        """What says that it is pointed at, chosen or has the keyboard."""
        w, h, radius = self.w, self.h, self.radius
        if self.isEnabled() and (self.underMouse() or self.isDown()):
            yield Box(0, 0, w, h, radius, fill="#00000030" if self.isDown() else "#ffffff1c")
        if self.isChecked() and self.halo:
            for width, opacity in ((12, 0.12), (8, 0.2), (3, 1)):
                yield Box(0, 0, w, h, radius, stroke=faded(CURRENT, opacity), width=width)
            yield Disc(w - 16, 16, 11, fill=CURRENT, stroke=INK)
            yield Glyph("check-bold", w - 16, 16, 12, fill=INK)
        # After a click it would only be clutter.
        if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            out = 4 if self.halo else -2
            yield Box(-out, -out, w + 2 * out, h + 2 * out, radius + 3, stroke=WHITE, width=2.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = Picture(self.w, self.h, tuple(self.shapes()), margin=0)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            draw(painter, self, picture, self.halo, self.halo)
            painter.scale(zoom_of(self), zoom_of(self))
            painter.translate(self.halo, self.halo)
            paint(painter, self._marks())


class BigButton(PaintedButton):
    """A glyph, a title, and a line on what it does."""

    def __init__(self, glyph: str, title: str, note: str, parent: QWidget, *, gold: bool = False) -> None:
        super().__init__(title, parent, note)
        self.glyph, self.accent, self._gold = glyph, CURRENT, gold
        # Kept free on its right, for another button.
        self.spare = 0.0

    def say(self, title: str, note: str) -> None:
        self.setAccessibleName(title)
        self.setAccessibleDescription(note)
        self.update()

    def natural_width(self, *, tight: bool = False) -> float:
        title, note = self.accessibleName(), self.accessibleDescription()
        if tight:
            return max(width_of(title, 16, 700), width_of(note, 12)) + 26 + self.spare
        return max(width_of(title, 19, 700), width_of(note, 13)) + 76 + self.spare

    def shapes(self) -> Iterable[Shape]:
        w, h, gold = self.w, self.h, self._gold
        fill = _GOLD if gold else "#000000" if contrast.high else _GREY
        yield Box(0.5, 0.5, w - 1, h - 1, self.radius, fill=fill, stroke="#f9e09a" if gold else "#7b7f84")
        tight = w < self.natural_width() - 12
        left = 12 if tight else 58
        if not tight:
            yield Glyph(self.glyph, 31, h / 2, 28, fill=INK if gold else self.accent)
        room, color = w - left - 6 - self.spare, INK if gold else TEXT
        title, note = self.accessibleName(), self.accessibleDescription()
        yield Text(title, left, h / 2 - 21, room, 24, 16 if tight else 19, color, 700, align="left")
        yield Text(note, left, h / 2 + 5, room, 17, 13, "#4a3818" if gold else "#d3cfc4", align="left")


class TextButton(PaintedButton):
    """Words with a glyph, and no plate."""

    radius = 6
    halo = 0

    def __init__(self, glyph: str, text: str, parent: QWidget, *, after: str = "", color: str = TEXT) -> None:
        super().__init__(text, parent)
        self._glyph, self.after, self._color = glyph, after, color

    def natural_width(self) -> float:
        return width_of(self.accessibleName(), 14, 700) + 18 + 24 * bool(self._glyph) + 18 * bool(self.after)

    def shapes(self) -> Iterable[Shape]:
        left, h = 8 + 24 * bool(self._glyph), self.h
        if self._glyph:
            yield Glyph(self._glyph, 16, h / 2, 16, fill=self._color)
        # With no room for them, the glyph does without its words.
        if self.w > left + 10:
            yield Text(self.accessibleName(), left, 0, self.w, h, 14, self._color, 700, align="left")
        if self.after:
            yield Glyph(self.after, self.w - 15, h / 2 + 1, 11, fill=self._color)


class PictureButton(PaintedButton):
    """A picture with a name across its foot: a side's portrait, or a game's cover."""

    def __init__(
        self,
        art: Callable[[Box], Shape],
        title: str,
        note: str,
        parent: QWidget,
        typeface: Typeface = "heading",
    ) -> None:
        super().__init__(title, parent, note)
        self.art, self.note, self._typeface = art, note, typeface
        self.title = title
        self.setCheckable(True)
        self.toggled.connect(self._take_tab)
        self._take_tab(False)

    def _take_tab(self, chosen: bool) -> None:
        """Tab stops once in a row of these, and the arrow keys choose within it."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if chosen else Qt.FocusPolicy.ClickFocus)

    def shapes(self) -> Iterable[Shape]:
        w, h = self.w, self.h
        note = self.note if h > 100 else ""
        foot = 22 if note else 6
        yield self.art(Box(0, 0, w, h, self.radius))
        shade = min(h, foot + 62)
        yield Box(0, h - shade, w, shade, self.radius, fill=Linear("#00000000", "#000000a8", "#000000e8"))
        one_line = width_of(self.title, 14, 700, self._typeface) <= w - 10
        # In a crowded row, a long name takes a third line.
        size, room = (19, 24) if one_line else (15, 34) if w > 90 else (13, 48)
        yield Text(self.title, 5, h - foot - room, w - 10, room, size, TEXT, 700, self._typeface, shadow=True)
        yield Text(note, 3, h - 23, w - 6, 16, color="#e0dbd0")
        yield Box(0.5, 0.5, w - 1, h - 1, self.radius, stroke="#ffffff48")


def heading(text: str, x: float, y: float, w: float, color: str = MUTED) -> Text:
    return Text(text.upper(), x, y - 9, w, 18, 12, color, 700, align="left", shadow=True)
