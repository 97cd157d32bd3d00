"""The ids and tags by which gestures refer to pieces."""

from typing import Final

STACK: Final = "stack"
SHELF: Final = "shelf"
ABYSS: Final = "abyss"


def thing(handle: object) -> str:
    """A creature, an incubating card, a skill or a stack entry."""
    return f"thing:{handle}"


def in_hand(face: object) -> str:
    return f"hand:{face}"


def aside(face: object) -> str:
    return f"aside:{face}"


def in_tray(key: object) -> str:
    return f"tray:{key}"


def of(seat: int, part: str) -> str:
    """One of a seat's own parts: aesyr, life, row, incubator, field, hand, deck, graveyard or token."""
    return f"{part}:{seat}"


def catalyst(seat: int, value: object) -> str:
    return f"catalyst:{seat}:{value}"


def portrait(piece: str) -> str:
    """Where numbers float up from, above the name of a creature or an Aesyr."""
    return f"portrait:{piece}"
