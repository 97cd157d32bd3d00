"""Charts, in the same shapes as the table's pieces."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final

from tabletop.lab.statistics import Estimate
from tabletop.pieces import art
from tabletop.pieces.shapes import Align, Box, Disc, Path, Picture, Shape, Text

WIDTH: Final = 680
_PAPER: Final = "#fbf9f4"
_INK: Final = "#24211c"
_RULE: Final = "#d5cdbb"
_COLORS: Final = ("#a5720a", "#1f6f9c", "#a8382e", "#2f7d4f", "#7048a8", "#55595e")


def _label(text: str, x: float, y: float, w: float, align: Align = "center", color: str = _INK) -> Text:
    limit = int(w / 6.5)
    return Text(
        text if len(text) <= limit else text[: limit - 1] + "…", x, y - 8, w, 16, color=color, align=align
    )


def _picture(h: float, shapes: Sequence[Shape]) -> Picture:
    return Picture(WIDTH, h, (Box(0, 0, WIDTH, h, 6, fill=_PAPER), *shapes), margin=0)


def intervals(
    rows: Sequence[tuple[str, Estimate]], low: float, high: float, tick: Callable[[float], str]
) -> Picture:
    """A dot and its interval for each row, on a scale whose middle is marked."""
    left, h = 230, 22 * len(rows) + 40

    def x(value: float) -> float:
        return left + (WIDTH - left - 30) * (min(high, max(low, value)) - low) / (high - low)

    shapes: list[Shape] = []
    for step in range(5):
        value = low + (high - low) * step / 4
        shapes.append(
            art.line((x(value), 8), (x(value), h - 26), _INK if step == 2 else _RULE, dashed=step == 2)
        )
        shapes.append(_label(tick(value), x(value) - 28, h - 14, 56))
    for place, (name, estimate) in enumerate(rows):
        y = 20 + 22 * place
        shapes.append(_label(name, 4, y, left - 16, "right"))
        shapes.append(art.line((x(estimate.low), y), (x(estimate.high), y), _COLORS[0], 3))
        shapes.append(Disc(x(estimate.value), y, 5, fill=_INK))
    return _picture(h, shapes)


def histogram(counts: Counter[int]) -> Picture:
    least, most = min(counts), max(counts)
    size, bins = (most - least) // 30 + 1, Counter[int]()
    for value, count in counts.items():
        bins[(value - least) // size] += count
    step, tallest = (WIDTH - 80) / (max(bins) + 1), max(bins.values())
    shapes: list[Shape] = [art.line((40, 120), (WIDTH - 40, 120), _RULE)]
    for place, count in bins.items():
        h = max(1, 104 * count / tallest)
        shapes.append(Box(40 + step * place, 120 - h, step - 2, h, fill=_COLORS[0]))
    for place in range(0, max(bins) + 1, max(bins) // 6 + 1):
        shapes.append(_label(f"{least + size * place:,}", 40 + step * (place + 0.5) - 30, 133, 60))
    return _picture(146, shapes)


def curves(
    settings: Sequence[str], series: Sequence[tuple[str, Sequence[Estimate]]], target: float
) -> Picture:
    """Shares against a setting's values, with a named line for each value of a second setting."""
    right = WIDTH - (150 if len(series) > 1 else 20)

    def x(place: float) -> float:
        return 56 + (right - 56) * (place + 0.5) / len(settings)

    def y(value: float) -> float:
        return 226 - 210 * value

    shapes: list[Shape] = []
    for step in range(5):
        shapes.append(art.line((56, y(step / 4)), (right, y(step / 4)), _RULE))
        shapes.append(_label(f"{step / 4:.0%}", 4, y(step / 4), 46, "right"))
    shapes.append(art.line((56, y(target)), (right, y(target)), _INK, dashed=True))
    room = (right - 56) / len(settings)
    shapes += [_label(name, x(place) - room / 2, 242, room) for place, name in enumerate(settings)]
    floor = 0.0
    for number, (name, estimates) in sorted(enumerate(series), key=lambda each: -each[1][1][-1].value):
        color, shift = _COLORS[number % len(_COLORS)], 4 * (number - (len(series) - 1) / 2)
        dots = tuple((x(place) + shift, y(each.value)) for place, each in enumerate(estimates))
        shapes.append(Path(dots, closed=False, stroke=color, width=2))
        for (across, down), each in zip(dots, estimates, strict=True):
            shapes += [
                art.line((across, y(each.low)), (across, y(each.high)), color),
                Disc(across, down, 4, fill=color),
            ]
        # Each name stands by the end of its line, clear of the one above.
        floor = max(floor + 15, dots[-1][1])
        shapes.append(
            _label(name, right + 6, floor, WIDTH - right - 8, "left", color) if name else Box(0, 0, 0, 0)
        )
    return _picture(258, shapes)
