"""What a playtester may change."""

from functools import partial

from tabletop.api import Dice, Gauge, Levers, Place, hexes

from .content import GRIT, Content
from .event_content import card_id
from .journey.dice import FACES
from .state import Omen, State


def levers(state: State, content: Content) -> Levers:
    spare = {*state.deck, *state.discards}
    places = {
        "pack": Place("Your pack", sorted(spare), partial(_to_pack, state)),
        "deck": Place("Top of the Item deck", sorted({*spare, *state.items}), partial(_to_deck, state)),
    }
    if unmet := {card_id(name): name for name in sorted(state.event_deck)}:
        places["event"] = Place("Next event", list(unmet), lambda card: _to_come(state, unmet[card]))
    gauges = {
        "hp": Gauge.field("Your HP", state, "hp", 1, state.most_hp),
        "day": Gauge.field("Day", state, "day", 1, state.last_day),
        "last day": Gauge.field(
            "Last day before the storm", state, "last_day", state.day, max(99, state.last_day)
        ),
    }
    dice = {
        GRIT: Dice("Grit", FACES[content.dice.grit]),
        "compass": Dice("The Compass Die", hexes.DIRECTIONS),
    }
    ladder = sorted({0, *content.dice.ladder})
    for die, sides in state.dice.items():
        label, resize = f"{die.title()}: steps above empty", partial(_resize, state, die, ladder)
        gauges[f"die {die}"] = Gauge(label, ladder.index(sides), 0, len(ladder) - 1, resize)
        if sides:
            dice[die] = Dice(die.title(), FACES[sides])
    for name in state.band.hp:
        raider = content.raiders[name]
        gauges[f"hp {name}"] = Gauge.item(f"{raider.name}: HP", state.band.hp, name, 1, raider.hp)
    return Levers(places, gauges, dice)


def _resize(state: State, die: str, ladder: list[int], step: int) -> None:
    state.dice[die] = ladder[max(0, min(step, len(ladder) - 1))]


def _to_come(state: State, event: str) -> None:
    """As a sequel does, it comes at its time of day, wherever the traveller is."""
    state.omens = (Omen(event, state.day), *(omen for omen in state.omens if omen.event != event))


def _take(state: State, face: str) -> None:
    discards, items = list(state.discards), list(state.items)
    next(pile for pile in (state.deck, discards, items) if face in pile).remove(face)
    state.discards, state.items = tuple(discards), tuple(items)


def _to_pack(state: State, face: str) -> None:
    _take(state, face)
    state.items += (face,)


def _to_deck(state: State, face: str) -> None:
    _take(state, face)
    state.deck.append(face)
