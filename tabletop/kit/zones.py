"""The state of a game of cards in zones, and what each seat may see of it."""

from collections.abc import Mapping
from typing import Final, Literal

import attrs

from tabletop.engine.secrecy import OMNISCIENT, Card, sees
from tabletop.kit.cards import PlainCard
from tabletop.kit.knowledge import Knowledge

_UNSEEN: Final = Card(0, "")


@attrs.frozen(eq=False)
class Zone:
    """A place for cards. Declare each once, as a constant: its name goes into saves."""

    name: str
    seen_by: Literal["nobody", "owner", "everybody"] = "everybody"
    # Every seat has one of its own.
    each: bool = False
    # Shown as a pile, and not spread out. A zone that nobody sees always is.
    stacked: bool = False

    def __attrs_post_init__(self) -> None:
        if self.seen_by not in ("nobody", "owner", "everybody"):
            raise ValueError(f"a zone is seen by 'nobody', 'owner' or 'everybody', not {self.seen_by!r}")
        if self.seen_by == "owner" and not self.each:
            raise ValueError(f"'{self.name}' is seen by its owner, so give it each=True")

    def key(self, seat: int | None) -> str:
        if self.each and seat is None:
            raise ValueError(f"every seat has a '{self.name}', so say whose")
        return f"{self.name} {seat}" if self.each else self.name


def _faces(piles: Mapping[str, list[Card]]) -> dict[str, list[str]]:
    return {key: [card.face for card in pile] for key, pile in piles.items() if pile}


@attrs.define
class Position:
    """Two are equal if the same faces lie in the same places, whatever their handles and whoever saw them."""

    # By each zone's key, from the bottom up. Cards that nobody sees have the handle 0.
    piles: dict[str, list[Card]] = attrs.field(eq=_faces)
    # By each counter's name, a number for each seat.
    counters: dict[str, list[int]]
    # The turn in progress, or just taken, from 1. It is 0 in set-up.
    turn: int = 0
    dealt: bool = False
    handles: int = attrs.field(default=0, eq=False)
    # The latest roll's sides and result, and how many rolls there have been.
    roll: tuple[int, int, int] = (0, 0, 0)
    # Who knows what. It steers views and redeals, but never the play.
    knowledge: Knowledge | None = attrs.field(default=None, eq=False, repr=False)
    # False in a playout that nobody will look at or redeal, which is quicker without the knowledge.
    witnessed: bool = attrs.field(default=True, eq=False, repr=False)

    def cards(self, zone: Zone, seat: int | None = None) -> list[Card]:
        return self.piles.setdefault(zone.key(seat), [])

    def copy(self) -> "Position":
        piles = {key: pile[:] for key, pile in self.piles.items()}
        return Position(
            piles,
            {name: row[:] for name, row in self.counters.items()},
            self.turn,
            self.dealt,
            self.handles,
            self.roll,
            self.knowledge and self.knowledge.copy(),
            self.witnessed,
        )


def visible(card: Card, zone: Zone, owner: int | None, viewer: int) -> bool:
    if zone.seen_by == "owner":
        return card.public or (owner is not None and sees(viewer, owner))
    return zone.seen_by == "everybody"


def as_seen(position: Position, zone: Zone, owner: int | None, viewer: int) -> list[Card]:
    """A pile with no face that the viewer cannot see, and no handle that it could not have followed."""
    pile = position.piles.get(zone.key(owner), ())
    if zone.seen_by == "everybody" or (zone.seen_by == "owner" and owner is not None and sees(viewer, owner)):
        cards = list(pile)
    elif zone.seen_by == "nobody":
        return [_UNSEEN] * len(pile)
    elif position.witnessed:
        cards = [card if card.public else Card.hidden(card.handle, "") for card in pile]
    else:
        return [card if card.public else _UNSEEN for card in pile]
    if position.knowledge and viewer != OMNISCIENT and (aliases := position.knowledge.aliases):
        for place, (handle, face, public) in enumerate(cards):
            if handle in aliases:
                cards[place] = Card(aliases[handle][viewer], face, public)
    return cards


class Sight:
    """A seat's view. A card that it cannot see has an empty face."""

    def __init__(self, position: Position, viewer: int, zones: tuple[Zone, ...], seats: int) -> None:
        self._position, self.zones = position, zones
        self.viewer, self.seats = viewer, seats

    @property
    def turn(self) -> int:
        return self._position.turn

    @property
    def roll(self) -> tuple[int, int, int]:
        return self._position.roll

    @property
    def counters(self) -> Mapping[str, tuple[int, ...]]:
        return {name: tuple(row) for name, row in self._position.counters.items()}

    def cards(self, zone: Zone, seat: int | None = None) -> list[Card]:
        return as_seen(self._position, zone, seat, self.viewer)

    @property
    def places(self) -> list[tuple[Zone, int | None, list[Card]]]:
        """Every zone, with its owner and its cards."""
        return [(zone, seat, self.cards(zone, seat)) for zone, seat in places(self.zones, self.seats)]


def home_of(design: PlainCard, zones: tuple[Zone, ...]) -> Zone:
    """The zone that a card starts in."""
    return next(
        (zone for zone in reversed(zones) if zone.name.casefold() == design.deck.casefold()), zones[0]
    )


def places(zones: tuple[Zone, ...], seats: int) -> list[tuple[Zone, int | None]]:
    return [(zone, seat) for zone in zones for seat in (range(seats) if zone.each else [None])]
