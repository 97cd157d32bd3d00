"""The places that people can take at a game: a whole seat, or one part of a seat that they share."""

from collections.abc import Iterable
from typing import Any

import attrs

from tabletop.catalog.preparing import Setup
from tabletop.engine.parts import Part
from tabletop.engine.rules import Rules
from tabletop.engine.secrecy import PUBLIC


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
    # The key of the option that chooses the character, if any, and which of its picks does, counted from 0.
    option: str = attrs.field(default="", eq=False)
    pick: int = attrs.field(default=0, eq=False)

    def covers(self, other: "Chair") -> bool:
        """A whole seat covers each of its parts."""
        return self.seat == other.seat and self.part in (None, other.part)


def by_team(setup: Setup, chairs: Iterable[Chair]) -> list[Chair]:
    """With partners side by side."""
    return sorted(chairs, key=lambda chair: min(setup.rules.seats_in_team(chair.seat)))


def chairs_of(setup: Setup, state: Any = None) -> tuple[Chair, ...]:
    """In seat order. With no state, they are named as before the game starts."""
    rules, view, chairs = setup.rules, None, []
    if has_parts := type(rules).parts is not Rules.parts:
        view = rules.view(rules.new_state() if state is None else state, PUBLIC)
    for number, seat in enumerate(setup.folder.seats):
        parts = (rules.parts(view, number) if has_parts else ()) or (Part(seat.name, seat.goal),)
        shared = len(parts) > 1
        chairs += [
            Chair(
                f"{seat.id}.{place + 1}" if shared else seat.id,
                number,
                place if shared else None,
                part.name or seat.name,
                part.caption,
                part.drawing or f"side-{seat.id}",
                part.option,
                part.pick,
            )
            for place, part in enumerate(parts)
        ]
    return tuple(chairs)
