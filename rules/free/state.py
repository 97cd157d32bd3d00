"""What lies on a free table."""

from typing import Final, Literal, NamedTuple, TypeAlias

import attrs

from tabletop.api import Card, CardSet, fields

Kind: TypeAlias = Literal["pile", "die", "counter", "token", "note"]

# The part of the table above the prompt bar.
WIDTH: Final = 1180
HEIGHT: Final = 518
MOST_THINGS: Final = 5000
MOST_FACES: Final = 1000
LONGEST_TEXT: Final = 500


class Leaf(NamedTuple):
    """A card in a pile."""

    face: str
    up: bool
    # Which back it has, which is no secret.
    deck: str


class Thing(NamedTuple):
    kind: Kind
    # Its middle.
    x: int
    y: int
    # The higher lies on top.
    z: int = 0
    angle: int = 0
    locked: bool = False
    # From the bottom up. A lone card is a pile of one.
    cards: tuple[Leaf, ...] = ()
    text: str = ""
    faces: tuple[str, ...] = ()
    # A counter's number, the place of a die's top face, or a token's colour.
    value: int = 0
    rolls: int = 0


@attrs.frozen
class Board:
    grid: Literal["none", "square", "hex"] = "none"
    # From the middle of one cell to the next.
    size: int = fields.number(20, 200, 60)
    image: str = ""
    snap: bool = False


@attrs.frozen(kw_only=True)
class Placed:
    """A thing as a game starts."""

    kind: Kind
    x: int = fields.number(0, WIDTH)
    y: int = fields.number(0, HEIGHT)
    angle: int = 0
    locked: bool = False
    # From the bottom up. The cards that lie face down are shuffled.
    cards: tuple[str, ...] = ()
    face_up: bool = False
    text: str = ""
    faces: tuple[str, ...] = attrs.field(default=(), validator=attrs.validators.max_len(MOST_FACES))
    value: int = 0


@attrs.frozen(kw_only=True)
class Content(CardSet):
    board: Board = Board()
    # Cards that it leaves out go on their deck.
    start: tuple[Placed, ...] = attrs.field(default=(), validator=attrs.validators.max_len(MOST_THINGS))


@attrs.define
class State:
    # By id. A card keeps its id as it goes between the table and a hand.
    things: dict[int, Thing]
    hands: list[tuple[Card, ...]]
    board: Board
    # Cards that have been put away.
    box: tuple[Leaf, ...] = ()
    # For each seat, the pile that it is looking through, or 0.
    searching: list[int] = attrs.Factory(list)
    # The last id or height given out.
    serial: int = 0
    started: bool = False

    def copy(self) -> "State":
        return State(
            dict(self.things),
            self.hands[:],
            self.board,
            self.box,
            self.searching[:],
            self.serial,
            self.started,
        )

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def lay(self, thing: Thing, name: int = 0) -> int:
        """On top of everything, and within the table."""
        name = name or self.next_serial()
        x, y = max(0, min(WIDTH, thing.x)), max(0, min(HEIGHT, thing.y))
        self.things[name] = thing._replace(x=x, y=y, z=self.next_serial())
        return name

    def refill(self, name: int, cards: tuple[Leaf, ...]) -> None:
        """A pile with no cards is gone."""
        if cards:
            self.things[name] = self.things[name]._replace(cards=cards)
        else:
            del self.things[name]
            self.searching = [0 if each == name else each for each in self.searching]
