"""The small things that stand on the map."""

from typing import Final

from tabletop.api import Box, Disc, Glyph, Group, Linear, Path, Picture, Radial, Shape, Text, art, faces
from tabletop.api import colors as c

from ..board import Feature
from ..content import Character
from .cards import ART

BONE: Final = "#d9cfb4"
BLOOD: Final = "#b3221c"
FEAR: Final = "#c3a6ff"
SILVER: Final = "#9aa7b8"
LEATHER: Final = "#b0763a"
KILLER_PASSAGE: Final = Picture(20, 20, (art.coin(10, 10, 10, "#8c2420", glyph="paw"),), radius=10)
FEATURE_GLYPHS: Final[dict[Feature, str]] = {
    "main_exit": "exit-run",
    "hidden_exit": "door",
    "search": "key-variant",
    "radio": "cog",
    "spiral": "weather-hurricane",
    "book": "book-open-variant",
    "hammer": "hammer",
}
FIGURE: Final = 36
# A figure glows outside its own ring and shadow.
_RIM: Final = Disc(18, 18, 20.5)


def _badge(glyph: str, color: str) -> tuple[Shape, ...]:
    return Disc(30, 29, 7, fill=color, stroke="#0c0c10"), Glyph(glyph, 30, 29, 10, fill=c.ink_on(color))


@faces.cached
def survivor(who: str, character: Character, netted: bool, spent: bool, dead: bool) -> Picture:
    """One who has acted is ticked, and keeps their colours."""
    shapes: list[Shape] = [ART.portrait(who, character.glyph, character.color, 18, 18, 18)]
    if netted:
        shapes.append(Glyph("spider-web", 18, 18, 34, fill="#f4f1e6c0"))
    if spent:
        shapes += _badge("check-bold", BONE)
    if dead:
        shapes += _badge("skull", BLOOD)
    return Picture(FIGURE, FIGURE, tuple(shapes), radius=18, margin=6, outline=_RIM)


@faces.cached
def killer(name: str, glyph: str, faint: bool) -> Picture:
    """It is faint in stealth, and where it was last seen."""
    face = ART.portrait(name, glyph, "#e8352a", 18, 18, 18)
    aura = Disc(18, 18, 34, 26, fill=Radial("#ff2a1ae0", "#ff2a1a90", "#ff2a1a00"))
    # Red alone is lost in a red room.
    ring = Disc(18, 18, 18.6, stroke=c.WHITE, width=1.8)
    veiled = (
        Group((face,), opacity=0.65),
        Disc(18, 18, 19, stroke="#ffb3aa", width=1.5, dashed=True),
        *_badge("eye-off", BLOOD),
    )
    return Picture(
        FIGURE, FIGURE, veiled if faint else (aura, face, ring), radius=18, margin=18, outline=_RIM
    )


def noise_shape(x: float, y: float, size: float = 15) -> Group:
    sign = Path(art.ring(0, 3, size, 3), fill=Linear("#ffe477", "#e8a21e"), stroke="#2a1c04", width=2)
    return Group((sign, Text("!", -8, -6, 16, 16, 13, c.INK, 900)), x, y)


@faces.cached
def noise(reported: bool) -> Picture:
    """Noise that the killer has yet to hear of has no ripples."""
    ripples = (
        Disc(13, 15, reach, stroke=c.faded(c.CURRENT, 3 / (reach - 13)), width=1.5) for reach in (19, 25)
    )
    shapes: tuple[Shape, ...] = (
        (*ripples, noise_shape(13, 14)) if reported else (Group((noise_shape(13, 14),), opacity=0.7),)
    )
    return Picture(26, 28, shapes)


def trap_shape(x: float, y: float, radius: float, kind: str = "", glyph: str = "") -> Group:
    points, notches = art.ring(0, 0, radius + 4, 10), art.ring(0, 0, radius - 1, 10, start=-72)
    teeth = Path(
        tuple(p for pair in zip(points, notches, strict=True) for p in pair), fill="#c5ccd2", stroke="#111111"
    )
    face = art.coin(0, -1, radius - 1, "#3a3f46", text="?")
    if kind:
        face = ART.portrait(f"trap-{kind}", glyph, "#8a929c", 0, 0, radius + 1)
    return Group((teeth, face), x, y)


@faces.cached
def trap(kind: str, glyph: str, radius: float = 11) -> Picture:
    middle = radius + 3
    return Picture(middle * 2, middle * 2, (trap_shape(middle, middle, radius, kind, glyph),), radius=middle)


def door_shape(x: float, y: float, angle: float = 0) -> Group:
    leaf = Box(
        -5, -11, 10, 22, 2, fill=Linear("#e6c48a", "#a87c42", across=True), stroke="#1a120a", width=1.5
    )
    return Group((leaf, Disc(0, 4, 1.5, fill="#1a120a")), x, y, angle)


def block_shape(x: float, y: float, scale: float = 1) -> Group:
    plank = (
        Box(-18, -4.5, 36, 9, 1, fill=Linear("#f0704e", "#a52d1e"), stroke="#240a06", width=1.2, shadow=3),
        *(Disc(nail, 0, 1.2, fill=c.WHITE) for nail in (-13, 13)),
    )
    return Group((Group(plank, angle=38), Group(plank, angle=-38)), x, y, scale=scale)


@faces.cached
def door(angle: float, blocked: bool) -> Picture:
    return Picture(30, 30, (block_shape(15, 15) if blocked else door_shape(15, 15, angle),), radius=15)


def passage_shape(x: float, y: float, numeral: str, size: float = 14) -> Group:
    gem = Path(art.ring(0, 0, size, 4), fill=Linear("#b08ae8", "#54309c"), stroke="#e6d8ff", width=1.3)
    return Group((gem, Text(numeral, -12, -8, 24, 16, 12, c.WHITE, 800)), x, y)


@faces.cached
def passage(number: int) -> Picture:
    numeral = ("I", "II", "III", "IV", "V")[number] if number < 5 else str(number + 1)
    return Picture(26, 26, (passage_shape(13, 13, numeral),), outline=Path(art.ring(13, 13, 14, 4)))


@faces.cached
def pin(who: str, character: Character) -> Picture:
    shapes = (
        Disc(12, 27, 6, 2.5, fill=c.faded(c.BLACK, 0.5)),
        Path(((4, 15), (20, 15), (12, 27)), fill=c.darker(character.color, 0.2), stroke="#0c0c10", width=1.4),
        ART.portrait(who, character.glyph, character.color, 12, 10, 12),
    )
    return Picture(24, 28, shapes, radius=12, margin=6)


@faces.cached
def chip(label: str, glyph: str) -> Picture:
    """A small button on a survivor's panel."""
    w = min(108, 31 + 6.6 * len(label))
    shapes = (
        Box(0, 2, w, 24, 6, fill="#14171b"),
        Box(0, 0, w, 24, 6, fill=Linear("#5a616a", "#343a42"), stroke="#7b838d"),
        Glyph(glyph, 13, 12, 14, fill=c.TEXT),
        Text(label, 23, 0, w - 25, 24, weight=700, align="left"),
    )
    return Picture(w, 24, shapes, radius=6, margin=4)
