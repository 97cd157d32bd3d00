"""What Hint and Review count in Raiders."""

from typing import Final

from tabletop.api import Measure

from .bot.outlook import Outlook
from .content import DICE, Content
from .state import State
from .view import View

_NO_WAY: Final = 99
_HP: Final = Measure("heals {n} HP", "costs {n} HP", "costs no HP", good=True)
_BLEEDING: Final = Measure("leaves you Bleeding", "stops the Bleeding", weight=2, good=False)
_WAY: Final = Measure(
    "adds {n} day{s} to the way", "cuts {n} day{s} off the way", "gets you no nearer", weight=1.2, good=False
)
_MASTS: Final = Measure("signals from a mast", weight=4, good=True)
_ITEMS: Final = Measure("gains {n} Item{s}", "costs {n} Item{s}", weight=1.2, good=True)
_MEETS: Final = Measure("meets the raiders", same="avoids the raiders", weight=4, good=False)
_FREE: Final = Measure(fall="ends the encounter", weight=2, good=False, fleeting=True)
_HUNTED: Final = Measure("sets the raiders hunting you", "ends the hunt", weight=3, good=False)
_DAMAGE: Final = Measure(fall="deals {n} damage", weight=0.6, good=False, fleeting=True)
_RAIDERS: Final = Measure(fall="kills {n} raider{s}", weight=2.5, good=False)
_DICE: Final = {
    die: Measure(
        f"grows your {die.title()} die {{n}} size{{s}}",
        f"shrinks your {die.title()} die {{n}} size{{s}}",
        weight=1.2,
        good=True,
    )
    for die in DICE
}


def count(content: Content, state: State) -> dict[Measure, float]:
    band = state.band
    counts: dict[Measure, float] = {
        _HP: state.hp,
        _BLEEDING: state.bleeding,
        # In days' walk, by way of the masts that are still wanted.
        _WAY: round(min(_NO_WAY, Outlook(content, View(state, content)).days_from.get(state.at, _NO_WAY)), 1),
        _MASTS: len(state.signalled),
        _ITEMS: len(state.items),
        _MEETS: state.encounters,
        _FREE: bool(state.encounter),
        _HUNTED: band.status == "hunting",
        _DAMAGE: sum(band.hp.values()),
        _RAIDERS: len(band.hp),
    }
    return counts | {measure: content.dice.rung(state.dice[die]) for die, measure in _DICE.items()}
