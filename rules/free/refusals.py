"""The little that a free table refuses: nonsense, what is locked, and other people's hands."""

from typing import Final

from tabletop.api import Key, Refusal

from .state import LONGEST_TEXT, MOST_FACES, MOST_THINGS, State

UNKNOWN: Final = Refusal("That cannot be done.")
GONE: Final = Refusal("That is no longer there.")
LOCKED: Final = Refusal("It is locked. Its menu unlocks it.", rule="#keys")
CROWDED: Final = Refusal("The table holds at most {:,} things.", (MOST_THINGS,))
GRIDS: Final = ("none", "square", "hex")


def die_faces(text: str) -> tuple[str, ...]:
    """From a number of sides, or a list with commas."""
    sides = text.strip().lower().removeprefix("d")
    if sides.isdecimal():
        return tuple(map(str, range(1, int(sides) + 1))) if int(sides) <= MOST_FACES else ()
    return tuple(face.strip() for face in text.split(","))


def why_not(state: State, seat: int, key: Key) -> Refusal | None:
    if isinstance(key, tuple) and any(isinstance(part, str) and len(part) > LONGEST_TEXT for part in key):
        return Refusal("Use at most {} characters.", (LONGEST_TEXT,))
    match key:
        case ("move", source, target, 0 | 1):
            return _source(state, seat, source) or _target(state, source, target)
        case ("flip" | "group" | "remove", tuple(names)) | ("turn", tuple(names), int()):
            return _things(state, names, movable=True)
        case ("shuffle" | "lock", tuple(names)):
            return _things(state, names)
        case ("draw" | "deal", int(name), int(count)) if count > 0:
            return _things(state, (name,), "pile")
        case ("search", int(name)):
            return _things(state, (name,), "pile") if name else None
        case ("spread", int(name)):
            crowded = name in state.things and len(state.things) + len(state.things[name].cards) > MOST_THINGS
            return CROWDED if crowded else _things(state, (name,), "pile", movable=True)
        case ("count", int(name), int()):
            return _things(state, (name,), "counter")
        case ("set", int(name), str(text)):
            whole = text.removeprefix("-").isdecimal() and len(text) < 10
            return (
                _things(state, (name,), "counter") if whole else Refusal("Type a whole number, such as 20.")
            )
        case ("copy", int(name)) if name in state.things and not state.things[name].cards:
            return CROWDED if len(state.things) >= MOST_THINGS else None
        case ("write", int(name), str()):
            return _things(state, (name,))
        case ("add", "die", int(), int(), int(), str(text)) if len(die_faces(text)) < 2:
            return Refusal(
                "Give a number of sides from 2 to {:,}, or faces with commas between them.", (MOST_FACES,)
            )
        case ("add", "die" | "counter" | "token" | "note", int(), int(), int(), str()):
            return CROWDED if len(state.things) >= MOST_THINGS else None
        case ("grid", grid, int(size)) if grid in GRIDS and 20 <= size <= 200:
            return None
        case ("image", str()) | ("snap",) | ("gather",):
            return None
    return UNKNOWN


def _things(state: State, names: tuple[Key, ...], kind: str = "", *, movable: bool = False) -> Refusal | None:
    things = [state.things.get(name) if isinstance(name, int) else None for name in names]
    if (
        not things
        or len({*names}) < len(names)
        or not all(thing and kind in ("", thing.kind) for thing in things)
    ):
        return GONE
    return LOCKED if movable and any(thing and thing.locked for thing in things) else None


def _source(state: State, seat: int, source: Key) -> Refusal | None:
    match source:
        case ("things", tuple(names)):
            return _things(state, names, movable=True)
        case ("top", int(name)):
            return _things(state, (name,), "pile")
        case ("hand", int(handle)):
            return None if any(card.handle == handle for card in state.hands[seat]) else GONE
        case ("found", int(place)) if state.searching[seat]:
            return None if 0 <= place < len(state.things[state.searching[seat]].cards) else GONE
    return UNKNOWN


def _target(state: State, source: Key, target: Key) -> Refusal | None:
    assert isinstance(source, tuple)
    names = source[1] if isinstance(source[1], tuple) else ()
    only_cards = Refusal("Only cards go there.") if names and _things(state, names, "pile") else None
    match target:
        case ("at", int(), int()):
            return CROWDED if not names and len(state.things) >= MOST_THINGS else None
        case ("on" | "under", int(name)) if name not in names:
            emptied = (
                source[0] in ("top", "found") and name in state.things and len(state.things[name].cards) == 1
            )
            own = emptied and (name == source[1] if source[0] == "top" else name in state.searching)
            return UNKNOWN if own else only_cards or _things(state, (name,), "pile")
        case ("hand", int(seat), int()) if 0 <= seat < len(state.hands):
            return only_cards
    return UNKNOWN
