"""The drawings, colours and small ornaments that Ferox's faces share."""

from functools import lru_cache
from typing import Final

from tabletop.api import Box, Drawings, Group, Linear, Path, Text, art, colors

from ..content import CREW, NATIVES

ART: Final = Drawings(__file__)
cached = lru_cache(maxsize=512)

RAGE: Final = "#e0481f"
IVORY: Final = "#efe6d2"
BLOOD: Final = "#d8362c"
RUST: Final = "#7c2a12"
SEAT_COLORS: Final = (colors.CURRENT, "#6fc2a0")
BACKS: Final = {CREW: ("#9c3d22", "movie-roll"), NATIVES: ("#2f6b57", "leaf")}


def tribe_art(tribe: str) -> str:
    return f"tribe-{tribe}"


def rage_coin(x: float, y: float, radius: float, text: str = "") -> Group:
    teeth = zip(art.ring(0, 1, radius + 3, 12), art.ring(0, 1, radius, 12, -75), strict=True)
    burst = Path(tuple(point for tooth in teeth for point in tooth), fill="#3a0d08")
    ink = colors.WHITE if text else "#ffe3a1"
    return Group(
        (burst, art.coin(0, 0, radius, RAGE, glyph="" if text else "fire", text=text, ink=ink)), x, y
    )


def nameplate(name: str, picture: Box, size: int = 17) -> Group:
    """A name across the foot of a picture, which is shaded so that it can be read."""
    # A longer name would have to shrink too far to stay on one line.
    h = size + 5 if len(name) * 5.5 <= picture.w else 31
    bottom = picture.y + picture.h
    shade = Box(
        picture.x, bottom - h - 9, picture.w, h + 9, fill=Linear("#00000000", "#000000b0", "#000000d8")
    )
    words = Text(
        name,
        picture.x + 5,
        bottom - h - 1,
        picture.w - 8,
        h,
        size,
        colors.WHITE,
        500,
        "heading",
        "left",
        True,
    )
    return Group((shade, words))


def stand_in_line(what: str, w: float, h: float) -> Text:
    """The foot of a printed face, which has no enlargement to say this for it."""
    return Text(f"Stand-in: {what}", 4, h - 17, w - 8, 14, 10, IVORY, smallest=7)
