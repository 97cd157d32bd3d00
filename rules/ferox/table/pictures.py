"""The faces of Ferox's components."""

from functools import lru_cache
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

from ..content import CREW, NATIVES, Design, Encounter, Member, Tribe
from ..state import FLEE, HIT, INJURY, KILL, MISS

cached = lru_cache(maxsize=512)
darker, faded, lighter = colors.darker, colors.faded, colors.lighter

RAGE: Final = "#e0481f"
IVORY: Final = "#efe6d2"
KINDS: Final = {"attack": "#c23f2b", "action": "#2f86b8", "item": "#c9922c", "response": "#8156b8"}
BACKS: Final = {CREW: ("#9c3d22", "movie-roll"), NATIVES: ("#2f6b57", "leaf")}
DRAFTING: Final = "#6a5a3a"
DIE_GLYPHS: Final = {KILL: "skull", INJURY: "water", MISS: "minus-thick", HIT: "sword", FLEE: "run-fast"}
_IVORY_INKS: Final = {KILL: colors.INK, INJURY: "#c22b22", MISS: "#857a68"}

MEMBER_SIZE: Final = (126, 162)
BANNER_SIZE: Final = (156, 118)
CURRENT_SIZE: Final = (236, 124)
SCENE_SIZE: Final = (100, 80)


def rage_coin(radius: float, text: str = "", color: str = RAGE) -> Group:
    teeth = zip(art.ring(0, 1, radius + 3, 12), art.ring(0, 1, radius, 12, -75), strict=True)
    burst = Path(tuple(point for tooth in teeth for point in tooth), fill="#3a0d08")
    ink = colors.WHITE if text else "#ffe3a1"
    return Group((burst, art.coin(0, 0, radius, color, glyph="" if text else "fire", text=text, ink=ink)))


RAGE_TOKEN: Final = Picture(20, 20, (Group((rage_coin(10),), 10, 10),), radius=10, margin=6)


@cached
def plain_face(card: Design) -> faces.CardFace:
    text = worded(card, card.short or card.text)
    return faces.CardFace(card.name, card.kind.title(), text, KINDS[card.kind], card.glyph)


@cached
def deck_card(card: Design, cost: int, tribe: Tribe | None, stand_in: bool) -> Picture:
    """A card showing what it costs just now. An arrow says that this is not its full printed cost."""
    badge: list[Shape] = [rage_coin(14, str(cost))]
    if tribe:
        ink, rim = colors.ink_on(tribe.color), darker(tribe.color, 0.7)
        badge.append(Pill(str(card.tribal_cost), 8, 31, tribe.color, ink, rim, tribe.glyph, "right", h=17))
    if cost != card.cost:
        arrow, tint = ("arrow-down-bold", colors.LEGAL) if cost < card.cost else ("arrow-up-bold", "#ffb3aa")
        badge.append(Glyph(arrow, 12, 10, 12, fill=tint, stroke="#1a120c", width=3))
    if stand_in:
        badge.append(art.stand_in_mark(11, -10))
    return faces.card(attrs.evolve(plain_face(card), badge=Group(tuple(badge))))


@cached
def tucked_item(card: Design) -> Picture:
    w, h = 120, 38
    shapes = (
        art.frame(w, h, "#e0a030", 6),
        Glyph(card.glyph, 15, h / 2, 16, fill="#ffe3a1"),
        Text(card.name, 27, 3, w - 30, 16, 13, typeface="heading", align="left"),
        Text(worded(card, card.reminder), 27, 19, w - 29, 15, weight=400, align="left"),
    )
    return Picture(w, h, shapes, radius=6)


@cached
def crew_card(member: Member, hp: int, dice: int, exposed: bool, stand_ins: frozenset[str]) -> Picture:
    w, h = MEMBER_SIZE
    color = member.color if exposed else colors.mix(member.color, "#39403a", 0.3) if hp else "#45423f"
    glyph = member.glyph if hp else "grave-stone"
    shapes: list[Shape] = [
        art.frame(w, h, color),
        Text(member.name, 8, 3, w - 32, 22, 16, typeface="heading", align="left"),
        art.poster(Box(5, 26, w - 10, 68, 4), color, glyph, 40, height=0.42, rays=exposed),
    ]
    if not hp:
        return Picture(w, h, (*shapes, Text("Dead", 5, 96, w - 10, 60, 22, colors.MUTED, 600, "heading")))
    shapes += [
        art.paper(5, 96, w - 10, 37),
        Text(worded(member, member.short or member.text), 7, 96, w - 14, 37, color=colors.INK),
        *(art.cube(w - 16, 36 + 16 * die, 13, IVORY, "skull", ink=colors.INK) for die in range(dice)),
        Group(faces.track(hp, member.hp, w - 14).shapes, 4, 135),
    ]
    if exposed:
        shapes.append(Glyph("eye", w - 16, 14, 16, fill="#ffe9b8"))
        shapes.append(Pill("Exposed", w / 2, 86, darker(color, 0.65), stroke=lighter(color, 0.2), h=16))
    marks = {"hp": (w - 8, 139), "dice": (w - 28, 33)}
    shapes += [art.stand_in_mark(*place) for field, place in marks.items() if field in stand_ins]
    return Picture(w, h, tuple(shapes))


