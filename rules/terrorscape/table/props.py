"""The pictures on an encounter's stage: the two sides, the dice and their tray, and the odds."""

from typing import Final

from tabletop.api import Box, Disc, Glyph, Group, Linear, Path, Picture, Pill, Radial, Shape, Text, art, faces
from tabletop.api import colors as c

from . import tokens
from .cards import ART

TRAY_WIDTH, TRAY_HEIGHT = 340, 186
ACTOR_WIDTH, ACTOR_HEIGHT = 440, 420
DIE: Final = 62
OUTCOME_WIDTH: Final = 196
BONUS_WIDTH: Final = 220
_IVORY: Final = "#f3ead2"

# It reaches past the table, as the map's backdrop does. In strips, it is painted a little at a time.
VEIL: Final = Picture(
    faces.WIDTH,
    faces.PROMPT_TOP,
    tuple(
        Box(-faces.BLEED, y, faces.WIDTH + 2 * faces.BLEED, 200, fill="#06080ce6")
        for y in range(faces.PROMPT_TOP + 22 - 800, faces.PROMPT_TOP, 200)
    ),
    margin=faces.BLEED,
)


@faces.cached
def actor(name: str, glyph: str, color: str, side: int) -> Picture:
    """A cut-out, before a glimpse of its own scene. `side` is -1 at the left and 1 at the right."""
    area, drawing = Box(0, 0, ACTOR_WIDTH, ACTOR_HEIGHT), ART.get(name)
    if drawing is None:
        return Picture(area.w, area.h, (ART.portrait(name, glyph, color, area.w / 2 + side * 30, 170, 120),))
    left, right = (0.06, 0.1)[::-side]
    shapes = (
        drawing.at(area, parts=("back",), fade=(0.3, 0.2, 0.3, 0.45)),
        drawing.at(area, parts=("figure",), fade=(left, 0, right, 0.26)),
    )
    return Picture(area.w, area.h, shapes, margin=0)


@faces.cached
def title(words: str) -> Picture:
    return Picture(560, 36, (Text(words, 0, 0, 560, 36, 26, weight=700, typeface="classic", shadow=True),))


def _shield(x: float, value: str, label: str, color: str) -> Group:
    edge = ((10, 0), (126, 0), (136, 10), (136, 66), (68, 88), (0, 66), (0, 10))
    shapes = (
        Path(
            edge, fill=Linear(color, c.darker(color, 0.55)), stroke=c.lighter(color, 0.5), width=1.4, shadow=6
        ),
        Text(value, 4, 3, 128, 50, 42, c.WHITE, 600, "heading", shadow=True),
        Text(label, 4, 54, 128, 18, 13, c.lighter(color, 0.8), 700),
    )
    return Group(shapes, x)


@faces.cached
def shields(attack: int, defence: str) -> Picture:
    shapes = (
        _shield(0, str(attack), "Attack", "#c02c26"),
        Text("against", 136, 28, 68, 24, 14, c.MUTED, 600),
        _shield(204, defence, "Defence", "#1f8a7a"),
    )
    return Picture(TRAY_WIDTH, 88, shapes)


@faces.cached
def tray(heading: str, footing: str) -> Picture:
    w, h = TRAY_WIDTH, TRAY_HEIGHT
    shapes = (
        Box(0, 0, w, h, 20, fill=Linear("#7a5430", "#3c2814"), stroke="#c9a25a", width=1.5, shadow=9),
        Box(
            10,
            10,
            w - 20,
            h - 20,
            12,
            fill=Radial("#1f6560", "#0e3232", reach=1.3),
            stroke="#0a1414",
            width=2,
        ),
        Text(heading, 16, 16, w - 32, 30, 20, weight=800, shadow=True),
        Text(footing, 16, h - 42, w - 32, 28, 13, "#b5d6cf"),
    )
    return Picture(w, h, shapes, radius=20)


def _ink(value: int, best: int) -> str:
    return "#7d7463" if not value else tokens.BLOOD if value >= best else c.INK


def _cube(x: float, y: float, angle: float, shown: list[int], best: int) -> Group:
    """A die that waits to be thrown, with three of its sides in view."""
    top, right, low_right, bottom, low_left, left = art.ring(0, 0, 34, 6)
    sides = (
        ((top, right, (0, 0), left), "#fffaea", 0, -17),
        ((left, (0, 0), bottom, low_left), "#e4d8b8", -15, 9),
        (((0, 0), right, low_right, bottom), "#c4b692", 15, 9),
    )
    shapes: list[Shape] = []
    for (corners, fill, across, down), value in zip(sides, shown, strict=True):
        shapes += [
            Path(corners, fill=fill, stroke="#8a7c5c"),
            Text(str(value), across - 14, down - 13, 28, 26, 20, _ink(value, best), 800),
        ]
    shapes.append(Path(art.ring(0, 0, 34, 6), stroke="#231a14", width=1.6))
    return Group((Disc(0, 33, 27, 7, fill="#00000060"), Group(tuple(shapes), angle=angle)), x, y)


