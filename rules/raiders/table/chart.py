"""The map, and what stands on it."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Final

import attrs

from tabletop.api import (
    Box,
    Disc,
    Group,
    Linear,
    Path,
    Picture,
    Piece,
    Pill,
    Shape,
    Text,
    arrange,
    art,
    colors,
    faces,
    hexes,
)

from ..state import Land
from ..view import View
from . import names, signs, style
from .details import Details

LEFT: Final = 8
TOP: Final = 6
WIDTH: Final = 530
HEIGHT: Final = 506


class Chart:
    def __init__(self, details: Details) -> None:
        self._details, self._content = details, details.content
        self._plan = hexes.Layout.fitted(self._content.grid, LEFT + 13, TOP + 36, WIDTH - 26, HEIGHT - 100)
        self._sheet = lru_cache(maxsize=4)(self._draw_sheet)
        # A hex changes seldom, so they are all kept until something about one does.
        self._cells: tuple[object, tuple[Piece, ...]] = (None, ())

    def pieces(self, view: View) -> Iterator[Piece]:
        if not view.at:
            return
        yield Piece("table", self._sheet(view.land), LEFT, TOP)
        facts = view.land, view.scavenged, view.signalled, view.masts_wanted, view.items
        if self._cells[0] != facts:
            self._cells = facts, tuple(self._cell(cell, view) for cell in self._content.grid.cells)
        yield from self._cells[1]
        yield self._route(view.route)
        yield from self._figures(view)
        yield from self.pursuit(view, view.at, "raiders' step")

    def _figures(self, view: View) -> Iterator[Piece]:
        band, (x, y) = view.band, self._plan.centre(view.at)
        shift = 10 * (band.at == view.at)
        yield Piece(names.FIGURE, faces.token(style.TEAL, "hiking", radius=16), x - 16 - shift, y - 17, z=8)
        if band.at:
            (x, y), inactive = self._plan.centre(band.at), band.status == "inactive"
            token = faces.token(
                "#6b5f58" if inactive else "#b3221a", "sleep" if inactive else "skull", radius=15
            )
            detail = self._details.band(view)
            yield Piece(names.TOKEN, token, x - 15 + shift, y - 16, z=7, tags=(names.RAIDERS,), detail=detail)
        label = f"Raiders: {style.STATUSES[band.status][0]}"
        fill = style.BLOOD if band.status in ("active", "hunting") else "#4a3a2c"
        status = Picture(156, 20, (Pill(label, 156, 10, fill, glyph="skull", align="right"),))
        yield Piece(
            "status", status, LEFT + WIDTH - 168, TOP + HEIGHT - 31, z=2, detail=self._details.band(view)
        )

    def pursuit(self, view: View, prey: str, name: str, color: str = "#e0382c") -> tuple[Piece, ...]:
        """An arrow for tonight's step, if the raiders would take one with the traveller on this hex."""
        start, step = view.band.at, view.raiders_step(prey)
        if view.encounter or view.ending or step in ("", start):
            return ()
        (left, top), (right, bottom) = self._plan.centre(start), self._plan.centre(step)
        tail = left + (right - left) * 0.3, top + (bottom - top) * 0.3
        return (arrange.pointer(name, tail, (right, bottom), color, 5, z=6),)

    def _route(self, route: tuple[str, ...]) -> Piece:
        points = tuple((x - LEFT, y - TOP) for x, y in map(self._plan.centre, route))
        shapes = (
            Path(points, closed=False, stroke="#fffaf0cc", width=5),
            Path(points, closed=False, stroke="#14627a", width=2.6, dashed=True),
            *(Disc(x, y, 3.5, fill="#14627a", stroke="#fffaf0", width=1.4) for x, y in points[:1]),
        )
        return Piece("route", Picture(WIDTH, HEIGHT, shapes, margin=0), LEFT, TOP, z=0.5)

    def _cell(self, cell: str, view: View) -> Piece:
        shape: Shape
        if cell == view.land.haven:
            shape = signs.haven(bool(view.masts_wanted))
        elif cell in view.land.masts:
            shape = signs.mast(cell in view.signalled)
        else:
            shape = signs.terrain(view.terrain(cell), cell in view.scavenged)
        return attrs.evolve(
            self._plan.piece(names.cell(cell), cell, shape), detail=self._details.cell(cell, view)
        )

    def _draw_sheet(self, land: Land) -> Picture:
        content, plan, grid = self._content, self._plan, self._content.grid
        ground: list[Shape] = []
        for cell, region, kind in zip(grid.cells, land.regions, land.terrains, strict=True):
            color = colors.darker(content.regions[region].color, Random(cell).uniform(0, 0.07))
            if content.terrains[kind].impassable:
                color = colors.mix(color, "#1c110b", 0.8)
            elif cell in land.territory:
                color = colors.mix(color, "#b8321f", 0.3)
            fill = Linear(colors.lighter(color, 0.12), colors.darker(color, 0.06))
            ground.append(Path(plan.corners(cell), fill=fill, stroke=colors.darker(color, 0.3), width=0.8))
        ground += [self._hatching(cell) for cell in land.territory]
        ground += [art.line(*edge, "#a51c12", 2.4) for edge in plan.border(land.territory)]
        for name in content.regions:
            cells = {
                cell: None for cell, region in zip(grid.cells, land.regions, strict=True) if region == name
            }
            ground += [art.line(*edge, style.SEPIA, 2.8) for edge in plan.border(cells)]
        shapes = (
            Box(0, 0, WIDTH, HEIGHT, 8, fill=Linear("#f3e3bc", "#dfc48c"), shadow=8, clouds=0.25, grain=0.1),
            Box(5, 5, WIDTH - 10, HEIGHT - 10, 5, stroke="#8a6a3c"),
            Group(tuple(ground), -LEFT, -TOP),
            *self._banners(land),
            *_legend(self._details.is_stand_in("map", "columns")),
        )
        return Picture(WIDTH, HEIGHT, shapes)

    def _hatching(self, cell: str) -> Group:
        (x, y), reach = self._plan.centre(cell), self._plan.radius
        stripes = (
            art.line((x + at - reach, y + reach), (x + at + reach, y - reach), "#8c181044", 2)
            for at in range(-48, 49, 12)
        )
        return Group(tuple(stripes), clip=Path(self._plan.corners(cell)))

    def _banners(self, land: Land) -> Iterator[Shape]:
        """Each Region holds a corner, and is named there."""
        grid = self._content.grid
        for right, bottom in ((0, 0), (1, 0), (0, 1), (1, 1)):
            region = self._content.regions[land.regions[grid.index[grid.at(right, bottom)]]]
            x, y = 16 + right * (WIDTH - 172), 11 + bottom * (HEIGHT - 72)
            ribbon = (
                (x, y),
                (x + 140, y),
                (x + 133, y + 11),
                (x + 140, y + 22),
                (x, y + 22),
                (x + 7, y + 11),
            )
            yield Path(ribbon, fill=colors.lighter(region.color, 0.45), stroke=style.SEPIA)
            yield Text(region.name.upper(), x + 9, y, 122, 22, 14, colors.INK, 600, "heading")


def _legend(stand_in: bool) -> Iterator[Shape]:
    y = HEIGHT - 21
    yield Path(art.ring(24, y, 9, 6), fill="#c8654a", stroke="#a51c12", width=2)
    yield art.line((124, y), (142, y), style.SEPIA, 3)
    labels = [("Territory", 38, 80), ("Region border", 148, 96)]
    if stand_in:
        yield art.stand_in_mark(252, y)
        labels.append(("Stand-in map", 261, 96))
    yield from (
        Text(text, x, y - 9, w, 18, color=colors.INK, weight=600, align="left") for text, x, w in labels
    )
