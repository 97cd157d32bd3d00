"""How the things that are not cards look."""

from typing import Final

from tabletop.api import Box, Disc, Drawings, Glyph, Picture, Pill, Shape, Text, art, colors, faces

_ART: Final = Drawings(__file__)
TOKENS: Final = {
    "Red": ("#c8372d", "heart"),
    "Blue": ("#2f74c0", "water"),
    "Green": ("#35914a", "leaf"),
    "Yellow": ("#e0b32c", "star"),
    "Purple": ("#8a55b5", "moon-waning-crescent"),
    "White": ("#e8e4da", "circle-outline"),
}
SEAT_WIDTH: Final = 186
COUNTER: Final = (112, 52)


def token(value: int, text: str) -> Picture:
    color, glyph = list(TOKENS.values())[value % len(TOKENS)]
    return faces.token(color, "" if text else glyph, text[:2], 18)


@faces.cached
def counter(label: str, value: int) -> Picture:
    w, h = COUNTER
    shapes = (
        art.panel(0, 0, w, h, "#23262c"),
        Text(label, 4, 2, w - 8, 16, color=colors.MUTED),
        Text(str(value), 28, 18, w - 56, 30, 22, weight=800),
    )
    return Picture(w, h, shapes)


@faces.cached
def caption(text: str) -> Picture:
    return Picture(60, 14, (Text(text, 0, 0, 60, 14, shadow=True),))


@faces.cached
def round_button(glyph: str) -> Picture:
    return Picture(
        24, 24, (Disc(12, 12, 12, fill="#4a5058"), Glyph(glyph, 12, 12, 12, fill=colors.TEXT)), 12, 2
    )


@faces.cached
def note(text: str) -> Picture:
    w, h = (150, 90) if len(text) > 24 else (130, 44)
    return Picture(
        w,
        h,
        (Box(0, 0, w, h, 3, fill="#f6e58d", shadow=4), Text(text, 6, 3, w - 12, h - 6, 14, colors.INK)),
        3,
    )


@faces.cached
def stack(top: Picture, thickness: int, locked: bool) -> Picture:
    edges = (
        Box(0, depth * 2.4, top.w, top.h, 7, fill="#d9cfb6", stroke="#3a3026")
        for depth in range(thickness, 0, -1)
    )
    lock: tuple[Shape, ...] = (
        Disc(top.w - 2, 2, 10, fill="#14110f"),
        Glyph("lock", top.w - 2, 2, 12, fill=colors.TEXT),
    )
    return Picture(top.w, top.h, (*edges, *top.shapes, *(lock if locked else ())), top.radius)


@faces.cached
def grip(words: str) -> Picture:
    pill = Pill(
        words if len(words) < 16 else f"{words[:14]}…",
        45,
        11,
        stroke=colors.faded(colors.WHITE, 0.45),
        glyph="drag",
        h=22,
    )
    return Picture(90, 22, (pill,), 11, 34)


@faces.cached
def seat(name: str, cards: int, near: bool) -> Picture:
    edge, w = colors.CURRENT if near else "#5a6068", SEAT_WIDTH
    shapes = (
        Box(0, 0, w, 32, 8, fill="#1d2025", stroke=edge, width=2 if near else 1, shadow=3),
        Glyph("eye" if near else "account", 17, 16, 15, fill=edge),
        Text(name, 32, 0, w - 90, 32, 14, weight=700, align="left"),
        Glyph("cards", w - 44, 16, 14, fill=colors.MUTED),
        Text(str(cards), w - 34, 0, 32, 32, 14, weight=700, align="left"),
    )
    return Picture(w, 32, shapes)
