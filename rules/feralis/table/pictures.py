"""The faces of Feralis's components."""

from functools import lru_cache
from typing import Final

import attrs

from tabletop.api import Box, Disc, Glyph, Group, Linear, Path, Picture, Pill, Shape, Text, art, colors, faces

from ..content import Aesyr, Design, Face, Family, Skill
from .scenery import VIOLET

cached = lru_cache(maxsize=512)
darker, faded, lighter = colors.darker, colors.faded, colors.lighter

CARD_SIZE: Final = (138, 156)
CREATURE_SIZE: Final = (104, 116)
AESYR_SIZE: Final = (142, 246)
EGG_SIZE: Final = (75, 76)
ENTRY_SIZE: Final = (192, 66)
HEADING: Final = "#d9ccff"
BACK: Final = ("#5a3a8c", "eye-circle")
_GOLD_RIM: Final = Linear("#ffe9a8", "#a87a22")
_SILVER_RIM: Final = Linear("#d5dae6", "#5b6278")
_STAT_COLORS: Final = {"attack": "#d98a24", "speed": "#3d7fd6", "constitution": "#cc3a45"}
TYPE_GLYPHS: Final = {"corrupted": "biohazard", "shadow": "ghost", "both": "creation"}
_TRAIT_GLYPHS: Final = {
    "jumper": "arrow-up-bold",
    "crawling": "eye-off",
    "double_clash": "sword-cross",
    "scavenger": "grave-stone",
}


def chip(x: float, y: float, stat: str, value: object, kind: str = "physical") -> Group:
    """One statistic. Its glyph gives the type of an attack or a body."""
    color = _STAT_COLORS[stat] if kind == "physical" else colors.mix(_STAT_COLORS[stat], "#3a2560", 0.55)
    glyph = TYPE_GLYPHS.get(kind) or {"attack": "sword", "speed": "run-fast", "constitution": "heart"}[stat]
    shapes = (
        Box(
            -16,
            -10,
            32,
            21,
            7,
            fill=Linear(darker(color, 0.1), darker(color, 0.5)),
            stroke=lighter(color, 0.35),
        ),
        Glyph(glyph, -8, 0, 11, fill=lighter(color, 0.8)),
        Text(str(value), -3, -10, 19, 21, 14, colors.WHITE, 800),
    )
    return Group(shapes, x, y)


def _chips(x: float, y: float, step: float, face: Face, values: tuple[int, int, int]) -> list[Shape]:
    kinds = face.attack_type, "physical", face.body
    return [
        chip(x + step * n, y, *row) for n, row in enumerate(zip(_STAT_COLORS, values, kinds, strict=True))
    ]


def state_coin(x: float, y: float, awakened: bool, radius: float = 10) -> Group:
    color, glyph = ("#d9a531", "white-balance-sunny") if awakened else ("#66708c", "weather-night")
    return art.coin(x, y, radius, color, glyph=glyph, ink=colors.WHITE)


def shield(x: float, y: float, radius: float) -> Group:
    return art.coin(x, y, radius, "#c9d3e6", glyph="shield", ink="#27345a")


def _arch(x: float, y: float, w: float, h: float) -> Path:
    """A round-topped window. Doubled points make the corners of a smooth path sharp."""
    left, right, foot = x, x + w, y + h
    crown = ((left, y + 26), (left + 4, y + 4), (x + w / 2, y - 1), (right - 4, y + 4), (right, y + 26))
    return Path(
        ((left, foot), (left, foot), crown[0], *crown, crown[-1], (right, foot), (right, foot)), smooth=True
    )


EMPTY_PLACE: Final = Picture(
    *CREATURE_SIZE, (attrs.evolve(_arch(0, 0, *CREATURE_SIZE), fill="#00000032", stroke=faded(VIOLET, 0.24)),)
)
TOKEN: Final = Picture(24, 24, (shield(12, 12, 12),), radius=12, margin=6)


