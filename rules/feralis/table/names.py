"""The ids and tags by which gestures refer to pieces."""

from typing import Final

from ..teams import team_of
from ..view import View
from .team_names import for_four

STACK: Final = "stack"
SHELF: Final = "shelf"
ABYSS: Final = "abyss"
PARTNERS_HAND: Final = "partner's hand"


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


def life(view: View, seat: int) -> str:
    """What is struck when a seat loses life: its Aesyr, or the total between its team's two."""
    return of(team_of(seat), "life") if for_four(view) else of(seat, "aesyr")


def catalyst(seat: int, value: object) -> str:
    return f"catalyst:{seat}:{value}"


def portrait(piece: str) -> str:
    """Where numbers float up from, above the name of a creature or an Aesyr."""
    return f"portrait:{piece}"
