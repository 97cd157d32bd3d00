"""Painting the plain-data shapes with a QPainter."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from tabletop.pieces.colors import BLACK, faded, lighter
from tabletop.pieces.shapes import (
    Box,
    Disc,
    Drawing,
    Figure,
    Glyph,
    Group,
    Linear,
    Paint,
    Path,
    Photo,
    Pill,
    Shape,
    Text,
)
from tabletop.render import contrast
from tabletop.render import text as typesetting
from tabletop.render.drawings import fault_in, paint_drawing
from tabletop.render.fonts import font, glyph_path
from tabletop.render.photos import paint_photo

SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)
_NOISE_BAND = 150
GLOW_REACH = 9
_ALIGNMENT = {"left": 0, "center": 0.5, "right": 1}


def qcolor(color: str) -> QColor:
    """Qt reads eight digits as #aarrggbb; ours are #rrggbbaa."""
    return QColor(f"#{color[7:]}{color[1:7]}" if len(color) == 9 else color)


def paint(painter: QPainter, shapes: Iterable[Shape]) -> None:
    for _ in paint_in_steps(painter, shapes):
        pass


def paint_in_steps(painter: QPainter, shapes: Iterable[Shape]) -> Iterator[None]:
    """Pauses after each stroke, fill or line of text, so that no picture need be painted in one frame."""
    painter.setRenderHints(SMOOTH)
    for shape in shapes:
        match shape:
            case Figure():
                yield from _paint_figure(painter, shape)
            case Text():
                yield from _paint_text(painter, shape)
            case Pill():
                yield from _paint_pill(painter, shape)
            case Group():
                yield from _paint_group(painter, shape)
            case Photo():
                paint_photo(painter, shape)
            case Drawing():
                yield from _paint_drawing(painter, shape)
        yield


def _paint_drawing(painter: QPainter, drawing: Drawing) -> Iterator[None]:
    """One that cannot be painted says why in its place, where its designer will see it."""
    yield from paint_drawing(painter, drawing)
    if fault := fault_in(drawing):
        box = drawing.box
        plate = Box(box.x, box.y, box.w, box.h, box.radius, fill="#3a1512")
        words = Text(fault, box.x + 3, box.y + 2, box.w - 6, box.h - 4, smallest=6)
        yield from paint_in_steps(painter, (plate, words))


def _paint_group(painter: QPainter, group: Group) -> Iterator[None]:
    painter.save()
    painter.translate(group.x, group.y)
    painter.rotate(group.angle)
    painter.scale(group.scale, group.scale)
    painter.setOpacity(painter.opacity() * group.opacity)
    if group.clip:
        painter.setClipPath(_outline(group.clip), Qt.ClipOperation.IntersectClip)
    try:
        yield from paint_in_steps(painter, group.shapes)
    finally:
        painter.restore()


def _outline(figure: Figure) -> QPainterPath:
    path = QPainterPath()
    match figure:
        case Box():
            path.addRoundedRect(QRectF(figure.x, figure.y, figure.w, figure.h), figure.radius, figure.radius)
        case Disc():
            path.addEllipse(QPointF(figure.x, figure.y), figure.radius, figure.radius_y or figure.radius)
        case Glyph():
            path = glyph_path(figure.name, figure.x, figure.y, figure.size)
        case Path() if figure.points:
            _trace(path, figure)
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def _trace(path: QPainterPath, figure: Path) -> None:
    points = [QPointF(*point) for point in figure.points]
    if not figure.smooth:
        path.addPolygon(points)
    elif figure.closed:
        path.moveTo((points[-1] + points[0]) / 2)
        for handle, following in pairwise([*points, points[0]]):
            path.quadTo(handle, (handle + following) / 2)
    else:
        path.moveTo(points[0])
        for handle, following in pairwise(points[1:]):
            path.quadTo(handle, following if following is points[-1] else (handle + following) / 2)
    if figure.closed:
        path.closeSubpath()


def _brush(source: Paint, bounds: QRectF) -> QBrush:
    if isinstance(source, str):
        return QBrush(qcolor(source))
    gradient: QGradient
    if isinstance(source, Linear):
        gradient = QLinearGradient(
            bounds.topLeft(), bounds.topRight() if source.across else bounds.bottomLeft()
        )
        stretch = QTransform()
    else:
        gradient = QRadialGradient(0, 0, source.reach)
        centre = bounds.center()
        stretch = QTransform(bounds.width() / 2, 0, 0, bounds.height() / 2, centre.x(), centre.y())
    for place, color in enumerate(source.colors):
        gradient.setColorAt(place / max(1, len(source.colors) - 1), qcolor(color))
    brush = QBrush(gradient)
    brush.setTransform(stretch)
    return brush


