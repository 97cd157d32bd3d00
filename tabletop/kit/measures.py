"""What Hint and Review count in a game of cards in zones, unless the game says otherwise."""

from collections.abc import Sequence

from tabletop.engine.measures import Measure
from tabletop.kit.cards import CardSet
from tabletop.kit.zones import Position, Zone


def of_position(
    state: Position, seat: int, zones: Sequence[Zone], content: CardSet, seats: int
) -> dict[Measure, float]:
    others = [each for each in range(seats) if each != seat]
    owners = {"your": [seat], "your opponent's" if len(others) == 1 else "the others'": others}
    counts: dict[Measure, float] = {}
    for whose, group in owners.items():
        for name, row in state.counters.items():
            words = (
                f"adds {{n}} to {whose} {name}",
                f"takes {{n}} from {whose} {name}",
                f"leaves {whose} {name} unchanged" * (group == [seat]),
            )
            counts[Measure(*words, weight=1 if group == [seat] else 0.7)] = sum(row[each] for each in group)
        for zone in zones:
            if zone.each:
                cards = sum(len(state.cards(zone, each)) for each in group)
                counts[_cards_in(f"{whose} {zone.name}", 0.4)] = cards
    for zone in zones:
        if not zone.each:
            counts[_cards_in(f"the {zone.name}", 0.15)] = len(state.cards(zone))
        elif zone.seen_by == "owner":
            counts |= _numbers_held(state, seat, zone, content)
    return counts


def _cards_in(place: str, weight: float) -> Measure:
    words = f"adds {{n}} card{{s}} to {place}", f"takes {{n}} card{{s}} from {place}"
    return Measure(*words, weight=weight, fleeting=True)


def _numbers_held(state: Position, seat: int, zone: Zone, content: CardSet) -> dict[Measure, float]:
    """The total of each numeric column, which tells what a move keeps for later."""
    totals: dict[Measure, float] = {}
    for card in state.cards(zone, seat):
        design = content.cards[card.face]
        for column in ("cost", *design.fields):
            if number := design.number(column):
                words = f"leaves {{n}} {column} in your {zone.name}"
                measure = Measure(level=words, weight=0.1, fleeting=True)
                totals[measure] = totals.get(measure, 0) + number
    return totals
