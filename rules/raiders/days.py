"""The course of a journey: each day is travel, an action, then Rest."""

from collections.abc import Callable
from typing import Any, Final

from . import actions
from . import questions as q
from .content import DICE, TRAVELLER, Content
from .journey import body, dealing, dice, land, pack, travel
from .page import territory
from .state import Band, Phase, Raiders, State


def new_state(content: Content, difficulty: str, *, ambush: bool) -> State:
    chosen = content.difficulties[difficulty]
    sizes: dict[str, int] = {die: chosen.dice.get(die, 0) for die in DICE}
    for die, shrinks in content.ambush.worn.items():
        for _ in range(shrinks * ambush):
            sizes[die] = content.dice.smaller[sizes[die]]
    return State(
        band=Band({name: raider.hp for name, raider in content.raiders.items()}),
        hp=chosen.hp,
        most_hp=chosen.hp,
        dice=sizes,
        deck=[face for face, item in content.items.items() for _ in range(item.copies)],
        last_day=content.ambush.days if ambush else chosen.days,
        masts_needed=0 if ambush else chosen.masts,
    )


def set_out(game: Raiders, difficulty: str, *, ambush: bool) -> None:
    state, content = game.state, game.content
    state.land = dealing.deal(game)
    state.masts_needed = min(state.masts_needed, len(state.land.masts))
    state.at = _ambush_site(game) if ambush else state.land.start
    state.route, state.phase = (state.at,), "travel"
    game.shuffle("items", state.deck)
    game.emit("set out", TRAVELLER)
    pack.draw(game, content.difficulties[difficulty].items + content.ambush.extra_items * ambush)
    game.emit("dawn", TRAVELLER, day=state.day)
    if ambush:
        state.band.status, state.band.at = "active", state.at
        territory.meet(game)


def _ambush_site(game: Raiders) -> str:
    """A hex at the right distance from the haven, in Territory if there is one."""
    state, content = game.state, game.content
    walks = content.grid.walks(
        state.land.haven, lambda cell: not land.terrain(state, content, cell).impassable
    )
    distance = min(content.ambush.distance, max(walks.values()))
    sites = [cell for cell, steps in walks.items() if steps == distance]
    return game.roll("map", [cell for cell in sites if cell in state.land.territory] or sites)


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
    state.camped = choice == q.STAY
    if state.camped:
        game.emit("camped", TRAVELLER)
    else:
        _go(game, choice)
    state.phase = "action"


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


def _press_on(game: Raiders, cell: str) -> None:
    dice.clear_tray(game.state, "press on")
    game.emit("pressed on", TRAVELLER)
    for die in game.content.journey.press_on:
        body.consume(game, die)
    if not game.state.ending:
        _go(game, cell)


def nightly_tests(state: State, content: Content) -> tuple[str, ...]:
    return content.journey.nightly + content.journey.hunted * (state.band.status == "hunting")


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
