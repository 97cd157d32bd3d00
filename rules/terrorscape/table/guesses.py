"""A player's own aids: pins, and the overlay of where the other side could be."""

from collections.abc import Iterator, Mapping
from typing import Final

from tabletop.api import (
    Annotations,
    Box,
    Click,
    Detail,
    Disc,
    Drag,
    Jot,
    Note,
    Picture,
    Piece,
    Pill,
    Text,
    art,
    faces,
)
from tabletop.api import colors as c

from ..content import Character
from ..view import View
from . import names, shelves, tokens
from .details import Details, note
from .rooms import corner
from .scenery import ROOM_HEIGHT

SWITCH: Final = "overlay switch"
OVERLAY: Final = "overlay"
# Below this chance, a room is shown as a long shot.
_LONG_SHOT: Final = 0.03
_EXPLANATION: Final = Detail(
    "Where could they be?",
    (
        Note("", "Worked out from public events alone, so both sides can see the same."),
        Note(
            "A letter and a number",
            "That survivor's chance of being in the room, in per cent. It is an estimate.",
        ),
        Note(
            "A hollow dot",
            "A long shot: it may take an item, such as Adrenaline. With no mark, they cannot be there.",
        ),
        Note("A red question mark", "A room that a killer in stealth could have reached."),
    ),
)


def annotations(view: View, near: int, notes: Mapping[str, str], details: Details) -> Annotations:
    if view.phase == "team" or view.ending:
        return Annotations()
    on = bool(notes.get(OVERLAY))
    pieces = [Piece(SWITCH, _switch(on), 742, 125, z=4, detail=_EXPLANATION)]
    jots = [Jot(Click(SWITCH), OVERLAY, "" if on else "on")]
    if on:
        pieces += _overlay(view, details)
    if shelves.shows_hand(view, near):
        for place, survivor in enumerate(view.team):
            name = f"pin:{survivor.id}"
            pieces.append(
                _pin(view, name, place, details.content.survivors[survivor.id], notes.get(name, ""))
            )
            jots += [
                Jot(Drag(name, names.room(room)), name, room)
                for room in view.board.rooms
                if room != notes.get(name)
            ]
            if notes.get(name):
                jots.append(Jot(Drag(name, names.panel(survivor.id)), name, "", "Unpin"))
    return Annotations(tuple(pieces), tuple(jots))


def _pin(view: View, name: str, place: int, character: Character, room: str) -> Piece:
    x, y = shelves.quarry_left(place) + 13, shelves.TOP + 114.0
    if room in view.board.rooms:
        x, y = corner(view.board, room)
        x, y = x - 6 + place * 19, max(1, y - 23)
    detail = note(f"{character.name}'s pin", "Drag it to where you think they are. Only you can see it.")
    return Piece(name, tokens.pin(character), x, y, z=9 + place / 100, detail=detail)


@faces.cached
def _switch(on: bool) -> Picture:
    shapes = (
        art.panel(0, 0, 196, 28, "#1b2730"),
        Box(8, 7, 28, 14, 7, fill=c.LEGAL if on else "#4a525a"),
        Disc(29 if on else 15, 14, 8, fill=c.TEXT, stroke="#0c0c10"),
        Text("Where could they be?", 44, 0, 148, 28, 13, weight=700, align="left"),
    )
    return Picture(196, 28, shapes, radius=10)


def _overlay(view: View, details: Details) -> Iterator[Piece]:
    board = view.board
    for place, (who, chances) in enumerate(view.whereabouts.items()):
        character = details.content.survivors[who]
        for room, chance in chances.items():
            x, y = corner(board, room)
            percent = min(99 if len(chances) > 1 else 100, round(chance * 100)) if chance >= _LONG_SHOT else 0
            yield Piece(
                f"chance:{who}:{room}", _chance(character, percent), x + place * 38, y + ROOM_HEIGHT - 6, z=6
            )
    if view.stealth:
        for room in view.killer_could_be:
            x, y = corner(board, room)
            yield Piece(f"lurking:{room}", _LURKING, x - 12, y + 14, z=6)


_LURKING: Final = Picture(22, 22, (Pill("?", 11, 11, tokens.BLOOD, stroke="#ffb3aa", h=22, size=14),))


@faces.cached
def _chance(character: Character, percent: int) -> Picture:
    if not percent:
        return Picture(
            36, 16, (Disc(18, 8, 3.5, fill="#0c0c10", stroke=character.color, width=1.4),), margin=2
        )
    fill = c.mix("#14181c", character.color, 1 if percent >= 25 else 0.3)
    shapes = (
        Box(0, 0, 36, 16, 8, fill=fill, stroke="#0c0c10" if percent >= 25 else character.color),
        Text(f"{character.name[:1]} {percent}", 0, 0, 36, 16, 12, c.ink_on(fill), 600, "heading"),
    )
    return Picture(36, 16, shapes, margin=2)
