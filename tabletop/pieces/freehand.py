"""How a decision with no listed options is answered: anything may be dragged anywhere."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from tabletop.engine.decisions import Key
from tabletop.pieces.shapes import Point


class Command(NamedTuple):
    """An entry of a piece's menu, or of the table's."""

    # A slash puts it in a submenu. With no label, it is only for the keyboard.
    label: str
    key: tuple[Key, ...]
    # A digit, or the id of one of the free table's keys, such as `flip`. Its first name, `Flip`, works too.
    shortcut: str = ""
    # What to ask for first. The answer goes on the end of the key.
    asks: Literal["", "text", "image"] = ""
    question: str = ""
    suggestion: str = ""


class Carry(NamedTuple):
    """What a drag holds."""

    pieces: tuple[str, ...]
    # Only the top card of a pile comes away.
    top: bool = False


class Landing(NamedTuple):
    key: Key
    # The piece that it lands on, or else where the middle of the first piece ends up.
    onto: str
    at: Point


class Freehand(Protocol):
    def carry(self, piece: str, selected: Sequence[str], *, whole: bool) -> Carry | str:
        """What dragging a piece picks up, or why it cannot be moved."""

    def landing(self, carry: Carry, at: Point, under: Sequence[str], *, face_down: bool) -> Landing | None:
        """What letting go does, with the middle of the first piece at a point."""

    def commands(self, pieces: Sequence[str], at: Point) -> Sequence[Command]:
        """For some pieces, or with none, for the table. A double-click runs the first."""
