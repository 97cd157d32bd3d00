"""The film of encounters: the one being played, large, and the whole route as a strip."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

import attrs

from tabletop.api import Box, Disc, Glyph, Linear, Picture, Piece, Pill, Shape, Text, art, colors, counted

from ..content import Encounter
from ..view import View
from . import forces, names, pictures
from .details import Details
from .plan import LEFT, RIGHT, Plan
from .style import ART, IVORY, cached

HEIGHT: Final = 200
BAND_LEFT: Final = 262
SCENE_WIDTH: Final = 460
# While cards are drafted in the middle of the table, the encounter stands aside.
ASIDE_WIDTH: Final = 330
STRIP_WIDTH: Final = 136
FRAME_SIZE: Final = (112, 30)
_CELLULOID: Final = Linear("#1b1613", "#0e0b09")
_HOLE: Final = "#6f6a45"


@cached
def _band() -> Picture:
    w, h = RIGHT - BAND_LEFT, HEIGHT
    holes = (Box(x, y, 9, 6, 1.5, fill=_HOLE) for x in range(8, w - 10, 17) for y in (3, h - 9))
    return Picture(w, h, (Box(0, 0, w, h, 3, fill=_CELLULOID, shadow=7), *holes))


@cached
def _strip() -> Picture:
    w, h = STRIP_WIDTH, HEIGHT
    holes = (Box(x, y, 5, 8, 1.5, fill=_HOLE) for y in range(5, h - 8, 14) for x in (3.5, w - 8.5))
    return Picture(w, h, (Box(0, 0, w, h, 3, fill=_CELLULOID, shadow=7), *holes))


@cached
def frame(name: str, place: Encounter | None, number: int, when: str) -> Picture:
    """One frame of the strip, which is "past", "now" or "ahead". With no place, it is still face down."""
    w, h = FRAME_SIZE
    area, drawing = Box(0, 0, w, h, 3), ART.get(name)
    shapes: list[Shape] = [attrs.evolve(area, fill=colors.darker(place.color, 0.3) if place else "#22301f")]
    if drawing:
        shapes.append(drawing.at(area, grey=when == "past"))
    shapes.append(attrs.evolve(area, fill=Linear("#000000d0", "#00000090", "#00000020", across=True)))
    ink = colors.CURRENT if when == "now" else colors.TEXT if place else colors.MUTED
    title = f"{number}  {place.name if place else 'Unknown'}"
    shapes.append(
        Text(title, 5, 0, w - (22 if when == "past" else 8), h, 14, ink, 500, "heading", "left", True)
    )
    if when == "past":
        shapes.append(art.coin(w - 9, h / 2 - 1, 7, "#4d7d4a", glyph="check-bold"))
    if when == "now":
        shapes.append(attrs.evolve(area, stroke=colors.CURRENT, width=1.8))
    return Picture(w, h, tuple(shapes), radius=3, margin=2)


def _skull_places(count: int, w: float) -> list[tuple[float, float]]:
    """Their centres. Too many for one row zigzag."""
    step = min(34, (min(w, 262) - 58) / max(1, count - 1))
    rise = 22 if step < 28 else 0
    return [(28 + place * step, HEIGHT - 23 - rise * (place % 2)) for place in range(count)]


@cached
def scene(name: str, place: Encounter, w: float) -> Picture:
    h = HEIGHT
    area = Box(0, 0, w, h, 6)
    shapes: list[Shape] = [
        attrs.evolve(area, fill=colors.INK, shadow=8),
        ART.poster(name, area, place.color, place.glyph),
        Box(0, 0, w, 50, 6, fill=Linear("#000000b0", "#00000000")),
        Box(0, h - 62, w, 62, 6, fill=Linear("#00000000", "#000000a8", "#000000d8")),
        Text(place.name.upper(), 12, 3, min(w - 24, 300), 36, 27, colors.WHITE, 600, "heading", "left", True),
        attrs.evolve(area, stroke=Linear("#ffe7a8", "#a87a24"), width=2.5),
    ]
    if place.text:
        shapes.append(art.paper(10, h - 76, w - 20, 30))
        shapes.append(Text(place.text, 14, h - 76, w - 28, 30, 15, colors.INK, 600))
    for x, y in _skull_places(place.skulls, w):
        shapes.append(Disc(x, y, 14, fill="#00000070", stroke="#d9c9a0", width=1.2, dashed=True))
        shapes.append(Glyph("skull", x, y, 17, fill=colors.faded(IVORY, 0.75)))
    return Picture(w, h, tuple(shapes), radius=6)


@cached
def goal(skulls_left: int, over: bool) -> Picture:
    """How far the encounter is from its end."""
    if over or not skulls_left:
        return Picture(
            0, 0, (Pill("Cleared", 0, 0, colors.CURRENT, colors.INK, None, "check-bold", "right"),), margin=90
        )
    shapes = (
        Text(
            f"Ends after {counted(skulls_left, 'more kill')}",
            0,
            0,
            186,
            20,
            14,
            colors.CURRENT,
            700,
            align="right",
            shadow=True,
        ),
        Text("or once no warrior is exposed", 0, 19, 186, 15, align="right", shadow=True),
    )
    return Picture(186, 34, shapes, margin=3)


def film(view: View, plan: Plan, details: Details) -> Iterator[Piece]:
    top = plan.film_top
    yield Piece("film", _strip(), LEFT, top, z=1, tags=(names.FRONT,))
    yield Piece("film band", _band(), BAND_LEFT, top, z=1, tags=(names.FRONT,))
    step = FRAME_SIZE[1] + 2.6
    first = top + (HEIGHT - step * len(view.route) + 2.6) / 2
    for stage, name in enumerate(view.route):
        place = details.content.encounters.get(name)
        when = "past" if stage < view.stage else "now" if stage == view.stage else "ahead"
        yield Piece(
            f"frame:{stage}",
            frame(name, place, stage + 1, when),
            LEFT + 12,
            first + stage * step,
            z=2,
            detail=details.encounter(name, view.dead[stage]) if place else None,
            side="face" if place else "back",
        )
    if view.route:
        yield from _current(view, details, top)


def is_drafting(view: View) -> bool:
    return view.phase == "draft" and any(side.picks_left for side in view.sides)


def _current(view: View, details: Details, top: float) -> Iterator[Piece]:
    name, dead, aside = view.route[view.stage], view.dead[view.stage], is_drafting(view)
    left, w = (RIGHT - ASIDE_WIDTH, ASIDE_WIDTH) if aside else (BAND_LEFT, SCENE_WIDTH)
    detail, own_frame = details.encounter(name, dead), f"frame:{view.stage}"
    yield Piece(
        f"encounter:{view.stage}",
        scene(name, view.encounter, w),
        left,
        top,
        z=3,
        tags=(names.ENCOUNTER,),
        detail=detail,
        origin=own_frame,
        fate=own_frame,
    )
    if not aside:
        picture = goal(view.skulls_left, view.phase == "reset")
        y = top + HEIGHT - 23 - picture.h / 2
        yield Piece("goal", picture, left + w - 10 - picture.w, y, z=4, detail=detail)
    numbers = Counter(tribe for bodies in view.dead[: view.stage] for tribe in bodies)
    spots = _skull_places(view.encounter.skulls, w)
    for place, tribe in enumerate(dead):
        # Kills beyond the last skull pile up on it.
        x, y = spots[min(place, len(spots) - 1)]
        x += 8 * max(0, place + 1 - len(spots))
        yield Piece(
            forces.warrior_id(tribe, numbers[tribe]),
            pictures.warrior(details.content.tribes[tribe]),
            left + x - 15,
            top + y - 16,
            z=7 + x / 1000,
            tags=(names.dead(tribe),),
            origin=names.banner(tribe),
            fate=own_frame,
        )
        numbers[tribe] += 1
