"""Ready-made pictures of the usual components. A game that describes nothing of its own uses these."""

from functools import lru_cache
from random import Random
from typing import Final

import attrs

from tabletop.pieces import art
from tabletop.pieces.colors import BLACK, INK, MUTED, TEXT, WHITE, darker, faded, lighter
from tabletop.pieces.shapes import (
    Align,
    Box,
    Disc,
    Drawing,
    Glyph,
    Group,
    Linear,
    Path,
    Photo,
    Picture,
    Pill,
    Radial,
    Shape,
    Text,
)
from tabletop.pieces.table import HEIGHT, PROMPT_TOP, WIDTH
from tabletop.pieces.wrapping import width_taken

__all__ = [
    "BLEED",
    "CARD_HEIGHT",
    "CARD_WIDTH",
    "CardFace",
    "backdrop",
    "board",
    "cached",
    "card",
    "card_back",
    "die",
    "label",
    "numbered_die",
    "photo_card",
    "pile",
    "shelf",
    "slot",
    "small_card",
    "some_faces",
    "tally",
    "thumbnail",
    "token",
    "track",
]
# Games may reach these imports through this module too.
__all__ += [
    "BLACK",
    "HEIGHT",
    "INK",
    "MUTED",
    "PROMPT_TOP",
    "TEXT",
    "WHITE",
    "WIDTH",
    "Align",
    "Box",
    "Disc",
    "Glyph",
    "Group",
    "Linear",
    "Path",
    "Photo",
    "Picture",
    "Pill",
    "Radial",
    "Shape",
    "Text",
    "art",
    "darker",
    "faded",
    "lighter",
]

CARD_WIDTH: Final = 120
CARD_HEIGHT: Final = 156
# A backdrop reaches this far past the table, to fill a window of another shape.
BLEED: Final = 260

cached = lru_cache(maxsize=1024)


@attrs.frozen
class CardFace:
    name: str
    kind: str = ""
    text: str = ""
    color: str = "#2f86b8"
    glyph: str = "cards"
    # Drawn over the top right corner, such as a cost.
    badge: Shape | None = None
    # Shown by `card` in place of the glyph.
    drawing: Drawing | None = None


@cached
def card(face: CardFace) -> Picture:
    w, h = CARD_WIDTH, CARD_HEIGHT
    area = Box(5, 32, w - 10, 56, 4)
    shapes: list[Shape] = [
        art.frame(w, h, face.color),
        face.drawing.at(area) if face.drawing else art.poster(area, face.color, face.glyph, 36, height=0.43),
        art.paper(5, 90, w - 10, h - 95),
        Text(face.name, 7, 3, w - (36 if face.badge else 14), 28, 16, typeface="heading", align="left"),
        Text(face.text, 7, 98, w - 14, h - 104, color=INK),
    ]
    if face.kind:
        shapes.append(
            Pill(face.kind, w / 2, 88, darker(face.color, 0.6), stroke=lighter(face.color, 0.2), h=17)
        )
    if face.badge:
        shapes.append(Group((face.badge,), w - 11, 13))
    return Picture(w, h, tuple(shapes))


@cached
def small_card(face: CardFace, w: float = 80, h: float = 112) -> Picture:
    """A card in play, with room for a few words."""
    shapes = (
        art.frame(w, h, face.color),
        Text(face.name, 4, 2, w - 8, 27, 14, typeface="heading"),
        art.poster(Box(4, 30, w - 8, h - 80, 4), face.color, face.glyph, (h - 80) * 0.72, height=0.5),
        art.paper(4, h - 48, w - 8, 44),
        Text(face.text, 5, h - 48, w - 10, 44, color=INK),
    )
    return Picture(w, h, shapes)


@cached
def thumbnail(face: CardFace, w: float, h: float) -> Picture:
    """A card too small for words."""
    poster = art.poster(Box(4, 4, w - 8, h - 8, 4), face.color, face.glyph, min(w, h) * 0.52, height=0.44)
    return Picture(w, h, (art.frame(w, h, face.color, 6), poster), radius=6)


