"""The faces of everything but the creatures."""

from collections.abc import Sequence
from typing import Final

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
    counted,
    faces,
    lines_taken,
)

from ..content import Aesyr, Family, Skill
from . import captions, parts
from .creatures import Species
from .parts import ART, cached, darker, lighter

AESYR_SIZE: Final = (142, 248)
EGG_SIZE: Final = (56, 54)
EGG_STEP: Final = 59
ENTRY_SIZE: Final = (194, 78)
FOLDED_HEIGHT: Final = 17
# The room for an entry's words.
ENTRY_WORDS: Final = 144
ENTRY_LINES: Final = 4
PILE_SIZE: Final = (32, 38)
BACK: Final = ("#5a3a8c", "eye-circle")
TOKEN: Final = Picture(24, 24, (parts.shield(12, 12, 12),), radius=12, margin=6)


@cached
def text_card(
    design: str, card: Aesyr | Skill, color: str, label: str, words: str, stand_in: bool
) -> Picture:
    """A Divine Skill or an Aesyr, as a card."""
    w, h, footer = 140, 196, 14 * stand_in
    height = 16 + captions.LINE * min(7, lines_taken(words, w - 16))
    y = h - 4 - footer - height
    window = Box(4, 4, w - 8, y - 12, 5)
    shapes = (
        art.frame(w, h, color),
        ART.poster(design, window, color, card.glyph),
        parts.nameplate(card.name, window, centered=True),
        art.paper(4, y, w - 8, height + footer),
        Text(words, 8, y + 11, w - 16, height - 13, color=colors.INK),
        Pill(label, w / 2, y, darker(color, 0.6), stroke=lighter(color, 0.2), h=17),
        *[parts.stand_in_footer(w, h)] * stand_in,
    )
    return Picture(w, h, shapes, mark_y=30)


def with_resources(card: Picture, catalysts: Sequence[int], symbols: Sequence[Family]) -> Picture:
    """An Aesyr's card, with a strip below it: its Catalysts at the left, and its symbols at the right."""
    w, top = card.w, card.h + 2
    step = min(19, (w - 10) / max(1, len(catalysts) + len(symbols)))
    shapes = [*card.shapes, Box(0, top, w, 26, 7, fill="#17122b", stroke="#5a4a94")]
    for place, value in enumerate(catalysts):
        x = 3 + step * (place + 0.5)
        gem = Path(art.ring(x, top + 13, 10, 6), fill=Linear("#8a62e0", "#46249a"), stroke="#e6d8ff")
        shapes += gem, Text(str(value), x - 9, top + 5, 18, 16, 12, colors.WHITE, 800)
    for place, kind in enumerate(symbols):
        x = w - 3 - step * (len(symbols) - place - 0.5)
        disc = Disc(x, top + 13, 8.5, fill=kind.color, stroke=lighter(kind.color, 0.5))
        shapes += disc, Glyph(kind.glyph, x, top + 13, 11, fill=colors.WHITE)
    return Picture(w, top + 26, tuple(shapes), mark_y=card.mark_y)


@cached
def egg(species: Species | None, awakened: bool, counter: int | None) -> Picture:
    """A card in its stand: its face if the viewer may see it, and once it is chosen, its side and counter."""
    w, h = EGG_SIZE
    shapes: list[Shape] = [Box(0, 0, w, h, 7, fill=parts.EDGE, shadow=3)]
    if species:
        shapes.append(species.art(awakened, Box(1, 1, w - 2, h - 2, 6), close=True))
    else:
        shapes += faces.card_back(BACK[0], "eye-off", w, h).shapes
    if counter is not None:
        shapes.append(parts.state_coin(8, 8, awakened, 8))
        ready = Pill("Ready", w / 2, h - 8, colors.LEGAL, colors.INK, h=16)
        shapes.append(art.pip_die(w - 10, h - 12, 22, counter) if counter else ready)
    return Picture(w, h, tuple(shapes), mark_y=12)


@cached
def medallion(design: str, color: str, glyph: str, radius: float) -> Picture:
    size = 2 * radius
    window = ART.poster(design, Box(0, 0, size, size, radius), color, glyph, close=True)
    rim = Disc(radius, radius, radius, stroke=Linear("#ffe9a8", "#a87a22"), width=2)
    return Picture(size, size, (window, rim), radius, 6)


@cached
def skill(design: str, card: Skill, kind: Family, counter: int, w: float) -> Picture:
    """With its name and wait beside it, or in a row that has no room for words, with its die."""
    h = EGG_SIZE[1]
    shapes: list[Shape] = [Group(medallion(design, kind.color, card.glyph, 21).shapes, 1, 6)]
    if counter:
        shapes.append(Disc(22, 27, 22, fill="#100c1c60"))
    if w >= 100:
        name_lines = 2 if " " in card.name and len(card.name) > 10 else 1
        top, wait = 20 - 7 * name_lines, f"in {counted(counter, 'turn')}" if counter else "Ready"
        shapes += [
            Text(card.name, 47, top - 2, w - 47, 16 * name_lines, 14, typeface="heading", align="left"),
            Text(wait, 47, top + 15 * name_lines, w - 45, 14, 12, _wait_ink(counter), 600, align="left"),
        ]
    elif counter:
        shapes.append(art.pip_die(38, 42, 19, counter))
    else:
        shapes.append(Pill("Ready", 24, 46, colors.LEGAL, colors.INK, h=16))
    return Picture(w, h, tuple(shapes), outline=Disc(22, 27, 22), mark_y=-6)


