"""The traveller's chance as a day begins, for the search. It is fitted to the `normal` bot's journeys."""

import math
from pathlib import Path
from typing import Final

from tabletop.api import Network

from .. import questions as q
from ..content import DICE, TRAVELLER, Content
from ..state import State
from ..view import View
from . import events
from .outlook import Outlook

NETWORK: Final = Network(Path(__file__).with_suffix(".json"))
# Where searching gains most on the heuristic, for its cost.
SEARCHED: Final = (q.TRAVEL, q.ACTION, q.EVENT, q.ENCOUNTER, q.PROVOKE)


def clock(state: State) -> int:
    return state.day


def subject(state: State) -> int:
    """The seat whose chance the features give."""
    return TRAVELLER


def chances(content: Content, state: State) -> tuple[float]:
    return (NETWORK.chance(features(content, state)),)


def features(content: Content, state: State) -> list[float]:
    view, band, grid = View(state, content), state.band, content.grid
    at, items = Outlook(content, view), [content.items[face] for face in state.items]
    way, days = min(40, at.days_from[state.at]), state.last_day - state.day + 1
    sizes = [content.dice.rung(state.dice[die]) for die in DICE]
    stores = [
        sum(item.amount for item in items if item.effect == "restore" and item.die == die) for die in DICE
    ]
    nights = [
        state.dice[die] ** 1.6 / 4 * 2 / max(1, state.dice[die] * view.shrink_chance(die))
        for die in ("food", "water")
    ]
    away = grid.distances(state.at)
    gap = 1 / (1 + away[band.at]) if band.at else 0
    finds = dict.fromkeys(("food", "water", None), 0.0)
    for cell, steps in away.items():
        if steps <= 2 and cell not in state.scavenged and (ground := view.terrain(cell)).has_finds:
            detour = max(0, steps + at.days_from[cell] - way)
            finds[ground.raises if ground.raises in finds else None] += 1 / (1 + steps / 2 + detour)
    omens = [max(-10, min(10, events.best(at, content.events[omen.event]))) for omen in state.omens]
    return [
        *(state.hp, math.log(state.hp + 1), state.bleeding, way, math.log(way + 1), days, math.log(days)),
        *(max(-6, min(6, days - way)), min(3, way / days), view.masts_wanted),
        state.at in state.land.masts and state.at not in state.signalled,
        *(size + store for size, store in zip(sizes, stores, strict=True)),
        *(size == 0 for size in sizes),
        *(min(1.5, supply / (way + 1)) for supply in nights),
        *(band.status == status for status in ("active", "inactive", "hunting", "defeated")),
        *(
            gap * (band.status == "inactive"),
            gap * (band.status != "inactive"),
            way * (band.status == "hunting"),
        ),
        *(view.raiders_step(state.at) == state.at, state.at in state.land.territory),
        *(len(band.hp), sum(band.hp.values()), any(content.raiders[name].healer for name in band.hp)),
        *(view.bonus(kind, DICE) for kind in ("attack", "defense", "move", "scavenge", "signal")),
        *(
            sum(item.effect == effect for item in items)
            for effect in ("dress", "boost", "sleep", "protect", "climb", "decoy")
        ),
        len(items),
        *(bool(view.knack(knack)) for knack in ("fleet", "riposte", "sabotage")),
        view.stalled,
        # So that a search counts what a way has let itself in for.
        *(sum(worth for worth in omens if worth * sign > 0) for sign in (1, -1)),
        *finds.values(),
        finds["food"] * (sizes[DICE.index("food")] < 2),
        finds["water"] * (sizes[DICE.index("water")] < 2),
    ]
