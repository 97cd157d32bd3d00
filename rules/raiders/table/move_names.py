"""What Hint and Review call each move."""

from typing import Final

from tabletop.api import PASS, Button, Key, Move, Question, counted, hexes

from .. import questions as q
from ..content import DICE
from .asking import Asking

_STEPS: Final[dict[Question, str]] = {
    q.TRAVEL: "Walk",
    q.ACTION: "Press on",
    q.ESCAPE_TO: "Flee",
    q.STRIDE: "Step",
}
_ANSWERS: Final[dict[Key, str]] = {
    q.SCAVENGE: "Scavenge here",
    q.SIGNAL: "Signal from this mast",
    q.RECOVER: "Recover for the night",
    q.BANDAGE: "Bandage your wound",
    q.FIGHT: "Fight the raiders",
    q.RUN: "Try to run",
    q.LARGEST: "Pay the rest with your largest dice",
    q.ALTERNATE: "Pay the rest with the same two dice",
}


def name(ask: Asking, move: Move, title: str) -> str:
    question, key, content = ask.decision.question, move.key, ask.content
    match key:
        case (q.USE, str(face)):
            return f"Use {content.items[face].name}"
        case (q.GIVE, str(face)):
            return f"{'Go on' if ask.view.offered else 'Start'} paying with {content.items[face].name}"
        case (q.AIM, str(raider)):
            return f"Aim at {content.raiders[raider].name}"
        case (q.WAY, str(way)):
            return content.events[ask.view.event].ways[way].label
        case str() if question is q.PART_WITH:
            return f"Part with {content.items[key].name}"
        case q.PAY:
            rolls = counted(content.encounter.payment_tests[len(ask.view.offered)], "roll")
            return f"Pay with {rolls}"
        case str() if question is q.PACK:
            return f"Leave {content.items[key].name} behind"
        case str() if question is q.BOOST:
            return "" if isinstance(move.gesture, Button) else f"Spend {content.items[key].name}"
        case str() if key in DICE:
            return f"{'Pay with' if question is q.PAY_WITH else 'Stake'} your {key.title()} die"
        case q.ROLL | q.ROLL_FOR_ALL:
            dice = "no more dice" if ask.commit.staked else "Grit alone"
            return f"{title} with {dice}"
        case str() if key == PASS and ask.commit.kind != "defense":
            return "Skip the roll"
    if question in _STEPS and key in content.grid.cells:
        phrase = _step(ask, str(key))
        return f"{phrase} ({move.hint})" if move.hint else phrase
    return _ANSWERS.get(key, "")


def _step(ask: Asking, cell: str) -> str:
    way = hexes.DIRECTIONS[ask.content.grid.around[ask.view.at].index(cell)]
    place = ask.details.cell_name(cell, ask.view).removeprefix("The ")
    return f"{_STEPS[ask.decision.question]} {way} to the {place}"
