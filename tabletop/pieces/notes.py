"""What a player notes down for themselves, such as a guess or a switch. It is no part of the rules."""

import attrs

from tabletop.pieces.gestures import Click, Drag
from tabletop.pieces.table import Piece


@attrs.frozen
class Jot:
    """A gesture that sets one of the viewer's notes. An empty value clears it."""

    gesture: Click | Drag
    name: str
    value: str
    hint: str = ""
    # What a phone calls it, such as "Pin Anna in the Kitchen".
    title: str = attrs.field(default="", kw_only=True)


@attrs.frozen
class Annotations:
    """The pieces that show a viewer's notes, and the ways to change them."""

    pieces: tuple[Piece, ...] = ()
    jots: tuple[Jot, ...] = ()
