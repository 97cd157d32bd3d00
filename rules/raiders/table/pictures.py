"""Faces: raiders, Items, dice, choices and the traveller's board."""

from itertools import groupby
from typing import Final

from tabletop.api import (
    Box,
    Disc,
    Glyph,
    Group,
    Linear,
    Picture,
    Pill,
    Shape,
    Text,
    art,
    colors,
    faces,
    worded,
)

from ..content import SUPPLIES, Dice, Item, Raider
from ..event_content import RoadEvent, card_id
from ..state import Roll
from . import style
from .style import ART

RAIDER_WIDTH: Final = 119
RAIDER_HEIGHT: Final = 238
DIE_SIZE: Final = 56
# The middles of the portraits on a raider's card and on the traveller's board.
RAIDER_FACE: Final = (RAIDER_WIDTH / 2, 84)
TRAVELLER_FACE: Final = (75, 38)


def bar(x: float, y: float, w: float, value: int, most: int, threat: int = 0) -> Group:
    """HP, as a row of cells, or as one bar if there are too many. What is about to be lost is gold."""
    lit, step = Linear(colors.lighter(style.HEALTH, 0.15), colors.darker(style.HEALTH, 0.3)), w / most
    cells = [
        Box(step * cell, 0, step - 1, 12, 1.5, fill=lit if cell < value else "#3a2a24")
        for cell in range(most)
    ]
    if step < 4:
        cells = [Box(0, 0, w, 12, 2, fill="#3a2a24"), Box(0, 0, step * value, 12, 2, fill=lit)]
    if threat:
        cells.append(Box(step * (value - threat), 0, step * threat - 1, 12, 1.5, fill=style.STAR))
    return Group((Box(-2, -2, w + 3, 16, 3, fill="#140d0a"), *cells), x, y)


def _window(drawing: str, area: Box, color: str, glyph: str, *, grey: bool) -> Shape:
    found = ART.get(drawing)
    return found.at(area, grey=True) if found and grey else ART.poster(drawing, area, color, glyph)


@faces.cached
def raider(name: str, card: Raider, hp: int, damage: int, mark: str = "", threat: int = 0) -> Picture:
    w, h, color = RAIDER_WIDTH, RAIDER_HEIGHT, card.color if hp else style.DEAD
    shapes: list[Shape] = [
        art.frame(w, h, color),
        Text(card.name.upper(), 7, 4, w - 12, 23, 17, weight=600, typeface="heading", align="left"),
        Text(card.title, 7, 25, w - 9, 16, align="left"),
        _window(name, Box(4, 42, w - 8, 94, 4), color, card.glyph, grey=not hp),
        bar(7, 140, w - 13, hp, card.hp, threat),
        Pill(
            f"{hp} HP, losing {threat}" if threat else f"{hp} of {card.hp} HP",
            w / 2,
            129,
            stroke=colors.faded(colors.WHITE, 0.5),
            h=17,
        ),
        Glyph("shield", 13, 164, 13, fill="#b8d2ec"),
        Text(f"Blocks {style.stars(card.defense)}", 22, 156, w - 23, 16, weight=600, align="left"),
        Glyph("sword-cross", 13, 179, 13, fill="#f2a88c"),
        Text(f"Deals {damage} damage", 22, 171, w - 23, 16, weight=600, align="left"),
        art.paper(4, 188, w - 8, h - 192),
    ]
    if hp:
        shapes.append(Text(worded(card, card.text), 5, 188, w - 10, h - 192, color=colors.INK))
    else:
        stamp = (
            Box(-48, -15, 96, 30, 3, fill="#1c1412", stroke=colors.REFUSED, width=2),
            Text("DEAD", -48, -15, 96, 30, 19, colors.REFUSED, 600, "heading"),
        )
        shapes.append(Group(stamp, w / 2, 211, -7))
    if mark == "target":
        shapes.append(Pill("Target", w / 2, -4, colors.CURRENT, colors.INK, glyph="target", h=18))
    elif mark == "striking":
        shapes.append(Pill("Striking", w / 2, -4, style.BLOOD, stroke=style.BAD, glyph="sword-cross", h=18))
    elif mark == "guarded":
        shapes.append(Pill("Guarded", w / 2, -4, stroke=colors.faded(colors.WHITE, 0.5), glyph="lock", h=18))
    return Picture(w, h, tuple(shapes), mark_y=RAIDER_FACE[1])


@faces.cached
def small_raider(name: str, card: Raider, hp: int) -> Picture:
    """A raider between encounters."""
    face = ART.portrait(name, card.glyph, card.color if hp else style.DEAD, 15, 16, 14)
    words = Text(f"{hp} HP" if hp else "Dead", 32, 0, 40, 32, color=colors.INK, weight=700, align="left")
    plate = Box(0, 3, 73, 26, 13, fill=style.PAPER)
    return Picture(72, 32, (plate, Group((face, words), opacity=1 if hp else 0.45)), radius=16, margin=4)


