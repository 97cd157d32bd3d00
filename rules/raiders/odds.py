"""The exact chances of a Commit, for the table and the bot."""

from collections.abc import Sequence
from functools import lru_cache

import attrs


@attrs.frozen
class Odds:
    # The chance of each number of stars, from 0.
    chances: tuple[float, ...]

    def at_least(self, stars: int) -> float:
        return min(1.0, sum(self.chances[max(0, stars) :]))

    def mean(self, less: int = 0, most: int = 999) -> float:
        """The average of the stars above `less`, counting no more than `most` of them."""
        return sum([chance * min(most, max(0, stars - less)) for stars, chance in enumerate(self.chances)])


@lru_cache(maxsize=4096)
def of_dice(stars_for: Sequence[int], sizes: tuple[int, ...], bonus: int) -> Odds:
    if not sizes:
        return Odds((0.0,) * bonus + (1.0,))
    others, faces = of_dice(stars_for, sizes[1:], bonus).chances, stars_for[1 : sizes[0] + 1]
    chances = [0.0] * (len(others) + max(faces))
    for face in faces:
        for stars, chance in enumerate(others):
            chances[stars + face] += chance / len(faces)
    return Odds(tuple(chances))
