"""What the faces are built from: art, frames, names and statistics."""

from functools import lru_cache
from typing import Final

from tabletop.api import (
    Box,
    Disc,
    Drawing,
    Drawings,
    Glyph,
    Group,
    Linear,
    Path,
    Shape,
    Text,
    art,
    colors,
    faces,
)

from ..content import Face, Rarity

cached = lru_cache(maxsize=512)
darker, faded, lighter = colors.darker, colors.faded, colors.lighter

ART: Final = Drawings(__file__)
HEADING: Final = "#d9ccff"
EDGE: Final = "#0c0908"
PAPERS: Final = (Linear("#faf3e2", "#eadfc4"), Linear("#f3dfa8", "#e2c57e"))
STAT_GLYPHS: Final = {"attack": "sword", "speed": "run-fast", "constitution": "heart"}
TYPE_GLYPHS: Final = {"corrupted": "biohazard", "shadow": "ghost", "both": "creation"}
_STAT_COLORS: Final = {"attack": "#c98420", "speed": "#3d7fd6", "constitution": "#cc3a45"}
_TYPE_COLORS: Final = {"corrupted": "#c8f06a", "shadow": "#d9c2ff", "both": "#ffffff"}
_GOLD: Final = Linear("#ffeeb0", "#d9a840", "#9a6c1c")
_METALS: Final = {
    "common": Linear("#6b6660", "#3a3633", "#262321"),
    "uncommon": Linear("#ffffff", "#c3cad9", "#7d869c"),
    "rare": _GOLD,
    "legendary": Linear("#ffe7b8", "#f0a84e", "#b5621c"),
}
# How many gems, and their colour.
_GEMS: Final = {
    "common": (0, ""),
    "uncommon": (1, "#bcd8ff"),
    "rare": (2, "#ffd65a"),
    "legendary": (3, "#ff6a4a"),
}


def art_id(design: str, awakened: bool) -> str:
    return f"{design}-{'awakening' if awakened else 'call'}"


@cached
def drawing(design: str, awakened: bool | None = None) -> Drawing | None:
    """One side of a creature or, with no side, an Aesyr or a skill."""
    return ART.get(design if awakened is None else art_id(design, awakened))


def frame(w: float, h: float, rarity: Rarity) -> Box:
    return Box(0, 0, w, h, 8, fill=_METALS[rarity], stroke=EDGE, width=1.4, shadow=6)


@cached
def regalia(w: float, rarity: Rarity, *, low: bool = False) -> Group:
    """What tells a rarity without its colour: gems, gold corners and a crown, along a frame's top edge.

    A `low` crown reaches no higher than the corners.
    """
    metal, middle = _METALS[rarity], w / 2
    drop = 9 if low and rarity == "legendary" else 0
    shapes: list[Shape] = []
    if rarity in ("rare", "legendary"):
        corner = ((-3, -4), (26, 0), (24, 4), (9, 6), (6, 10), (4, 26), (0, 28))
        shapes += [
            Path(points, fill=_GOLD, stroke=EDGE) for points in (corner, tuple((w - x, y) for x, y in corner))
        ]
    if rarity == "legendary":
        half = ((-30, 7), (-34, -7), (-22, -1), (-16, -10), (-8, -3))
        crown = (*half, (0, -13), *((-x, y) for x, y in reversed(half)))
        shapes.append(Path(tuple((middle + x, y + drop) for x, y in crown), fill=metal, stroke=EDGE))
    count, color = _GEMS[rarity]
    for gem in range(count):
        outline = art.ring(middle + 13 * (gem - (count - 1) / 2), 2 + drop, 6, 4)
        shapes.append(Path(outline, fill=Linear(lighter(color, 0.7), darker(color, 0.15)), stroke=EDGE))
    return Group(tuple(shapes))


