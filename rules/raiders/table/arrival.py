"""The raiders' arrival, which has the table to itself until the traveller pays, fights or runs."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import (
    Box,
    Group,
    Linear,
    Picture,
    Piece,
    Pill,
    Shape,
    Text,
    arrange,
    art,
    colors,
    faces,
    quoted,
)

from ..content import Raider
from ..view import View
from . import cards, choices, names, pictures, places, style
from .arrival_words import Arrival, arrival_of
from .details import Details
from .style import ART

_STAGE: Final = places.STAGE
_VIEW_HEIGHT: Final = 336
_WORDS_WIDTH: Final = 330
_LINE_LEFT: Final = 384
_LINE_WIDTH: Final = 752
_PLATE_WIDTH: Final = 142
_PLATE_HEIGHT: Final = 62
_PLATE_TOP: Final = 262
_HORIZON: Final = "horizon"


def is_on(view: View) -> bool:
    return view.encounter == "choice" and not view.answered and not view.ending


def pieces(view: View, details: Details) -> Iterator[Piece]:
    content = details.content
    speaker = content.raiders[next(iter(view.band.hp))].name
    yield Piece(names.SCENE, _scene(arrival_of(view, content), speaker), _STAGE.x, _STAGE.y, z=1, fixed=True)
    yield arrange.zone(_HORIZON, _LINE_LEFT + _LINE_WIDTH / 2 - 30, 170, 60, 40)
    yield arrange.zone(
        names.RAIDERS, _LINE_LEFT - 4, 22, _LINE_WIDTH + 8, _PLATE_TOP + _PLATE_HEIGHT - 18, z=2
    )
    yield from _line(view, details)
    yield from cards.tribute(view, details, _LINE_LEFT, _LINE_WIDTH, _PLATE_TOP + _PLATE_HEIGHT - 12, z=5)
    demands, top = choices.demands(view, details), _STAGE.y + _VIEW_HEIGHT + 10
    w, h = (_STAGE.w - 8) / len(demands) - 8, _STAGE.y + _STAGE.h - top - 8
    for place, (key, placard) in enumerate(choices.placards(view, details).items()):
        x, detail = _STAGE.x + 8 + (w + 8) * place, choices.detail(key, demands[key], view, details)
        yield Piece(
            names.tile(key), placard.picture(w, h), x, top, z=4, loose=True, fixed=True, detail=detail
        )


def picture(view: View, details: Details) -> Picture:
    """The riders against their sky, for a phone, on which the words would be too small."""
    told, area = arrival_of(view, details.content), Box(_LINE_LEFT - 40, 6, _LINE_WIDTH + 80, _PLATE_TOP + 28)
    riders = [piece for piece in _line(view, details) if piece.id.startswith("rider:")]
    return arrange.flattened(riders, area, (ART.poster(told.drawing, area, told.color, ""),))


def _line(view: View, details: Details) -> Iterator[Piece]:
    """The first raider stands in the middle, and the others on either side by turns."""
    raiders, hp = details.content.raiders, view.band.hp
    ranks = list(raiders)
    order = [*reversed(ranks[1::2]), *ranks[::2]]
    row = arrange.spread(len(order), _PLATE_WIDTH, _LINE_LEFT, _LINE_WIDTH, 9, centered=True)
    for name, x in zip(order, row, strict=True):
        card, behind = raiders[name], ranks.index(name)
        if name in hp:
            figure = _figure(name, card, 1.22 if name == next(iter(hp)) else 1)
            left = min(x + (_PLATE_WIDTH - figure.w) / 2, _STAGE.x + _STAGE.w - figure.w)
            top = _PLATE_TOP + 34 - figure.h
            yield Piece(f"rider:{name}", figure, left, top, z=2.9 - behind / 100, origin=_HORIZON)
        plate = _plate(card, hp.get(name, 0), view.damage_of(name) if name in hp else 0)
        detail, top = details.raider(name, view), _PLATE_TOP + _PLATE_HEIGHT - plate.h
        yield Piece(names.raider(name), plate, x, top, z=6, detail=detail, fixed=True)


@faces.cached
def _scene(told: Arrival, speaker: str) -> Picture:
    w, h, room = _STAGE.w, _STAGE.h, _WORDS_WIDTH
    shade = Linear("#0c0808f0", "#0c0808e0", "#0c0808b8", "#0c080800", across=True)
    view = (
        ART.poster(told.drawing, Box(0, 0, w, _VIEW_HEIGHT), told.color, ""),
        Box(0, 0, room + 170, _VIEW_HEIGHT, fill=shade),
        Box(0, _VIEW_HEIGHT - 30, w, 32, fill=Linear(colors.faded(style.NIGHT, 0), style.NIGHT)),
    )
    shapes = (
        Box(0, 0, w, h, 10, fill=style.NIGHT, shadow=6),
        Group(view, clip=Box(0, 0, w, h, 10)),
        Box(0, 0, w, h, 10, stroke=colors.darker(told.color, 0.4), width=1.5),
        *pictures.headline(told.title, told.color, 22, 16, room),
        Text(told.text, 22, 74, room, 142, 16, align="left"),
        Text(quoted(told.speech), 22, 220, room, 76, 18, told.color, 700, align="left"),
        Text(f"says {speaker}", 22, 296, room, 20, 14, colors.MUTED, align="left"),
    )
    return Picture(w, h, shapes)


@faces.cached
def _figure(name: str, card: Raider, scale: float) -> Picture:
    """A variant's raider may have no drawing."""
    w, h, drawing = 236 * scale, 220 * scale, ART.get(name)
    if drawing is None:
        return Picture(w, h, (art.emblem(card.glyph, w / 2, h / 2, 110 * scale, card.color),), margin=0)
    cut_out = drawing.at(Box(0, 0, w, h), parts=("figure",), fade=(0.1, 0, 0.1, 0.2))
    return Picture(w, h, (cut_out,), margin=0)


@faces.cached
def _plate(card: Raider, hp: int, damage: int) -> Picture:
    """It reaches up over its raider, so that pointing at either shows the card."""
    w, h, top = _PLATE_WIDTH, _PLATE_HEIGHT, 170 if hp else 0
    shapes: list[Shape] = [
        art.frame(w, h, card.color if hp else style.DEAD),
        Text(card.name.upper(), 6, 2, w - 12, 22, 16, weight=600, typeface="heading"),
    ]
    if hp:
        figures = Text(f"{hp} HP, {damage} damage", 4, 24, w - 8, 17, 13, weight=600)
        shapes += [figures, pictures.bar(9, 43, w - 17, hp, card.hp)]
    else:
        shapes.append(Pill("Dead", w / 2, 41, color=style.BAD, glyph="grave-stone"))
    return Picture(w, top + h, (Group(tuple(shapes), 0, top),), outline=Box(0, top, w, h, 8))
