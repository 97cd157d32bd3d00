"""The course of a journey: each day is travel, an action, then Rest."""

from collections.abc import Callable
from typing import Any, Final

from . import actions
from . import questions as q
from .content import TRAVELLER, Content
from .events import timing
from .journey import body, dice, knacks, pack, travel
from .page import territory
from .state import Phase, Raiders, State


def _go(game: Raiders, cell: str) -> None:
    if travel.walk(game, cell):
        territory.arrive(game)


def travel_phase(game: Raiders) -> None:
    state, content = game.state, game.content
    choice: Any = game.ask(
        TRAVELLER, q.TRAVEL, {**travel.steps(state, content), q.STAY: None, **pack.uses(state, content)}
    )
    if isinstance(choice, tuple):
        pack.use(game, choice[1])
        return
    state.camped, start = choice == q.STAY, state.at
    if state.camped:
        game.emit("camped", TRAVELLER)
    else:
        _go(game, choice)
    state.phase = "action"
    timing.watch(game, "day", may_draw=state.at != start)


def action_phase(game: Raiders) -> None:
    state, content = game.state, game.content
    choices = {
        **actions.verdicts(state, content),
        **travel.steps(state, content),
        **pack.uses(state, content),
    }
    choice: Any = game.ask(TRAVELLER, q.ACTION, choices)
    if isinstance(choice, tuple):
        pack.use(game, choice[1])
        return
    if choice in actions.ACTIONS:
        actions.ACTIONS[choice](game)
    else:
        _press_on(game, choice)
    state.phase = "rest"
    timing.watch(game, "night")


def _press_on(game: Raiders, cell: str) -> None:
    dice.clear_tray(game.state, "press on")
    game.emit("pressed on", TRAVELLER)
    for die in game.content.journey.press_on:
        body.consume(game, die)
    if not game.state.ending:
        _go(game, cell)


def nightly_tests(state: State, content: Content) -> tuple[str, ...]:
    sleepless = state.band.status == "hunting" and not knacks.amount(state, content, "fleet")
    return content.journey.nightly + content.journey.hunted * sleepless


def rest_phase(game: Raiders) -> None:
    state, content = game.state, game.content
    pack.lighten(game)
    dice.clear_tray(state, "rest")
    fed = True
    for die in nightly_tests(state, content):
        fed &= body.consume(game, die)
    if state.bleeding:
        body.hurt(game, content.journey.bleeding, "bleeding")
    if fed and not state.ending:
        for item in pack.held(state, content, "sleep"):
            body.heal(game, item.amount)
    state.phase = "dawn"
    if not state.ending:
        _token_movement(game)
    if not (state.ending or state.encounter):
        dawn(game)


def _token_movement(game: Raiders) -> None:
    state = game.state
    if not state.decoy:
        territory.move_token(game)
        return
    state.decoy = False
    # Since it was set, the raiders may have been paid off, killed or left behind.
    if territory.next_step(state, game.content, state.at):
        game.emit("decoyed", TRAVELLER)


def dawn(game: Raiders) -> None:
    state = game.state
    if state.day >= state.last_day:
        body.end(game, "storm")
        return
    state.day += 1
    state.phase = "travel"
    game.emit("dawn", TRAVELLER, day=state.day)


PHASES: Final[dict[Phase, Callable[[Raiders], None]]] = {
    "travel": travel_phase,
    "action": action_phase,
    "rest": rest_phase,
    "dawn": dawn,
}
