"""One section of the deck: a heading, and a row for each design in it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from tabletop.engine.decks import Badge, CardPool
from tabletop.pieces.colors import CURRENT, INK, LEGAL, MUTED, REFUSED, TEXT, WHITE, faded, ink_on
from tabletop.pieces.shapes import Box, Disc, Glyph, Group, Linear, Pill, Shape, Text
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import painter_in_units, scaled, size_in_units, zoomed
from tabletop.ui.create.builder.card_art import CardArt, Plate
from tabletop.ui.create.builder.card_list import CardList
from tabletop.ui.create.builder.collection import stepper

ROW = 24
_HEADING = 28
_FOOT = 5
_STEP = 24
_THUMBNAIL = 44
_BADGE = 18


def _badges(badges: Sequence[Badge], left: float, y: float) -> Iterator[Shape]:
    for place, badge in enumerate(badges):
        x = left + (place + 0.5) * _BADGE
        yield Disc(x, y, _BADGE / 2 - 1, fill=badge.color, stroke=faded(WHITE, 0.5))
        if badge.glyph:
            yield Glyph(badge.glyph, x, y, 11, fill=ink_on(badge.color))
        else:
            yield Text(badge.name, x - _BADGE / 2, y - 8, _BADGE, 16, 12, ink_on(badge.color), 800)


def _captioned(groups: Mapping[str, Sequence[Badge]], x: float, y: float, room: float) -> Group:
    """In one line, which shrinks if it must."""
    shapes: list[Shape] = []
    left = 0.0
    for caption, badges in groups.items():
        w = width_of(caption, 12) + 4
        shapes += Text(caption, left, -9, w, 18, color=MUTED, align="left"), *_badges(badges, left + w, 0)
        left += w + len(badges) * _BADGE + 8
    return Group(tuple(shapes), x, y, scale=min(1, room / max(1, left - 8)))


class CardRows(CardList):
    def __init__(self, section: str, pool: CardPool, art: CardArt) -> None:
        # A section of one card has room for a second line, on which its badges have their captions.
        alone = section in pool.sections and pool.sections[section].single
        tall = alone and any(card.badges for card in pool.cards.values() if section in card.sections)
        self.row_height = ROW * (2 if tall else 1)
        super().__init__(section, QSize(1, self.row_height))
        self._key, self._pool, self._art = section, pool, art
        self.copies: Counter[str] = Counter()
        self.setAccessibleName(pool.title(section))

    def badges_of(self, card: str) -> Mapping[str, Sequence[Badge]]:
        return self._pool.cards[card].badges if card in self._pool.cards else {}

    def step_at(self, card: str, point: QPoint) -> int:
        if point.y() - self.area_of(card).top() > scaled(ROW):
            return 0
        return {0: 1, 1: -1}.get((self.area_of(card).right() - point.x()) // scaled(_STEP), 0)

    def double_clicked(self, card: str) -> None:
        self.fewer_wanted.emit(self, card)

    def paint_card(self, painter: QPainter, card: str, area: QRect) -> None:
        x, y, w, h = area.x() + 1, area.y() + 1, area.width() - 3, ROW - 2
        fits = self._pool.fits(card, self._key)
        light = 0.16 if card == self.under_mouse else 0.08
        edge = CURRENT if self.is_chosen(card) else None if fits else REFUSED
        name_left = x + 32 + _THUMBNAIL
        groups, tall = self.badges_of(card), self.row_height > ROW
        inline = [] if tall else [badge for badges in groups.values() for badge in badges][:3]
        name_width = x + w - 2 * _STEP - name_left - len(inline) * _BADGE
        shapes: list[Shape] = [
            Box(
                x,
                y,
                w,
                self.row_height - 2,
                5,
                fill=Linear(faded(WHITE, light), faded(WHITE, light / 2)),
                stroke=edge,
            ),
            Text(str(self.copies[card]), x, y, 26, h, 14, CURRENT, 800),
            Text(self._pool.name(card), name_left, y, name_width, h, 13, TEXT, 600, align="left"),
            *stepper(area.right() - _STEP * 1.5, y + h / 2, "minus"),
            *stepper(area.right() - _STEP * 0.5 - 2, y + h / 2, "plus"),
        ]
        shapes += _badges(inline, name_left + name_width, y + h / 2)
        if tall:
            shapes.append(_captioned(groups, x + 6, y + ROW + h / 2 - 1, w - 10))
        if not fits:
            shapes.append(Glyph("alert", x + 26 + _THUMBNAIL / 2, y + h / 2, 14, fill=REFUSED))
        paint(painter, shapes)
        if fits:
            # A strip across the card, at the height where its art usually is.
            picture, scale = self._art.thumbnail(card), 0.5
            painter.setClipRect(x + 26, y + 1, _THUMBNAIL, h - 2, Qt.ClipOperation.IntersectClip)
            left = round(x + 26 + (_THUMBNAIL - picture.w * scale) / 2)
            self._art.draw(painter, picture, left, round(y + h / 2 - picture.h * scale * 0.32), scale)


@guarded
class SectionPanel(Plate):
    # With the section's key, when its heading or its empty space is clicked.
    clicked = Signal(str)

    def __init__(self, key: str, number: int | None, pool: CardPool, art: CardArt) -> None:
        super().__init__(art)
        self.key, self._number, self._pool = key, number, pool
        self.rows = CardRows(key, pool, art)
        # What would happen to the card in hand here, such as "Add here".
        self.offer = ""
        self._aimed_at = False
        column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, 5, _HEADING, 4, _FOOT)
        column.addWidget(self.rows)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def follow(self, cards: Sequence[str]) -> None:
        copies = self.rows.copies = Counter(cards)
        places = {card: place for place, card in enumerate(self._pool.cards)}
        designs = sorted(copies, key=lambda card: places.get(card, -1))
        self.rows.fill(designs, [self._spoken(card) for card in designs])
        self.rows.setVisible(bool(designs))
        self.updateGeometry()
        self.update()

    def _spoken(self, card: str) -> str:
        groups = self.rows.badges_of(card).items()
        badges = (f"{caption}: {', '.join(badge.name for badge in group)}" for caption, group in groups)
        return ". ".join((f"{self.rows.copies[card]} {self._pool.name(card)}", *badges))

    def invite(self, offer: str, *, aimed_at: bool = False) -> None:
        if (offer, aimed_at) != (self.offer, self._aimed_at):
            self.offer, self._aimed_at = offer, aimed_at
            self.update()

    def _size(self, rows: int) -> QSize:
        height = rows * scaled(self.rows.row_height) or scaled(ROW)
        return QSize(scaled(200), scaled(_HEADING) + height + scaled(_FOOT))

    def sizeHint(self) -> QSize:
        return self._size(len(self.rows.cards))

    def minimumSizeHint(self) -> QSize:
        # Each section scrolls by itself, so that all are always there to drop on.
        return self._size(min(2, len(self.rows.cards)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self.key)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        w, h = size_in_units(self)
        title = self.caption(self._pool.title(self.key), w - 140)
        shapes: list[Shape] = [
            title,
            Pill(str(self.rows.copies.total()), title.w + 20, 15, faded(WHITE, 0.14), align="left", h=18),
        ]
        if not self.rows.cards:
            hollow = Box(8, _HEADING, w - 16, h - _HEADING - 7, 6, stroke=faded(WHITE, 0.22), dashed=True)
            shapes += [hollow, Text("Drag cards here", hollow.x, hollow.y, hollow.w, hollow.h, color=MUTED)]
        if self.offer:
            tint = faded(LEGAL, 0.14) if self._aimed_at else None
            shapes.append(Box(1, 1, w - 2, h - 2, 10, fill=tint, stroke=LEGAL, width=2 if tint else 1.2))
            shapes.append(Pill(self.offer, w - 8, 15, LEGAL, INK, align="right", h=18))
        elif self._number:
            shapes.append(Text(f"key {self._number}", w - 72, 3, 60, 24, color=MUTED, align="right"))
        with painter_in_units(self) as painter:
            paint(painter, shapes)
