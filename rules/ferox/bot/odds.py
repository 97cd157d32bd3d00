"""Exact odds for both sides' dice. Everything is cached, since the same few rolls recur."""

from functools import lru_cache
from itertools import product
from math import prod
from typing import Final, NamedTuple, TypeAlias

from ..state import FLEE, HIT, INJURY, KILL, MISS

# The chance of 0, 1, 2 and so on.
Spread: TypeAlias = tuple[float, ...]

NOTHING: Final[Spread] = (1.0,)


class CrewRoll(NamedTuple):
    kills: Spread
    injuries: Spread
    mean_kills: float
    mean_injuries: float


class TribeRoll(NamedTuple):
    hits: Spread
    mean_hits: float
    mean_flees: float


def share(die: tuple[str, ...], face: str) -> float:
    return die.count(face) / len(die)


def mean(spread: Spread) -> float:
    return sum(count * chance for count, chance in enumerate(spread))


def at_least(spread: Spread, count: int) -> float:
    return sum(spread[count:])


@lru_cache(maxsize=4096)
def mean_up_to(spread: Spread, most: int) -> float:
    return sum(min(count, most) * chance for count, chance in enumerate(spread))


@lru_cache(maxsize=4096)
def added(first: Spread, second: Spread) -> Spread:
    total = [0.0] * (len(first) + len(second) - 1)
    for (one, chance), (other, other_chance) in product(enumerate(first), enumerate(second)):
        total[one + other] += chance * other_chance
    return tuple(total)


def repeated_on_success(spread: Spread) -> Spread:
    """The total when anything but zero earns a second roll."""
    return (spread[0], *added((0.0, *spread[1:]), spread)[1:])


def _throws(die: tuple[str, ...], count: int) -> list[tuple[tuple[str, ...], float]]:
    return [
        (faces, prod(share(die, face) for face in faces))
        for faces in product(dict.fromkeys(die), repeat=count)
    ]


@lru_cache(maxsize=1024)
def crew_roll(
    die: tuple[str, ...], count: int, item: str, item_amount: int, painless: bool, injuries_kill: bool
) -> CrewRoll:
    """One member's roll, holding an item with this effect and taking every helpful reroll."""
    slain_per_kill = item_amount if item == "flamethrower" else 1
    harmless = painless or injuries_kill or item == "painkillers"
    kills, injuries = [0.0] * (count * slain_per_kill + 1), [0.0] * (count + 1)
    for faces, chance in _throws(die, count):
        killing, hurting, again = faces.count(KILL), faces.count(INJURY), 0
        if item == "pistol":
            again = faces.count(MISS)
        elif item == "hatchet" and not injuries_kill:
            again = min(item_amount, hurting)
            hurting -= again
        for rerolled, second_chance in _throws(die, again):
            hurt = hurting + rerolled.count(INJURY)
            killed = killing + rerolled.count(KILL) + hurt * injuries_kill
            kills[killed * slain_per_kill] += chance * second_chance
            injuries[0 if harmless else hurt] += chance * second_chance
    return CrewRoll(tuple(kills), tuple(injuries), mean(tuple(kills)), mean(tuple(injuries)))


@lru_cache(maxsize=1024)
def tribe_roll(die: tuple[str, ...], count: int, rerolls: int) -> TribeRoll:
    """One tribe's roll, rerolling its misses so many times."""
    throws = sum(share(die, MISS) ** again for again in range(rerolls + 1))
    hit = share(die, HIT) * throws
    hits = NOTHING
    for _ in range(count):
        hits = added(hits, (1 - hit, hit))
    return TribeRoll(hits, count * hit, count * share(die, FLEE) * throws)
