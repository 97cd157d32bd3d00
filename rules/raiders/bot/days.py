"""Where to go, and what to do there."""

from typing import Any

from tabletop.api import Decision, Key

from .. import questions as q
from . import weights as w
from .outlook import Outlook


def find(at: Outlook, cell: str) -> float:
    """The worth of what a Scavenge would turn up."""
    view, ground = at.view, at.view.terrain(cell)
    if not ground.has_finds or cell in view.scavenged:
        return 0.0
    items = view.items_at(cell) * w.NEW_ITEM * (0.6 if len(view.items) >= view.carry else 1)
    return items + (at.rise(ground.raises, ground.amount) if ground.raises else 0)


def signal(at: Outlook) -> float:
    """A failed Signal wastes a day, and keeps the traveller near the raiders."""
    return at.day + night(at) + w.MEETING * (at.view.band.status in ("active", "hunting")) / 2


def climb(at: Outlook) -> float:
    return at.day + night(at) + w.MEETING * (at.view.raiders_step(at.view.at) == at.view.at)


def night(at: Outlook) -> float:
    return sum(map(at.test, at.view.nightly_tests)) + at.view.bleeding * at.hp


def _danger(at: Outlook, cell: str) -> float:
    """The cost of meeting the raiders by ending the day in a hex."""
    view, band = at.view, at.view.band
    wakes = cell != view.at and cell in view.land.territory and not view.stalled
    if band.at == cell:
        return w.MEETING * (band.status != "inactive" or wakes)
    if band.status == "inactive":
        return w.MEETING * wakes * (at.content.grid.distances(cell)[band.at] == 1)
    return w.MEETING * (view.raiders_step(cell) == cell)


def _step(at: Outlook, cell: str) -> float:
    """The worth of entering a hex, leaving aside what can be done there."""
    if cell == at.view.land.haven:
        return w.DEATH
    ground = at.view.terrain(cell)
    gain = at.days_from[at.view.at] - at.days_from[cell] - (at.routes.entry[cell] - 1)
    toll = at.test(ground.toll) if ground.toll else 0
    return gain * (at.day + night(at)) - _danger(at, cell) - (toll if toll >= w.DEATH else 0)


def _chores(at: Outlook, cell: str, *, camped: bool) -> dict[Key, float]:
    """The worth of each action that could be taken in a hex."""
    view, journey = at.view, at.content.journey
    worth: dict[Key, float] = {q.RECOVER: -at.harm(-journey.recovery) + camped * at.rise("resolve", 1)}
    if prize := find(at, cell):
        worth[q.SCAVENGE] = at.gamble("scavenge", view.terrain(cell).stars, prize)[0]
    if view.bleeding:
        worth[q.BANDAGE] = at.hp * journey.bleeding * at.nights - at.test("gear")
    if view.masts_wanted and cell in view.land.masts and cell not in view.signalled:
        worth[q.SIGNAL] = at.gamble("signal", journey.signal_stars, signal(at))[0] + at.day
    return worth


def travel(at: Outlook, decision: Decision) -> Key:
    view, worth = at.view, {}
    for key in decision.options:
        if isinstance(key, str):
            stays = key == q.STAY
            cell = view.at if stays else key
            chores = _chores(at, cell, camped=stays)
            going = -_danger(at, cell) if stays else _step(at, cell)
            worth[key] = going + w.DETOUR * max(chores.values()) + 2 * at.day * (stays and q.SIGNAL in chores)
    return max(worth, key=worth.__getitem__)


def act(at: Outlook, decision: Decision) -> Key:
    view, danger = at.view, _danger(at, at.view.at)
    decoys = [key for key in decision.options if isinstance(key, tuple) and _is_decoy(at, key[1])]
    lured = q.SIGNAL in decision.options and view.signal_would_lure()
    if (danger or lured) and decoys:
        return decoys[0]
    if q.SIGNAL in decision.options and view.masts_wanted:
        return q.SIGNAL
    worth = {key: value - danger for key, value in _chores(at, view.at, camped=view.camped).items()}
    journey = at.content.journey
    toil = sum(map(at.test, journey.press_on))
    # Each test is priced alone, so two wants that only kill together would look affordable.
    fatal = journey.want * sum(not at.dice[die] for die in journey.press_on) >= view.hp
    for cell in at.content.grid.neighbours[view.at]:
        if cell in decision.options and not fatal:
            # Pressing on passes over whatever the next hex would have offered tomorrow.
            missed = max(_chores(at, cell, camped=False).values()) * w.DETOUR
            worth[cell] = _step(at, cell) - toil - missed * (cell not in view.land.masts)
    return max(worth, key=worth.__getitem__)


def _is_decoy(at: Outlook, face: Any) -> bool:
    return at.content.items[face].effect == "decoy"


def flee(at: Outlook, decision: Decision) -> Key:
    return min(decision.options, key=lambda cell: at.days_from[str(cell)])


def stride(at: Outlook, decision: Decision) -> Key:
    view = at.view
    if at.at_work:
        return q.STAY

    def cost(key: Key) -> float:
        cell = view.at if key == q.STAY else str(key)
        return at.days_from[cell] * (at.day + night(at)) + _danger(at, cell)

    # A free step straight back to those it fled would only bring the same choice again.
    barred = view.band.at if view.band.status == "hunting" else None
    return min((key for key in decision.options if key != barred), key=cost)


def leave(at: Outlook, decision: Decision) -> Key:
    face = min(at.view.items, key=at.item)
    return (q.USE, face) if (q.USE, face) in decision.options else face
