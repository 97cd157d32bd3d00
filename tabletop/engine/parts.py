"""A seat that several people can share, such as a team with a character for each."""

from collections.abc import Collection, Mapping

import attrs

from tabletop.engine.decisions import Key


@attrs.frozen
class Part:
    """One character of a seat. All of it is public."""

    # Empty for a seat's only character, to keep the seat's own name.
    name: str
    caption: str = ""
    # The name of one of the game's drawings.
    drawing: str = ""
    # The key of the option that chooses the character, and which of its picks does, counted from 0.
    option: str = ""
    pick: int = 0


@attrs.frozen
class Division:
    """How one decision of a shared seat is divided among its parts, which are counted from 0."""

    # The part that each answer belongs to, legal or not. Any other answer is the whole team's.
    owners: Mapping[Key, int] = attrs.Factory(dict)
    # The parts that have yet to move. The team's answers wait for them.
    awaited: Collection[int] = ()
    # The part that has begun its move, and may add to it. The team's answers are its player's to give.
    moving: int | None = None
    # Each answer only puts its part forward, which a person may also do for a part that the computer plays.
    nominates: bool = False
    # The answers that would end the moving part's move while it has more to do. Other people wait for it.
    cuts_short: Collection[Key] = ()
