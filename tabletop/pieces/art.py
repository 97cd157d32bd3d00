"""Shapes that faces and boards are built from: frames, posters, coins, dice and panels."""

import math
from functools import lru_cache, partial
from random import Random

from tabletop.pieces.colors import BLACK, WHITE, darker, faded, ink_on, lighter
from tabletop.pieces.shapes import Box, Disc, Glyph, Group, Linear, Path, Point, Radial, Shape, Text

__all__ = [
    "arrow",
    "coin",
    "cube",
    "emblem",
    "frame",
    "line",
    "panel",
    "paper",
    "pip_die",
    "polyhedron",
    "poster",
    "ring",
    "skyline",
    "stand_in_mark",
    "well",
]
# Games may reach these imports through this module too.
__all__ += [
    "BLACK",
    "WHITE",
    "Box",
    "Disc",
    "Glyph",
    "Group",
    "Linear",
    "Path",
    "Point",
    "Radial",
    "Shape",
    "Text",
    "darker",
    "faded",
    "ink_on",
    "lighter",
]


def ring(x: float, y: float, radius: float, count: int, start: float = -90) -> tuple[Point, ...]:
    """The corners of a regular polygon, clockwise from an angle in degrees."""
    angles = (math.radians(start + 360 * corner / count) for corner in range(count))
    return tuple((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def line(start: Point, end: Point, color: str, width: float = 1, *, dashed: bool = False) -> Path:
    return Path((start, end), closed=False, stroke=color, width=width, dashed=dashed)


@lru_cache(maxsize=512)
def frame(w: float, h: float, color: str, radius: float = 8) -> Group:
    """A card's body, with a shadow and a lit rim."""
    body = Linear(darker(color, 0.28), darker(color, 0.68))
    rim = Linear(faded(lighter(color, 0.55), 0.8), faded(color, 0.3))
    return Group(
        (
            Box(0, 0, w, h, radius, fill=body, stroke="#0c0908", width=1.4, shadow=7, grain=0.12),
            Box(1.5, 1.5, w - 3, h - 3, radius - 1, stroke=rim),
        )
    )


def paper(x: float, y: float, w: float, h: float) -> Box:
    return Box(x, y, w, h, 4, fill=Linear("#faf2de", "#e2d1ab"), grain=0.12)


def panel(x: float, y: float, w: float, h: float, color: str, edge: str | None = None) -> Box:
    """A raised plate that groups other things."""
    edge = edge or lighter(color, 0.3)
    body = Linear(faded(lighter(color, 0.06), 0.95), faded(darker(color, 0.25), 0.95))
    return Box(x, y, w, h, 10, fill=body, stroke=Linear(edge, darker(edge, 0.5)), width=1.2, shadow=6)


def well(x: float, y: float, w: float, h: float, radius: float = 8) -> Box:
    """A hollow that something belongs in."""
    hollow = Linear(faded(BLACK, 0.45), faded(BLACK, 0.22))
    return Box(
        x, y, w, h, radius, fill=hollow, stroke=Linear(faded(BLACK, 0.5), faded(WHITE, 0.22)), width=1.3
    )


def emblem(glyph: str, x: float, y: float, size: float, color: str) -> Group:
    """A glyph cut in pale relief, as the subject of a poster."""
    relief = Linear("#fffdf2", lighter(color, 0.8), lighter(color, 0.38))
    return Group(
        (
            Glyph(glyph, x + 1, y + 3, size, fill=faded(BLACK, 0.35), stroke=faded(BLACK, 0.2), width=5),
            Glyph(glyph, x, y, size, fill=relief, stroke=darker(color, 0.78), width=3.2),
        )
    )


def skyline(w: float, h: float, level: float, relief: float, color: str, seed: str) -> Path:
    rng = Random(seed)
    peaks = rng.randint(8, 13)
    crest = ((w * peak / peaks, h * (level - relief * rng.random())) for peak in range(peaks + 1))
    return Path(((0, h), *crest, (w, h)), fill=color)


@lru_cache(maxsize=512)
def poster(
    area: Box, color: str, glyph: str, size: float, *, height: float = 0.46, rays: bool = True
) -> Group:
    """Card art from one glyph: a sky, sunbeams or haloes, two ranges of hills and the glyph in relief."""
    w, h = area.w, area.h
    x, y = w / 2, h * height
    sky = Disc(x, y, max(w, h) * 0.8, fill=Radial(lighter(color, 0.45), color, darker(color, 0.68)))
    light: list[Shape]
    if rays:
        tips = ring(x, y, w + h, 28, start=len(glyph) * 7)
        light = [Path(((x, y), *tips[tip : tip + 2]), fill=faded(WHITE, 0.08)) for tip in range(0, 28, 2)]
    else:
        haze, rim = faded(WHITE, 0.05), faded(WHITE, 0.15)
        light = [Disc(x, y, size * reach, fill=haze, stroke=rim) for reach in (0.7, 0.92, 1.18)]
    scene = (
        sky,
        *light,
        skyline(w, h, 0.86, 0.24, faded(darker(color, 0.5), 0.8), glyph),
        skyline(w, h, 0.97, 0.14, darker(color, 0.76), glyph + " near"),
        Box(0, 0, w, h, grain=0.16),
        emblem(glyph, x, y, size, color) if glyph else Group(()),
    )
    window = Box(0, 0, w, h, area.radius, stroke=darker(color, 0.7), width=1.2)
    return Group((Group(scene, clip=window), window), area.x, area.y)


@lru_cache(maxsize=512)
def coin(
    x: float, y: float, radius: float, color: str, *, glyph: str = "", text: str = "", ink: str = ""
) -> Group:
    """A thick round token with a glyph or a number on it."""
    ink = ink or ink_on(color)
    shapes: list[Shape] = [
        Disc(0, 3, radius + 1, fill=faded(BLACK, 0.32)),
        Disc(0, 2, radius, fill=darker(color, 0.55)),
        Disc(0, 0, radius, fill=Linear(lighter(color, 0.5), darker(color, 0.35))),
        Disc(0, 0, radius * 0.84, fill=Linear(darker(color, 0.18), lighter(color, 0.08))),
    ]
    if glyph:
        shapes.append(Glyph(glyph, 0, 1, radius * 1.1, fill=faded(BLACK, 0.28)))
        shapes.append(Glyph(glyph, 0, 0, radius * 1.1, fill=ink))
    if text:
        size = max(12, int(radius * 1.25))
        shapes.append(
            Text(text, -radius, -radius, radius * 2, radius * 2, size, ink, 800, shadow=ink == WHITE)
        )
    return Group(tuple(shapes), x, y)


def cube(
    x: float, y: float, size: float, color: str, glyph: str, *, ink: str = "", angle: float = 0
) -> Group:
    """A die, seen from above."""
    half, radius = size / 2, size * 0.22
    top = Linear(lighter(color, 0.3), color, darker(color, 0.1))
    shapes = (
        Box(-half, -half + size * 0.11, size, size, radius, fill=darker(color, 0.45), shadow=3),
        Box(-half, -half, size, size, radius, fill=top, stroke=lighter(color, 0.45), width=0.8),
        Glyph(glyph, 0, 0, size * 0.62, fill=ink or ink_on(color)) if glyph else Group(()),
    )
    return Group(shapes, x, y, angle)


def stand_in_mark(x: float, y: float) -> Glyph:
    """Flags the value beside it as ours, not the published game's."""
    return Glyph("asterisk", x, y, 8, fill="#ffe9b8", stroke="#1a120c", width=3)


def arrow(start: Point, end: Point, color: str, width: float = 9) -> Group:
    """A bowed arrow, with its tip at the end."""
    length = max(1, math.dist(start, end))
    bow, neck = min(36, length * 0.16), max(0, length - width * 2.2)
    shaft = ((0, 0), (neck / 2, -bow), (neck, -width * 0.5))
    slant = math.degrees(math.atan2(bow - width * 0.5, max(1, neck / 2)))
    tip = ((width * 2.3, 0), (-width * 0.5, -width * 1.6), (0, 0), (-width * 0.5, width * 1.6))
    layers = ((faded(color, 0.25), width + 10), (darker(color, 0.75), width + 4), (color, width))
    shapes: tuple[Shape, ...] = (
        *(Path(shaft, closed=False, smooth=True, stroke=tint, width=breadth) for tint, breadth in layers),
        Group((Path(tip, fill=lighter(color, 0.2), stroke=darker(color, 0.75), width=2),), *shaft[2], slant),
    )
    return Group(shapes, *start, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))


_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def pip_die(x: float, y: float, size: float, value: int, color: str = "#efe9fa", angle: float = 0) -> Group:
    """A six-sided die showing a number."""
    step, ink = size * 0.25, darker(color, 0.85)
    pips = (Disc((pip % 3 - 1) * step, (pip // 3 - 1) * step, size * 0.095, fill=ink) for pip in _PIPS[value])
    return Group((cube(0, 0, size, color, ""), *pips), x, y, angle)


@lru_cache(maxsize=512)
def polyhedron(x: float, y: float, size: float, sides: int, color: str, text: str = "") -> Group:
    """A die with this many sides, seen from above, with words on its top face."""
    reach, ink, drop = size * 0.58, ink_on(color), 0.0
    if sides <= 4:
        outline = top = ring(0, size * 0.12, reach * 1.1, 3)
        drop = size * 0.14
    elif sides <= 6:
        body = cube(0, -size * 0.03, size * 0.84, color, "")
        return Group((body, _numeral(text, 0, size, ink)), x, y)
    elif sides <= 8:
        outline, top, drop = ring(0, 0, reach, 6), ring(0, 0, reach, 3), size * 0.04
    elif sides <= 10:
        kite = ((0, -1), (0.98, -0.12), (0.98, 0.2), (0, 1), (-0.98, 0.2), (-0.98, -0.12))
        outline = tuple((across * reach, down * reach) for across, down in kite)
        top = ((0, -reach), (reach * 0.58, reach * 0.26), (0, reach * 0.56), (-reach * 0.58, reach * 0.26))
    elif sides <= 12:
        outline, top = ring(0, 0, reach * 0.98, 10), ring(0, 0, reach * 0.66, 5)
    else:
        outline, top, drop = ring(0, 0, reach, 6), ring(0, 0, reach * 0.72, 3), size * 0.03
    edge = lighter(color, 0.5)
    ridges = (line(corner, min(outline, key=partial(math.dist, corner)), edge, 0.8) for corner in top)
    shapes: tuple[Shape, ...] = (
        Group((Path(outline, fill=darker(color, 0.6), shadow=3),), 0, size * 0.05),
        Path(outline, fill=Linear(color, darker(color, 0.4)), stroke=edge, width=0.9),
        Path(top, fill=Linear(lighter(color, 0.28), darker(color, 0.05)), stroke=edge, width=0.8),
        *ridges,
        _numeral(text, drop, size, ink),
    )
    return Group(shapes, x, y)


def _numeral(text: str, y: float, size: float, ink: str) -> Text:
    height = max(12, int(size * 0.34))
    return Text(text, -size / 2, y - size / 2, size, size, height, ink, 600, "heading", shadow=ink == WHITE)