def nameplate(name: str, area: Box, *, centered: bool, size: int = 17) -> Group:
    """A name along the foot of a card's art."""
    foot = area.y + area.h
    shade = Box(area.x, foot - 28, area.w, 28, fill=Linear("#00000000", "#00000090", "#000000d8"))
    align: faces.Align = "center" if centered else "left"
    words = Text(
        name, area.x + 5, foot - 22, area.w - 10, 21, size, colors.WHITE, 500, "heading", align, True
    )
    return Group((shade, words))


def state_glyph(awakened: bool) -> str:
    return "white-balance-sunny" if awakened else "weather-night"


def state_coin(x: float, y: float, awakened: bool, radius: float = 10) -> Group:
    color = "#d9a531" if awakened else "#66708c"
    return art.coin(x, y, radius, color, glyph=state_glyph(awakened), ink=colors.WHITE)


def shield(x: float, y: float, radius: float) -> Group:
    return art.coin(x, y, radius, "#c9d3e6", glyph="shield", ink="#27345a")


def mark(glyph: str, color: str) -> Group:
    return art.coin(0, 0, 9, color, glyph=glyph, ink=colors.WHITE)


def type_seal(x: float, y: float, kind: str) -> Group:
    glyph = Glyph(TYPE_GLYPHS[kind], 0, 0, 11, fill=_TYPE_COLORS[kind])
    return Group((Disc(0, 0, 7.5, fill="#170f26"), glyph), x, y)


@cached
def chip(stat: str, value: int, kind: str, w: float, h: float, change: int = 0) -> Group:
    """One statistic. A seal gives the type of an attack or a body, and an arrow a change from the card."""
    color, typed = _STAT_COLORS[stat], kind in TYPE_GLYPHS
    left = 2 if typed else (w - 32) / 2
    ink = colors.WHITE if not change else "#b6ffec" if change > 0 else "#ffe08a"
    shapes: list[Shape] = [
        Box(0, 0, w, h, 7, fill=Linear(darker(color, 0.1), darker(color, 0.5)), stroke=EDGE),
        Glyph(STAT_GLYPHS[stat], left + 7, h / 2, 11, fill=lighter(color, 0.8)),
        Text(str(value), left + 11, 0, 20 if typed else 22, h, 15, ink, 800, shadow=True),
    ]
    if typed:
        shapes.append(type_seal(w - 9, h / 2, kind))
    if change:
        arrow = "menu-up" if change > 0 else "menu-down"
        shapes.append(Glyph(arrow, left + 21, h + 1, 10, fill=ink, stroke=EDGE, width=3))
    return Group(tuple(shapes))


def _stats(face: Face, now: tuple[int, int, int] | None) -> list[tuple[str, int, str, int]]:
    """Each statistic, with its value, its type and which way it has changed."""
    printed = face.attack, face.speed, face.constitution
    kinds = face.attack_type, "physical", face.body
    return [
        (stat, value, kind, (value > was) - (value < was))
        for stat, value, was, kind in zip(STAT_GLYPHS, now or printed, printed, kinds, strict=True)
    ]


def column_of_chips(face: Face, w: float, h: float, now: tuple[int, int, int] | None) -> list[Group]:
    return [
        chip(stat, value, kind, w if kind in TYPE_GLYPHS else 35, h, change)
        for stat, value, kind, change in _stats(face, now)
    ]


def chips(face: Face, area: Box, now: tuple[int, int, int] | None = None) -> Group:
    """Attack, Speed and Constitution, as they are `now` or as printed."""
    stats = _stats(face, now)
    shares = [48 if kind in TYPE_GLYPHS else 35 for _, _, kind, _ in stats]
    shapes, x = [], area.x
    for (stat, value, kind, change), share in zip(stats, shares, strict=True):
        w = (area.w - 2) * share / sum(shares)
        shapes.append(Group((chip(stat, value, kind, w, area.h, change),), x, area.y))
        x += w + 1
    return Group(tuple(shapes))


def stand_in_footer(w: float, h: float) -> Text:
    return Text("Stand-in values", 0, h - 19, w, 15, color="#6b5a3c")
