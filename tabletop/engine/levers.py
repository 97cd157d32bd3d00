"""What a game lets a playtester change. Each lever acts on the state that it was made from."""

from collections.abc import Callable, Mapping, MutableMapping, MutableSequence, Sequence
from functools import partial
from operator import setitem
from typing import Any, Literal, NamedTuple

import attrs


class Place(NamedTuple):
    """A hand, or the top of a deck."""

    label: str
    # The ids of the designs that can be put there.
    cards: Sequence[str]
    put: Callable[[str], object]


class Gauge(NamedTuple):
    """A counter."""

    label: str
    value: int
    least: int
    most: int
    set: Callable[[int], object]

    @classmethod
    def field(cls, label: str, holder: object, name: str, least: int, most: int) -> "Gauge":
        return cls(label, getattr(holder, name), least, most, partial(setattr, holder, name))

    @classmethod
    def item(
        cls,
        label: str,
        holder: MutableMapping[Any, int] | MutableSequence[int],
        key: Any,
        least: int,
        most: int,
    ) -> "Gauge":
        return cls(label, holder[key], least, most, partial(setitem, holder, key))


class Dice(NamedTuple):
    """One kind of die."""

    label: str
    # In the order that the rules give them to `roll`.
    faces: Sequence[object]


@attrs.frozen
class Levers:
    """The keys go into saves. Those of the dice are the names of their chance streams."""

    places: Mapping[str, Place] = attrs.Factory(dict)
    gauges: Mapping[str, Gauge] = attrs.Factory(dict)
    dice: Mapping[str, Dice] = attrs.Factory(dict)


class Component(NamedTuple):
    """Something in the box that is not a card."""

    kind: Literal["die", "counter", "token"]
    label: str
    # A counter's number, or which of six colours a token has.
    value: int = 0
    faces: Sequence[object] = ()
    copies: int = 1
