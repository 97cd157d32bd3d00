"""The `playing` template: corners, pips and court cards."""

import re
from collections.abc import Callable, Iterator
from typing import Final

from tabletop.kit.cards import PlainCard
from tabletop.paths import ASSETS_DIR
from tabletop.pieces.colors import INK, WHITE, faded
from tabletop.pieces.shapes import Box, Disc, Drawing, Glyph, Group, Linear, Path, Point, Shape, Text

W: Final = 120
H: Final = 168
_BLACK, _RED = "#1d1b20", "#c4262e"
_SUITS: Final = {"spade": _BLACK, "heart": _RED, "diamond": _RED, "club": _BLACK}
_SYMBOLS: Final = str.maketrans({"♠": " spade ", "♥": " heart ", "♦": " diamond ", "♣": " club "})
_JOKER: Final = "joker"
_NAMES: Final = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight",
    "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
_RANKS: Final = {word: rank for rank, name in _NAMES.items() for word in (name, rank.lower())}
_COURTS: Final = {"J": "chess-knight", "Q": "chess-queen", "K": "chess-king"}

# A pip's place, from -1 to 1 across and down. Those in the upper half are repeated, inverted, in the lower.
_ENDS: Final = ((-1, -1), (1, -1))
_SIDES: Final = ((-1, 0), (1, 0))
_THIRDS: Final = ((-1, -1 / 3), (1, -1 / 3))
# By rank: the pips that are repeated, and those that are not.
_PIPS: Final[dict[str, tuple[tuple[Point, ...], tuple[Point, ...]]]] = {
    "2": (((0, -1),), ()),
    "3": (((0, -1),), ((0, 0),)),
    "4": (_ENDS, ()),
    "5": (_ENDS, ((0, 0),)),
    "6": (_ENDS, _SIDES),
    "7": (_ENDS, (*_SIDES, (0, -0.5))),
    "8": ((*_ENDS, (0, -0.5)), _SIDES),
    "9": ((*_ENDS, *_THIRDS), ((0, 0),)),
    "10": ((*_ENDS, *_THIRDS, (0, -2 / 3)), ()),
}

_ART_AREA: Final = Box(8, 8, W - 16, H - 16)
_NOTCH: Final = ((8, 52), (22, 52), (27, 47), (27, 8), (W - 12, 8), (W - 8, 12))
# The art, less a notch for each corner's rank and suit.
_WINDOW: Final = (*_NOTCH, *((W - x, H - y) for x, y in _NOTCH))


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+|[0-9]+", text.lower().translate(_SYMBOLS))


def suit_of(card: PlainCard) -> tuple[str, str] | None:
    """The glyph and colour of the usual suit that its kind, `suit` column or name speaks of."""
    words = [word.removesuffix("s") for word in _words(f"{card.kind} {card.value('suit')} {card.name}")]
    if _rank(card) == _JOKER:
        return "star", _RED if "red" in words else _BLACK
    suit = next((word for word in words if word in _SUITS), None)
    return (f"cards-{suit}", _SUITS[suit]) if suit else None


def _rank(card: PlainCard) -> str:
    """From its `rank` column, its cost, or a name such as "Ten of Clubs"."""
    given, name = (card.value("rank") or card.cost).strip(), _words(card.name)
    if _JOKER in (_words(given) or name):
        return _JOKER
    if given:
        return _RANKS.get(given.lower(), given.upper() if len(given) == 1 else given)
    # "A Dark Night" is no ace.
    is_ranked = len(name) == 1 or (name and (name[1] == "of" or name[1].removesuffix("s") in _SUITS))
    return _RANKS.get(name[0], "") if is_ranked else ""


def face(card: PlainCard, glyph: str, color: str, art: Callable[[Box], Shape | None]) -> list[Shape]:
    rank = _rank(card)
    index = "JK" if rank == _JOKER else rank if 0 < len(rank) <= 3 else rank[:2] or card.name[:1]
    corner = (
        Text(index, 1, 4, 26, 26, 23, color, 600, "heading", smallest=8),
        Glyph(glyph, 14, 39, 14, fill=color),
    )
    middle: tuple[Shape, ...]
    if picture := art(_ART_AREA) or _court(rank, glyph):
        middle = (Group((picture,), clip=Path(_WINDOW)), Path(_WINDOW, stroke=color, width=1.3))
    elif rank in _PIPS:
        middle = tuple(_pips(rank, glyph, color))
    elif rank in ("A", "1"):
        middle = _ace(glyph, color)
    else:
        middle = _framed(card, rank, glyph, color)
    paper = Box(0, 0, W, H, 7, fill=Linear(WHITE, "#efe9da"), stroke="#55524c", shadow=4)
    return [paper, *middle, *_both_ways(*corner)]


def _court(rank: str, glyph: str) -> Drawing | None:
    """Our own picture of a joker, or of a jack, queen or king of a usual suit."""
    suit = glyph.removeprefix("cards-")
    if rank == _JOKER:
        name = rank
    elif rank in _COURTS and suit in _SUITS:
        name = f"{_NAMES[rank]}_of_{suit}s"
    else:
        return None
    return Drawing(str(ASSETS_DIR / "courts" / f"{name}.svg"), _ART_AREA)


def _both_ways(*shapes: Shape) -> tuple[Shape, Shape]:
    return Group(shapes), Group(shapes, W, H, 180)


def _pips(rank: str, glyph: str, color: str) -> Iterator[Shape]:
    size = 30 if int(rank) < 4 else 24 if int(rank) < 9 else 21.5

    def pip(place: Point) -> Glyph:
        return Glyph(glyph, W / 2 + place[0] * 20.5, H / 2 + place[1] * 53, size, fill=color)

    repeated, single = _PIPS[rank]
    yield from _both_ways(*map(pip, repeated))
    yield from map(pip, single)


def _ace(glyph: str, color: str) -> tuple[Shape, ...]:
    return (
        Disc(W / 2, H / 2, 43, stroke="#c9a24a", width=1.2),
        Disc(W / 2, H / 2, 40, stroke=faded("#c9a24a", 0.6), width=0.6),
        Glyph(glyph, W / 2, H / 2 - 1, 58, fill=color),
    )


def _framed(card: PlainCard, rank: str, glyph: str, color: str) -> tuple[Shape, ...]:
    """For a card with neither art nor pips."""
    frame = Path(_WINDOW, fill=faded(color, 0.09), stroke=color, width=1.3)
    if rank in _COURTS:
        piece = Glyph(_COURTS[rank], W / 2, 43, 42, fill=color)
        return frame, *_both_ways(piece), Glyph(glyph, W / 2, H / 2, 24, fill=color)
    if 0 < len(rank) <= 3:
        numeral = Text(rank, 14, H / 2 - 28, W - 28, 56, 48, color, 600, "heading")
        return frame, numeral, *_both_ways(Glyph(glyph, W / 2, 34, 28, fill=color))
    # Its corner alone does not tell it from other cards.
    words = Text(rank or card.name, 13, 82, W - 26, 34, 16, INK, 600, "heading", smallest=7)
    return frame, Glyph(glyph, W / 2, 56, 44, fill=color), words
