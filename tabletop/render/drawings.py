"""Painting SVG illustrations."""

import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from tabletop.errors import InputError
from tabletop.exchange.svg import Svg, read_svg, read_svg_in_steps
from tabletop.pieces.shapes import Box, Drawing

# A drawing that would be bigger than this is painted coarser and stretched.
_MOST_PIXELS: Final = 6_000_000
_MOST_READ: Final = 128
_BAND_ROWS: Final = 128
_Mode: Final = QPainter.CompositionMode


class _Loaded(NamedTuple):
    svg: Svg
    renderer: QSvgRenderer


# The latest files that were read, by name and stamp, or else what is wrong with them.
_READ: Final[dict[tuple[str, int], Svg | str]] = {}


def _read_in_steps(file: str, stamp: int) -> Iterator[None]:
    if (file, stamp) in _READ:
        return
    try:
        for svg in read_svg_in_steps(Path(file)):
            yield
            if svg:
                _READ[file, stamp] = svg
    except InputError as error:
        _READ[file, stamp] = str(error).replace(file, Path(file).name)
    if len(_READ) > _MOST_READ:
        del _READ[next(iter(_READ))]


# Each takes ten times the memory of its file.
@lru_cache(maxsize=12)
def _load(file: str, stamp: int) -> _Loaded | str:
    for _ in _read_in_steps(file, stamp):
        pass
    svg = _READ[file, stamp]
    return svg if isinstance(svg, str) else _with_renderer(svg, file)


def _with_renderer(svg: Svg, file: str) -> _Loaded | str:
    renderer = QSvgRenderer(svg.text)
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        return f"{Path(file).name}: This drawing is empty or cannot be painted. Save it as plain SVG."
    return _Loaded(svg, renderer)


def fault_in(drawing: Drawing) -> str:
    """Why it cannot be painted, if it cannot."""
    loaded = _load(drawing.file, drawing.stamp)
    return loaded if isinstance(loaded, str) else ""


def drawn_image(file: Path, longest: int) -> QImage:
    """All of a drawing, to stand in for a photo. Raises InputError. It may be called from any thread."""
    loaded = _with_renderer(read_svg(file), str(file))
    if isinstance(loaded, str):
        raise InputError(loaded)
    canvas = loaded.renderer.viewBoxF()
    scale = min(
        longest / max(canvas.width(), canvas.height()),
        math.sqrt(_MOST_PIXELS / canvas.width() / canvas.height()),
    )
    w, h = max(1, round(canvas.width() * scale)), max(1, round(canvas.height() * scale))
    image = QImage(w, h, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    for _ in _paint_parts(image, loaded, Drawing(str(file), Box(0, 0, w, h))):
        pass
    return image


def paint_drawing(painter: QPainter, drawing: Drawing) -> Iterator[None]:
    """In small steps. One with a fault paints nothing."""
    yield from _read_in_steps(drawing.file, drawing.stamp)
    loaded, box = _load(drawing.file, drawing.stamp), drawing.box
    if isinstance(loaded, str) or box.w <= 0 or box.h <= 0:
        return
    yield
    # On a layer of its own, since Qt has no smooth clipping, and SVG's opacity would replace the painter's.
    scale = min(
        math.sqrt(abs(painter.deviceTransform().determinant())), math.sqrt(_MOST_PIXELS / box.w / box.h)
    )
    w, h = max(1, round(box.w * scale)), max(1, round(box.h * scale))
    layer = QImage(w, h, QImage.Format.Format_ARGB32_Premultiplied)
    layer.fill(Qt.GlobalColor.transparent)
    yield from _paint_parts(layer, loaded, drawing)
    yield from _finish(layer, drawing)
    brush, outline = QBrush(layer), QPainterPath()
    brush.setTransform(QTransform(box.w / w, 0, 0, box.h / h, box.x, box.y))
    if box.radius:
        outline.addRoundedRect(QRectF(box.x, box.y, box.w, box.h), box.radius, box.radius)
        painter.fillPath(outline, brush)
        return
    for top in range(0, h, _BAND_ROWS):
        rows = min(_BAND_ROWS, h - top)
        band = QRectF(box.x, box.y + top * box.h / h, box.w, rows * box.h / h)
        painter.save()
        # Smoothed edges would leave a seam between the bands.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(band, layer, QRectF(0, top, w, rows))
        painter.restore()
        yield


def _window(canvas: QRectF, focus: tuple[float, float, float] | None, drawing: Drawing) -> QRectF:
    """The part of the canvas that fills the box: as much as fits, or just the subject."""
    box = drawing.box
    x, y, radius = focus or (canvas.center().x(), canvas.center().y(), math.inf)
    scale = min(canvas.width() / box.w, canvas.height() / box.h)
    if drawing.close:
        scale = min(scale, 2 * radius / min(box.w, box.h))
    w, h = box.w * scale, box.h * scale
    left = min(max(x - w / 2, canvas.left()), canvas.right() - w)
    return QRectF(left, min(max(y - h / 2, canvas.top()), canvas.bottom() - h), w, h)


def _paint_parts(layer: QImage, loaded: _Loaded, drawing: Drawing) -> Iterator[None]:
    svg, renderer = loaded
    window = _window(renderer.viewBoxF(), svg.focus, drawing)
    wanted = [id for group, id in svg.steps if group in drawing.parts] or [id for _, id in svg.steps]
    with QPainter(layer) as painter:
        if drawing.mirrored:
            painter.translate(layer.width(), 0)
            painter.scale(-1, 1)
        painter.scale(layer.width() / window.width(), layer.height() / window.height())
        painter.translate(-window.topLeft())
        canvas = painter.transform()
        for id in wanted:
            bounds, of_groups = renderer.boundsOnElement(id), renderer.transformForElement(id)
            if of_groups.mapRect(bounds).intersects(window):
                painter.setTransform(of_groups * canvas)
                renderer.render(painter, id, bounds)
                yield


def _finish(layer: QImage, drawing: Drawing) -> Iterator[None]:
    w, h = layer.width(), layer.height()
    with QPainter(layer) as painter:
        if drawing.grey:
            painter.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            for top in range(0, h, _BAND_ROWS):
                band = layer.copy(0, top, w, min(_BAND_ROWS, h - top))
                painter.drawImage(0, top, band.convertToFormat(QImage.Format.Format_Grayscale8))
                yield
        painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
        left, top_share, right, bottom = drawing.fade
        edges = (
            (QPointF(0, 0), QPointF(w * left, 0), QRectF(0, 0, w * left, h)),
            (QPointF(0, 0), QPointF(0, h * top_share), QRectF(0, 0, w, h * top_share)),
            (QPointF(w, 0), QPointF(w - w * right, 0), QRectF(w - w * right, 0, w * right + 1, h)),
            (QPointF(0, h), QPointF(0, h - h * bottom), QRectF(0, h - h * bottom, w, h * bottom + 1)),
        )
        for edge, inside, area in edges:
            if edge != inside:
                gradient = QLinearGradient(edge, inside)
                for place, alpha in enumerate((0, 40, 128, 215, 255)):
                    gradient.setColorAt(place / 4, QColor(0, 0, 0, alpha))
                painter.fillRect(area, gradient)
                yield
