"""A table in brief, for a phone: what the look says, and defaults for the rest."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Final

import attrs

from tabletop.controller.speech import printed
from tabletop.pieces.gestures import Button, Drag, Gesture
from tabletop.pieces.outline import Caption, Outline
from tabletop.pieces.table import HEIGHT, PROMPT_HEIGHT, PROMPT_TOP, WIDTH, Piece, Table

_SHORTEST_CARD: Final = 80
_LONGEST_TITLE: Final = 32
# Pieces whose middles are this close are in one row, or in one column.
_IN_LINE: Final = 24
_PILE: Final = re.compile("deck|pile|discard", re.IGNORECASE)
# An id such as `zone:discard` is better called by its second half.
_KINDS: Final = ("zone", "area", "card", "hand", "tray", "piece")


def outlined(table: Table, outline: Outline, *, holds_cards: bool = True) -> Table:
    """The table with its look's outline, less any ids that are not on it."""
    ids = {piece.id for piece in table.all_pieces()}
    hand = outline.hand
    if hand is None:
        hand = _cards_on_shelf(table) if holds_cards else ()
    whole = attrs.evolve(
        outline,
        hand=tuple(each for each in hand if each in ids),
        captions=dict(_by_id(table, outline.captions)),
        facts=tuple(each if each.piece in ids else attrs.evolve(each, piece="") for each in outline.facts),
        beacons=tuple(each for each in outline.beacons if each in ids),
    )
    return Captions(attrs.evolve(table, outline=whole)).table


def _by_id(table: Table, captions: Mapping[str, Caption]) -> Iterator[tuple[str, Caption]]:
    for piece in table.all_pieces() if captions else ():
        if caption := next((captions[name] for name in piece.names if name in captions), None):
            yield piece.id, caption


def _cards_on_shelf(table: Table) -> tuple[str, ...]:
    """What can be picked up there, or failing that, whatever has the shape of a card."""
    shelf = [piece for piece in table.pieces if piece.center[1] > PROMPT_TOP + PROMPT_HEIGHT]
    cards = [piece for piece in shelf if piece.loose] or [piece for piece in shelf if _like_a_card(piece)]
    return tuple(piece.id for piece in sorted(cards, key=lambda piece: piece.x))


def _like_a_card(piece: Piece) -> bool:
    picture = piece.picture
    upright = picture.w < picture.h < 2 * picture.w and picture.h * piece.scale >= _SHORTEST_CARD
    pile = piece.contents or piece.carried or _PILE.search(piece.id.partition(":")[0])
    return upright and not pile and bool(piece.detail or _printed_name(piece))


def names_in(gesture: Gesture) -> tuple[str, ...]:
    if isinstance(gesture, Button):
        return ()
    return (gesture.piece, gesture.onto) if isinstance(gesture, Drag) else (gesture.piece,)


