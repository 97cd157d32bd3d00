"""The palette that every game shares, and ways to mix colours."""

from functools import lru_cache
from typing import Final

__all__ = [
    "BLACK",
    "CURRENT",
    "INK",
    "LEGAL",
    "MUTED",
    "REFUSED",
    "TEXT",
    "WHITE",
    "darker",
    "faded",
    "ink_on",
    "lighter",
    "mix",
]

TEXT: Final = "#f5efe2"
MUTED: Final = "#b9b4a8"
INK: Final = "#231a14"
WHITE: Final = "#ffffff"
BLACK: Final = "#000000"
LEGAL: Final = "#5ff0d0"
CURRENT: Final = "#f2c14e"
REFUSED: Final = "#ff6b5e"


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:7])


@lru_cache(maxsize=4096)
def mix(color: str, other: str, share: float) -> str:
    pairs = zip(_channels(color), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(color: str, share: float) -> str:
    return mix(color, BLACK, share)


def lighter(color: str, share: float) -> str:
    return mix(color, WHITE, share)


def faded(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(opacity * 255):02x}"


def ink_on(color: str) -> str:
    """Dark or light, whichever reads better on the colour."""
    red, green, blue = _channels(color)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 165 else WHITE
