"""An event: its picture, its prose and its ways. While dice are rolled for it, it makes room for the tray."""

from collections.abc import Iterator, Sequence
from typing import Final

from tabletop.api import Box, Group, Linear, Picture, Piece, Shape, Text, colors, faces, lines_taken

from ..event_content import RoadEvent, card_id
from ..view import View
from . import event_words, names, pictures, places, style
from .details import Details
from .placards import Placard
from .style import ART

_STAGE: Final = places.STAGE
_COLUMN: Final = 520
_PAD: Final = 14
_GAP: Final = 8
_PROSE_TOP: Final = 62
# A way is no taller than this much more than it needs.
_MOST_SLACK: Final = 14


def needs_tray(view: View, details: Details) -> bool:
    return bool(view.way and details.content.events[view.event].ways[view.way].commit)


def pieces(view: View, details: Details) -> Iterator[Piece]:
    event, last = details.content.events[view.event], view.last_event
    ways = {key: way for key, way in event.ways.items() if view.way in ("", key)}
    prose, chosen = event_words.prose(event.text, view), ""
    if last and last.event == view.event:
        prose, ways = event_words.outcome(event.ways[last.way], last.passed, view), {}
        chosen = event_words.verdict(event.ways[last.way], last.passed)
    placards = [event_words.placard(way, view, details) for way in ways.values()]
    w = places.JOURNEY.map.w if needs_tray(view, details) else _STAGE.w
    column, placards, heights = _fitted(prose, placards, _COLUMN if w == _STAGE.w else 400)
    left = _STAGE.x + w - _PAD - column
    y = _STAGE.y + _STAGE.h - _PAD - sum(heights) - _GAP * (len(heights) - 1)
    yield Piece(
        names.SCENE, _backdrop(view.event, event.glyph, w, column), _STAGE.x, _STAGE.y, z=1, fixed=True
    )
    heading = event.name, _occasion(view, event), chosen
    words = _words(*heading, prose, 19 if ways else 24, column, y - _STAGE.y - _GAP)
    yield Piece("prose", words, left, _STAGE.y, z=2, fixed=True)
    for (key, way), placard, h in zip(ways.items(), placards, heights, strict=True):
        detail = event_words.way_detail(view.event, way, view, details)
        yield Piece(
            names.way(key),
            placard.picture(column, h),
            left,
            y,
            z=4,
            loose=not view.way,
            detail=detail,
            fixed=True,
        )
        y += h + _GAP


@faces.cached
def picture(name: str, glyph: str) -> Picture:
    """The whole drawing, for a phone."""
    return Picture(360, 240, (ART.poster(card_id(name), Box(0, 0, 360, 240), style.EVENT, glyph),), margin=0)


def _occasion(view: View, event: RoadEvent) -> str:
    return f"{'Night' if event.time == 'night' else 'Day'} {view.day}"


def _fitted(
    prose: str, placards: Sequence[Placard], usual: float
) -> tuple[float, list[Placard], list[float]]:
    """The column's width, the ways and their heights. Many words shrink, and then narrow the picture."""
    room = _STAGE.h - _PROSE_TOP - _PAD - _GAP * len(placards)
    for wider, size in ((0, 15), (0, 14), (0, 13), (120, 13), (300, 13), (380, 12)):
        w, sized = usual + wider, [placard._replace(size=size) for placard in placards]
        needs, prose_size = [placard.height(w) for placard in sized], 2 * size - 12
        left = room - 1.25 * prose_size * lines_taken(prose, w * 12 / prose_size) - 8
        if (spare := left - sum(needs)) >= 0:
            return w, sized, [need + min(_MOST_SLACK, spare // (len(needs) + 1)) for need in needs]
    return w, sized, [need * left / sum(needs) for need in needs]


@faces.cached
def _backdrop(name: str, glyph: str, w: float, column: float) -> Picture:
    h, words = _STAGE.h, w - column - _PAD
    shade = Linear(*(colors.faded(style.NIGHT, share) for share in (0, 0.2, 0.65, 1)), across=True)
    view = (
        ART.poster(card_id(name), Box(-2, -2, words + 2, h + 4), style.EVENT, glyph),
        Box(words - 100, 0, 92, h, fill=shade),
        Box(words - 9, 0, 20, h, fill=style.NIGHT),
    )
    shapes = (
        Box(0, 0, w, h, 10, fill=style.NIGHT, shadow=6),
        Group(view, clip=Box(0, 0, w, h, 10)),
        Box(0, 0, w, h, 10, stroke=colors.darker(style.ACCENT, 0.4), width=1.5),
    )
    return Picture(w, h, shapes)


@faces.cached
def _words(title: str, when: str, chosen: str, prose: str, size: int, w: float, h: float) -> Picture:
    """`chosen` is the way, once the prose tells what came of it."""
    top = _PROSE_TOP + 48 * bool(chosen)
    shapes: tuple[Shape, ...] = (
        *pictures.headline(title, style.ACCENT, 0, 6, w - 66),
        Text(when, w - 64, 18, 64, 24, 14, colors.MUTED, 600, align="right"),
        Text(chosen, 0, _PROSE_TOP, w, 48, 19, style.ACCENT, 700, align="left"),
        Text(prose, 0, top, w, h - top - 100 * bool(chosen), size, align="left"),
    )
    return Picture(w, h, shapes, margin=2)
