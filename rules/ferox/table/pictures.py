"""The faces of the crew, the tribes and their dice."""

from typing import Final

import attrs

from tabletop.api import (
    Box,
    Disc,
    Glyph,
    Group,
    Linear,
    Path,
    Picture,
    Pill,
    Shape,
    Text,
    art,
    colors,
    faces,
    worded,
)

from ..content import Member, Tribe
from ..state import FLEE, HIT, INJURY, KILL, MISS
from .style import ART, BLOOD, IVORY, RUST, cached, nameplate, stand_in_line, tribe_art

darker, lighter = colors.darker, colors.lighter

DIE_GLYPHS: Final = {KILL: "skull", INJURY: "water", MISS: "minus-thick", HIT: "sword", FLEE: "run-fast"}
_IVORY_INKS: Final = {KILL: colors.INK, INJURY: "#c22b22", MISS: "#857a68"}

MEMBER_SIZE: Final = (160, 140)
BANNER_SIZE: Final = (188, 80)
DIE_SIZE: Final = 46


def _health(hp: int, most: int, w: float) -> tuple[Shape, ...]:
    return (
        Pill(f"of {most}", w - 5, 40, "#14110fd0", align="right", h=16),
        Glyph(
            "heart",
            w - 22,
            19,
            31,
            fill=Linear(lighter(BLOOD, 0.2), darker(BLOOD, 0.2)),
            stroke="#2a0806",
            width=3,
        ),
        Text(str(hp), w - 38, 6, 32, 22, 17, colors.WHITE, 800, shadow=True),
    )


def _living(name: str, member: Member, window: Box, rules: Box, hp: int, dice: int) -> tuple[Shape, ...]:
    return (
        ART.poster(name, window, member.color, member.glyph),
        nameplate(member.name, window, 18),
        *(art.cube(16, 15 + 18 * die, 16, IVORY, "skull", ink=colors.INK) for die in range(dice)),
        *_health(hp, member.hp, window.w + 8),
        art.paper(rules.x, rules.y, rules.w, rules.h),
        Text("On being exposed:", rules.x, rules.y + 1, rules.w, 14, 12, RUST, 700),
        Text(ability(member), rules.x + 2, rules.y + 14, rules.w - 4, rules.h - 14, 13, colors.INK),
    )


def ability(member: Member) -> str:
    return worded(member, member.short or member.text)


@cached
def crew_card(name: str, member: Member, hp: int, dice: int, exposed: bool) -> Picture:
    w, h = MEMBER_SIZE
    window = Box(4, 4, w - 8, h - 53, 5)
    color = member.color if exposed else colors.mix(member.color, "#39403a", 0.6)
    shapes = (art.frame(w, h, color), *_living(name, member, window, Box(4, h - 48, w - 8, 44), hp, dice))
    state = Text(
        "Exposed" if exposed else "", w - 62, window.h - 15, 54, 16, 12, "#ffe9b8", 700, align="right"
    )
    # A hint lies over the ability's heading, where it hides no name or number.
    return Picture(w, h, (*shapes, state), hint_y=58, mark_y=16)


@cached
def fallen_card(name: str, member: Member) -> Picture:
    w, h = MEMBER_SIZE
    window, drawing = Box(4, 4, w - 8, h - 8, 5), ART.get(name)
    shapes = (
        art.frame(w, h, "#45423f"),
        drawing.at(window, grey=True) if drawing else art.poster(window, "#45423f", member.glyph, 48),
        attrs.evolve(window, fill="#0a080648"),
        nameplate(member.name, window, 18),
        # Below the hits that killed them, which lie at the top.
        Pill("Dead", 8, h - 44, "#5a1510", stroke=BLOOD, glyph="skull", align="left"),
    )
    return Picture(w, h, shapes)


@cached
def upright_member(name: str, member: Member, hp: int, dice: int, stand_ins: str = "") -> Picture:
    """As it is enlarged and printed."""
    w, h = 156, 218
    rules = Box(4, h - (68 if stand_ins else 54), w - 8, 50)
    shapes = (
        art.frame(w, h, member.color),
        *_living(name, member, Box(4, 4, w - 8, rules.y - 5, 5), rules, hp, dice),
    )
    return Picture(w, h, (*shapes, stand_in_line(stand_ins, w, h)) if stand_ins else shapes)


