"""Every card's face as it is printed, and the scans that a variant puts in their place."""

import contextlib
from functools import cached_property
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote, unquote

import attrs

from tabletop.engine.rules import CardDesign, Rules
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.paths import link_out_of
from tabletop.pieces import faces
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.look import AnyLook
from tabletop.pieces.shapes import Box, Photo, Picture
from tabletop.pieces.table import Detail, Note, Piece, Table, Tray

SCANS: Final = "scans"
# A scan may be a JPEG or a PNG, and is told by its content.
_SCAN_SUFFIX: Final = ".image"


def scan_name(card_id: str) -> Path:
    """Within a variant's folder."""
    return Path(SCANS, quote(card_id, safe="") + _SCAN_SUFFIX)


def scan_file(variant: Path, card_id: str) -> Path:
    return variant / scan_name(card_id)


def scan_files(variant: Path) -> list[Path]:
    """Even those that are reached by a link out of the folder."""
    with contextlib.suppress(OSError):
        return [file for file in sorted((variant / SCANS).glob(f"*{_SCAN_SUFFIX}")) if file.is_file()]
    return []


def scans_in(variant: Path) -> dict[str, Path]:
    """By card."""
    return {unquote(file.stem): file for file in scan_files(variant) if not link_out_of(variant, file)}


class Gallery:
    def __init__(self, rules: Rules[Any, Any, Any], look: AnyLook, variant: Path | None) -> None:
        self._rules, self._look = rules, look
        self._scans = scans_in(variant) if variant else {}

    @cached_property
    def designs(self) -> dict[str, CardDesign]:
        return {design.id: design for design in self._rules.card_designs()}

    @cached_property
    def _view(self) -> Any:
        return self._rules.view(self._rules.new_state(), OMNISCIENT)

    def _drawn(self, card_id: str) -> tuple[Detail, Picture]:
        design = self.designs.get(card_id) or CardDesign(card_id, card_id, "", "", 1, {}, ())
        detail = self._look.card(card_id, self._view) or Detail(design.name, (Note("", design.text),))
        return detail, detail.picture or self._plain(design)

    def _plain(self, design: CardDesign) -> Picture:
        drawing = Drawings(self._look.folder).get(design.id)
        return faces.card(faces.CardFace(design.name, design.kind.capitalize(), design.text, drawing=drawing))

    def card(self, card_id: str) -> Detail:
        """It always has a picture."""
        detail, picture = self._drawn(card_id)
        return attrs.evolve(detail, picture=self._scan_for(card_id, picture))

    def _scan_for(self, card_id: str, face: Picture) -> Picture:
        if file := self._scans.get(card_id):
            with contextlib.suppress(OSError):
                box = Box(0, 0, face.w, face.h, face.radius)
                return faces.photo_card(Photo(str(file), box, file.stat().st_mtime_ns))
        return face

    @cached_property
    def _scanned(self) -> dict[str | Picture, Picture]:
        """Each scan, by its card's title and by the face that it replaces."""
        found: dict[str | Picture, Picture] = {}
        for card_id in self._scans.keys() & self.designs.keys():
            detail, drawn = self._drawn(card_id)
            found[detail.title] = found[drawn] = self._scan_for(card_id, drawn)
            found |= {face: self._scan_for(card_id, face) for face in self._look.table_faces(card_id)}
        return found

    def scanned(self, picture: Picture) -> Picture:
        return self._scanned.get(picture, picture) if self._scans else picture

    def dress(self, table: Table) -> Table:
        """A face that shows something of the game, such as a changed cost, stays until it is enlarged."""
        if not self._scans:
            return table
        return attrs.evolve(
            table, pieces=tuple(map(self.dress_piece, table.pieces)), tray=self._tray(table.tray)
        )

    def _tray(self, tray: Tray | None) -> Tray | None:
        return tray and Tray(tray.title, tuple(map(self.dress_piece, tray.pieces)))

    def dress_piece(self, piece: Piece) -> Piece:
        detail = piece.detail
        if detail and detail.title in self._scanned:
            detail = attrs.evolve(detail, picture=self._scanned[detail.title])
        return attrs.evolve(
            piece, picture=self.scanned(piece.picture), detail=detail, contents=self._tray(piece.contents)
        )
