"""The ids and tags by which gestures refer to pieces."""

from typing import Final

MAP: Final = "table"
KILLER_FIGURE: Final = "killer"
KILLER_BOARD: Final = "killer board"
KILLER_DECK: Final = "killer deck"
KILLER_DISCARDS: Final = "killer discards"
RACK: Final = "rack"
HOOKS: Final = "key hooks"
DICE: Final = "dice"
DICE_TRAY: Final = "dice tray"
NO_ITEM: Final = "no item"


def room(name: object) -> str:
    return f"room:{name}"


def door(name: object) -> str:
    return f"door:{name}"


def passage(room: object) -> str:
    return f"passage:{room}"


def figure(who: object) -> str:
    return f"figure:{who}"


def panel(who: object) -> str:
    return f"panel:{who}"


def portrait(who: object) -> str:
    return f"portrait:{who}"


def chip(verb: object, who: object, item: object = "") -> str:
    return f"chip:{who}:{verb}:{item}"


def item(who: object, face: object) -> str:
    return f"item:{who}:{face}"


def card(face: object) -> str:
    return f"hand:{face}"


def offered(face: object) -> str:
    return f"offered:{face}"


def spare_trap(kind: object) -> str:
    return f"spare trap:{kind}"
