"""A chart of how a game went, such as each player's life turn by turn, for its ending."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Final

import attrs

from tabletop.pieces import art
from tabletop.pieces.colors import INK, MUTED, WHITE, faded, ink_on
from tabletop.pieces.shapes import Box, Disc, Linear, Path, Picture, Pill, Point, Shape, Text

__all__ = ["Chart", "Pin", "Series", "timeline"]

_LEFT: Final = 56
_TOP: Final = 58
# The room for each line's name, to its right, and for the steps' labels, below.
_NAMES: Final = 170
_FOOT: Final = 56
_MARK_RADIUS: Final = 13
# The width of a phone's chart, and the height of each row of names under it.
_NARROW: Final = 360
_ROW: Final = 30


@attrs.frozen
class Series:
    name: str
    # One for each step. A line with fewer ends early.
    values: Sequence[float]
    color: str


@attrs.frozen
class Pin:
    """A label of a character or two, such as a turning point's number, pinned to one value of one line."""

    label: str
    # Indexes into the steps and into the series.
    step: int
    series: int = 0


@attrs.frozen(cache_hash=True)
class Chart(Picture):
    # The same chart for a phone, where this one would shrink past reading.
    narrow: Picture | None = None


@attrs.frozen
class _Plot:
    area: Box
    steps: int
    low: float
    high: float

    def at(self, step: float, value: float) -> Point:
        across, up = step / max(1, self.steps - 1), (value - self.low) / (self.high - self.low)
        return self.area.x + self.area.w * across, self.area.y + self.area.h * (1 - up)


def timeline(
    steps: Sequence[str],
    series: Sequence[Series],
    pins: Sequence[Pin] = (),
    *,
    across: str = "",
    up: str = "",
    w: float = 960,
    h: float = 430,
) -> Picture:
    """A named line for each series. `steps` labels the values, and `across` and `up` name the two axes."""
    area = Box(_LEFT, _TOP, w - _LEFT - _NAMES, h - _TOP - _FOOT)
    wide = _drawn(steps, series, pins, across, up, Box(0, 0, w, h), area)
    area = Box(48, _TOP, _NARROW - 68, 190)
    tall = area.y + area.h + _FOOT + _ROW * len(series) + 8
    narrow = _drawn(steps, series, pins, across, up, Box(0, 0, _NARROW, tall), area, names_below=True)
    return Chart(w, h, wide, 10, 0, narrow=Picture(_NARROW, tall, narrow, 10, 0))


