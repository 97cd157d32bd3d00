"""Faces: raiders, Items, dice, choices and the traveller's board."""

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

from ..content import SUPPLIES, Item, Raider
from ..state import Roll
from . import style

RAIDER_WIDTH: Final = 119
RAIDER_HEIGHT: Final = 222
DIE_SIZE: Final = 56
TILE_HEIGHT: Final = 176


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


@faces.cached
def raider(card: Raider, hp: int, damage: int, mark: str = "", threat: int = 0) -> Picture:
    w, h, color = RAIDER_WIDTH, RAIDER_HEIGHT, card.color if hp else "#55504c"
    shapes: list[Shape] = [
        art.frame(w, h, color),
        Text(card.name.upper(), 8, 3, w - 12, 25, 17, weight=600, typeface="heading", align="left"),
        Text(card.title, 8, 26, w - 10, 16, align="left"),
        art.poster(Box(5, 43, w - 10, 70, 4), color, card.glyph, 44, height=0.42),
        Pill(
            f"{hp} → {hp - threat} HP" if threat else f"{hp} of {card.hp} HP",
            w / 2,
            111,
            stroke=colors.faded(colors.WHITE, 0.5),
            h=18,
        ),
        bar(8, 124, w - 15, hp, card.hp, threat),
        Glyph("shield", 15, 152, 14, fill="#b8d2ec"),
        Text(f"{card.defense}★", 24, 142, 34, 20, 14, weight=700, align="left"),
        Glyph("sword-cross", 64, 152, 14, fill="#f2a88c"),
        Text(f"{damage} dmg", 73, 142, 45, 20, weight=700, align="left"),
        art.paper(5, 164, w - 10, h - 169),
    ]
    if hp:
        shapes.append(Text(worded(card, card.text), 7, 164, w - 14, h - 169, color=colors.INK))
    else:
        stamp = (
            Box(-48, -16, 96, 32, 3, fill="#1c1412", stroke=colors.REFUSED, width=2),
            Text("DEAD", -48, -16, 96, 32, 19, colors.REFUSED, 600, "heading"),
        )
        shapes.append(Group(stamp, w / 2, 190, -7))
    if mark == "target":
        shapes.append(Pill("Target", w / 2, -3, colors.CURRENT, colors.INK, glyph="target", h=18))
    elif mark == "striking":
        shapes.append(Pill("Striking", w / 2, -3, style.BLOOD, stroke=style.BAD, glyph="sword-cross", h=18))
    elif mark == "guarded":
        shapes.append(Pill("Guarded", w / 2, -3, stroke=colors.faded(colors.WHITE, 0.5), glyph="lock", h=18))
    return Picture(w, h, tuple(shapes))


def item_face(item: Item, stand_in: bool) -> faces.CardFace:
    kind, color = (
        ("Supply", "#2f8a68")
        if item.effect in SUPPLIES
        else ("Boost", "#b8502a")
        if item.effect == "boost"
        else ("Kit", "#4f6f96")
    )
    badge = art.stand_in_mark(0, 0) if stand_in else None
    return faces.CardFace(item.name, kind, worded(item, item.text), color, item.glyph, badge)


@faces.cached
def tucked(face: faces.CardFace) -> Picture:
    """The edge of an Item that lies under a raider's card."""
    shapes = (art.frame(108, 34, face.color, 6), Text(face.name, 4, 12, 100, 21, 13, typeface="heading"))
    return Picture(108, 34, shapes, radius=6)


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
def rolled(roll: Roll, stars: int | None) -> Picture:
    """A die as it fell. Stars are shown only for a Commit."""
    half = DIE_SIZE / 2
    shapes: list[Shape] = [
        art.polyhedron(half, half, DIE_SIZE - 6, roll.sides, style.DICE[roll.die].color, str(roll.value)),
        Text(roll.die.title(), -4, DIE_SIZE + 1, DIE_SIZE + 8, 15, weight=600),
    ]
    if stars:
        shapes.append(Text(f"{stars}★", 0, DIE_SIZE + 16, DIE_SIZE, 20, 16, style.STAR, 700))
    if roll.shrank:
        y = DIE_SIZE + (36 if stars else 15)
        shapes.append(Text("shrinks", -4, y, DIE_SIZE + 8, 16, color=style.BAD, weight=700))
    return Picture(DIE_SIZE, DIE_SIZE, tuple(shapes), margin=54)


@faces.cached
def tile(title: str, glyph: str, color: str, text: str, w: float) -> Picture:
    """One of the things that the traveller may choose to do."""
    shapes = (
        art.frame(w, TILE_HEIGHT, color),
        Text(title, 4, 3, w - 8, 26, 17, weight=600, typeface="heading"),
        art.poster(Box(5, 30, w - 10, 56, 4), color, glyph, 36, height=0.46),
        art.paper(5, 89, w - 10, TILE_HEIGHT - 94),
        Text(text, 8, 90, w - 16, TILE_HEIGHT - 96, color=colors.INK),
    )
    return Picture(w, TILE_HEIGHT, shapes)


@faces.cached
def traveller(hp: int, most: int, bleeding: bool, keyword: str, stand_in: bool) -> Picture:
    w, h = 150, 152
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, "#1b3d46", style.TEAL),
        art.coin(27, 28, 17, style.TEAL, glyph="hiking"),
        Text("TRAVELLER", 52, 14, 94, 26, 17, weight=600, typeface="heading", align="left"),
        Glyph("heart", 19, 66, 17, fill=style.HEALTH),
        Text(f"{hp} of {most} HP", 32, 55, 104, 22, 14, weight=700, align="left"),
        bar(11, 82, w - 21, hp, most),
    ]
    marks = [("Bleeding", "water", style.BLOOD)] * bleeding + [(keyword, "skull", "#6b4a12")] * bool(keyword)
    shapes += [
        Pill(text, 10, 113 + 23 * row, fill, glyph=glyph, align="left")
        for row, (text, glyph, fill) in enumerate(marks)
    ]
    if stand_in:
        shapes.append(art.stand_in_mark(w - 13, 62))
    return Picture(w, h, tuple(shapes), radius=10)
