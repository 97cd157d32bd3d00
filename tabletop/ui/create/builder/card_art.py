"""The game's pictures of its cards, and the widgets that hold them up."""

import attrs
from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from tabletop.catalog import Setup
from tabletop.engine.decks import CardPool
from tabletop.pieces import art, faces
from tabletop.pieces.colors import darker, lighter
from tabletop.pieces.shapes import Group, Picture, Pill, Shape, Text
from tabletop.pieces.table import Detail, Note
from tabletop.render.painting import SMOOTH, paint
from tabletop.render.pixmaps import PIXMAPS
from tabletop.render.text import width_of
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, size_in_units, zoom_of

_PLATE = "#1b1c26"


def _wordless(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    return tuple(
        attrs.evolve(shape, shapes=_wordless(shape.shapes)) if isinstance(shape, Group) else shape
        for shape in shapes
        if not isinstance(shape, Text | Pill)
    )


class CardArt:
    def __init__(self, setup: Setup, pool: CardPool) -> None:
        self.accent, self.typeface = setup.look.accent, setup.look.typeface
        self._details = {card: setup.gallery.card(card) for card in pool.cards}
        self._pool = pool
        self._thumbnails: dict[str, Picture] = {}

    def detail(self, card: str) -> Detail:
        missing = Note("", "This variant has no such card. It stays in the deck until you take it out.")
        return self._details.get(card) or Detail(card, (missing,))

    def picture(self, card: str) -> Picture:
        plain = faces.CardFace(self._pool.name(card), color="#5a6068", glyph="help")
        return self.detail(card).picture or faces.card(plain)

    def thumbnail(self, card: str) -> Picture:
        """The picture without its words, which would be too small to read."""
        if card not in self._thumbnails:
            picture = self.picture(card)
            self._thumbnails[card] = attrs.evolve(picture, shapes=_wordless(picture.shapes))
        return self._thumbnails[card]

    def draw(self, painter: QPainter, picture: Picture, x: float, y: float, scale: float = 1) -> None:
        """Sharply, however the painter is scaled."""
        ratio, placing = painter.device().devicePixelRatioF(), painter.worldTransform()
        resolution = ratio * placing.m11() * scale
        pixmap, margin = PIXMAPS.get(picture, resolution), round(picture.margin * resolution)
        painter.save()
        painter.setRenderHints(SMOOTH)
        painter.setWorldTransform(QTransform())
        painter.translate(placing.map(QPointF(x, y)).toPoint())
        painter.scale(1 / ratio, 1 / ratio)
        painter.drawPixmap(QPointF(-margin, -margin), pixmap)
        painter.restore()


@guarded
class Plate(QWidget):
    """A raised panel, as on the table."""

    def __init__(self, card_art: CardArt) -> None:
        super().__init__()
        self.accent, self.typeface = card_art.accent, card_art.typeface

    def caption(self, text: str, room: float) -> Text:
        """A title for the top left corner, in the game's own lettering."""
        w = min(room, width_of(text, 15, 700, self.typeface) + 1)
        return Text(text, 12, 3, w, 24, 15, lighter(self.accent, 0.2), 700, self.typeface, "left")

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = size_in_units(self)
        plate = art.panel(1, 1, w - 2, h - 2, _PLATE, darker(self.accent, 0.45))
        with painter_in_units(self) as painter:
            paint(painter, [plate])


@guarded
class Floating(QWidget):
    """A picture above everything else, which the mouse passes through."""

    def __init__(self, parent: QWidget, card_art: CardArt) -> None:
        super().__init__(parent)
        self._art = card_art
        self.picture = Picture(0, 0)
        self._scale = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_at(self, picture: Picture, corner: QPoint, scale: float) -> None:
        self.picture, self._scale = picture, scale
        margin = round(picture.margin * scale)
        area = QRect(corner, QSize(round(picture.w * scale), round(picture.h * scale)))
        self.setGeometry(area.adjusted(-margin, -margin, margin, margin))
        self.raise_()
        self.show()
        self.update()

    def show_beside(self, picture: Picture, anchor: QRect, room: QRect) -> None:
        """Inside `room`, next to the anchor, and covering as little of it as possible."""
        scale = min(zoom_of(self), room.height() / picture.h)
        size = QSize(round(picture.w * scale), round(picture.h * scale))
        w, h = size.width(), size.height()

        def inside(x: int, y: int) -> QPoint:
            return QPoint(
                max(room.left(), min(x, room.right() - w)), max(room.top(), min(y, room.bottom() - h))
            )

        def covered(corner: QPoint) -> int:
            overlap = QRect(corner, size).intersected(anchor)
            return overlap.width() * overlap.height()

        x, y = anchor.center().x() - w // 2, anchor.center().y() - h // 2
        beside = inside(anchor.right() + 8, y), inside(anchor.left() - 8 - w, y)
        over_or_under = inside(x, anchor.bottom() + 6), inside(x, anchor.top() - 6 - h)
        self.show_at(picture, min((*beside, *over_or_under), key=covered), scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = round(self.picture.margin * self._scale)
        with QPainter(self) as painter:
            self._art.draw(painter, self.picture, margin, margin, self._scale)