@faces.cached
def figure(drawing: str, glyph: str, color: str, radius: float, badge: str = "") -> Picture:
    """Somebody on the map."""
    shapes: list[Shape] = [
        Disc(radius, radius, radius + 2.5, fill=color, stroke="#fffaf0", width=2),
        ART.portrait(drawing, glyph, color, radius, radius, radius),
    ]
    if badge:
        shapes.append(art.coin(radius * 1.7, radius * 0.3, 8, "#2a221c", glyph=badge))
    return Picture(radius * 2, radius * 2, tuple(shapes), radius=radius, margin=6)


@faces.cached
def scene(drawing: str, glyph: str, color: str) -> Picture:
    """A drawing alone, for a hover."""
    return Picture(120, 90, (ART.poster(drawing, Box(0, 0, 120, 90, 4), color, glyph),))


def event(name: str, card: RoadEvent) -> Picture:
    return scene(card_id(name), card.glyph, style.EVENT)


def _kind(card: Item) -> tuple[str, str]:
    if card.effect in SUPPLIES:
        return "Supply", "#2f8a68"
    return ("Boost", "#b8502a") if card.effect == "boost" else ("Kit", "#4f6f96")


@faces.cached
def item(face: str, card: Item) -> Picture:
    w, h, (kind, color), text = faces.CARD_WIDTH, faces.CARD_HEIGHT, _kind(card), worded(card, card.text)
    # A variant's long text takes room from the picture.
    paper = h - (52 if len(text) <= 52 else 80)
    shapes = (
        art.frame(w, h, color),
        Text(card.name, 5, 2, w - 10, 21, 15, typeface="heading"),
        ART.poster(face, Box(4, 23, w - 8, paper - 25, 4), color, card.glyph),
        Pill(kind, 6, paper - 12, colors.darker(color, 0.6), stroke=color, align="left", h=16),
        art.paper(4, paper, w - 8, h - 4 - paper),
        Text(text, 6, paper, w - 12, h - 4 - paper, color=colors.INK),
    )
    return Picture(w, h, shapes, hint_y=40, mark_y=62)


@faces.cached
def stowed(face: str, card: Item, w: float, h: float) -> Picture:
    """An Item on a crowded shelf. It gives up its picture first, and then its text."""
    _, color = _kind(card)
    left, has_text = 4 + max(0, w - faces.CARD_WIDTH), h > 70
    shapes: list[Shape] = [
        art.frame(w, h, color),
        Text(card.name, left, 2, w - left - 4, 20 if has_text else h - 4, 15, typeface="heading"),
    ]
    if left > 30:
        shapes.append(ART.poster(face, Box(4, 4, left - 7, h - 8, 4), color, card.glyph))
    if has_text:
        area = left, 22, w - left - 4, h - 26
        shapes += [art.paper(*area), Text(worded(card, card.text), *area, color=colors.INK)]
    return Picture(w, h, tuple(shapes))


@faces.cached
def thumbnail(face: str, card: Item, w: float, h: float) -> Picture:
    _, color = _kind(card)
    poster = ART.poster(face, Box(3, 3, w - 6, h - 6, 4), color, card.glyph)
    return Picture(w, h, (art.frame(w, h, color, 6), poster), radius=6)


@faces.cached
def tucked(card: Item) -> Picture:
    """The edge of an Item that lies under a raider's card."""
    shapes = (art.frame(108, 34, _kind(card)[1], 6), Text(card.name, 4, 12, 100, 21, 13, typeface="heading"))
    return Picture(108, 34, shapes, radius=6)


@faces.cached
def star_scale(dice: Dice) -> tuple[tuple[str, int], ...]:
    """Each run of rolls, such as "3-4", with the stars that it gives."""
    runs = groupby(range(1, max(*dice.ladder, dice.grit) + 1), dice.stars_for.__getitem__)
    found = [(list(rolls), stars) for stars, rolls in runs]
    return tuple((f"{rolls[0]}-{rolls[-1]}" if rolls[1:] else str(rolls[0]), stars) for rolls, stars in found)


@faces.cached
def die(name: str, sides: int) -> Picture:
    half, color = DIE_SIZE / 2, style.DICE[name].color
    if sides:
        shape = art.polyhedron(half, half, DIE_SIZE - 6, sides, color, f"d{sides}")
    else:
        hollow = Disc(half, half, half - 6, stroke=colors.faded(color, 0.8), width=2, dashed=True)
        shape = Group((hollow, Text("0", 0, 0, DIE_SIZE, DIE_SIZE, 20, style.BAD, 600, "heading")))
    return Picture(DIE_SIZE, DIE_SIZE, (shape,), radius=14, margin=8)


