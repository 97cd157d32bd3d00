"""What events leave on the map: the outcome of the latest, and an omen for each that is still to come."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import (
    Box,
    Detail,
    Note,
    Picture,
    Piece,
    Pill,
    Text,
    arrange,
    art,
    colors,
    faces,
    lines_taken,
)

from ..event_content import card_id
from ..view import View
from . import event_words, names, pictures, places, style
from .details import Details
from .style import ART

_MAP: Final = places.JOURNEY.map
_NEWS_WIDTH: Final = 528
_OMEN_WIDTH: Final = 52
_OMEN_HEIGHT: Final = 62


def pieces(view: View, details: Details) -> Iterator[Piece]:
    if view.encounter or view.ending:
        return
    events = details.content.events
    # Down the western margin, above the storm's sign and then below it.
    above, below = view.omens[:2], view.omens[2:]
    tops = (
        *arrange.spread(len(above), _OMEN_HEIGHT, _MAP.y + 62, 140, 8),
        *arrange.spread(len(below), _OMEN_HEIGHT, _MAP.y + 304, 156, 8),
    )
    for omen, y in zip(view.omens, tops, strict=True):
        event = events[omen.event]
        picture = _omen(omen.event, event.glyph, event_words.coming(event, omen.day, view))
        detail = event_words.omen_detail(omen.event, omen.day, view, details)
        yield Piece(names.omen(omen.event), picture, _MAP.x + 6, y, z=3, detail=detail, origin=names.FIGURE)
    if (last := view.last_event) and (told := news(view, details)):
        event = events[last.event]
        notes = Note("", event_words.prose(event.text, view)), Note(event.ways[last.way].label, told)
        picture, detail = (
            _news(last.event, event.glyph, told),
            Detail(event.name, notes, pictures.event(last.event, event)),
        )
        x, y = _MAP.x + (_MAP.w - picture.w) / 2, _MAP.y + _MAP.h - picture.h - 2
        yield Piece(names.NEWS, picture, x, y, z=1.5, detail=detail)


def news(view: View, details: Details) -> str:
    """What came of today's event. A night's is still news on the morning after."""
    if (last := view.last_event) is None:
        return ""
    event = details.content.events[last.event]
    fresh = view.day == last.day or (event.time, view.day, view.phase) == ("night", last.day + 1, "travel")
    return event_words.outcome(event.ways[last.way], last.passed, view) * fresh


@faces.cached
def _omen(name: str, glyph: str, when: str) -> Picture:
    middle = _OMEN_WIDTH / 2
    shapes = (
        ART.portrait(card_id(name), glyph, style.OMEN, middle, middle - 2, middle - 1),
        Pill(when, middle, _OMEN_HEIGHT - 9, stroke=style.OMEN, h=17),
    )
    return Picture(_OMEN_WIDTH, _OMEN_HEIGHT, shapes)


@faces.cached
def _news(name: str, glyph: str, told: str) -> Picture:
    w = _NEWS_WIDTH
    h = max(40, 15 * lines_taken(told, w - 76) + 4)
    shapes = (
        # The panel alone would let the map's key show through.
        Box(0, 0, w, h, 10, fill=style.NIGHT),
        art.panel(0, 0, w, h, style.NIGHT, style.ACCENT),
        ART.poster(card_id(name), Box(3, 3, 58, h - 6, 7), style.EVENT, glyph),
        Text(told, 68, 1, w - 76, h - 2, 13, colors.TEXT, align="left"),
    )
    return Picture(w, h, shapes)