@cached
def creature(
    card: Design,
    breed: Family,
    awakened: bool,
    stats: tuple[int, int, int],
    traits: tuple[str, ...],
    defender: bool,
    damage: int,
    stand_in: bool,
) -> Picture:
    w, h = CREATURE_SIZE
    outline = _arch(0, 0, w, h)
    poster = art.poster(Box(4, 4, w - 8, 65), breed.color, card.glyph, 38, height=0.54, rays=awakened)
    shapes: list[Shape] = [
        attrs.evolve(outline, fill=darker(breed.color, 0.72), shadow=7),
        Group((poster,), clip=_arch(4, 4, w - 8, 65)),
        attrs.evolve(outline, stroke=_GOLD_RIM if awakened else _SILVER_RIM, width=2.5),
        Text(card.name, 6, 71, w - 12, 31, weight=650),
        *_chips(18, h - 2, 34, card.face(awakened), stats),
        state_coin(13, 17, awakened),
        *(
            art.coin(12 + 19 * n, 60, 8, "#3a2560", glyph=_TRAIT_GLYPHS[trait])
            for n, trait in enumerate(traits)
        ),
    ]
    face = card.face(awakened)
    printed = face.attack, face.speed, face.constitution - damage
    for place, (now, was) in enumerate(zip(stats, printed, strict=True)):
        if now != max(0, was):
            glyph, tint = ("menu-up", colors.LEGAL) if now > was else ("menu-down", "#ffb3aa")
            shapes.append(Glyph(glyph, 28 + 34 * place, h - 13, 10, fill=tint, stroke=colors.INK, width=3))
    if defender:
        shapes.append(shield(w - 10, 16, 16))
    if damage:
        shapes.append(Pill(f"-{damage}", w - 3, 60, "#b8322c", align="right", h=16))
    if stand_in:
        shapes.append(art.stand_in_mark(w - 7, 98))
    return Picture(w, h, tuple(shapes), radius=22, margin=16, outline=outline)


def _card(
    name: str, color: str, glyph: str, art_height: float, stand_in: bool, rays: bool = False
) -> list[Shape]:
    w, h = CARD_SIZE
    return [
        art.frame(w, h, color),
        Text(name, 4, 1, w - 8, 27, 14, weight=700, typeface="classic"),
        art.poster(Box(5, 26, w - 10, art_height, 4), color, glyph, art_height * 0.6, height=0.44, rays=rays),
        art.stand_in_mark(w - 12, 34) if stand_in else Group(()),
    ]


@cached
def hand_card(card: Design, breed: Family, headword: str, awakened_only: bool, stand_in: bool) -> Picture:
    """Both faces at a glance: a row for each, with its time and statistics."""
    w, h = CARD_SIZE
    shapes = _card(card.name, breed.color, card.glyph, 68, stand_in)
    shapes.append(Pill(card.rarity[0].upper(), 8, 37, darker(breed.color, 0.65), align="left", h=16))
    if headword:
        shapes.append(
            Pill(
                headword,
                w / 2,
                89,
                "#f3e8cf",
                colors.INK,
                glyph="white-balance-sunny" if awakened_only else None,
                h=17,
            )
        )
    for row, face in enumerate((card.call, card.awakening)):
        y, glyph = 113 + 26 * row, "white-balance-sunny" if row else "weather-night"
        shapes.append(Glyph(glyph, 13, y, 12, fill=colors.CURRENT if row else "#c5cde2"))
        shapes.append(Text(str(face.time), 19, y - 10, 14, 20, 13, weight=800))
        shapes += _chips(51, y, 33, face, (face.attack, face.speed, face.constitution))
    return Picture(w, h, tuple(shapes))


@cached
def one_face(card: Design, breed: Family, awakened: bool, words: str, stand_in: bool) -> Picture:
    """One side of a card, large enough to choose by."""
    w, h, face = 170, 226, card.face(awakened)
    shapes = (
        art.frame(w, h, breed.color),
        Text(card.name, 28, 3, w - 62, 28, 14, weight=700, typeface="classic"),
        art.poster(Box(5, 32, w - 10, 64, 4), breed.color, card.glyph, 40, rays=awakened),
        state_coin(17, 17, awakened),
        art.pip_die(w - 20, 18, 24, face.time) if face.time else Group(()),
        *_chips(w / 2 - 38, 98, 38, face, (face.attack, face.speed, face.constitution)),
        art.paper(5, 114, w - 10, h - 119),
        Text("Awakening" if awakened else "Call", 10, 117, w - 20, 18, 14, colors.INK, 700, "classic"),
        Text(words or "No ability.", 10, 135, w - 20, h - 142, color=colors.INK),
        art.stand_in_mark(w - 12, 42) if stand_in else Group(()),
    )
    return Picture(w, h, shapes)


@cached
def text_card(name: str, color: str, glyph: str, label: str, words: str, stand_in: bool) -> Picture:
    """A Divine Skill or an Aesyr, as a card."""
    w, h = CARD_SIZE
    shapes = (
        *_card(name, color, glyph, 44, stand_in, rays=True),
        art.paper(5, 72, w - 10, h - 77),
        Text(words, 8, 80, w - 16, h - 85, color=colors.INK),
        Pill(label, w / 2, 71, darker(color, 0.6), stroke=lighter(color, 0.2), h=16),
    )
    return Picture(w, h, shapes)


