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
    Text,
    art,
    faces,
)
from tabletop.api import colors as c

from ..content import KILLER, Character
from ..view import View
from . import names, shelves, tokens
from .details import Details, note
from .places import FIGURES_Y, MARKS_TOP, NAME_HEIGHT, corner

SWITCH: Final = "overlay switch"
OVERLAY: Final = "overlay"
# Below this chance, a room is shown as a long shot.
_LONG_SHOT: Final = 0.03
_MARK_WIDTH: Final = 41
_EXPLANATION: Final = Detail(
    "Where could they be?",
    (
        Note("", "Worked out from public events alone, so both sides can see the same."),
        Note("A letter and a number", "An estimate of that survivor's chance of being in the room."),
        Note(
            "A hollow dot",
            "A long shot: it may take an item, such as Adrenaline. With no mark, they cannot be there.",
        ),
        Note("A red question mark", "A room that a killer in stealth could have reached."),
    ),
)


def annotations(view: View, near: int, notes: Mapping[str, str], details: Details) -> Annotations:
    if view.phase in ("team", "attack") or view.ending:
        return Annotations()
    on = bool(notes.get(OVERLAY))
    pieces = [Piece(SWITCH, _switch(on, _question(view, near)), 742, 125, z=4, detail=_EXPLANATION)]
    jots = [
        Jot(Click(SWITCH), OVERLAY, "" if on else "on", title=f"{'Hide' if on else 'Show'} the likely rooms")
    ]
    if on:
        pieces += _overlay(view, details)
    if shelves.shows_hand(view, near):
        for place, survivor in enumerate(view.team):
            name = f"pin:{survivor.id}"
            character = details.content.survivors[survivor.id]
            pieces += _pin(view, survivor.id, place, character, notes.get(name, ""))
            jots += [
                Jot(
                    Drag(name, names.room(room)),
                    name,
                    room,
                    title=f"Pin {character.name} in {details.place(view, room)}",
                )
                for room in view.board.rooms
                if room != notes.get(name)
            ]
            if notes.get(name):
                jots.append(
                    Jot(
                        Drag(name, names.panel(survivor.id)),
                        name,
                        "",
                        "Unpin",
                        title=f"Unpin {character.name}",
                    )
                )
    return Annotations(tuple(pieces), tuple(jots))


def _pin(view: View, who: str, place: int, character: Character, room: str) -> Iterator[Piece]:
    name, left, top = f"pin:{who}", shelves.quarry_left(place), shelves.TOP + 112
    x, y = left + 13, top + 7.0
    pinned = room in view.board.rooms
    if pinned:
        x, y = corner(view.board, room)
        x, y = x + 2 + place * 14, y + FIGURES_Y - 12
    advice = "Move it back to their panel to unpin it." if pinned else "Move it to where you think they are."
    detail = note(f"{character.name}'s pin", f"{advice} Only you can see it.")
    yield Piece(name, tokens.pin(who, character), x, y, z=9 + place / 100, detail=detail)
    yield Piece(f"caption of {name}", _caption(room if pinned else ""), left + 6, top, z=2)


@faces.cached
def _caption(room: str) -> Picture:
    words = (
        Text(f"Pinned in {room}", 0, 0, 98, 40)
        if room
        else Text("Pin your guess", 32, 0, 64, 40, color=c.MUTED)
    )
    return Picture(98, 40, (words,))


def _question(view: View, near: int) -> str:
    """The survivors know where they are, so to them the same marks answer another question."""
    if near == KILLER or not view.sees_team:
        return "Where could they be?"
    return "Where is the killer?" if view.stealth else "What the killer knows"


@faces.cached
def _switch(on: bool, label: str) -> Picture:
    shapes = (
        art.panel(0, 0, 196, 28, "#1b2730"),
        Box(8, 7, 28, 14, 7, fill=c.LEGAL if on else "#4a525a"),
        Disc(29 if on else 15, 14, 8, fill=c.TEXT, stroke="#0c0c10"),
        Text(label, 44, 0, 148, 28, 13, weight=700, align="left"),
    )
    return Picture(196, 28, shapes, radius=10)


def _overlay(view: View, details: Details) -> Iterator[Piece]:
    board = view.board
    for place, (who, chances) in enumerate(view.whereabouts.items()):
        character = details.content.survivors[who]
        for room, chance in chances.items():
            x, y = corner(board, room)
            percent = min(99 if len(chances) > 1 else 100, round(chance * 100)) if chance >= _LONG_SHOT else 0
            odds = (
                f"About {percent}% likely" if 0 < percent < 100 else "Certain" if percent else "A long shot"
            )
            yield Piece(
                f"chance:{who}:{room}",
                _chance(character, percent),
                x + 1.5 + place * (_MARK_WIDTH + 1),
                y + MARKS_TOP,
                # Above the figures, which would hide the numbers.
                z=8.5,
                detail=note(f"{character.name} in {room}", f"{odds}, by what both sides have seen."),
            )
    if view.stealth:
        for room in view.killer_could_be:
            x, y = corner(board, room)
            detail = note(f"The killer in {room}", "The killer could be hiding here.")
            yield Piece(f"lurking:{room}", _LURKING, x + 2, y + NAME_HEIGHT + 1, z=8.5, detail=detail)


_LURKING: Final = Picture(
    16,
    16,
    (Disc(8, 8, 8, fill=tokens.BLOOD, stroke="#ffb3aa"), Text("?", 0, 0, 16, 16, 13, weight=800)),
    radius=8,
)


@faces.cached
def _chance(character: Character, percent: int) -> Picture:
    w, initial = _MARK_WIDTH, character.name[:1]
    if not percent:
        ring = Disc(w / 2, 8, 8, fill="#0c0c10", stroke=c.faded(character.color, 0.55))
        letter = Text(initial, 0, 0, w, 16, 12, c.faded(character.color, 0.8), 500, "heading")
        return Picture(w, 16, (ring, letter), margin=2)
    fill = c.mix("#14181c", character.color, 1 if percent >= 25 else 0.3)
    words = f"{initial} {percent}%" if percent < 100 else f"{initial} here"
    shapes = (
        Box(0, 0, w, 16, 4, fill=fill, stroke="#0c0c10" if percent >= 25 else character.color),
        Text(words, 0, 0, w, 16, 12, c.ink_on(fill), 600, "heading"),
    )
    return Picture(w, 16, shapes, margin=2)
