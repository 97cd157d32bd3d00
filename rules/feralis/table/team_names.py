"""What the teams of a game for four are called, by those who are on one and by those who watch."""

from typing import Final

from tabletop.api import Seating, listed

from ..teams import allied, team, team_of
from ..view import View

OURS: Final = "your team"
THEIRS: Final = "the enemy team"


def for_four(view: View) -> bool:
    return view.seats > 2


def is_partner(view: View, seat: int) -> bool:
    return 0 <= view.viewer != seat and allied(view.viewer, seat)


def relative(view: View, seat: int) -> str:
    """A seat's team as a player speaks of it. An onlooker has no such name for it."""
    return "" if view.viewer < 0 else OURS if allied(view.viewer, seat) else THEIRS


def opening(name: str) -> str:
    """At the start of a sentence. People's names stay as they were typed."""
    return name.capitalize() if name in (OURS, THEIRS) else name


def members(view: View, seat: int) -> tuple[int, ...]:
    """Of a seat's team, from left to right."""
    return team(team_of(seat), view.seats)


def pair(view: View, seat: int, seating: Seating, room: float | None = None) -> str:
    """Such as "Maya and Sam", or "Players 1 and 3"."""
    seats = members(view, seat)
    if any(map(seating.is_named, seats)):
        return listed(seating.name(each, room) for each in seats)
    return f"Players {listed(str(each + 1) for each in seats)}"


def short(view: View, seat: int, seating: Seating) -> str:
    """Such as "Maya's team", or "Players 1 and 3"."""
    named = next(filter(seating.is_named, members(view, seat)), None)
    return pair(view, seat, seating) if named is None else f"{seating.whose(named, 60)} team"


def does(view: View, seat: int, seating: Seating, verb: str) -> str:
    """Such as "Your team wins", or "Maya and Sam win"."""
    if known_as := relative(view, seat):
        return f"{opening(known_as)} {verb}s"
    return f"{pair(view, seat, seating)} {verb}"
