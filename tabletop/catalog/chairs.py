"""The places that people can take at a game: a whole seat, or one part of a seat that they share."""

from typing import Any

import attrs

from tabletop.catalog.preparing import Setup


@attrs.frozen
class Chair:
    """Chairs are equal if they are the same place, whatever it is called just now."""

    # The seat's id, with the part's number after a full stop, as in `survivors.2`.
    id: str
    seat: int
    # Counted from 0. None is the whole seat.
    part: int | None = None
    # Such as the character who is played, and a few words on them.
    name: str = attrs.field(default="", eq=False)
    caption: str = attrs.field(default="", eq=False)
    # The name of one of the game's drawings.
    drawing: str = attrs.field(default="", eq=False)


def chairs_of(setup: Setup, state: Any = None) -> tuple[Chair, ...]:
    """In seat order. With no state, they are named as before the game starts."""
    return tuple(
        Chair(seat.id, number, None, seat.name, seat.goal, f"side-{seat.id}")
        for number, seat in enumerate(setup.folder.seats)
    )