@cached
def photo_card(photo: Photo | Drawing) -> Picture:
    """A card that is all one image."""
    box = photo.box
    # A drawing's clear parts are paper.
    under = WHITE if isinstance(photo, Drawing) else "#16130f"
    edge = Box(0, 0, box.w, box.h, box.radius, fill=under, stroke="#0c0908", shadow=4)
    return Picture(box.w, box.h, (edge, photo), box.radius)


@cached
def card_back(color: str, glyph: str, w: float = CARD_WIDTH, h: float = CARD_HEIGHT) -> Picture:
    border = Box(4, 4, w - 8, h - 8, 3, stroke=faded(lighter(color, 0.6), 0.65))
    weave = tuple(
        art.line((x, top), (x + h, h - top), faded(WHITE, 0.08))
        for x in range(-int(h), int(w), 9)
        for top in (0, h)
    )
    size = min(w, h)
    shapes = (
        Box(0, 0, w, h, 6, fill=Radial(color, darker(color, 0.6), reach=1.5), stroke="#0c0908", shadow=4),
        Group(weave, clip=border),
        border,
        Disc(w / 2, h / 2, size * 0.3, fill=darker(color, 0.55), stroke=lighter(color, 0.5)),
        Glyph(glyph, w / 2, h / 2, size * 0.36, fill=lighter(color, 0.7)),
    )
    return Picture(w, h, shapes, radius=6)