class Captions:
    """What to call the pieces of an outlined table: those that stand out, and those that gestures name."""

    def __init__(
        self, table: Table, offered: Iterable[Gesture] = (), refused: Iterable[Gesture] = ()
    ) -> None:
        self._table, self._outline = table, table.outline or Outline()
        self._hand = {*(self._outline.hand or ())}
        self._captions = dict(self._outline.captions)
        choosable = {name for each in offered for name in names_in(each)}
        wanted = choosable.union(*map(names_in, refused))
        self._named: dict[str, list[Piece]] = {name: [] for name in wanted}
        listed = {*self._hand, *self._outline.beacons}
        for piece in table.all_pieces():
            names = [name for name in piece.names if name in self._named]
            if names or piece.id in listed:
                given = self._captions.get(piece.id)
                if not (given and given.title):
                    self._captions[piece.id] = Caption(_usual_title(piece), given.note if given else "")
            for name in names:
                self._named[name].append(piece)
        # Pieces that share a tag are interchangeable, and so are like cards in a hand or a tray.
        singles = [piece for piece in table.pieces if piece.id in choosable and piece.id not in self._hand]
        self._places = dict(self._twins(singles))

    def _twins(self, pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
        """Where each lies, of those that would read alike."""
        alike: dict[tuple[Caption, float], list[Piece]] = {}
        for piece in pieces:
            alike.setdefault((self._captions[piece.id], piece.picture.w), []).append(piece)
        for (caption, width), twins in alike.items():
            among = twins
            if all(not each.detail and caption == Caption(_from_id(each.id)) for each in twins):
                # A bare cell is counted among all of the cells, and not only the free ones.
                same = (each for each in self._table.pieces if each.picture.w == width)
                among = [each for each in same if _from_id(each.id) == caption.title]
            if len(among) > 1:
                places = _places(among)
                yield from ((piece.id, places[piece.id]) for piece in twins)

    @property
    def table(self) -> Table:
        captions = self._captions | {
            id: _placed(self._captions[id], place) for id, place in self._places.items()
        }
        return attrs.evolve(self._table, outline=attrs.evolve(self._outline, captions=captions))

    def title(self, name: str) -> str:
        """Of the piece that a gesture names, as it goes into a sentence."""
        for piece in self._named.get(name, ()):
            title, place = self._captions[piece.id].title, self._places.get(piece.id)
            return f"{title} ({place})" if place else title
        return _from_id(name)

    def in_hand(self, name: str) -> bool:
        return any(piece.id in self._hand for piece in self._named.get(name, ()))

    def is_whole_table(self, name: str) -> bool:
        """Whether dropping a piece there only plays it, so that the place needs no naming."""
        sizes = (piece.picture.w * piece.picture.h * piece.scale**2 for piece in self._named.get(name, ()))
        return name == "table" or max(sizes, default=0) > WIDTH * HEIGHT / 3


def _placed(caption: Caption, place: str) -> Caption:
    return Caption(caption.title, f"{caption.note}, {place}" if caption.note else place.capitalize())


def _usual_title(piece: Piece) -> str:
    if piece.detail and piece.detail.title:
        return piece.detail.title
    marks = (each for each in printed(piece.picture.shapes) if len(each) <= _LONGEST_TITLE)
    return _printed_name(piece) or f"{_from_id(piece.id)} {next(marks, '')}".strip()


def _printed_name(piece: Piece) -> str:
    """The first words on it that are neither a figure nor its rules."""
    short = (each for each in printed(piece.picture.shapes) if len(each) <= _LONGEST_TITLE)
    return next((each for each in short if sum(map(str.isalpha, each)) > 1), "")


@lru_cache(maxsize=4096)
def _from_id(name: str) -> str:
    """Its numbers are left out, since they are handles or seats, and mean nothing to a player."""
    words = [word for word in re.split(r"[\W_]+", name) if word and not word.isdigit()]
    if len(words) > 1 and words[0] in _KINDS:
        del words[0]
    title = " ".join(words) or "piece"
    return title[0].upper() + title[1:]


def _places(twins: Sequence[Piece]) -> dict[str, str]:
    columns, rows = (list(_lines([piece.center[axis] for piece in twins])) for axis in (0, 1))
    if not max(rows) or len(twins) == 2 == len({*columns}):
        order = sorted(twins, key=lambda piece: piece.center[0])
        return _in_order(order, "on the left", "on the right", "from the left")
    if not max(columns):
        order = sorted(twins, key=lambda piece: piece.center[1])
        return _in_order(order, "at the top", "at the bottom", "from the top")
    return {
        piece.id: f"row {row + 1}, column {column + 1}"
        for piece, row, column in zip(twins, rows, columns, strict=True)
    }


def _lines(middles: Sequence[float]) -> Iterator[int]:
    """The number of the row, or column, that each is in."""
    numbers, start, number = {}, min(middles), 0
    for middle in sorted(middles):
        if middle - start > _IN_LINE:
            start, number = middle, number + 1
        numbers[middle] = number
    return (numbers[middle] for middle in middles)


def _in_order(pieces: Sequence[Piece], first: str, last: str, counting: str) -> dict[str, str]:
    places = {piece.id: f"number {number} {counting}" for number, piece in enumerate(pieces, 1)}
    return places | {pieces[0].id: first, pieces[-1].id: last}