@faces.cached
def dice(count: int, lost: int, sides: tuple[int, ...]) -> Picture:
    """Those to be thrown, and then the places of those that fear has taken away."""
    step = min(74, (TRAY_WIDTH - 36) / max(1, count + lost))
    shapes: list[Shape] = []
    for place in range(count):
        shown = [sides[(place * 3 + turn * 2 + 1) % len(sides)] for turn in range(3)]
        shapes.append(
            _cube(step * (place + 0.5), 44 - place % 2 * 8, place * 13 % 31 - 12, shown, max(sides))
        )
    for place in range(count, count + lost):
        x = step * (place + 0.5)
        shapes += [
            Path(art.ring(x, 34, 27, 6), stroke=tokens.FEAR, dashed=True, width=1.2),
            Glyph("ghost", x, 34, 24, fill=tokens.FEAR),
        ]
    if lost:
        middle = step * (count + lost / 2)
        shapes.append(Text("Lost to fear", middle - 40, 64, 80, 16, 12, tokens.FEAR, 650))
    return Picture(step * (count + lost), 86, tuple(shapes), radius=14)


@faces.cached
def thrown(value: int, best: int) -> Picture:
    face = Text(str(value), 0, 0, DIE, DIE, 42, _ink(value, best), 800)
    return Picture(DIE, DIE, (art.cube(DIE / 2, DIE / 2, DIE, _IVORY, ""), face), radius=13)


@faces.cached
def odds_bar(chance: float) -> Picture:
    w, split = TRAY_WIDTH, TRAY_WIDTH * chance
    parts = (Box(0, 0, split, 12, fill=c.LEGAL), Box(split + 2 * bool(chance), 0, w, 12, fill=c.REFUSED))
    return Picture(w, 12, (Group(parts, clip=Box(0, 0, w, 12, 6)),), margin=2)


@faces.cached
def outcome(good: bool, heading: str, odds: str, text: str) -> Picture:
    w, color = OUTCOME_WIDTH, c.LEGAL if good else c.REFUSED
    plate = Linear(c.darker(color, 0.8), c.darker(color, 0.9))
    shapes = (
        Box(0, 0, w, 112, 10, fill=plate, stroke=c.darker(color, 0.3), width=1.2, shadow=6),
        Glyph("shield-check" if good else "skull", 20, 24, 18, fill=color),
        Text(heading, 35, 8, 90 if odds else w - 40, 32, 15, weight=700, align="left"),
        Text(odds, w - 76, 7, 66, 32, 26 if len(odds) < 5 else 16, color, 600, "heading", "right"),
        Text(text, 11, 40, w - 20, 66, 13, align="left"),
    )
    return Picture(w, 112, shapes, radius=10)


@faces.cached
def nameplate(name: str, caption: str) -> Picture:
    shapes = (
        Text(name, 0, 0, 220, 36, 27, weight=700, typeface="classic", align="left", shadow=True),
        Pill(caption, 0, 54, "#7c1a16", stroke=c.REFUSED, glyph="arm-flex", align="left", h=26, size=14),
    )
    return Picture(220, 70, shapes)


@faces.cached
def bonus(words: str, side: int) -> Picture:
    if side < 0:
        pill = Pill(words, 0, 13, "#7c1a16", stroke=c.REFUSED, align="left", h=26, size=14)
    else:
        pill = Pill(words, BONUS_WIDTH, 13, "#14504a", stroke=c.LEGAL, align="right", h=26, size=14)
    return Picture(BONUS_WIDTH, 26, (pill,))


@faces.cached
def choice(odds: str, picked: bool) -> Picture:
    """Laid over a card that the defender may use."""
    w, h = faces.CARD_WIDTH, faces.CARD_HEIGHT
    fill, ink = (c.CURRENT, c.INK) if picked else ("#0c0e10", c.TEXT)
    shapes: list[Shape] = [Pill(odds, 7, 36, fill, ink, c.MUTED, "check" if picked else None, "left", 21, 14)]
    if picked:
        shapes.insert(0, Box(-2, -2, w + 4, h + 4, 10, stroke=c.CURRENT, width=3.5))
    return Picture(w, h, tuple(shapes), margin=6)
