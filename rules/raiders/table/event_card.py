"""An event as a card, for the editor and for printing."""

from typing import Final

from tabletop.api import Box, Detail, Note, Picture, Shape, Text, art, colors

from ..event_content import card_id
from ..events import wording
from . import style
from .details import Details
from .style import ART

_WIDTH: Final = 360
_HEIGHT: Final = 504
_WAYS_TOP: Final = 280


def detail(name: str, details: Details) -> Detail:
    content, w, h = details.content, _WIDTH, _HEIGHT
    event = content.events[name]
    ways = [Note(way.label, str(wording.terms(content, way))) for way in event.ways.values()]
    shapes: list[Shape] = [
        art.frame(w, h, style.EVENT, 18),
        Text(event.name, 14, 4, w - 28, 36, 26, weight=600, typeface="heading"),
        ART.poster(card_id(name), Box(10, 42, w - 20, 132, 6), style.EVENT, event.glyph),
        art.paper(10, 178, w - 20, h - 188),
        Text(event.text, 18, 180, w - 36, _WAYS_TOP - 182, 14, colors.INK, align="left", smallest=9),
    ]
    step = (h - 12 - _WAYS_TOP) / len(ways)
    for place, way in enumerate(ways):
        y = _WAYS_TOP + step * place
        shapes += [
            art.line((18, y), (w - 18, y), "#8a6a3c"),
            Text(way.heading, 18, y + 2, w - 36, 19, 14, colors.INK, 700, align="left"),
            Text(way.text, 18, y + 20, w - 36, step - 21, 14, colors.INK, align="left", smallest=9),
        ]
    notes = (
        Note("", event.text),
        *ways,
        Note("When", wording.occasion(content, event)),
        details.event_source(name),
    )
    return Detail(event.name, notes, Picture(w, h, tuple(shapes), radius=18))
