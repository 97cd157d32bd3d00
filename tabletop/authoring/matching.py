"""Telling which card is which after a spreadsheet has changed, so that the table can stay as it is."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Final

import attrs

from tabletop.authoring.meanings import Found
from tabletop.authoring.naming import slug
from tabletop.kit.cards import PlainCard
from tabletop.pieces.phrases import counted, listed

# Past this many pairs of leftovers, likeness is not worth looking for.
_MOST_PAIRS: Final = 100_000
_MOST_NAMED: Final = 6


def _values(card: PlainCard) -> frozenset[Hashable]:
    """All but the name and copies."""
    named = {"/kind": card.kind, "/cost": card.cost, "/text": card.text, "/deck": card.deck, "/art": card.art}
    return frozenset((key, value) for key, value in (named | card.fields).items() if value)


def with_ids(new: Sequence[Found], old: Mapping[str, PlainCard]) -> dict[str, PlainCard]:
    ids = {
        place: slug(found.key, "")
        for place, found in reversed(list(enumerate(new)))
        if slug(found.key, "") in old
    }
    ids = {place: card_id for card_id, place in {card_id: place for place, card_id in ids.items()}.items()}
    kept = {*ids.values()}
    left = {card_id: card for card_id, card in old.items() if card_id not in kept}
    tests: list[Callable[[PlainCard], Hashable]] = [
        lambda card: (card.name, _values(card)),
        # A card with no name of its own is numbered by its row.
        lambda card: _values(card) if card.name.removeprefix("Card ").isdecimal() else None,
        lambda card: card.name.casefold(),
        lambda card: _values(card) and (_values(card), card.copies),
        _values,
    ]
    for test in tests if left else ():
        waiting: dict[Hashable, list[str]] = {}
        for card_id, card in reversed(left.items()):
            waiting.setdefault(test(card), []).append(card_id)
        for place, found in enumerate(new):
            if place not in ids and (key := test(found.card)) and waiting.get(key):
                ids[place] = waiting[key].pop()
                del left[ids[place]]
    _pair_the_rest(new, ids, left, list(old))
    taken, tries = {*old}, dict[str, int]()
    for place, found in enumerate(new):
        stem = card_id = "" if place in ids else slug(found.key, "") or slug(found.card.name, "card")
        while card_id in taken:
            tries[stem] = tries.get(stem, 1) + 1
            card_id = f"{stem}_{tries[stem]}"
        taken.add(ids.setdefault(place, card_id))
    return {ids[place]: found.card for place, found in enumerate(new)}


def _pair_the_rest(
    new: Sequence[Found], ids: dict[int, str], left: dict[str, PlainCard], order: list[str]
) -> None:
    """A card that was renamed and changed at once keeps most of its values, or with none, its row."""
    places = [place for place in range(len(new)) if place not in ids]
    values = {card_id: _values(card) for card_id, card in left.items()}
    for place in places if len(places) * len(left) <= _MOST_PAIRS else ():
        own = _values(new[place].card)
        shares = {
            card_id: len(own & other) / max(1, len(own), len(other)) for card_id, other in values.items()
        }
        best = max(shares, key=shares.__getitem__, default="")
        if not own and len(order) == len(new) and values.get(order[place]) == own:
            best, shares[order[place]] = order[place], 1
        if best and shares[best] > 0.5:
            ids[place] = best
            del values[best]


def differences(old: Mapping[str, PlainCard], new: Mapping[str, PlainCard]) -> str:
    """In a few sentences, or none if nothing has changed."""
    both = [(old[card_id], card) for card_id, card in new.items() if card_id in old]
    groups = {
        "Renamed": [f"{was.name} to {card.name}" for was, card in both if was.name != card.name],
        "Changed": [card.name for was, card in both if attrs.evolve(was, name=card.name) != card],
        "Added": [card.name for card_id, card in new.items() if card_id not in old],
        "Removed": [card.name for card_id, card in old.items() if card_id not in new],
    }
    return " ".join(
        f"{verb} {listed(names) if len(names) <= _MOST_NAMED else counted(len(names), 'card')}."
        for verb, names in groups.items()
        if names
    )
