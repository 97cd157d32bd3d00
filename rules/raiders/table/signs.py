"""What is drawn on a hex, about its centre."""

from tabletop.api import Box, Glyph, Group, Path, Shape, art, colors, faces

from ..content import Terrain
from . import style
from .style import ART


def haven(locked: bool, radius: float) -> Group:
    return _landmark("haven", "castle", "#6fe0a8", "lock" * locked, radius)


def mast(signalled: bool, radius: float) -> Group:
    color = "#6fe0a8" if signalled else "#ffd257"
    return _landmark("mast", "radio-tower", color, "check-bold" * signalled, radius)


@faces.cached
def _landmark(drawing: str, glyph: str, color: str, badge: str, radius: float) -> Group:
    """A hex, where the figures are round."""
    corners, window = art.ring(0, 0, radius, 6), Box(-radius, -radius, radius * 2, radius * 2)
    shapes: list[Shape] = [
        Group((ART.poster(drawing, window, color, glyph, close=True),), clip=Path(corners)),
        Path(corners, stroke=style.SEPIA, width=radius / 5),
        Path(corners, stroke=color, width=radius / 9),
    ]
    if badge:
        shapes.append(art.coin(radius * 0.7, radius * 0.55, 8, "#2a221c", glyph=badge))
    return Group(tuple(shapes))


@faces.cached
def terrain(ground: Terrain, picked_over: bool = False, in_territory: bool = False) -> Group:
    """All in one ink, so that only Territory stands out. It is strongest where there is something to find."""
    if not ground.glyph:
        return Group(())
    if ground.impassable:
        return Group((Glyph(ground.glyph, 0, 0, 26, fill="#2a1c12b0"),))
    strength = 0.16 if picked_over else 0.66 if ground.has_finds else 0.36
    ink = colors.faded("#ffe9d6", strength * 1.3) if in_territory else colors.faded(style.SEPIA, strength)
    return Group((Glyph(ground.glyph, 0, 0, 27 if ground.climb else 22, fill=ink),))