@cached
def egg(card: Design | None, breed: Family | None, awakened: bool, counter: int) -> Picture:
    """A card in its stand: its face if the viewer may see it, its state, and its counter."""
    if card and breed:
        front: Shape = art.poster(
            Box(3, 3, 52, 70, 4), breed.color, card.glyph, 30, height=0.42, rays=awakened
        )
    else:
        front = Group(faces.card_back(BACK[0], "eye-off", 52, 70).shapes, 3, 3)
    die = art.pip_die(58, 56, 27, counter, angle=6 - 3 * counter) if counter else _ready(38, 62)
    return Picture(*EGG_SIZE, (front, state_coin(60, 16, awakened), die))


def _ready(x: float, y: float) -> Pill:
    return Pill("Ready", x, y, colors.LEGAL, colors.INK, h=17)


@cached
def skill(card: Skill, kind: Family, counter: int, w: float) -> Picture:
    color = colors.mix(kind.color, "#333333", 0.4) if counter else kind.color
    window = Disc(w / 2, 24, 23, stroke="#d9b666", width=2)
    poster = art.poster(Box(w / 2 - 23, 1, 46, 46), color, card.glyph, 25, height=0.48, rays=not counter)
    shapes = (
        Group((poster,), clip=window),
        window,
        art.pip_die(w / 2 + 25, 35, 21, counter, angle=8) if counter else _ready(w / 2, 44),
        Text(card.name, 0, 52, w, 28, color=colors.TEXT if counter else colors.LEGAL, weight=600),
    )
    return Picture(w, 80, shapes, outline=Disc(w / 2, 24, 24))


@cached
def catalyst(value: int) -> Picture:
    shapes = (
        Path(
            art.ring(17, 18, 18, 6), fill=Linear("#b58cff", "#46249a"), stroke="#e6d8ff", width=1.2, shadow=3
        ),
        Path(art.ring(17, 18, 12, 6), fill="#1c0c4a78"),
        Text(str(value), 3, 8, 28, 20, 16, colors.WHITE, 800),
    )
    return Picture(34, 36, shapes, radius=17, margin=8, outline=Path(art.ring(17, 18, 18, 6)))


@cached
def aesyr(card: Aesyr, owner: str, life: int, words: str, spent: bool, stand_in: bool) -> Picture:
    w, h = AESYR_SIZE
    window = _arch(12, 28, w - 24, 98)
    shapes = (
        art.panel(0, 0, w, h, darker(card.color, 0.72), lighter(card.color, 0.2)),
        Text(owner, 10, 6, w - 20, 18, color=colors.MUTED, weight=600, align="left"),
        Group((art.poster(Box(12, 28, w - 24, 98), card.color, card.glyph, 56, height=0.42),), clip=window),
        attrs.evolve(window, stroke=_GOLD_RIM, width=2.5),
        Path(
            art.ring(w / 2, 126, 29, 6),
            fill=Linear("#f0564f", "#7c1420"),
            stroke="#ffd9a0",
            width=2,
            shadow=4,
        ),
        Text(str(life), w / 2 - 24, 108, 48, 28, 24, colors.WHITE, 800, shadow=True),
        Text("life", w / 2 - 24, 134, 48, 14, color="#ffe0d8"),
        Text(card.name, 4, 157, w - 8, 22, 17, weight=700, typeface="classic"),
        Text("One-Shot used" if spent else words, 6, 179, w - 12, 62, color=colors.MUTED),
        art.stand_in_mark(w - 12, 168) if stand_in else Group(()),
    )
    return Picture(w, h, shapes, radius=10)


@cached
def entry(title: str, words: str, owner: str, color: str, glyph: str, waiting: bool) -> Picture:
    w, h = ENTRY_SIZE
    shapes = (
        art.frame(w, h, color),
        art.poster(Box(4, 4, 36, h - 8, 4), color, glyph, 23, height=0.34),
        Text(owner, 4, h - 21, 36, 15, weight=700, shadow=True),
        Text(title, 45, 3, w - 49, 17, 13, weight=700, align="left"),
        Text(words, 45, 20, w - 49, 43, color="#e5dfd6", align="left"),
    )
    return Picture(w, h, (Group(shapes, opacity=0.75 if waiting else 1),))


@cached
def option(words: str) -> Picture:
    """A choice that has no component of its own."""
    return Picture(128, 44, (art.frame(128, 44, "#6a5aac"), Text(words, 5, 3, 118, 38, 13, weight=600)))
