"""The events of a finished journey, as pages to look back on."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import Box, Exhibit, Group, History, Picture, Pill, Text, art, colors

from ..event_content import card_id
from ..view import View
from . import event_words, style
from .details import Details
from .style import ART

_COLUMNS: Final = 2
_ROWS: Final = 3
_WIDTH: Final = 480
_HEIGHT: Final = 143


def pages(history: History[View], details: Details) -> Iterator[Exhibit]:
    views = [
        history.view_after(place) for place, event in enumerate(history.events) if event.kind == "resolved"
    ]
    for start in range(0, len(views), _COLUMNS * _ROWS):
        page = views[start : start + _COLUMNS * _ROWS]
        entries = (
            Group((_entry(view, details),), _WIDTH * (place // _ROWS), _HEIGHT * (place % _ROWS))
            for place, view in enumerate(page)
        )
        label = f"Events from day {page[0].day}" if len(views) > len(page) else "Events"
        yield Exhibit(label, Picture(_WIDTH * _COLUMNS, _HEIGHT * _ROWS, tuple(entries)))


def _entry(view: View, details: Details) -> Group:
    last, w, h = view.last_event, _WIDTH - 8, _HEIGHT - 8
    assert last is not None
    event = details.content.events[last.event]
    way = event.ways[last.way]
    shapes = (
        art.panel(0, 0, w, h, "#2a1d16"),
        ART.poster(card_id(last.event), Box(4, 4, 150, h - 8, 7), style.EVENT, event.glyph),
        Pill(f"Day {last.day}", 9, h - 19, align="left", size=14, h=22),
        Text(event.name, 164, 3, w - 172, 27, 19, weight=600, typeface="heading", align="left"),
        Text(
            event_words.verdict(way, last.passed), 164, 30, w - 172, 20, 15, style.ACCENT, 700, align="left"
        ),
        Text(
            event_words.outcome(way, last.passed, view),
            164,
            51,
            w - 172,
            h - 54,
            15,
            colors.TEXT,
            align="left",
        ),
    )
    return Group(shapes)