def _drawn(
    steps: Sequence[str],
    series: Sequence[Series],
    pins: Sequence[Pin],
    across: str,
    up: str,
    whole: Box,
    area: Box,
    *,
    names_below: bool = False,
) -> tuple[Shape, ...]:
    values = [0, *(value for line in series for value in line.values)]
    tick = _round_step(max(1, max(values) - min(values)) / 6)
    low, high = math.floor(min(values) / tick), max(1, math.ceil(max(values) / tick))
    foot = area.y + area.h + _FOOT
    plot = _Plot(area, len(steps), low * tick, high * tick)
    lines = [[plot.at(*each) for each in enumerate(line.values[: len(steps)])] for line in series]
    shapes: list[Shape] = [
        Box(0, 0, whole.w, whole.h, 10, fill=Linear("#171a21", "#0e1015")),
        Text(up, 16, 12, 300, 20, 14, MUTED, 700, align="left"),
        Text(across, area.x, foot - 26, area.w, 20, 14, MUTED, 700),
        *_axes(plot, steps, range(low * tick, high * tick + 1, tick)),
    ]
    for place, (line, points) in enumerate(zip(series, lines, strict=True)):
        # Every other line is dashed, so that colour is not all that tells them apart.
        shapes += _line(points, line.color, plot.at(0, 0)[1], dashed=place % 2 == 1)
    names = _key(series, lines, foot) if names_below else _names(series, lines, area)
    return (*shapes, *names, *_pins(pins, lines, area))


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is big enough."""
    sizes: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(size for size in sizes if size >= least)


def _axes(plot: _Plot, steps: Sequence[str], ticks: range) -> Iterator[Shape]:
    area = plot.area
    for value in ticks:
        y = plot.at(0, value)[1]
        yield art.line((area.x, y), (area.x + area.w, y), faded(WHITE, 0.1 if value else 0.4))
        yield Text(str(value), 0, y - 8, area.x - 12, 16, 13, MUTED, align="right")
    room = 9 * max(map(len, steps), default=0) + 8
    for step in range(0, len(steps), _round_step(len(steps) * min(room, 34 + room / 4) / area.w)):
        x = plot.at(step, 0)[0]
        yield Text(steps[step], x - room / 2, area.y + area.h + 8, room, 16, 13, MUTED)


def _line(points: Sequence[Point], color: str, floor: float, dashed: bool) -> Iterator[Shape]:
    if len(points) > 1:
        under = (*points, (points[-1][0], floor), (points[0][0], floor))
        yield Path(under, fill=Linear(faded(color, 0.2), faded(color, 0.02)))
        yield Path(tuple(points), closed=False, stroke=color, width=3, dashed=dashed)
    for point in points if len(points) <= 40 else points[-1:]:
        yield Disc(*point, 4, fill=color, stroke="#0e1015", width=1.5)


def _names(series: Sequence[Series], lines: Sequence[Sequence[Point]], area: Box) -> Iterator[Shape]:
    """Each stands by the end of its line, clear of the one below."""
    ends = [(points[-1][1], line, len(points)) for line, points in zip(series, lines, strict=True) if points]
    ceiling = math.inf
    for y, line, length in sorted(ends, key=lambda end: -end[0]):
        ceiling = min(y, ceiling - 28)
        name = line.name if len(line.name) <= 15 else line.name[:14] + "…"
        words = f"{name}: {line.values[length - 1]:g}"
        yield Pill(
            words, area.x + area.w + 18, ceiling, line.color, ink_on(line.color), None, None, "left", 24
        )


def _key(series: Sequence[Series], lines: Sequence[Sequence[Point]], top: float) -> Iterator[Shape]:
    """A row for each name, beside a sample of its line."""
    for place, (line, points) in enumerate(zip(series, lines, strict=True)):
        y = top + _ROW * (place + 0.5)
        name = line.name if len(line.name) <= 26 else line.name[:25] + "…"
        words = f"{name}: {line.values[len(points) - 1]:g}" if points else name
        yield Path(((16, y), (52, y)), closed=False, stroke=line.color, width=3, dashed=place % 2 == 1)
        yield Text(words, 62, y - 10, _NARROW - 72, 20, 15, WHITE, 700, align="left")


def _pins(pins: Sequence[Pin], lines: Sequence[Sequence[Point]], area: Box) -> Iterator[Shape]:
    stems: list[Shape] = []
    centres: list[Point] = []
    labels = []
    for pin in pins:
        if not (0 <= pin.series < len(lines) and 0 <= pin.step < len(lines[pin.series])):
            continue
        x, y = lines[pin.series][pin.step]
        places = ((x, y + rise) for rise in (-30, -60, 30, -90, 60, -120, 90, 120))
        free = (
            place
            for place in places
            if area.y - 36 < place[1] < area.y + area.h - _MARK_RADIUS
            and all(math.dist(place, other) > 2 * _MARK_RADIUS for other in centres)
        )
        centres.append(next(free, (x, y)))
        labels.append(pin.label)
        stems += [art.line((x, y), centres[-1], "#e9e4d8", 1.5), Disc(x, y, 6.5, stroke="#e9e4d8", width=2)]
    yield from stems
    for label, centre in zip(labels, centres, strict=True):
        yield art.coin(*centre, _MARK_RADIUS, "#e9e4d8", text=label, ink=INK)
