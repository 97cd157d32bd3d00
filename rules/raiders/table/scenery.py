"""The desert behind the table, and the launcher's picture."""

from functools import cache

from tabletop.api import Box, Disc, Group, Linear, Picture, Radial, Shape, art, faces

from .style import BLOOD, TEAL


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


@cache
def cover() -> Picture:
    riders = (
        art.emblem(glyph, x, y, size, BLOOD)
        for glyph, x, y, size in (
            ("spear", 222, 128, 40),
            ("horse-variant", 322, 130, 40),
            ("skull", 272, 112, 62),
        )
    )
    scene: tuple[Shape, ...] = (
        _desert(360, 200),
        Disc(120, 56, 70, fill=Radial("#fff6d8", "#ffe2a088", "#ffe2a000")),
        art.skyline(360, 200, 0.9, 0.1, "#2f1812", "ground"),
        art.emblem("radio-tower", 166, 112, 44, "#6f3624"),
        art.emblem("hiking", 72, 134, 66, TEAL),
        *riders,
    )
    return Picture(360, 200, (Group(scene, clip=Box(0, 0, 360, 200)),), margin=0)
