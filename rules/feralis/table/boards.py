"""The fixed parts of the table."""

from typing import Final

from tabletop.api import Box, Detail, Glyph, Group, Note, Picture, Shape, Text, art, colors

from . import parts, pictures
from .parts import HEADING, cached
from .scenery import VIOLET

ROW_SIZE: Final = (1012, 64)
STACK_WIDTH: Final = 206
NOTICE_SIZE: Final = (340, 136)
# Within a row.
EGGS_LEFT: Final = 92
SKILLS_LEFT, SKILLS_WIDTH = 338, 324
CATALYSTS_LEFT, CATALYSTS_WIDTH = 674, 118
TOKENS_LEFT, TOKENS_WIDTH = 802, 60
PILES_LEFT, PILE_STEP = 880, 44


@cached
def row(color: str, slots: int, enchained: bool, silenced: bool) -> Picture:
    w, h = ROW_SIZE
    catalysts, ink = ("Catalysts blocked", colors.REFUSED) if silenced else ("Catalysts", colors.MUTED)
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, colors.mix(color, "#0e0c18", 0.84), colors.darker(color, 0.3)),
        *(art.line((x, 10), (x, h - 10), "#ffffff1e") for x in (SKILLS_LEFT - 6, CATALYSTS_LEFT - 8, 871)),
        Text("Incubator", 6, 12 if enchained else 22, 82, 20, 13, HEADING, 700, "classic"),
        Text("Blocked" if enchained else "", 6, 32, 82, 16, color=colors.REFUSED, weight=700),
        Text(catalysts, CATALYSTS_LEFT - 4, 45, CATALYSTS_WIDTH + 8, 15, color=ink),
        Text("Defenders", TOKENS_LEFT - 4, 45, TOKENS_WIDTH + 8, 15, color=colors.MUTED),
    ]
    for slot in range(slots):
        x = EGGS_LEFT + slot * pictures.EGG_STEP
        shapes += [
            art.well(x, 5, *pictures.EGG_SIZE),
            Glyph("egg-outline", x + 28, 32, 18, fill=colors.faded(VIOLET, 0.3)),
        ]
    return Picture(w, h, tuple(shapes), radius=10)


@cached
def stack(h: float, empty: bool, inviting: bool) -> Picture:
    """An empty stack shows only as a place to drop a skill."""
    w = STACK_WIDTH
    if empty:
        return Picture(w, h, radius=10, hint_y=h / 2)
    shapes: list[Shape] = [
        art.panel(0, 0, w, h, "#1a1630", "#8a74cc"),
        Text("Stack", 10, 3, 70, 20, 14, HEADING, 700, "classic", "left"),
        Text("The top goes first", 80, 3, w - 90, 20, color=colors.MUTED, align="right"),
    ]
    if inviting:
        shapes += [
            Box(6, 26, w - 12, 30, 8, fill="#5ff0d012", stroke=colors.LEGAL, width=1.3, dashed=True),
            Text("Responses go here", 6, 26, w - 12, 30, color=colors.LEGAL, weight=650),
        ]
    return Picture(w, h, tuple(shapes), radius=10)


def _key() -> Picture:
    rows: list[tuple[Shape, str]] = [
        *((Group((parts.chip(stat, 3, "", 36, 20),), -18, -10), stat.title()) for stat in parts.STAT_GLYPHS),
        (parts.state_coin(0, 0, False), "Call"),
        (parts.state_coin(0, 0, True), "Awakening"),
        (parts.type_seal(0, 0, "corrupted"), "Corrupted"),
        (parts.type_seal(0, 0, "shadow"), "Shadow"),
        (parts.type_seal(0, 0, "both"), "Both types"),
    ]
    shapes: list[Shape] = []
    for place, (icon, caption) in enumerate(rows):
        y = 14 + 25 * place
        shapes += [Group((icon,), 20, y), Text(caption, 44, y - 10, 80, 20, align="left")]
    return Picture(120, 204, tuple(shapes))


LEGEND: Final = Picture(
    110,
    16,
    (
        Glyph("help-circle-outline", 6, 8, 12, fill="#c9bfae"),
        Text("Reading a card", 15, 0, 95, 16, color="#c9bfae", align="left", shadow=True),
    ),
)
LEGEND_DETAIL: Final = Detail(
    "Reading a card",
    (
        Note("", "A card has two sides: the Call above and the Awakening below. Each waits so many turns."),
        Note("Numbers", "The faster creature strikes first. Its Attack comes off the other's Constitution."),
        Note("Arrows", "A small arrow means that a number is above or below the printed one."),
        Note(
            "Types",
            "In a fight, a Corrupted or Shadow body takes half damage, unless the attack has that type too.",
        ),
        Note(
            "Words",
            "An ally is a creature of yours. To hatch is to come out of the Incubator and enter play.",
        ),
        Note("Frames", "Iron is Common. One gem is Uncommon, two are Rare, and a crown is Legendary."),
    ),
    _key(),
)


@cached
def notice(heading: str, words: str) -> Picture:
    """For something that has to be read."""
    w, h = NOTICE_SIZE
    shapes = (
        art.paper(0, 0, w, h),
        Text(heading, 12, 6, w - 24, 20, 14, colors.INK, 700, "classic", "left"),
        Text(words, 12, 28, w - 24, h - 34, 14, colors.INK, align="left"),
    )
    return Picture(w, h, shapes)