def _wait_ink(counter: int) -> str:
    return colors.MUTED if counter else colors.LEGAL


@cached
def catalyst(value: int, silenced: bool) -> Picture:
    outline = art.ring(14, 16, 16, 6)
    body = Linear("#77738a", "#3a3748") if silenced else Linear("#b58cff", "#46249a")
    shapes = (
        Path(outline, fill=body, stroke="#e6d8ff", width=1.2, shadow=3),
        Path(art.ring(14, 16, 11, 6), fill="#1c0c4a60"),
        Text(str(value), 0, 6, 28, 20, 16, colors.WHITE, 800),
    )
    return Picture(28, 32, shapes, radius=14, margin=8, outline=Path(outline))


@cached
def pile(top: Species | None, count: int, label: str) -> Picture:
    w, h = PILE_SIZE
    face: Shape = Box(0, 0, w, h, 5, fill=Linear("#5a3f9c", "#2c1c5c"), stroke="#9c86d8", shadow=3)
    if top:
        shade = Box(0, 0, w, h, 5, fill="#000000a0", stroke="#9c86d8")
        face = Group((top.art(False, Box(0, 0, w, h, 5), close=True), shade))
    shapes = (
        face if count else art.well(0, 0, w, h, 5),
        Text(str(count), 0, 0, w, h, 16, colors.WHITE if count else colors.MUTED, 800, shadow=True),
        Text(label, -8, h + 2, w + 16, 15, color=colors.MUTED),
    )
    return Picture(w, h, shapes, radius=5, margin=18)


@cached
def aesyr(design: str, card: Aesyr, words: str, spent: bool) -> Picture:
    w, h = AESYR_SIZE
    window = Box(2, 2, w - 4, 168, 9)
    words = "Its once-a-game power has been used." if spent else captions.within(words, w - 12, 5)
    shapes = (
        art.panel(0, 0, w, h, darker(card.color, 0.66), lighter(card.color, 0.2)),
        ART.poster(design, window, card.color, card.glyph),
        Box(2, 108, w - 4, 62, fill=Linear("#00000000", "#000000b0", "#000000e0")),
        Text(card.name, 8, 142, w - 60, 26, 18, colors.WHITE, 700, "classic", "left", True),
        Text(words, 6, 174, w - 12, 70, color=colors.MUTED if spent else colors.TEXT),
    )
    return Picture(w, h, shapes, radius=10, hint_y=100, mark_y=70)


@cached
def owner(name: str) -> Picture:
    """Who plays an Aesyr. It has no size, so that a click on it is a click on the portrait."""
    words = Text(name, -40, -8, 80, 16, weight=650, align="left", shadow=True)
    return Picture(0, 0, (words,), margin=44)


@cached
def life(amount: int) -> Picture:
    outline = art.ring(24, 27, 27, 6)
    shapes = (
        Path(outline, fill=Linear("#f0564f", "#8c1824"), stroke="#ffd9a0", width=1.6, shadow=4),
        Text(str(amount), 0, 9, 48, 26, 23, colors.WHITE, 800, shadow=True),
        Text("life", 0, 32, 48, 14, color="#ffe0d8"),
    )
    return Picture(48, 54, shapes, margin=8)


@cached
def entry(title: str, words: str, owner: str, color: str, glyph: str, art_id: str, waiting: bool) -> Picture:
    w, h = ENTRY_SIZE
    words = captions.within(words, ENTRY_WORDS, ENTRY_LINES)
    window = Box(3, 3, 40, h - 6, 5)
    plain = Group((Box(3, 3, 40, h - 6, 5, fill="#00000050"), Glyph(glyph, 23, 24, 24, fill=colors.TEXT)))
    shapes = (
        art.frame(w, h, color),
        ART.poster(art_id, window, color, glyph, close=True) if art_id else plain,
        Box(3, h - 19, 40, 16, 4, fill="#000000b0"),
        Text(owner, 3, h - 19, 40, 16, weight=700),
        Text(title, 47, 2, w - 50, 17, 13, weight=700, align="left"),
        Text(words, 47, 19, ENTRY_WORDS, h - 21, color="#ebe6de", align="left"),
    )
    return Picture(w, h, (Group(shapes, opacity=0.75 if waiting else 1),))


@cached
def folded_entry(title: str, owner: str, color: str) -> Picture:
    """One that lies too deep in the stack to be shown whole."""
    w, h = ENTRY_SIZE[0], FOLDED_HEIGHT
    shapes = (
        Box(0, 0, w, h, 5, fill=darker(color, 0.5), stroke=parts.EDGE),
        Text(owner, 3, 0, 40, h, weight=700),
        Text(title, 47, 0, w - 50, h, weight=700, align="left"),
    )
    return Picture(w, h, shapes, radius=5, margin=4)


@cached
def option(words: str) -> Picture:
    """A choice that has no component of its own."""
    return Picture(128, 44, (art.frame(128, 44, "#6a5aac"), Text(words, 5, 3, 118, 38, 13, weight=600)))