@faces.cached
def thrown(roll: Roll, stars: int | None) -> Picture:
    """A die as it fell, with the stars that it gives if it was rolled for them."""
    half, color = DIE_SIZE / 2, style.DICE[roll.die].color
    shapes: list[Shape] = [art.polyhedron(half, half, DIE_SIZE - 4, roll.sides, color, str(roll.value))]
    if stars:
        step = min(17, (DIE_SIZE - 8) / stars)
        shapes += [
            Glyph(
                "star",
                half + step * (star - (stars - 1) / 2),
                55,
                18,
                fill=style.STAR,
                stroke="#2a1606",
                width=3,
            )
            for star in range(stars)
        ]
    return Picture(DIE_SIZE, DIE_SIZE + 4, tuple(shapes))


@faces.cached
def tumbling(die: str, sides: int) -> tuple[Picture, ...]:
    """A few of its faces, with no stars yet."""
    return tuple(thrown(Roll(die, sides, value, False), None) for value in (1, sides // 2, sides))


@faces.cached
def rolled(roll: Roll, stars: int | None) -> Picture:
    """A thrown die in the tray, over its name and what became of it."""
    lines = [(roll.die.title(), colors.TEXT)]
    if stars is not None:
        lines.append((style.stars(stars), style.STAR if stars else style.CHALK))
    if roll.shrank:
        lines.append(("shrinks", style.BAD))
    top = DIE_SIZE + (1 if stars is None else 9)
    words = (
        Text(text, -6, top + 15 * line, DIE_SIZE + 12, 16, color=color, weight=700)
        for line, (text, color) in enumerate(lines)
    )
    return Picture(DIE_SIZE, DIE_SIZE, (*thrown(roll, stars).shapes, *words), margin=58)


@faces.cached
def tile(title: str, drawing: str, glyph: str, color: str, text: str, w: float, h: float) -> Picture:
    """Something that the traveller may choose to do. A wide one has its picture beside its words."""
    if w > h:
        split, head = min(h * 1.4, 112), 23 if h > 56 else 18
        heading = Text(
            title, split + 6, 1, w - split - 12, head - 2, 16, weight=600, typeface="heading", align="left"
        )
        window, paper = (
            Box(3, 3, split - 3, h - 6, 5),
            art.paper(split + 3, head, w - split - 6, h - head - 3),
        )
    else:
        heading = Text(title, 4, 1, w - 8, 23, 17, weight=600, typeface="heading")
        window, paper = Box(4, 24, w - 8, h - 93, 4), art.paper(4, h - 67, w - 8, 63)
    words = Text(text, paper.x + 3, paper.y, paper.w - 6, paper.h, 13 if w > h else 12, colors.INK)
    shapes = (art.frame(w, h, color), heading, ART.poster(drawing, window, color, glyph), paper, words)
    return Picture(w, h, shapes)


@faces.cached
def titled(title: str, drawing: str, w: float, h: float) -> Group:
    """A scene with its name across the foot."""
    return Group(
        (
            ART.poster(drawing, Box(0, 0, w, h, 7), "#b8702a", "compass"),
            Box(0, h - 38, w, 38, 7, fill=Linear("#05060800", "#050608a8", "#050608d8")),
            Text(title.upper(), 9, h - 27, w - 18, 25, 17, colors.TEXT, 600, "heading", "left", shadow=True),
        )
    )


def headline(title: str, color: str, x: float, y: float, w: float) -> tuple[Shape, ...]:
    """A scene's title, over a rule."""
    return (
        Text(title, x, y, w, 46, 28, colors.TEXT, 700, "classic", "left", shadow=True),
        Box(x, y + 48, w, 2, fill=Linear(color, colors.faded(color, 0), across=True)),
    )


@faces.cached
def traveller(
    drawing: str, name: str, badges: tuple[str, ...], hp: int, most: int, bleeding: bool
) -> Picture:
    w, h = 150, 152
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, "#1b3d46", style.TEAL),
        Group((titled(name, drawing, w - 8, 100),), 4, 4),
        Text(f"{hp} of {most} HP", 8, 107, 80, 22, 13, weight=700, align="left"),
        bar(9, 132, w - 17, hp, most),
    ]
    shapes += [
        Pill(badge, w - 4, 4 + 20 * row, "#10262c", stroke=style.STAR, align="right", h=18)
        for row, badge in enumerate(badges)
    ]
    if bleeding:
        shapes.append(Pill("Bleeding", w - 2, 118, style.BLOOD, stroke=style.BAD, align="right", h=18))
    return Picture(w, h, tuple(shapes), radius=10, hint_y=20)
