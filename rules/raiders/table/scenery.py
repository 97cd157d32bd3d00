"""The desert behind the table, and the launcher's picture."""

from functools import cache

from tabletop.api import Box, Group, Linear, Picture, art, faces


def _desert(w: float, h: float) -> Group:
    return Group(
        (
            Box(0, 0, w, h, fill=Linear("#e9bd78", "#d9a35c", "#9a5632", "#5c2e22"), clouds=0.2, grain=0.08),
            art.skyline(w, h, 0.56, 0.12, "#a8583488", "far"),
            art.skyline(w, h, 0.7, 0.14, "#6f3624cc", "near"),
        )
    )


@cache
def backdrop() -> Picture:
    desert = Group((_desert(1180 + 2 * faces.BLEED, 880),), -faces.BLEED, -faces.BLEED)
    return faces.backdrop("#9a5632", (desert,), "#2a1d16")