def warrior(tribe: Tribe) -> Picture:
    return faces.token(tribe.color, tribe.glyph)


@cached
def marked_warrior(tribe: Tribe) -> Picture:
    sight = Glyph("crosshairs", 15, 15, 38, fill=colors.WHITE, stroke=colors.INK, width=2)
    return attrs.evolve(warrior(tribe), shapes=(*warrior(tribe).shapes, sight))


@cached
def banner(tribe: Tribe, reserves: int, dice: int, hanging: bool, stand_in: bool) -> Picture:
    """A tribe's card. It points at the middle of the table; the dice that it would roll now are lit."""
    w, h = BANNER_SIZE

    def cloth(inset: float, hem: float) -> tuple[tuple[float, float], ...]:
        points = (
            (inset, 0),
            (inset, h - 14 - hem),
            (w / 2, h - hem),
            (w - inset, h - 14 - hem),
            (w - inset, 0),
        )
        return tuple((x, y if hanging else h - y) for x, y in points)

    shades = (darker(tribe.color, 0.35), darker(tribe.color, 0.72))
    outline = Path(cloth(0, 0), fill=Linear(*shades), shadow=7, grain=0.2)
    trim = (
        Glyph(tribe.glyph, 132, 30 if hanging else 90, 84, fill=faded(colors.WHITE, 0.06)),
        Path(cloth(-4, 4)[1:4], closed=False, stroke=tribe.color, width=7),
    )
    stack = min(4, reserves // 3)
    face: list[Shape] = [
        Glyph(tribe.glyph, 21, 21, 19, fill=lighter(tribe.color, 0.55)),
        Text(tribe.name, 37, 8, w - 46, 26, 18, weight=600, typeface="heading", align="left", shadow=True),
        *(Disc(28, 64 - 3 * k, 14, fill=shades[0], stroke=shades[1]) for k in range(stack)),
        art.coin(28, 62 - 3 * stack, 14, tribe.color, glyph=tribe.glyph)
        if reserves
        else art.well(14, 46, 28, 28, 14),
        Text(str(reserves), 47, 44, 30, 28, 22, weight=600, typeface="heading", align="left"),
        Text("Reserve", 12, 79, 60, 16, align="left"),
        Text(f"{dice} of {tribe.dice} {'die' if tribe.dice == 1 else 'dice'}", 76, 79, 74, 16),
    ]
    for die in range(tribe.dice):
        x = 112 + (die - (tribe.dice - 1) / 2) * min(23, 68 / tribe.dice)
        cube = art.cube(x, 58, 19, tribe.color, tribe.glyph, angle=(die * 11 + len(tribe.name) * 5) % 16 - 8)
        face.append(Group((cube,), opacity=1 if die < dice else 0.35))
    if stand_in:
        face.append(art.stand_in_mark(w - 14, 14))
    stitches = Path(cloth(4, 9), closed=False, stroke=faded(lighter(tribe.color, 0.5), 0.45), dashed=True)
    return Picture(
        w, h, (outline, Group(trim, clip=outline), stitches, Group(tuple(face), y=0 if hanging else 18))
    )


@cached
def rolled_die(face: str, tribe: Tribe | None, ignored: bool, captioned: bool) -> Picture:
    cube = faces.die(
        tribe.color if tribe else IVORY, DIE_GLYPHS[face], 28, "" if tribe else _IVORY_INKS[face]
    )
    shapes: list[Shape] = [Group(cube.shapes, opacity=0.45 if ignored else 1)]
    if tribe:
        shapes.append(
            Glyph(tribe.glyph, 27, 1, 9, fill=lighter(tribe.color, 0.6), stroke=colors.INK, width=3)
        )
    if ignored:
        shapes.append(Glyph("close-thick", 14, 14, 22, fill=colors.REFUSED, stroke=colors.INK, width=3))
    if captioned:
        shapes.append(Text(face.title(), -6, 32, 40, 15, shadow=True))
    return attrs.evolve(cube, shapes=tuple(shapes), margin=22)


@cached
def dice_legend(die: tuple[str, ...], stand_in: bool) -> Picture:
    w, h = 70, 196
    shapes: list[Shape] = [art.panel(0, 0, w, h, "#1a1d16"), Text("Crew die", 0, 6, w - 4, 18, weight=600)]
    for row, face in enumerate((KILL, INJURY, MISS)):
        cube = art.cube(
            w / 2, 45 + row * 55, 26, IVORY, DIE_GLYPHS[face], ink=_IVORY_INKS[face], angle=8 - 7 * row
        )
        caption = f"{face.title()} {die.count(face)}/{len(die)}"
        shapes += [cube, Text(caption, 2, 64 + row * 55, w - 4, 16, color=colors.MUTED)]
    return Picture(w, h, (*shapes, art.stand_in_mark(w - 7, 8)) if stand_in else tuple(shapes), radius=10)


def skull_places(count: int) -> list[float]:
    """The middle of each skull on the current encounter card."""
    step = min(36, 192 / max(1, count - 1))
    return [CURRENT_SIZE[0] / 2 + (place - (count - 1) / 2) * step for place in range(count)]


@cached
def current_encounter(place: Encounter, number: int, dead: int, stand_in: bool) -> Picture:
    w, h = CURRENT_SIZE
    left = place.skulls - dead
    tally = f"{left} {'kill' if left == 1 else 'kills'} to go" if left > 0 else "Cleared"
    shapes: list[Shape] = [
        Box(0, 0, w, h, 8, glow=colors.CURRENT),
        art.frame(w, h, place.color),
        art.poster(Box(5, 5, w - 10, 76, 4), place.color, "" if place.text else place.glyph, 44, height=0.64),
        Box(5, 5, w - 10, 26, 3, fill=Linear("#000000c0", "#00000040")),
        Text(
            f"{number}  {place.name.upper()}",
            12,
            5,
            126,
            26,
            17,
            weight=600,
            typeface="heading",
            align="left",
        ),
        Pill(tally, w - 10, 18, colors.CURRENT, colors.INK, align="right", h=18),
        art.paper(5, 83, w - 10, 36),
    ]
    if place.text:
        shapes.append(Box(5, 31, w - 10, 50, fill="#00000080"))
        shapes.append(art.emblem(place.glyph, 30, 56, 32, place.color))
        shapes.append(Text(place.text, 54, 32, w - 62, 48, 13, weight=600, align="left", shadow=True))
    for x in skull_places(max(place.skulls, dead))[: place.skulls]:
        shapes.append(Disc(x, 101, 14, fill="#00000016", stroke="#8a7654", width=1.2, dashed=True))
        shapes.append(Glyph("skull", x, 101, 16, fill="#a8493a"))
    return Picture(w, h, (*shapes, art.stand_in_mark(w - 9, 86)) if stand_in else tuple(shapes))


@cached
def other_encounter(place: Encounter | None, number: int, dead: int | None) -> Picture:
    """One frame of the film: past, with its dead; yet to come; or still face down."""
    w, h = SCENE_SIZE
    color = "#35503f" if place is None else "#756a52" if dead is not None else darker(place.color, 0.2)
    title = f"{number}  {place.name if place else 'Face down'}"
    shapes: list[Shape] = [
        art.poster(Box(0, 0, w, h, 4), color, place.glyph if place else "help", 27, height=0.52, rays=False),
        Box(0, 0, w, 21, 3, fill="#00000099"),
        Text(title, 6, 0, w - 8, 21, 14, typeface="heading", align="left"),
    ]
    if place:
        shapes.append(Box(0, h - 20, w, 20, 3, fill="#000000aa"))
        tally = f"{place.skulls} skulls" if dead is None else f"{dead} dead"
        shapes.append(Glyph("skull-outline" if dead is None else "skull", 24, h - 10, 12, fill=IVORY))
        shapes.append(Text(tally, 34, h - 20, w - 36, 20, align="left"))
    if dead is not None:
        shapes.append(art.coin(w - 12, 33, 8, "#4d7d4a", glyph="check-bold"))
    return Picture(w, h, tuple(shapes), radius=4)


@cached
def film(w: float) -> Picture:
    h = 108
    holes = (Box(x, y, 9, 6, 1.5, fill="#6f6a45") for x in range(8, int(w) - 10, 17) for y in (4, h - 10))
    return Picture(w, h, (Box(0, 0, w, h, 3, fill=Linear("#1b1613", "#0e0b09"), shadow=7), *holes))


@cached
def staged_card(card: Design) -> Picture:
    """A card being played, with its name but no rules text."""
    w, h, color = 80, 112, KINDS[card.kind]
    shapes = (
        art.frame(w, h, color),
        Text(card.name, 2, 2, w - 4, 40, 14, typeface="heading"),
        art.poster(Box(4, 43, w - 8, h - 47, 4), color, card.glyph, 34, height=0.4),
        Pill(card.kind.title(), w / 2, h - 13, darker(color, 0.6), stroke=lighter(color, 0.2), h=16),
    )
    return Picture(w, h, shapes)
