"""Raiders Territory, spawning, and the raiders' statuses on the map."""

from tabletop.api import hexes

from .. import questions as q
from ..content import TRAVELLER, Content
from ..journey import dice, land
from ..state import Raiders, State, Status


def set_status(game: Raiders, status: Status) -> None:
    if game.state.band.status != status:
        game.state.band.status = status
        game.emit("status", status=status)


def arrive(game: Raiders) -> None:
    """The traveller has entered a hex."""
    state, band = game.state, game.state.band
    if state.at in state.land.territory:
        if band.status == "unseen":
            _spawn(game)
        elif band.status == "inactive" and state.day > state.stalled_until:
            set_status(game, "active")
    if band.at == state.at and (band.status != "inactive" or game.confirm(TRAVELLER, q.PROVOKE)):
        meet(game)


def _spawn(game: Raiders) -> None:
    state = game.state
    state.band.status = "active"
    direction = move_by_compass(game, state.at)
    game.emit("spawned", direction=direction)
    dice.clear_tray(state, "luck")
    if not state.dice["luck"] or dice.test(game, "luck") <= game.content.encounter.unlucky:
        state.band.at = state.at
        game.emit("pounced")


def move_by_compass(game: Raiders, start: str) -> str:
    """Put the token one hex from `start`, and say which way. A direction off the map is rolled again."""
    around = game.content.grid.around[start]
    while True:
        direction = game.roll("compass", hexes.DIRECTIONS)
        if cell := around[hexes.DIRECTIONS.index(direction)]:
            game.state.band.at = cell
            return direction


def next_step(state: State, content: Content, prey: str) -> str:
    """Where Token Movement would take the raiders, with the traveller on this hex. Empty if they stay."""
    band = state.band
    if band.status == "hunting" or (
        band.status == "active" and land.region(state, content, band.at) == land.region(state, content, prey)
    ):
        return content.grid.step_toward(band.at, prey)
    return ""


def move_token(game: Raiders) -> None:
    state = game.state
    if cell := next_step(state, game.content, state.at):
        state.band.at = cell
        game.emit("pursued", cell=cell)
        if cell == state.at:
            meet(game)


def summon(game: Raiders) -> None:
    """An event brings the raiders onto the traveller's hex."""
    game.state.band.at = game.state.at
    if game.state.band.status == "inactive":
        set_status(game, "active")
    meet(game)


def meet(game: Raiders) -> None:
    game.state.encounter, game.state.answered = "choice", False
    game.state.strides = 0
    game.state.encounters += 1
    game.emit("met")
