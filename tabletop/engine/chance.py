"""Where rolls and shuffles come from."""

import hashlib
import struct
from typing import Protocol


class Chance(Protocol):
    def roll(self, stream: str, count: int, sides: int) -> int:
        """The outcome, from 0 to `sides` - 1, of the stream's use number `count`."""

    def order(self, stream: str, count: int, size: int) -> tuple[int, ...]:
        """A permutation of `range(size)`."""


class KeyedChance:
    """A hash of seed, stream and count, so that taking a move back cannot buy a new roll."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _bytes(self, stream: str, count: int, length: int) -> bytes:
        return hashlib.shake_128(f"{self._seed}/{stream}/{count}".encode()).digest(length)

    def roll(self, stream: str, count: int, sides: int) -> int:
        return int.from_bytes(self._bytes(stream, count, 8)) % sides

    def order(self, stream: str, count: int, size: int) -> tuple[int, ...]:
        ranks = struct.unpack(f">{size}Q", self._bytes(stream, count, 8 * size))
        return tuple(sorted(range(size), key=ranks.__getitem__))


def derive_seed(seed: int, purpose: str) -> int:
    """A seed for one purpose (a bot, a game of a batch) that tells nothing of the original."""
    return int.from_bytes(hashlib.shake_128(f"{seed}>{purpose}".encode()).digest(6))
