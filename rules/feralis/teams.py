"""Who is with whom. Seats take turns in order and the teams alternate, so a duel is two teams of one."""

import functools
from typing import Final

TEAMS: Final = (0, 1)


def team_of(seat: int) -> int:
    """A team has the number of its first seat."""
    return seat % 2


def allied(one: int, other: int) -> bool:
    return one % 2 == other % 2


def are_partners(one: int, other: int) -> bool:
    return one != other and allied(one, other)


def next_seat(seat: int, count: int) -> int:
    """Always an opponent's."""
    return (seat + 1) % count


@functools.cache
def in_turn_order(first: int, count: int) -> tuple[int, ...]:
    return tuple((first + step) % count for step in range(count))


@functools.cache
def others(seat: int, count: int) -> tuple[int, ...]:
    """Everybody else, in turn order."""
    return in_turn_order(seat, count)[1:]


@functools.cache
def team(seat: int, count: int) -> tuple[int, ...]:
    """The seat, and then its partner if it has one."""
    return in_turn_order(seat, count)[::2]


@functools.cache
def opponents(seat: int, count: int) -> tuple[int, ...]:
    return in_turn_order(seat, count)[1::2]
