"""Finding the cards in any game's state, without knowing its shape."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Set
from typing import Any

import attrs

from tabletop.engine.secrecy import Card

_CONTAINERS = (list, dict, deque, set)


def holdings(value: Any) -> Counter[tuple[str, str | int]]:
    """How often each name or listed number lies in each place. A pile is one place, whatever its order."""
    return Counter(_held(value, "state", listed=False))


def names_in(value: Any) -> set[str | int]:
    return {name for _, name in _held(value, "", listed=True)}


def _held(value: Any, place: str, *, listed: bool) -> Iterator[tuple[str, str | int]]:
    if isinstance(value, Card):
        value = value.face
    if isinstance(value, str) or type(value) is int:
        if value != "" and (listed or isinstance(value, str)):
            yield place, value
    elif attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            if field.eq:
                yield from _held(getattr(value, field.name), f"{place}.{field.name}", listed=False)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _held(item, f"{place}[{key!r}]", listed=False)
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        for name, item in zip(value._fields, value, strict=True):
            yield from _held(item, f"{place}.{name}", listed=False)
    elif isinstance(value, list | tuple | deque | Set):
        for index, item in enumerate(value):
            yield from _held(item, f"{place}[{index}]" if _has_piles(item) else place, listed=True)


def _has_piles(item: Any) -> bool:
    """Whether an item of a list is such as a seat, and not such as a card."""
    if attrs.has(type(item)):
        return any(isinstance(part, _CONTAINERS) for part in attrs.astuple(item, recurse=False))
    return isinstance(item, _CONTAINERS)


def cards_in(value: Any) -> list[Card]:
    """Every `Card` within a value, in a fixed order."""
    found: list[Card] = []

    def note(card: Card) -> Card:
        found.append(card)
        return card

    change_cards(value, note)
    return found


def change_cards(value: Any, change: Callable[[Card], Card]) -> Any:
    """Change every `Card` within a value, in place wherever it is mutable. Returns the value."""
    if isinstance(value, Card):
        return change(value)
    if attrs.has(type(value)):
        parts = {field: getattr(value, field.name) for field in attrs.fields(type(value)) if field.eq}
        new = {field: change_cards(part, change) for field, part in parts.items()}
        changed = {field: part for field, part in new.items() if part is not parts[field]}
        try:
            for field, part in changed.items():
                setattr(value, field.name, part)
        except attrs.exceptions.FrozenError:
            return attrs.evolve(value, **{field.alias: part for field, part in changed.items()})
    elif isinstance(value, list | deque | dict):
        for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
            value[key] = change_cards(item, change)
    elif isinstance(value, tuple):
        items = [change_cards(item, change) for item in value]
        if any(item is not old for item, old in zip(items, value, strict=True)):
            return tuple.__new__(type(value), items)
    return value