def _stroke(painter: QPainter, path: QPainterPath, source: Paint, width: float, dashed: bool = False) -> None:
    pen = QPen(_brush(source, path.boundingRect()), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([3.5, 3.5])
    painter.strokePath(path, pen)


def _paint_figure(painter: QPainter, figure: Figure) -> Iterator[None]:
    path = _outline(figure)
    if figure.shadow:
        # Stacked translucent strokes look like a blur, at a fraction of the cost.
        below = path.translated(0, figure.shadow / 2)
        for spread in range(int(figure.shadow), 0, -1):
            _stroke(painter, below, faded(BLACK, 0.3 / figure.shadow), spread * 2)
            yield
        painter.fillPath(below, qcolor(faded(BLACK, 0.5)))
        yield
    if figure.glow:
        yield from _paint_glow(painter, path, figure.glow)
    stroke_behind = isinstance(figure, Glyph)
    if figure.stroke and stroke_behind:
        _stroke(painter, path, figure.stroke, figure.width)
    if figure.fill:
        painter.fillPath(path, _brush(figure.fill, path.boundingRect()))
    if figure.clouds and not contrast.high:
        for cell, strength in ((96, 1), (32, 0.7), (9, 0.45)):
            yield from _overlay_noise(painter, path, figure.clouds * strength, cell)
    if figure.grain and not contrast.high:
        yield from _overlay_noise(painter, path, figure.grain / 2, 1)
    if figure.stroke and not stroke_behind:
        _stroke(painter, path, figure.stroke, figure.width, figure.dashed)


def _paint_glow(painter: QPainter, path: QPainterPath, color: str) -> Iterator[None]:
    """Only outside the shape, which may be hollow."""
    outside = QPainterPath()
    outside.addRect(path.boundingRect().adjusted(-20, -20, 20, 20))
    outside.addPath(path)
    painter.save()
    painter.setClipPath(outside, Qt.ClipOperation.IntersectClip)
    try:
        for spread in range(GLOW_REACH, 0, -1):
            _stroke(painter, path, faded(color, 0.05 + 0.2 * (1 - spread / GLOW_REACH) ** 2), spread * 2 + 2)
            yield
        if contrast.high:
            _stroke(painter, path, BLACK, 17)
        _stroke(painter, path, lighter(color, 0.3), 11 if contrast.high else 5)
    finally:
        painter.restore()
    # The clip has a stepped edge, which this covers.
    _stroke(painter, path, lighter(color, 0.3), 1.5)


@cache
def _noise() -> QImage:
    side = 256
    pixels = Random(0).randbytes(side * side)
    return QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).convertToFormat(
        QImage.Format.Format_RGB32
    )


def _overlay_noise(painter: QPainter, path: QPainterPath, strength: float, cell: float) -> Iterator[None]:
    """A band at a time, since it is slow over a board."""
    brush, area = QBrush(_noise()), path.boundingRect().adjusted(-2, -2, 2, 2)
    brush.setTransform(QTransform.fromScale(cell, cell))
    bands = 1 if painter.transform().isRotating() else min(20, 1 + int(area.height() / _NOISE_BAND))
    for band in range(bands):
        yield
        painter.save()
        if bands > 1:
            whole = painter.transform().mapRect(area).toAlignedRect()
            top, bottom = (whole.top() + whole.height() * edge // bands for edge in (band, band + 1))
            # In whole pixels, so that the bands neither overlap nor leave a seam.
            painter.setWorldMatrixEnabled(False)
            painter.setClipRect(
                whole.left(), top, whole.width(), bottom - top, Qt.ClipOperation.IntersectClip
            )
            painter.setWorldMatrixEnabled(True)
        painter.setOpacity(painter.opacity() * strength)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Overlay)
        painter.fillPath(path, brush)
        painter.restore()


def _paint_text(painter: QPainter, text: Text) -> Iterator[None]:
    lines, size, _ = typesetting.fit(text)
    metrics = typesetting.metrics(size, text.weight, text.typeface)
    step = typesetting.line_height(size, text.typeface)
    # Centred by the height of capitals, which is how the eye judges it.
    capitals = metrics.tightBoundingRect("H").height()
    baseline = round(text.y + (text.h - step * (len(lines) - 1) + capitals) / 2)
    painter.setFont(font(size, text.weight, text.typeface))
    for number, line in enumerate(lines):
        yield
        x = text.x + (text.w - metrics.horizontalAdvance(line)) * _ALIGNMENT[text.align]
        if text.shadow:
            painter.setPen(qcolor(faded(BLACK, 0.75)))
            painter.drawText(QPointF(x, baseline + number * step + 1), line)
        painter.setPen(qcolor(contrast.legible(text.color)))
        painter.drawText(QPointF(x, baseline + number * step), line)


def _paint_pill(painter: QPainter, pill: Pill) -> Iterator[None]:
    w, h = typesetting.pill_width(pill), pill.h
    x, y = pill.x - w * _ALIGNMENT[pill.align], pill.y - h / 2
    shapes: list[Shape] = [
        Box(x, y + 2, w, h, h / 2, fill=faded(BLACK, 0.28)),
        Box(x, y, w, h, h / 2, fill=pill.fill, stroke=pill.stroke),
    ]
    x += h * 0.4
    if pill.glyph:
        shapes.append(Glyph(pill.glyph, x + pill.size / 2, pill.y, pill.size, fill=pill.color))
        x += pill.size + 5
    shapes.append(Text(pill.text, x, y, w, h, pill.size, pill.color, 700, align="left"))
    yield from paint_in_steps(painter, shapes)