def warrior(tribe: Tribe) -> Picture:
    return faces.token(tribe.color, tribe.glyph)


@cached
def marked_warrior(tribe: Tribe) -> Picture:
    sight = Glyph("crosshairs", 15, 15, 38, fill=colors.WHITE, stroke=colors.INK, width=2)
    return attrs.evolve(warrior(tribe), shapes=(*warrior(tribe).shapes, sight))


@cached
def _cloth(name: str, tribe: Tribe, hanging: bool) -> Group:
    w, h = BANNER_SIZE

    def edge(inset: float, hem: float) -> tuple[tuple[float, float], ...]:
        low = h - 9 - hem
        points = ((inset, 0), (inset, low), (w / 2, h - hem), (w - inset, low), (w - inset, 0))
        return tuple((x, y if hanging else h - y) for x, y in points)

    outline = Path(
        edge(0, 0), fill=Linear(darker(tribe.color, 0.5), darker(tribe.color, 0.78)), shadow=7, grain=0.2
    )
    drawing = ART.get(tribe_art(name))
    emblem = (
        drawing.at(Box(0, 0, 88, h), close=True, fade=(0, 0, 0.25, 0))
        if drawing
        else art.emblem(tribe.glyph, 42, h / 2, 44, tribe.color)
    )
    hem = Path(edge(0, 1)[1:4], closed=False, stroke=tribe.color, width=4)
    return Group((outline, Group((emblem,), clip=outline), hem))


@cached
def banner(name: str, tribe: Tribe, reserves: int, dice: int, hanging: bool) -> Picture:
    """A tribe's card. It points at the middle of the table; the dice that it would roll now are lit."""
    w, h = BANNER_SIZE
    face: list[Shape] = [
        Text(tribe.name, 88, 2, w - 112, 24, 18, weight=600, typeface="heading", align="left", shadow=True),
        Glyph(tribe.glyph, w - 14, 15, 14, fill=lighter(tribe.color, 0.45)),
        Text(f"{reserves} in reserve", 88, 26, w - 90, 18, 14, weight=700, align="left", shadow=True),
        Text("Dice", 88, 47, 30, 18, align="left"),
        Box(5, 48, 78, 17, 8, fill="#000000c8"),
        Text(f"Hits {tribe.die.count(HIT)} in {len(tribe.die)}", 5, 47, 78, 18, weight=600),
    ]
    for die in range(tribe.dice):
        cube = art.cube(128 + die * min(20, 64 / tribe.dice), 55, 16, tribe.color, tribe.glyph)
        face.append(Group((cube,), opacity=1 if die < dice else 0.3))
    shapes = _cloth(name, tribe, hanging), Group(tuple(face), y=0 if hanging else 11)
    return Picture(w, h, shapes, mark_y=h - 4 if hanging else 1)


def die_face(face: str, tribe: Tribe | None, x: float, y: float, size: float) -> Group:
    color, ink = (tribe.color, "") if tribe else (IVORY, _IVORY_INKS[face])
    return art.cube(x, y, size, color, DIE_GLYPHS[face], ink=ink)


@cached
def rolled_die(face: str, tribe: Tribe | None, ignored: bool, captioned: bool) -> Picture:
    size, half = DIE_SIZE, DIE_SIZE / 2
    shapes: list[Shape] = [Group((die_face(face, tribe, half, half, size),), opacity=0.45 if ignored else 1)]
    if tribe:
        shapes.append(Disc(size - 3, 3, 8, fill=darker(tribe.color, 0.7), stroke=lighter(tribe.color, 0.4)))
        shapes.append(Glyph(tribe.glyph, size - 3, 3, 10, fill=lighter(tribe.color, 0.6)))
    if ignored:
        shapes.append(Glyph("close-thick", half, half, 32, fill=colors.REFUSED, stroke=colors.INK, width=3))
    if captioned:
        word = "Ignored" if ignored else face.title()
        shapes.append(Text(word, -6, size + 5, size + 12, 15, weight=600, shadow=True))
    return Picture(size, size, tuple(shapes), radius=10, margin=22)
