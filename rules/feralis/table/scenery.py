"""The night sky behind the table, and the launcher's picture."""

from functools import cache
from random import Random

from tabletop.api import Box, Disc, Group, Linear, Path, Picture, Radial, Shape, Text, art, colors, faces

VIOLET = "#b79bff"


def _stars(w: float, h: float, count: int) -> list[Shape]:
    rng = Random(count)
    return [
        Disc(
            rng.uniform(0, w),
            rng.uniform(0, h),
            rng.uniform(0.4, 1.4),
            fill=colors.faded("#dcd0ff", rng.uniform(0.1, 0.6)),
        )
        for _ in range(count)
    ]


def _sigil(x: float, y: float, radius: float, strength: float) -> list[Shape]:
    ink = colors.faded(VIOLET, strength)
    return [
        *(Disc(x, y, radius * share, stroke=ink, width=1.3) for share in (1.05, 1, 0.71, 0.38)),
        *(Path(art.ring(x, y, radius, 3, start), stroke=ink, width=1.2) for start in (-90, 90)),
        *(Disc(*point, 1.4, fill=ink) for point in art.ring(x, y, radius * 1.025, 72)),
    ]


@cache
def night() -> Picture:
    clear = colors.faded(VIOLET, 0)
    scenery = (
        Box(-260, -260, 1700, 800, fill=Linear("#2a1226f0", "#2a1226b0", "#221a4400", "#0d2238e0")),
        Disc(560, 260, 560, 200, fill=Radial("#7a55e060", "#7a55e028", "#7a55e000")),
        *_stars(1180, 518, 140),
        *_sigil(556, 260, 238, 0.14),
        Box(150, 260, 810, 2, fill=Linear(clear, "#dbcdffdd", clear, across=True)),
    )
    return faces.backdrop("#2c2258", scenery, "#1d1830")


@cache
def cover() -> Picture:
    w, h = 360, 200
    shapes = (
        art.poster(Box(0, 0, w, h), "#5a3aa8", "", 60, height=0.36, rays=False),
        *_stars(w, h * 0.7, 50),
        *_sigil(w / 2, 72, 62, 0.5),
        art.emblem("fa:dragon", w / 2, 72, 78, "#c9772b"),
        art.emblem("jellyfish", 62, 92, 44, "#2b9aa8"),
        art.emblem("fa:spider", w - 62, 92, 44, "#a83a62"),
        Box(0, 110, w, 90, fill=Linear("#00000000", "#000000c0")),
        Text("Feralis", 0, 132, w, 58, 48, "#e6d8ff", 700, "classic", shadow=True),
    )
    return Picture(w, h, (Group(shapes, clip=Box(0, 0, w, h)),), margin=0)
