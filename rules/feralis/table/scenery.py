"""The night sky behind the table, and the launcher's picture."""

from functools import cache
from random import Random

from tabletop.api import Box, Disc, Linear, Path, Picture, Radial, Shape, art, colors, faces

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
        *(Path(art.ring(x, y, radius, 4, start), stroke=ink, width=1.2) for start in (0, 45)),
        *(Disc(*point, 1.4, fill=ink) for point in art.ring(x, y, radius * 1.025, 72)),
    ]


@cache
def night(left: int = 160) -> Picture:
    """`left` is where the Battlefield begins."""
    middle = (left + 1172) // 2
    clear = colors.faded(VIOLET, 0)
    scenery = (
        Box(-260, -260, 1700, 800, fill=Linear("#0d1830f0", "#0d1830d0", "#221a4430", "#2a1226e0")),
        Disc(middle, 260, 560, 200, fill=Radial("#7a55e060", "#7a55e028", "#7a55e000")),
        *_stars(1180, 518, 140),
        *_sigil(middle, 262, 176, 0.12),
        Box(left, 261, 1172 - left, 2, fill=Linear(clear, "#dbcdffdd", clear, across=True)),
    )
    return faces.backdrop("#2c2258", scenery, "#1d1830")
