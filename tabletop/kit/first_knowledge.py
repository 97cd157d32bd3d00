"""What the viewers know when nothing has been recorded: at the start, or in a position from elsewhere."""

from collections import Counter
from collections.abc import Mapping

from tabletop.engine.secrecy import PUBLIC
from tabletop.kit.cards import CardSet
from tabletop.kit.knowledge import KNOWN, Knowledge
from tabletop.kit.lots import Lot, lot_of
from tabletop.kit.zones import Position, Zone, places, visible


def _by_pile(state: Position, zones: tuple[Zone, ...], seats: int) -> Knowledge:
    """Each pile's hidden cards make a group, numbered by its place. The lots are left empty."""
    viewers = (*range(seats), PUBLIC)
    groups = {key: [(KNOWN,) * len(viewers)] * len(pile) for key, pile in state.piles.items()}
    for group, (zone, seat) in enumerate(places(zones, seats), 1):
        groups[zone.key(seat)] = [
            tuple([KNOWN if visible(card, zone, seat, viewer) else group for viewer in viewers])
            for card in state.cards(zone, seat)
        ]
    return Knowledge(groups, [() for _ in viewers])


def _hidden(state: Position, knowledge: Knowledge, viewer: int) -> dict[int, list[str]]:
    faces: dict[int, list[str]] = {}
    for key, pile in state.piles.items():
        for card, groups in zip(pile, knowledge.groups[key], strict=True):
            if groups[viewer] != KNOWN:
                faces.setdefault(groups[viewer], []).append(card.face)
    return faces


def out_of_the_box(state: Position, zones: tuple[Zone, ...], seats: int) -> Knowledge:
    """Everybody knows what each pile starts with, though not in what order."""
    knowledge = _by_pile(state, zones, seats)
    for viewer in range(seats + 1):
        hidden = _hidden(state, knowledge, viewer)
        knowledge.lots[viewer] = tuple(lot_of(faces, {group: len(faces)}) for group, faces in hidden.items())
    return knowledge


def guessed(
    state: Position, zones: tuple[Zone, ...], seats: int, content: CardSet, homes: Mapping[str, Zone]
) -> Knowledge:
    """From the table alone: each seat still has its starting cards, and no deck has strayed into another."""
    knowledge = _by_pile(state, zones, seats)
    for viewer in (*range(seats), PUBLIC):
        hidden = _hidden(state, knowledge, viewer)
        sizes = {group: len(faces) for group, faces in hidden.items()}
        unseen = Counter(sorted(face for faces in hidden.values() for face in faces))
        knowledge.lots[viewer] = tuple(
            _likely_lots(state, zones, seats, content, homes, viewer, unseen, sizes)
        )
    return knowledge


def _likely_lots(
    state: Position,
    zones: tuple[Zone, ...],
    seats: int,
    content: CardSet,
    homes: Mapping[str, Zone],
    viewer: int,
    unseen: Counter[str],
    sizes: dict[int, int],
) -> list[Lot]:
    everywhere = dict(enumerate(places(zones, seats), 1))
    decks = [zone for zone in zones if zone in homes.values() and zone.seen_by == "nobody"]
    lots = []

    def add(faces: Counter[str], barred: list[Zone], owner: int | None = None) -> None:
        room = {
            group: size
            for group, size in sizes.items()
            if everywhere[group][0] not in barred and (owner is None or everywhere[group][1] in (None, owner))
        }
        if faces:
            lots.append(lot_of(faces.elements(), room if sum(room.values()) >= faces.total() else sizes))
            unseen.subtract(faces)

    for home, owner in everywhere.values():
        if owner is not None:
            own = Counter({face: content.cards[face].copies for face in homes if homes[face] is home})
            for zone in zones:
                cards = state.cards(zone, owner) if zone.each else ()
                own.subtract(card.face for card in cards if visible(card, zone, owner, viewer))
            add(own & unseen, [deck for deck in decks if deck is not home], owner)
    for home in zones:
        rest = Counter(
            {face: count for face, count in (+unseen).items() if homes.get(face, zones[0]) is home}
        )
        # A seat's own deck may have gained cards from a shared one.
        add(rest, [deck for deck in decks if deck is not home and not deck.each])
    return lots
