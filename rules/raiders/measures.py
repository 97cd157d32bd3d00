"""What Hint and Review count in Raiders."""

from functools import lru_cache
from itertools import pairwise, permutations
from typing import Final

from tabletop.api import Decision, Measure, hexes

from . import questions as q
from .content import DICE, Content
from .state import State
from .view import View

_NO_WAY: Final = 99
_HP: Final = Measure("heals {n} HP", "costs {n} HP", "costs no HP", good=True)
_BLEEDING: Final = Measure("leaves you Bleeding", "stops the Bleeding", weight=2, good=False)
_WAY: Final = Measure(
    "leaves you {n} more {hex/hexes} to walk",
    "leaves you {n} {hex/hexes} fewer to walk",
    "leaves you just as far to walk",
    weight=1.2,
    good=False,
)
_MASTS: Final = Measure("gets a signal through", weight=4, good=True)
_ITEMS: Final = Measure("gains {n} Item{s}", "costs {n} Item{s}", weight=1.2, good=True)
_MEETS: Final = Measure("meets the raiders", same="avoids the raiders", weight=4, good=False)
_FREE: Final = Measure(fall="ends the encounter", weight=2, good=False, fleeting=True)
_HUNTED: Final = Measure("sets the raiders hunting you", "ends the hunt", weight=3, good=False)
_DECOY: Final = Measure("keeps the raiders from moving tonight", weight=2, good=True, fleeting=True)
_DAMAGE: Final = Measure(fall="deals {n} damage", weight=0.6, good=False, fleeting=True)
_RAIDERS: Final = Measure(fall="kills {n} raider{s}", weight=2.5, good=False)
_DICE: Final = {
    die: Measure(f"grows your {die.title()} die", f"shrinks your {die.title()} die", weight=1.2, good=True)
    for die in DICE
}
_STARS: Final = {
    kind: Measure(
        f"gives you {{n}} more star{{s}} from Items to {aim}",
        f"leaves you {{n}} star{{s}} fewer from Items to {aim}",
        weight=0.5,
        good=True,
        fleeting=True,
    )
    for kind, aim in (
        ("attack", "attack"),
        ("defense", "defend"),
        ("move", "climb or run"),
        ("scavenge", "scavenge"),
        ("signal", "signal"),
    )
}
_DAYS: Final = Measure("gains {n} day{s} on the storm", "costs {n} day{s}", weight=1.5, good=True)
_STALLED: Final = Measure("fouls the raiders' engines", weight=1.5, good=True, fleeting=True)
_TREASURE: Final = Measure(fall="gives up {n} point{s} of treasure", weight=0.15, good=True, fleeting=True)


@lru_cache(maxsize=16)
def _walks(grid: hexes.Grid, closed: frozenset[str], goal: str) -> dict[str, int]:
    return grid.walks(goal, lambda cell: cell not in closed)


def _hexes_left(content: Content, view: View) -> int:
    """To the haven, by way of the masts that are still wanted."""
    grid, masts = content.grid, [mast for mast in view.land.masts if mast not in view.signalled]
    closed = frozenset(cell for cell in grid.cells if view.terrain(cell).impassable)
    tours = (pairwise((view.at, *stops, view.land.haven)) for stops in permutations(masts, view.masts_wanted))
    lengths = (sum(_walks(grid, closed, goal).get(start, _NO_WAY) for start, goal in legs) for legs in tours)
    return min(lengths, default=_NO_WAY)


def _sequel(name: str) -> Measure:
    """The words of a Measure have blanks, which a name must not add to."""
    return Measure(f"leads to {name.replace('{', '(').replace('}', ')')}", weight=2, fleeting=True)


def count(content: Content, state: State, decision: Decision) -> dict[Measure, float]:
    band = state.band
    counts: dict[Measure, float] = {
        _HP: state.hp,
        _BLEEDING: state.bleeding,
        _WAY: _hexes_left(content, View(state, content)),
        _MASTS: len(state.signalled),
        _ITEMS: len(state.items),
        _MEETS: state.encounters,
        _FREE: bool(state.encounter),
        _HUNTED: band.status == "hunting",
        _DECOY: state.decoy,
        _DAMAGE: sum(band.hp.values()),
        _RAIDERS: len(band.hp),
        _DAYS: state.last_day,
        _STALLED: state.stalled_until > state.day,
    }
    if decision.question is q.EVENT:
        foretold = [omen.event for omen in state.omens]
        for name, event in content.events.items():
            if event.after:
                counts[_sequel(event.name)] = name in foretold or name in state.events_met
    if decision.question in (q.PACK, q.ENCOUNTER, q.EVENT, q.PART_WITH):
        held = [content.items[face] for face in state.items]
        counts[_TREASURE] = sum(item.amount for item in held if item.effect == "treasure")
        for kind, measure in _STARS.items():
            counts[measure] = sum(item.amount for item in held if item.commit == kind)
    return counts | {measure: content.dice.rung(state.dice[die]) for die, measure in _DICE.items()}