@cached
def pile(top: Picture, count: int, label: str, thick: bool = True) -> Picture:
    """A stack as thick as its count, which is written on it, with a label beneath."""
    w, h = top.w, top.h
    edges = (
        Box(0, depth * 1.6, w, h, 5, fill="#cfc3a6", stroke="#3a3026", width=0.8)
        for depth in range(min(4, count // 3) if thick else 0, 0, -1)
    )
    stack = (*edges, *top.shapes) if count else (art.well(0, 0, w, h, 6),)
    tally = Pill(str(count), w / 2, h - 1, stroke=faded(WHITE, 0.45), h=18, size=13)
    caption = Text(label, -12, h + 11, w + 24, 16, weight=600, shadow=True)
    return Picture(w, h, (*stack, tally, caption), radius=6, margin=30)


@cached
def token(color: str, glyph: str = "", text: str = "", radius: float = 15) -> Picture:
    coin = art.coin(radius, radius, radius, color, glyph=glyph, text=text)
    return Picture(radius * 2, radius * 2, (coin,), radius=radius, margin=6)


@cached
def die(color: str, glyph: str, size: float = 28, ink: str = "") -> Picture:
    return Picture(size, size, (art.cube(size / 2, size / 2, size, color, glyph, ink=ink),), size * 0.22, 8)


@cached
def numbered_die(sides: int, face: str) -> Picture:
    """With pips or in its true shape, if it is a usual one. Any other shows its face in words."""
    if sides == 6:
        return Picture(44, 44, (art.pip_die(22, 22, 42, int(face)),))
    if sides in (4, 8, 10, 12, 20):
        return Picture(48, 48, (art.polyhedron(24, 24, 48, sides, "#b8452f", face),))
    body = Box(0, 0, 52, 52, 10, fill="#efe9fa", stroke="#6d6480", shadow=4)
    return Picture(52, 52, (body, Text(face, 2, 2, 48, 48, 20, INK, 800, smallest=9)))


@cached
def some_faces(sides: int) -> tuple[Picture, ...]:
    """A few of a numbered die's faces, to flash by while it tumbles."""
    return tuple(numbered_die(sides, str(face)) for face in sorted({1, (sides + 1) // 2, sides}))


@cached
def track(value: int, most: int, w: float, glyph: str = "heart", color: str = "#ee4136") -> Picture:
    """A row of marks, with the current one large and numbered. A long track shows only the number."""
    step = min(23.5, (w - 24) / max(1, most - 1))
    if step < 15:
        figure = Text(f"{value} of {most}", 26, 0, w - 26, 24, 13, weight=700, align="left")
        return Picture(w, 24, (Glyph(glyph, 12, 12, 18, fill=color), figure))
    shapes: list[Shape] = []
    for mark in range(1, most + 1):
        x = 12 + (mark - 1) * step
        if mark == value:
            shapes += [
                Glyph(glyph, x, 12, 23, fill=color),
                Text(str(mark), x - 10, 2, 20, 18, 12, WHITE, 800),
            ]
        elif mark < value:
            shapes.append(Glyph(glyph, x, 12, 12, fill=darker(color, 0.12)))
        else:
            shapes.append(Glyph(glyph, x, 12, 11, fill=faded(BLACK, 0.75), stroke="#a09a90", width=2))
    return Picture(w, 24, tuple(shapes))


@cached
def slot(w: float, h: float, label: str = "", glyph: str = "") -> Picture:
    """An empty place for a card or tokens."""
    shapes: list[Shape] = [art.well(0, 0, w, h)]
    if glyph:
        shapes.append(Glyph(glyph, w / 2, h / 2 - 12, 26, fill=faded(WHITE, 0.28)))
    shapes.append(Text(label, 4, h / 2 + 6 if glyph else 0, w - 8, 30 if glyph else h, color=MUTED))
    return Picture(w, h, tuple(shapes))


@cached
def board(w: float, h: float, title: str = "", color: str = "#201b16") -> Picture:
    heading = Text(title, 10, 4, w - 20, 26, 17, TEXT, 600, "heading", "left")
    return Picture(w, h, (art.panel(0, 0, w, h, color), heading), radius=10)


@cached
def label(
    text: str, fill: str = "#14110f", color: str = TEXT, glyph: str | None = None, align: Align = "center"
) -> Picture:
    """A few words on a pill, placed by a point."""
    pill = Pill(text, 0, 0, fill, color, faded(WHITE, 0.3), glyph, align, h=19)
    reach = (width_taken(text) * 1.1 + 34) / (2 if align == "center" else 1)
    return Picture(0, 0, (pill,), margin=max(130, round(reach)))


@cached
def tally(text: str, w: float) -> Picture:
    """A counter's name and number."""
    return Picture(w, 26, (art.well(0, 0, w, 26), Text(text, 4, 0, w - 8, 26, 15, weight=700)))


def shelf(color: str) -> Group:
    """The wooden ledge, below the prompt bar, on which the near seat's hand lies."""
    left, width, top = -BLEED, WIDTH + 2 * BLEED, PROMPT_TOP + 20
    rng = Random(color)
    shapes: list[Shape] = [
        Box(left, top, width, HEIGHT - top + BLEED, fill=darker(color, 0.35)),
        Box(left, top, width, HEIGHT - top, fill=Linear(darker(color, 0.45), color, darker(color, 0.35))),
    ]
    for _ in range(260):
        x, y = rng.uniform(left - 200, left + width), rng.uniform(top + 6, HEIGHT + 120)
        vein = ((x, y), (x + 150, y + rng.uniform(-5, 5)), (x + rng.uniform(220, 440), y))
        tint = faded(rng.choice((BLACK, BLACK, WHITE)), rng.uniform(0.015, 0.055))
        shapes.append(Path(vein, closed=False, smooth=True, stroke=tint, width=rng.uniform(0.6, 2)))
    return Group(tuple(shapes))


@cached
def backdrop(color: str = "#25585c", scenery: tuple[Shape, ...] = (), wood: str = "#3a2618") -> Picture:
    """A lit cloth, with any scenery on it, and the shelf."""
    light = Radial(color, darker(color, 0.4), darker(color, 0.74), reach=0.95)
    cloth = Box(-BLEED, -BLEED, WIDTH + 2 * BLEED, PROMPT_TOP + 2 * BLEED, fill=light, clouds=0.2, grain=0.08)
    return Picture(WIDTH, HEIGHT, (cloth, *scenery, shelf(wood)), margin=BLEED)
