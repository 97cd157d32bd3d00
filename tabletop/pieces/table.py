"""What a seat sees: pieces, where they lie, and the story so far."""

from collections.abc import Iterator

import attrs

from tabletop.pieces.outline import Outline
from tabletop.pieces.shapes import Box, Picture


@attrs.frozen
class Note:
    heading: str
    text: str
    # What to look up in the rules, if not the heading.
    terms: tuple[str, ...] = ()


@attrs.frozen
class Detail:
    """What hovering over a piece shows."""

    title: str
    notes: tuple[Note, ...] = ()
    # Shown enlarged beside the notes.
    picture: Picture | None = None


@attrs.frozen
class Piece:
    """A card, token, die, pile, board or zone. The scene animates whatever keeps its id."""

    id: str
    picture: Picture
    # The top left corner.
    x: float
    y: float
    z: float = attrs.field(default=0, kw_only=True)
    angle: float = attrs.field(default=0, kw_only=True)
    scale: float = attrs.field(default=1, kw_only=True)
    # Further names by which a move may refer to it. Interchangeable pieces share one.
    tags: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    detail: Detail | None = attrs.field(default=None, kw_only=True)
    # What opens when a pile is clicked.
    contents: "Tray | None" = attrs.field(default=None, kw_only=True)
    # The ids of the pieces that it glides from when it appears, and into when it goes.
    origin: str | None = attrs.field(default=None, kw_only=True)
    fate: str | None = attrs.field(default=None, kw_only=True)
    # What comes away when it is dragged, if not the piece itself: a pile's top card, say.
    carried: Picture | None = attrs.field(default=None, kw_only=True)
    # Dragging it draws an arrow, and leaves it where it is.
    aims: bool = attrs.field(default=False, kw_only=True)
    # It tumbles as it appears.
    rolled: bool = attrs.field(default=False, kw_only=True)
    # What flashes by while it tumbles, so that its own face is seen only as it comes to rest.
    other_faces: tuple[Picture, ...] = attrs.field(default=(), kw_only=True)
    # Which side is up, in any word. When that changes, or the piece comes from its `origin`, it turns over.
    side: str = attrs.field(default="", kw_only=True)
    # It can be picked up even when no move uses it, like a card in hand. It is grey while it is refused.
    loose: bool = attrs.field(default=False, kw_only=True)
    # It is part of the board, and is simply in its new place. Gliding a whole map makes slow frames.
    fixed: bool = attrs.field(default=False, kw_only=True)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.tags)

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.picture.w * self.scale / 2, self.y + self.picture.h * self.scale / 2


@attrs.frozen
class Tray:
    """Pieces spread out above the table, to look through or choose from. The scene arranges them."""

    title: str
    pieces: tuple[Piece, ...]


@attrs.frozen
class Table:
    pieces: tuple[Piece, ...]
    backdrop: Picture
    # A line for the top bar, such as the round and turn.
    status: str = ""
    phases: tuple[str, ...] = ()
    phase: int = 0
    # Changes with each turn. "Pass for the rest of this turn" expires when it does.
    turn: int = 0
    tray: Tray | None = None
    # Where to say who plays a seat: its number, and the label's right-hand middle.
    nameplates: tuple[tuple[int, float, float], ...] = ()
    # Where a move's forecast is shown, if not beside its target.
    forecast_area: Box | None = None
    # If the viewer sees little but card backs on the shelf, a few words that can stand for it, such as
    # "4 cards in hand". The shared board then gives the shelf's room to the table.
    shelf_in_brief: str = attrs.field(default="", kw_only=True)
    # The app fills this in for a phone, from `Look.outline`.
    outline: Outline | None = attrs.field(default=None, kw_only=True)

    def all_pieces(self) -> Iterator[Piece]:
        yield from self.pieces
        if self.tray:
            yield from self.tray.pieces

    def named(self, name: str) -> list[Piece]:
        return [piece for piece in self.all_pieces() if name in piece.names]


@attrs.frozen
class Floater:
    """A few characters that drift up from a piece, such as damage."""

    piece: str
    text: str
    color: str
    # It is small, and stays on the middle of its piece until it fades, so that it covers nothing nearby.
    stays: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen
class Lunge:
    """A piece darts at another, which shudders, and comes back. Both are named by id."""

    piece: str
    at: str


@attrs.frozen
class Narration:
    """How an event is told, in the log and on the table."""

    # With no title, the event is shown on the table but left out of the log.
    title: str = ""
    text: str = ""
    glyph: str = "circle-small"
    color: str = "#b9b4a8"
    # A heading in the log, such as a new turn.
    heading: bool = False
    # A card to hold up for the other seats to read.
    spotlight: Picture | None = None
    floaters: tuple[Floater, ...] = ()
    # How long the table rests on it, in seconds at normal speed.
    seconds: float = 0.35
    # The heading on the rules page that explains it, as `#id` or in words. By default, from `Look.sections`.
    rule: str = ""
    lunges: tuple[Lunge, ...] = ()


# The table is this big, with the prompt bar across it. Below the bar is the near seat's shelf.
WIDTH = 1180
HEIGHT = 728
PROMPT_TOP = 518
PROMPT_HEIGHT = 42
