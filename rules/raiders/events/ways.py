"""Choosing a way through an event, paying for it, and what comes of it."""

from typing import Any

from tabletop.api import Key, Refusal, counted, wording

from .. import questions as q
from ..content import TRAVELLER, Content
from ..event_content import Cost, Result
from ..journey import body, commits, dice, pack, travel
from ..page import territory
from ..state import Raiders, Resolved, State
from . import timing

_TOO_WEAK = wording("This costs {} HP, which would kill you.", "#events")
_TOO_SMALL = wording("You have too little {} left for this.", "#events")
_TOO_FEW = wording("You need {} to give.", "#events")
_TOO_LATE = Refusal("The storm is too near to spare the time.", rule="#events")


def why_not_afford(state: State, content: Content, cost: Cost) -> Refusal | None:
    if cost.hp >= state.hp:
        return _TOO_WEAK(cost.hp)
    for die, sizes in cost.dice.items():
        if content.dice.rung(state.dice[die]) < sizes:
            return _TOO_SMALL(die.title())
    if cost.items > len(state.items):
        return _TOO_FEW(counted(cost.items, "Item"))
    return _TOO_LATE if cost.days > state.last_day - state.day else None


def choose(game: Raiders) -> None:
    state, content = game.state, game.content
    name, ways = state.event, content.events[state.event].ways
    verdicts: dict[Key, Refusal | None] = {
        (q.WAY, key): why_not_afford(state, content, way.cost) for key, way in ways.items()
    }
    choice: Any = game.ask(TRAVELLER, q.EVENT, verdicts | pack.uses(state, content))
    if choice[0] == q.USE:
        pack.use(game, choice[1])
        return
    state.way, way = choice[1], ways[choice[1]]
    game.emit("chose", TRAVELLER, event=name, way=state.way)
    _pay(game, way.cost)
    passed = not way.commit or commits.attempt(game, way.commit, way.stars, state.at)
    state.last_event = Resolved(name, state.way, passed, state.day)
    game.emit("resolved", TRAVELLER, event=name, way=state.way, passed=passed)
    result = way.result if passed else way.failure
    _to_the_traveller(game, result)
    state.event = state.way = ""
    if not state.ending:
        _to_the_journey(game, result)


def _pay(game: Raiders, cost: Cost) -> None:
    state = game.state
    for left in range(cost.items, 0, -1):
        face = game.ask(TRAVELLER, q.PART_WITH, list(dict.fromkeys(state.items)), about=(left,))
        pack.discard(state, face)
        game.emit("gave", TRAVELLER, item=face)
    for die, sizes in cost.dice.items():
        dice.shrink_by(game, die, sizes)
    body.hurt(game, cost.hp, "event")
    _move_storm(game, -cost.days)


def _to_the_traveller(game: Raiders, result: Result) -> None:
    body.hurt(game, max(0, -result.hp), "event")
    if result.tests:
        dice.clear_tray(game.state, "event")
    for test in result.tests:
        body.consume(game, test)
    if game.state.ending:
        return
    body.heal(game, max(0, result.hp))
    if result.bleeding:
        body.set_bleeding(game, result.bleeding == "starts")
    for die, sizes in result.dice.items():
        if sizes > 0:
            dice.raise_by(game, die, sizes)
        else:
            dice.shrink_by(game, die, -sizes)
    if result.item:
        pack.fetch(game, result.item)
    pack.draw(game, result.draws)


def _to_the_journey(game: Raiders, result: Result) -> None:
    state = game.state
    _move_storm(game, result.days)
    if result.then:
        timing.foretell(game, result.then)
    if result.wounds:
        _wound(game, result.wounds)
    state.strides = result.hexes
    if result.raiders == "arrive":
        territory.summon(game)
    elif result.raiders:
        territory.set_status(game, result.raiders)


def _wound(game: Raiders, wounds: int) -> None:
    hp = game.state.band.hp
    if losses := tuple((name, min(wounds, hp[name] - 1)) for name in hp if hp[name] > 1):
        for name, loss in losses:
            hp[name] -= loss
        game.emit("wounded", TRAVELLER, losses=losses)


def _move_storm(game: Raiders, days: int) -> None:
    """It never comes before today is over."""
    state = game.state
    if moved := max(days, state.day - state.last_day):
        state.last_day += moved
        game.emit("storm moved", TRAVELLER, days=moved)


def stride(game: Raiders) -> None:
    """One free step, which ignores climbs and tests."""
    state = game.state
    steps = {**travel.steps(state, game.content), q.STAY: None}
    cell = game.ask(TRAVELLER, q.STRIDE, steps, about=(state.strides,))
    state.strides = 0 if cell == q.STAY else state.strides - 1
    if cell != q.STAY:
        state.camped = False
        travel.place(game, str(cell))
        if not state.ending:
            territory.arrive(game)
