"""A playtester's interventions, as they are written on the tape and made to a state."""

from collections.abc import Iterable
from typing import Any, Final

from tabletop.engine.chance import Chance
from tabletop.engine.rules import Rules, S
from tabletop.engine.secrecy import NOBODY, Event
from tabletop.engine.tape import TapeEntry, TapeMismatch

# The kind of event that tells of one.
INTERVENED: Final = "meddled"

# Each verb, with what its entry holds.
PUT: Final = "put"  # A place and a card.
ADD: Final = "add"  # A gauge, the amount, and what that brought it to.
FORCE: Final = "force"  # A chance stream, which use of it, and the face's place.
NOTE: Final = "note"  # A place in the story, and the words.
BOOKMARK: Final = "bookmark"  # A name.
RESTOCK: Final = "restock"  # What has changed in the content, in words.


def forced_roll(stream: str, count: int) -> str:
    """Its key among a checkpoint's counts, where it waits until that roll comes."""
    return f"forced/{stream}/{count}"


class LoadedDice:
    def __init__(self, chance: Chance, counts: Iterable[tuple[str, int]]) -> None:
        self._chance, self._counts = chance, counts

    def roll(self, stream: str, count: int, sides: int) -> int:
        forced = dict(self._counts).get(forced_roll(stream, count))
        # The die may have shrunk meanwhile.
        return self._chance.roll(stream, count, sides) if forced is None else max(0, min(forced, sides - 1))

    def order(self, stream: str, count: int, size: int) -> tuple[int, ...]:
        return self._chance.order(stream, count, size)


def intervene(
    rules: Rules[Any, S, Any], state: S, counts: dict[str, int], entry: TapeEntry, index: int
) -> Event:
    """Raises TapeMismatch, with the entry's index, if the state has no such lever."""

    def told(title: str, text: str, **more: int) -> Event:
        return Event(INTERVENED, NOBODY, {"verb": entry.name, "title": title, "text": text, **more})

    levers = rules.levers(state)
    match entry.value:
        case (str(key), str(card)) if entry.name == PUT and key in levers.places:
            if card in (place := levers.places[key]).cards:
                place.put(card)
                name = next((design.name for design in rules.card_designs() if design.id == card), card)
                return told(f"Playtest: placed {name}", f"{place.label}.")
        case (str(key), int(amount), int(total)) if entry.name == ADD and key in levers.gauges:
            gauge = levers.gauges[key]
            gauge.set(gauge.value + amount)
            return told(f"Playtest: {gauge.label}", f"From {total - amount} to {total}.")
        case (str(stream), int(count), int(face)) if entry.name == FORCE and stream in levers.dice:
            dice, counts[forced_roll(stream, count)] = levers.dice[stream], face
            shown = dice.faces[max(0, min(face, len(dice.faces) - 1))]
            return told("Playtest: forced a roll", f"{dice.label} will show {shown}.")
        case (int(pinned), str(text)) if entry.name == NOTE:
            return told("Note", text, pinned=pinned)
        case str(name) if entry.name == BOOKMARK:
            return told("Bookmark", name)
        case str(changes) if entry.name == RESTOCK:
            rules.restock(state)
            return told("The content has changed", changes)
    raise TapeMismatch(index)
