"""A game of `CardRules` on a phone: its counters, and what each zone and move is called."""

from collections.abc import Iterator

import attrs

from tabletop.engine.decisions import Decision
from tabletop.kit.zones import Sight, Zone, places
from tabletop.pieces.gestures import Button, Prompt
from tabletop.pieces.outline import Caption, Fact, Outline
from tabletop.pieces.phrases import counted
from tabletop.pieces.seating import Seating
from tabletop.pieces.table import Table


def _whose(view: Sight, seat: int, seating: Seating) -> str:
    return "Your" if seat == view.viewer else seating.whose(seat, 110)


def _zone_name(view: Sight, zone: Zone, seat: int | None, seating: Seating) -> str:
    return zone.name.capitalize() if seat is None else f"{_whose(view, seat, seating)} {zone.name}"


def outline(view: Sight, near: int, table: Table, seating: Seating) -> Outline:
    """A subclass may have laid the table out in its own way, with none of the kit's pieces."""
    ids = {piece.id for piece in table.pieces}
    captions = {
        f"zone:{zone.key(seat)}": Caption(_zone_name(view, zone, seat, seating), counted(len(cards), "card"))
        for zone, seat, cards in view.places
        if f"zone:{zone.key(seat)}" in ids
    }
    facts = (
        each if each.piece in ids else attrs.evolve(each, piece="") for each in _facts(view, near, seating)
    )
    return Outline(captions=captions, facts=tuple(facts))


def _facts(view: Sight, near: int, seating: Seating) -> Iterator[Fact]:
    """The viewer's counters, then everybody else's, then what is left to draw."""
    for seat in sorted(range(view.seats), key=lambda seat: (seat - near) % view.seats):
        for name, row in view.counters.items():
            yield Fact(f"{_whose(view, seat, seating)} {name}", str(row[seat]), piece=f"{name}:{seat}")
    for zone, owner, cards in view.places:
        if zone.seen_by == "nobody" and owner in (None, near) and (cards or zone is view.zones[0]):
            name = _zone_name(view, zone, owner, seating)
            yield Fact(name, counted(len(cards), "card"), "cards", piece=f"zone:{zone.key(owner)}")


def worded(prompt: Prompt, view: Sight, decision: Decision) -> Prompt:
    """For a choice of card. The kit does not know what a game calls it, but knows where the card goes."""
    zones = {zone.key(seat): (zone, seat) for zone, seat in places(view.zones, view.seats)}
    (source, giver), (target, owner) = (zones[str(key)] for key in decision.about[1:3])
    verb = "Take" if owner == decision.seat != giver else "Choose"
    if source.seen_by == "owner" and target.seen_by == "everybody" and not target.stacked:
        verb = "Play"
    cost = Caption("", f"From {source.name} to {target.name}")
    return attrs.evolve(
        prompt,
        move_name=lambda move, title: "" if isinstance(move.gesture, Button) else f"{verb} {title}",
        move_caption=lambda move, title: None if isinstance(move.gesture, Button) else cost,
    )
