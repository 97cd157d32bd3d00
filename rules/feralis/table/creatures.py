"""A creature's faces: in the hand, on the Battlefield, and as it is printed."""

from typing import Final, NamedTuple

import attrs

from tabletop.api import Box, Glyph, Group, Linear, Picture, Pill, Shape, Text, colors, counted, lines_taken

from ..content import Design, Family
from . import captions, parts
from .captions import LINE, Caption
from .parts import ART, PAPERS, cached

HAND_SIZE: Final = (206, 160)
PLAY_SIZE: Final = (138, 168)
PRINT_SIZE: Final = (190, 266)
_LEAD_INK: Final = "#8a2a12"
_QUIET_INK: Final = "#6b5f50"
_NO_ABILITY: Final = "No ability"


@attrs.frozen(cache_hash=True)
class Species:
    """All that a creature's faces are drawn from."""

    id: str
    card: Design
    breed: Family
    # Of the Call, and of the Awakening.
    captions: tuple[tuple[Caption, ...], ...]

    def art(self, awakened: bool, area: Box, *, close: bool = False) -> Shape:
        name = parts.art_id(self.id, awakened)
        return ART.poster(name, area, self.breed.color, self.card.glyph, close=close)


class Standing(NamedTuple):
    """What has become of a creature in play."""

    stats: tuple[int, int, int] | None = None
    # Keywords that it has been given, in plain words.
    gained: tuple[str, ...] = ()
    defender: bool = False
    spent: bool = False


def _both_sides(species: Species, width: float, most: int) -> list[str]:
    """The words of each side, within so many lines between them. The longer gives way first."""
    words = [captions.paragraph(side) or _NO_ABILITY for side in species.captions]
    for side in sorted(range(2), key=lambda side: -len(words[side])):
        if sum(lines_taken(each, width) for each in words) > most:
            words[side] = captions.TOO_LONG
    return words


def _words(words: str, x: float, y: float, w: float, h: float) -> Text:
    return Text(words, x, y, w, h, color=_QUIET_INK if words == _NO_ABILITY else colors.INK, weight=550)


def _state_glyph(x: float, y: float, awakened: bool) -> Glyph:
    return Glyph(parts.state_glyph(awakened), x, y, 13, fill="#9a5c08" if awakened else "#434c6b")


def _frieze(species: Species, window: Box) -> Shape:
    """In a low window the art keeps to the right, so that more of the creature shows."""
    drawing, w = parts.drawing(species.id, False), window.h * 2.7
    if drawing is None or w >= window.w:
        return species.art(False, window)
    dusk = Linear(*(colors.darker(species.breed.color, share) for share in (0.6, 0.85)))
    area = attrs.evolve(window, x=window.x + window.w - w, w=w, radius=0)
    return Group((attrs.evolve(window, fill=dusk), drawing.at(area, fade=(0.3, 0, 0, 0))))


@cached
def in_hand(species: Species) -> Picture:
    """Both sides at a glance. The art has whatever room the words leave."""
    (w, h), card = HAND_SIZE, species.card
    words = _both_sides(species, w - 12, 5)
    heights = [22 + LINE * lines_taken(each, w - 12) for each in words]
    y = h - 3 - sum(heights)
    window = Box(3, 3, w - 6, y - 3, 5)
    shapes: list[Shape] = [
        parts.frame(w, h, card.rarity),
        _frieze(species, window),
        parts.nameplate(card.name, window, centered=False, size=16),
    ]
    for awakened, said, height in zip((False, True), words, heights, strict=True):
        face = card.face(awakened)
        shapes += [
            Box(3, y, w - 6, height, 3, fill=PAPERS[awakened], stroke=parts.EDGE, width=0.8),
            _state_glyph(13, y + 11, awakened),
            Text(counted(face.time, "turn"), 22, y + 2, 48, 18, 12, colors.INK, 750, align="left"),
            parts.chips(face, Box(69, y + 2, w - 74, 18)),
            _words(said, 6, y + 20, w - 12, height - 21),
        ]
        y += height
    # The prompt bar lies just above the hand.
    return Picture(w, h, (*shapes, parts.regalia(w, card.rarity, low=True)), mark_y=18)


def _rows(side: tuple[Caption, ...], width: float, most: int) -> list[tuple[str, bool]]:
    """What a creature in play says, each with whether it is a lead."""
    rows = [row for lead, words in side for row in ((f"{lead}:", True), (words, False))]
    if sum(lines_taken(words, width) for words, _ in rows) <= most:
        return rows
    return [(captions.within(captions.paragraph(side), width, 6), False)]


