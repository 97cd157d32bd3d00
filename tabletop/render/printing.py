"""Cards on paper, and on sheets for Tabletop Simulator."""

import math
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from tabletop.pieces.shapes import Box, Group, Picture, Shape
from tabletop.render.painting import paint

T = TypeVar("T")
# Slow work, which pauses after each card to tell what share of it is done.
Steps: TypeAlias = Generator[float, None, T]

# In millimetres.
CARD: Final = (63.5, 88.9)
BLEED: Final = 3.175
PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LEAST_MARGIN: Final = 5
_DPI: Final = 300
_PDF_DPI: Final = 1200
# A card on a sheet, in pixels.
_CELL: Final = (409, 573)
_DARK_EDGE: Final = "#16130f"


class PrintJob(NamedTuple):
    paper: str = "a4"
    bleed: bool = False
    backs: bool = False


def _body_and_rest(picture: Picture) -> tuple[Box | None, tuple[Shape, ...]]:
    """The box that a face is drawn on, alone or at the bottom of an `art.frame`, and what lies over it."""
    shapes = picture.shapes
    if shapes and isinstance(frame := shapes[0], Group) and frame == Group(frame.shapes):
        shapes = (*frame.shapes, *shapes[1:])
    match shapes:
        case (Box(0, 0, picture.w, picture.h) as body, *rest) if body.fill:
            return body, tuple(rest)
    return None, picture.shapes


def card_image(picture: Picture, w: int, h: int, bleed: int = 0) -> QImage:
    """A card that fills so many pixels, with its edge carried on for `bleed` more on each side."""
    image = QImage(w + 2 * bleed, h + 2 * bleed, QImage.Format.Format_RGB32)
    first = picture.shapes[0] if picture.shapes else None
    paper = isinstance(first, Box) and isinstance(first.stroke, str) and QColor(first.stroke).lightness() > 64
    image.fill(QColor("white" if paper else _DARK_EDGE))
    # A face of another shape gets a border of its own colour, which also holds any badge that overhangs it.
    exact = abs(picture.w / picture.h - w / h) < 0.01
    scale = min(w / picture.w, h / picture.h) * (1 if exact else 0.94)
    body, shapes = (None, picture.shapes[1:]) if paper else _body_and_rest(picture)
    x, y = (image.width() / scale - picture.w) / 2, (image.height() / scale - picture.h) / 2
    if body:
        edge = Box(-x, -y, picture.w + 2 * x, picture.h + 2 * y, fill=body.fill, clouds=body.clouds)
        shapes = (edge, *shapes)
    with QPainter(image) as painter:
        paint(painter, [Group(shapes, x * scale, y * scale, scale=scale)])
    return image


class PageLayout(NamedTuple):
    """A page, in millimetres."""

    w: float
    h: float
    across: int
    down: int
    bleed: float

    @classmethod
    def of(cls, job: PrintJob) -> "PageLayout":
        bleed, sides = BLEED * job.bleed, PAPERS[job.paper]
        plans = (
            cls(
                w,
                h,
                int((w - 2 * _LEAST_MARGIN) // (CARD[0] + 2 * bleed)),
                int((h - 2 * _LEAST_MARGIN) // (CARD[1] + 2 * bleed)),
                bleed,
            )
            for w, h in (sides, sides[::-1])
        )
        return max(plans, key=lambda plan: (min(plan.across * plan.down, 6 if job.bleed else 9), plan.h))

    def cell(self, place: int, *, mirrored: bool = False) -> QRectF:
        """With its bleed."""
        (row, column), w, h = divmod(place, self.across), CARD[0] + 2 * self.bleed, CARD[1] + 2 * self.bleed
        column = self.across - 1 - column if mirrored else column
        return QRectF(
            (self.w - w * self.across) / 2 + w * column, (self.h - h * self.down) / 2 + h * row, w, h
        )

    def crop_marks(self) -> Iterator[QLineF]:
        """In the margins, in line with every cut."""
        cells = [self.cell(place) for place in range(self.across * self.down)]
        cuts, block = (
            [cell.adjusted(self.bleed, self.bleed, -self.bleed, -self.bleed) for cell in cells],
            cells[0] | cells[-1],
        )
        for x in sorted({round(x, 3) for cut in cuts for x in (cut.left(), cut.right())}):
            yield from (
                QLineF(x, block.top() - 1, x, block.top() - 6),
                QLineF(x, block.bottom() + 1, x, block.bottom() + 6),
            )
        for y in sorted({round(y, 3) for cut in cuts for y in (cut.top(), cut.bottom())}):
            yield from (
                QLineF(block.left() - 1, y, block.left() - 6, y),
                QLineF(block.right() + 1, y, block.right() + 6, y),
            )


def pdf_bytes(title: str, cards: Sequence[tuple[Picture, Picture]], job: PrintJob) -> Steps[bytes]:
    """From each copy's face and back. Cards go in as images, so that any script prints as it shows."""
    plan, out = PageLayout.of(job), QBuffer()
    out.open(QBuffer.OpenModeFlag.WriteOnly)
    writer, size = (
        QPdfWriter(out),
        QPageSize.PageSizeId.A4 if job.paper == "a4" else QPageSize.PageSizeId.Letter,
    )
    turned = QPageLayout.Orientation.Landscape if plan.w > plan.h else QPageLayout.Orientation.Portrait
    writer.setPageLayout(QPageLayout(QPageSize(size), turned, QMarginsF()))
    writer.setResolution(_PDF_DPI)
    writer.setTitle(title)
    pixels = [round(length * _DPI / 25.4) for length in (*CARD, plan.bleed)]
    # An image that is drawn again is stored once.
    image = lru_cache(maxsize=24)(lambda picture: card_image(picture, *pixels))
    each = plan.across * plan.down
    pages = [
        (cards[first : first + each], side)
        for first in range(0, len(cards), each)
        for side in range(1 + job.backs)
    ]
    with QPainter(writer) as painter:
        painter.scale(_PDF_DPI / 25.4, _PDF_DPI / 25.4)
        painter.setPen(QPen(QColor("black"), 0.15))
        for number, (own, side) in enumerate(pages):
            if number:
                writer.newPage()
            painter.drawLines(list(plan.crop_marks()))
            for place, card in enumerate(own):
                painter.drawImage(plan.cell(place, mirrored=bool(side)), image(card[side]))
                yield (number + (place + 1) / len(own)) / len(pages)
    return bytes(out.data().data())


def blank_sheet(cards: int, most_across: int) -> tuple[QImage, int, int]:
    """With its cells across and down, of which the simulator wants at least two each way."""
    across = max(2, min(most_across, cards))
    down = max(2, math.ceil(cards / across))
    sheet = QImage(_CELL[0] * across, _CELL[1] * down, QImage.Format.Format_RGB32)
    sheet.fill(QColor(_DARK_EDGE))
    return sheet, across, down


def add_to_sheet(sheet: QImage, place: int, face: Picture) -> None:
    w, h = _CELL
    row, column = divmod(place, sheet.width() // w)
    with QPainter(sheet) as painter:
        painter.drawImage(column * w, row * h, card_image(face, w, h))
