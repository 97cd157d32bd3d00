"""The ids and tags by which gestures refer to pieces."""

from typing import Final

FIGURE: Final = "figure"
TRAVELLER: Final = "traveller"
# The row of raiders' cards, and their token on the map.
RAIDERS: Final = "raiders"
TOKEN: Final = "raider token"
TRAY: Final = "dice tray"
# The picture and the words of an arrival or an event.
SCENE: Final = "scene"
NEWS: Final = "latest event"
STORM: Final = "storm"
DECK: Final = "item deck"
DISCARDS: Final = "item discards"


def cell(name: object) -> str:
    return f"hex:{name}"


def raider(name: object) -> str:
    return f"raider:{name}"


def face(name: object) -> str:
    """Where words can float over a portrait, or a die's emblem, without covering any others."""
    return f"face:{name}"


def die(name: object) -> str:
    return f"die:{name}"


def item(face: object) -> str:
    return f"item:{face}"


def offered(face: object) -> str:
    return f"offered:{face}"


def tile(choice: object) -> str:
    return f"tile:{choice}"


def way(key: object) -> str:
    return f"way:{key}"


def omen(event: object) -> str:
    return f"omen:{event}"
