"""The ids and tags by which gestures refer to pieces."""

from typing import Final

TABLE: Final = "table"
# Where a crew member is dragged to be exposed, and to be hidden again.
FRONT: Final = "front"
COVER: Final = "cover"
ENCOUNTER: Final = "encounter"
STAGE: Final = "stage"
# The spot on the rage rope where a payment is previewed.
PAYMENT: Final = "payment"
SHELF: Final = "shelf"
# The panel on which cards are drafted.
OFFER: Final = "offer"


def card(handle: int) -> str:
    return f"card:{handle}"


def in_hand(face: object) -> str:
    return f"hand:{face}"


def in_tray(key: object) -> str:
    return f"tray:{key}"


def item(face: object) -> str:
    return f"item:{face}"


def pile(kind: str, seat: int) -> str:
    return f"{kind} pile:{seat}"


def member(name: object) -> str:
    return f"crew:{name}"


def portrait(name: object) -> str:
    """Where numbers float up from, above a crew member's name."""
    return f"portrait:{name}"


def gear(holder: object) -> str:
    return f"gear:{holder}"


def banner(tribe: object) -> str:
    return f"tribe:{tribe}"


def line(tribe: object) -> str:
    """Where a tribe's exposed warriors stand."""
    return f"line:{tribe}"


def warriors(tribe: object) -> str:
    return f"warriors:{tribe}"


def marked(tribe: object) -> str:
    return f"marked:{tribe}"


def dead(tribe: object) -> str:
    return f"dead:{tribe}"


def hit(tribe: object, target: object = "") -> str:
    return f"hit:{tribe}:{target}"