@cached
def _side(species: Species, awakened: bool, spent: bool, h: float) -> tuple[Shape, ...]:
    w, card, short = PLAY_SIZE[0], species.card, h < PLAY_SIZE[1]
    rows = _rows(species.captions[awakened], w - 12, 4 if short else 5)
    heights = [LINE * lines_taken(words, w - 12) for words, _ in rows]
    y = h - 25 - (sum(heights) + 5 if rows else 0)
    window = Box(4, 4, w - 8, y - 4, 5)
    drawing = parts.drawing(species.id, awakened) if spent else None
    shapes: list[Shape] = [
        parts.frame(w, h, card.rarity),
        drawing.at(window, grey=True) if drawing else species.art(awakened, window),
        parts.nameplate(card.name, window, centered=True),
        Box(4, y, w - 8, h - 25 - y, 2, fill=PAPERS[awakened]) if rows else Group(()),
    ]
    for (words, lead), height in zip(rows, heights, strict=True):
        heading = Text(words, 6, y + 2, w - 12, height, color=_LEAD_INK, weight=700)
        shapes.append(heading if lead else _words(words, 6, y + 2, w - 12, height))
        y += height
    return (*shapes, parts.regalia(w, card.rarity, low=short), parts.state_coin(18, 19, awakened))


@cached
def in_play(species: Species, awakened: bool, standing: Standing, h: float = PLAY_SIZE[1]) -> Picture:
    w = PLAY_SIZE[0]
    shapes = [
        *_side(species, awakened, standing.spent, h),
        parts.chips(species.card.face(awakened), Box(3, h - 24, w - 6, 21), standing.stats),
    ]
    badges = [(words, "#3a2560", colors.WHITE, "") for words in standing.gained]
    if standing.defender:
        badges.insert(0, ("Defender", "#e4e9f5", "#1c2748", "shield"))
    if standing.spent:
        shapes.append(Box(0, 0, w, h, 8, fill="#14141c70"))
        badges.insert(0, ("Attacked", "#14110f", colors.TEXT, "check-bold"))
    for place, (words, fill, ink, glyph) in enumerate(badges):
        shapes.append(Pill(words, w - 7, 20 + 20 * place, fill, ink, "#ffffff70", glyph or None, "right", 19))
    return Picture(w, h, tuple(shapes), margin=16, hint_y=-4, mark_y=34)


@cached
def to_choose(species: Species, awakened: bool) -> Picture:
    """One side, with its name and time beneath it."""
    picture, face = in_play(species, awakened, Standing()), species.card.face(awakened)
    wait = f"{'Awakening' if awakened else 'Call'}: {counted(face.time, 'turn')}"
    label = Text(wait, 0, picture.h + 3, picture.w, 18, 13, weight=700)
    return attrs.evolve(picture, h=picture.h + 22, shapes=(*picture.shapes, label))


@cached
def printed(species: Species, stand_in: bool) -> Picture:
    """On paper there is nothing to enlarge, so no words are left out."""
    (w, h), card = PRINT_SIZE, species.card
    words = [captions.paragraph(side) or _NO_ABILITY for side in species.captions]
    lines = [lines_taken(each, w - 16) for each in words]
    if sum(lines) > 8:
        lines = [round(8 * count / sum(lines)) or 1 for count in lines]
    heights = [42 + LINE * count for count in lines]
    heights[1] += 14 * stand_in
    y = h - 5 - sum(heights)
    window = Box(5, 5, w - 10, y - 5, 5)
    shapes: list[Shape] = [
        parts.frame(w, h, card.rarity),
        species.art(False, window),
        parts.nameplate(card.name, window, centered=True, size=19),
    ]
    for awakened, said, height, count in zip((False, True), words, heights, lines, strict=True):
        face = card.face(awakened)
        state = "Awakening" if awakened else "Call"
        shapes += [
            Box(5, y, w - 10, height, 3, fill=PAPERS[awakened], stroke=parts.EDGE, width=0.8),
            species.art(awakened, Box(8, y + 3, 35, 35, 5), close=True),
            _state_glyph(53, y + 10, awakened),
            Text(state, 61, y + 2, 70, 16, 12, _LEAD_INK, 750, align="left"),
            Text(counted(face.time, "turn"), w - 59, y + 2, 50, 16, 12, colors.INK, 750, align="right"),
            parts.chips(face, Box(46, y + 19, w - 54, 19)),
            _words(said, 8, y + 39, w - 16, LINE * count + 1),
        ]
        y += height
    shapes += [parts.stand_in_footer(w, h - 2)] * stand_in
    # Within the edge, where the scissors go.
    regalia = Group((parts.regalia(w - 8, card.rarity, low=True),), 4, 5)
    return Picture(w, h, (*shapes, regalia))
