"""The fixed parts of the table."""

from typing import Final

from tabletop.api import Box, Glyph, Picture, Shape, Text, art, colors

from . import pictures
from .pictures import HEADING, cached
from .scenery import VIOLET

ROW_SIZE: Final = (1010, 108)
STACK_SIZE: Final = (212, 268)
# Within a row.
EGGS_LEFT, EGG_STEP, SKILLS_LEFT, CATALYSTS_LEFT, PILES_LEFT = 12, 81, 350, 656, 840


def _heading(words: str, x: float, y: float, size: int = 13) -> Text:
    return Text(words, x, y, 150, 20, size, HEADING, 700, "classic", "left")


@cached
def row(near: bool, slots: int, secrecy: str, locks: str) -> Picture:
    w, h = ROW_SIZE
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, "#1b1733" if near else "#281426", "#6a5a9c"),
        *(art.line((x, 10), (x, h - 10), "#ffffff1e") for x in (344, 644, 828)),
        _heading("Incubator", EGGS_LEFT, 3),
        Text(secrecy, 130, 3, 202, 20, color=colors.MUTED, align="right"),
        _heading("Divine Skills", SKILLS_LEFT + 6, 3),
        _heading("Catalysts", CATALYSTS_LEFT, 3),
        Text(locks, 740, 3, 82, 20, color=colors.REFUSED, weight=700, align="right"),
        _heading("Defenders", CATALYSTS_LEFT, 75),
    ]
    for slot in range(slots):
        x = EGGS_LEFT + slot * EGG_STEP
        shapes += [
            art.well(x, 25, *pictures.EGG_SIZE),
            Glyph("egg-outline", x + 37, 63, 26, fill=colors.faded(VIOLET, 0.3)),
        ]
    return Picture(w, h, tuple(shapes), radius=10)


@cached
def stack(empty: bool, inviting: bool) -> Picture:
    w, h = STACK_SIZE
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, "#1a1630", "#8a74cc"),
        _heading("Action stack", 12, 8, 15),
        Text("Top first", w - 72, 8, 60, 20, color=colors.MUTED, align="right"),
    ]
    if inviting:
        shapes.append(
            Box(10, 36, w - 20, 48, 8, fill="#5ff0d012", stroke=colors.LEGAL, width=1.3, dashed=True)
        )
        shapes.append(Text("Drop a response here", 10, 36, w - 20, 48, color=colors.LEGAL, weight=650))
    if empty:
        advice = "Attacks, skills and abilities wait here for an answer. Drop a ready skill here to use it."
        shapes += [
            Box(10, 36, w - 20, h - 46, 8, stroke=colors.faded(VIOLET, 0.3), dashed=True),
            Glyph("layers-triple", w / 2, 112, 38, fill=colors.faded(VIOLET, 0.3)),
            Text(advice, 24, 142, w - 48, 70, color=colors.MUTED),
        ]
    return Picture(w, h, tuple(shapes), radius=10)


def _legend() -> Picture:
    w, h = 340, 136
    shapes: list[Shape] = [
        art.well(0, 0, w, h, 10),
        Text("Reading a creature", 14, 8, 200, 20, 14, HEADING, 700, "classic", "left"),
    ]
    captions = ["Attack", "Speed", "Constitution", "Call, with its time", "Awakening, with its time"]
    icons: list[Shape] = [
        pictures.chip(30, 44 + 25 * n, stat, 3) for n, stat in enumerate(("attack", "speed", "constitution"))
    ]
    icons += [pictures.state_coin(160, 44 + 25 * n, bool(n)) for n in range(2)]
    for place, caption in enumerate(captions):
        column, line = divmod(place, 3)
        shapes.append(Text(caption, 52 + 124 * column, 34 + 25 * line, 160, 20, align="left"))
    for x, (kind, caption) in zip(
        (22, 122, 212),
        (("corrupted", "Corrupted"), ("shadow", "Shadow"), ("both", "Both types")),
        strict=True,
    ):
        icons.append(Glyph(pictures.TYPE_GLYPHS[kind], x, 120, 13, fill=HEADING))
        shapes.append(Text(caption, x + 12, 110, 80, 20, align="left"))
    shapes.append(Text("Must be attacked first", 176, 84, 160, 20, align="left"))
    return Picture(w, h, (*shapes, *icons, pictures.shield(160, 94, 10)), radius=10)


LEGEND: Final = _legend()


@cached
def notice(heading: str, words: str) -> Picture:
    """Takes the legend's place, for something that has to be read."""
    w, h = LEGEND.w, LEGEND.h
    shapes = (
        art.paper(0, 0, w, h),
        Text(heading, 12, 6, w - 24, 20, 14, colors.INK, 700, "classic", "left"),
        Text(words, 12, 28, w - 24, h - 34, 14, colors.INK, align="left"),
    )
    return Picture(w, h, shapes)
