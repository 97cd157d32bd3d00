"""What is drawn on a hex, about its centre."""

from tabletop.api import Disc, Glyph, Group, Linear, Path, Shape, art, colors, faces

from ..content import Terrain
from . import style


def haven(locked: bool) -> Group:
    return _landmark("castle", "#2f8a68", "lock" * locked)


def mast(signalled: bool) -> Group:
    return _landmark("radio-tower", "#2f8a68" if signalled else "#d9a028", "check-bold" * signalled)


@faces.cached
def _landmark(glyph: str, color: str, badge: str) -> Group:
    shapes: list[Shape] = [
        Path(
            art.ring(0, 0, 23, 6),
            fill=Linear(colors.lighter(color, 0.2), colors.darker(color, 0.4)),
            stroke="#fff3d0",
            width=1.6,
            shadow=3,
        ),
        art.emblem(glyph, 0, -1, 27, color),
    ]
    if badge:
        shapes.append(art.coin(15, 14, 8, "#2a221c", glyph=badge))
    return Group(tuple(shapes))


@faces.cached
def terrain(ground: Terrain, picked_over: bool) -> Group:
    """What can be found is in colour, with the emblem of its die. What is in the way is in ink."""
    if not ground.glyph:
        return Group(tuple(Disc(x, y, 1, fill="#3a261444") for x, y in ((-9, 5), (-4, 8), (8, -6))))
    if ground.impassable:
        return Group((Glyph(ground.glyph, 0, 0, 26, fill="#0d0805", stroke="#7a5a4066", width=2),))
    if not ground.has_finds or picked_over:
        ink = colors.faded(style.SEPIA, 0.25 if picked_over else 0.72)
        return Group((Glyph(ground.glyph, 0, 0, 31 if ground.climb else 23, fill=ink),))
    glyph, color = style.DICE[ground.raises] if ground.raises else ("package-variant-closed", "#8a5a2c")
    shapes: list[Shape] = [
        Glyph(ground.glyph, -2, -3, 24, fill=colors.darker(color, 0.35), stroke="#fff6e0bb", width=3)
    ]
    if glyph != ground.glyph:
        shapes.append(art.coin(11, 10, 8, color, glyph=glyph))
    return Group(tuple(shapes))
