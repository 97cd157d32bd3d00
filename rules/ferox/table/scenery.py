"""The jungle behind the table, and the launcher's picture."""

import math
from functools import cache
from random import Random

from tabletop.api import Disc, Group, Path, Picture, Radial, Shape, faces

LEAF_GREENS = ("#0d2016", "#173a24", "#215030")
LEAFLETS = 19


def _fern(length: float, color: str) -> tuple[Shape, ...]:
    """A frond along the x axis: a bowed stem, with leaflets that are longest near its middle."""

    def stem(along: float) -> tuple[float, float]:
        return length * along, length * along * (0.42 * along - 0.32)

    outline = []
    for side in (-1, 1):
        edge = []
        for leaflet in range(1, LEAFLETS):
            along = leaflet / LEAFLETS
            reach = length * 0.23 * math.sin(math.pi * (0.14 + 0.82 * along))
            x, y = stem(along)
            edge += [
                (x - length * 0.012, y + side),
                (x + reach * 0.14, y + side * reach * 0.5),
                (x + reach * 0.55, y + side * reach * 0.9),
                (x + reach * 0.36, y + side * reach * 0.36),
                (x + length * 0.018, y + side),
            ]
        outline += edge[::side]
    return (
        Path(((0, 0), *outline[len(outline) // 2 :], stem(1), *outline[: len(outline) // 2]), fill=color),
    )


def _undergrowth(w: float, h: float, count: int, length: float) -> list[Shape]:
    """Ferns that lean in from all round an area, in three depths of shade."""
    rng = Random(length)
    ferns: list[Shape] = []
    for depth, color in enumerate(LEAF_GREENS):
        for place in range(count):
            bearing = math.tau * place / count + depth
            x = min(w * 1.03, max(-w * 0.03, w / 2 + math.cos(bearing) * w * 0.64))
            y = min(h * 1.06, max(-h * 0.06, h / 2 + math.sin(bearing) * h * 0.72))
            size = length * (rng.uniform(0.55, 1) - 0.1 * depth)
            ferns.append(Group(_fern(size, color), x, y, math.degrees(bearing) + 180 + rng.uniform(-40, 40)))
    return ferns


@cache
def jungle() -> Picture:
    clearing = Disc(610, 255, 640, 230, fill=Radial("#9a7b4288", "#6b563055", "#3c3a2000"))
    sunlight = Disc(600, 245, 430, 175, fill=Radial("#ffcf7a36", "#ffcf7a18", "#ffcf7a00"))
    return faces.backdrop("#33502f", (clearing, *_undergrowth(1180, 518, 26, 210), sunlight))
