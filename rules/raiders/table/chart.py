"""The map, and what stands on it."""

from collections.abc import Iterator

import attrs

from tabletop.api import Picture, Piece, Pill, arrange, colors, faces, hexes

from ..content import drawing_of
from ..view import View
from . import costs, names, pictures, places, storm, style
from .details import Details
from .sheet import Sheet


@faces.cached
def _status(status: str, w: float) -> Picture:
    fill = style.BLOOD if status in ("active", "hunting") else "#4a3a2c"
    return Picture(w, 22, (Pill(f"Raiders: {style.STATUSES[status][0]}", w / 2, 11, fill, glyph="skull"),))


def _within_reach(piece: Piece, direction: str, crowded: bool) -> Piece:
    """Neighbours are often of one terrain, and a hint or a review has to tell them apart."""
    assert piece.detail
    detail = attrs.evolve(piece.detail, title=f"{piece.detail.title} to the {direction}")
    # The only hint that a hex gets is what the step would cost.
    picture = attrs.evolve(piece.picture, hint_y=-12 if crowded else piece.picture.hint_y, hint_warns=True)
    return attrs.evolve(piece, detail=detail, picture=picture)


class Chart:
    def __init__(self, details: Details) -> None:
        self._details, self._content = details, details.content
        self._sheets = {
            each: Sheet(self._content, each.map, each.west) for each in (places.JOURNEY, places.ENCOUNTER)
        }
        # A hex changes seldom, so they are all kept until something about one does.
        self._cells: tuple[object, tuple[Piece, ...]] = (None, ())

    def _sheet(self, view: View) -> Sheet:
        return self._sheets[places.of(view)]

    def land(self, view: View, storm_near: float | None = None) -> Iterator[Piece]:
        if not view.at:
            return
        sheet = self._sheet(view)
        yield Piece("table", sheet.picture(view.land, storm_near), sheet.area.x, sheet.area.y, fixed=True)
        facts = sheet, view.land, view.scavenged, view.signalled, view.masts_wanted, view.items
        if self._cells[0] != facts:
            self._cells = facts, tuple(self._cell(cell, view) for cell in self._content.grid.cells)
        ways = dict(zip(self._content.grid.around[view.at], hexes.DIRECTIONS, strict=True))
        for cell, piece in zip(self._content.grid.cells, self._cells[1], strict=True):
            yield _within_reach(piece, ways[cell], costs.is_crowded(view, cell)) if cell in ways else piece

    def pieces(self, view: View) -> Iterator[Piece]:
        if view.at:
            yield from self.land(view, storm.nearness(view))
            if not (view.encounter or view.ending):
                area = places.JOURNEY.map
                yield storm.sign(view, area.x + 32, area.y + area.h / 2)
            yield self._sheet(view).route(view.route)
            yield from self._figures(view)
            yield from self.pursuit(view, view.at, "raiders' step")
            if (commit := view.commit) and commit.target in self._content.grid.neighbours[view.at]:
                yield self._arrow("climb", view, view.at, commit.target, 0.85, style.TEAL)

    def _figures(self, view: View) -> Iterator[Piece]:
        band, sheet, detail = view.band, self._sheet(view), self._details.band(view)
        radius, (x, y) = 18 if view.encounter else 21, sheet.plan.centre(view.at)
        shift = 0.9 * radius * (band.at == view.at)
        traveller = pictures.figure(drawing_of(view.traveller), "hiking", style.TEAL, radius)
        yield Piece(names.FIGURE, traveller, x - radius - shift, y - radius, z=8)
        if band.at:
            (x, y), inactive = sheet.plan.centre(band.at), band.status == "inactive"
            leader = next(iter(band.hp), "band")
            color = "#6b5f58" if inactive else style.RAIDER
            token = pictures.figure(leader, "skull", color, radius, "sleep" if inactive else "skull")
            yield Piece(names.TOKEN, token, x - radius + shift, y - radius, z=7, detail=detail)
        # It makes way for the raiders' portraits.
        alone = view.encounter or band.status == "unseen"
        w, middle = (156, sheet.area.w / 2) if alone else (136, 224)
        yield Piece(
            "status",
            _status(band.status, w),
            sheet.area.x + middle - w / 2,
            sheet.area.y + 13,
            z=2,
            detail=detail,
        )

    def pursuit(self, view: View, prey: str, name: str, color: str = colors.INK) -> tuple[Piece, ...]:
        """An arrow for tonight's step, if the raiders would take one with the traveller on this hex."""
        start, step = view.band.at, view.raiders_step(prey)
        if view.encounter or view.ending or step in ("", start):
            return ()
        return (self._arrow(name, view, start, step, 0.8 if step == prey else 1, color),)

    def _arrow(self, name: str, view: View, start: str, end: str, reach: float, color: str) -> Piece:
        """It starts clear of a portrait, and `reach` is the share of the way that it goes."""
        (left, top), (right, bottom) = map(self._sheet(view).plan.centre, (start, end))
        tail, tip = ((left + (right - left) * share, top + (bottom - top) * share) for share in (0.3, reach))
        return arrange.pointer(name, tail, tip, color, 5, z=9)

    def _cell(self, cell: str, view: View) -> Piece:
        sheet = self._sheet(view)
        piece = sheet.plan.piece(names.cell(cell), cell, sheet.sign(cell, view))
        return attrs.evolve(piece, detail=self._details.cell(cell, view), fixed=True)
