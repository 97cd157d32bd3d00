"""The chance of repelling an attack."""

from collections import Counter
from functools import lru_cache

from .content import Content


def repel_chance(content: Content, who: str, fear: int, face: str, strength: int, aid: int = 0) -> float:
    """For a survivor who uses an item, or none if `face` is empty. `aid` is from a rigged room."""
    die = content.numbers.die
    if face:
        item = content.items[face]
        aid += item.defence
        die = tuple(item.amount if side in item.converts else side for side in die)
    else:
        aid += content.survivors[who].bare_defence
    return _at_least(die, content.numbers.dice - fear, strength - aid)


@lru_cache(maxsize=1024)
def _at_least(die: tuple[int, ...], dice: int, total: int) -> float:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for score, count in before.items():
            for side in die:
                ways[score + side] += count
    return sum(count for score, count in ways.items() if score >= total) / ways.total()
