"""The faces of the two decks' cards: in hand, upright, in play and on a pile."""

from typing import Final

import attrs

from tabletop.api import Box, Glyph, Group, Picture, Pill, Shape, Text, art, colors, lines_taken, worded

from ..content import Design, Tribe
from .style import ART, RUST, cached, nameplate, rage_coin, stand_in_line

KINDS: Final = {"attack": "#c23f2b", "action": "#2f86b8", "item": "#c9922c", "response": "#8156b8"}
# The shelf is low, so a card in hand is cut down from the upright one that is enlarged, drafted and printed.
HAND_SIZE: Final = (140, 156)
# A big hand has narrower cards, since overlapping would hide their words.
HAND_WIDTHS: Final = (HAND_SIZE[0], 126, 112, 100)
UPRIGHT_SIZE: Final = (156, 218)
GEAR_SIZE: Final = (160, 42)
ITEM_SIZE: Final = (256, 38)
_LINE: Final = 14
# In a narrower box, a response's timing takes two lines.
_ONE_LINE_TIMING: Final = 130
# The computer's advice lies between a card's cost and its name.
_MARK_Y: Final = 38


@attrs.frozen
class Priced:
    """A card, with what it costs just now."""

    face: str
    design: Design
    cost: int
    tribe: Tribe | None


def effect(card: Design) -> str:
    return worded(card, card.short or card.text)


def _timing_and_effect(card: Design) -> tuple[str, str]:
    """A response starts by saying when it is played."""
    when, colon, rest = effect(card).partition(": ")
    if not colon or len(when) > 21:
        return "", effect(card)
    return f"{when}:", rest[:1].upper() + rest[1:]


def _rules_box(card: Design, area: Box, size: int) -> list[Shape]:
    x, y, w, h = area.x + 2, area.y + 1, area.w - 4, area.h - 2
    shapes: list[Shape] = [art.paper(area.x, area.y, area.w, area.h)]
    when, rest = _timing_and_effect(card)
    if not when:
        return [*shapes, Text(rest, x, y, w, h, size, colors.INK)]
    lead = size + 3 if area.w > _ONE_LINE_TIMING else 2 * _LINE
    return [
        *shapes,
        Text(when, x, y + 1, w, lead, size, RUST, 700),
        Text(rest, x, y + lead + 1, w, h - lead - 1, size, colors.INK),
    ]


def _price(card: Priced) -> list[Shape]:
    """An arrow says that it is not as printed."""
    design = card.design
    shapes: list[Shape] = [rage_coin(14, 14, 14, str(card.cost))]
    if card.cost != design.cost:
        cheaper = card.cost < design.cost
        arrow, tint = ("arrow-down-bold", colors.LEGAL) if cheaper else ("arrow-up-bold", "#ffb3aa")
        shapes.append(Glyph(arrow, 33, 15, 13, fill=tint, stroke="#1a120c", width=3))
    return shapes


def _tribal_cost(card: Design, tribe: Tribe, area: Box) -> tuple[Shape, ...]:
    words = f"Costs {card.tribal_cost} with {tribe.name}"
    return (
        attrs.evolve(area, fill=colors.darker(tribe.color, 0.5), stroke=tribe.color),
        Text(words, area.x, area.y, area.w, area.h, 12, colors.WHITE, 600),
    )


def _card(
    card: Priced, size: tuple[float, float], rules: Box, text_size: int, inset: float = 0
) -> tuple[Shape, ...]:
    """`inset` keeps its corner badges from the edge, where the scissors go."""
    design, (w, h) = card.design, size
    # A narrow card leaves the tribal cost to its coin and its enlargement.
    tribe = card.tribe if w >= HAND_SIZE[0] else None
    color, window = KINDS[design.kind], Box(4, 4, w - 8, rules.y - (22 if tribe else 5), 5)
    dark, light = colors.darker(color, 0.55), colors.lighter(color, 0.25)
    return (
        art.frame(w, h, color),
        ART.poster(card.face, window, color, design.glyph),
        nameplate(design.name, window),
        Pill(design.kind.title(), w - 2 - inset, 10 + inset, dark, stroke=light, align="right", h=17),
        *_rules_box(design, rules, text_size),
        *(_tribal_cost(design, tribe, Box(4, rules.y - 17, w - 8, 15, 3)) if tribe else ()),
        Group(tuple(_price(card)), 1.5 * inset, 1.5 * inset),
    )


@cached
def in_hand(card: Priced, w: int = HAND_SIZE[0]) -> Picture:
    """The fewer the words, the more room for the drawing."""
    h, (when, rest) = HAND_SIZE[1], _timing_and_effect(card.design)
    lines = lines_taken(rest, w - 12) + (0 if not when else 1 if w - 8 > _ONE_LINE_TIMING else 2)
    depth = 5 + _LINE * min(max(3, lines), 5 if w == HAND_SIZE[0] else 7)
    return Picture(w, h, _card(card, (w, h), Box(4, h - 4 - depth, w - 8, depth), 13), mark_y=_MARK_Y)


@cached
def upright(card: Priced, stand_ins: str = "") -> Picture:
    w, h = UPRIGHT_SIZE
    rules = Box(4, h - (90 if stand_ins else 82), w - 8, 72 if stand_ins else 78)
    shapes = _card(card, UPRIGHT_SIZE, rules, 14, inset=4)
    shapes = (*shapes, stand_in_line(stand_ins, w, h)) if stand_ins else shapes
    return Picture(w, h, shapes, mark_y=_MARK_Y)


@cached
def on_pile(face: str, card: Design, w: float, h: float) -> Picture:
    color = KINDS[card.kind]
    poster = ART.poster(face, Box(3, 3, w - 6, h - 6, 4), color, card.glyph)
    return Picture(w, h, (art.frame(w, h, color, 6), poster), radius=6)


def _reminder(card: Design) -> str:
    return worded(card, card.reminder) or effect(card)


@cached
def gear(face: str, card: Design) -> Picture:
    """An item that a crew member holds."""
    w, h = GEAR_SIZE
    shapes = (
        art.frame(w, h, "#6e4d14", 6),
        ART.poster(face, Box(2, 2, 31, h - 4, 4), KINDS["item"], card.glyph, close=True),
        Text(card.name, 36, 0, w - 38, 15, 13, "#ffe3a1", 500, "heading", "left"),
        Text(_reminder(card), 36, 13, w - 38, 28, weight=400, align="left"),
    )
    return Picture(w, h, shapes, radius=6, mark_y=h - 14)


@cached
def native_item(face: str, card: Design) -> Picture:
    w, h = ITEM_SIZE
    shapes = (
        art.frame(w, h, "#8a621c", 6),
        ART.poster(face, Box(2, 2, 38, h - 4, 4), KINDS["item"], card.glyph, close=True),
        Text(card.name, 43, 2, 55, h - 4, 13, "#ffe3a1", 500, "heading", "left"),
        art.paper(99, 3, w - 102, h - 6),
        Text(_reminder(card), 101, 3, w - 106, h - 6, color=colors.INK),
    )
    return Picture(w, h, shapes, radius=6)
