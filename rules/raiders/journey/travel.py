"""Moving from hex to hex."""

from tabletop.api import Key, Refusal

from ..content import TRAVELLER, Content
from ..state import Raiders, State
from . import body, commits, dice, land, pack


def steps(state: State, content: Content) -> dict[Key, Refusal | None]:
    """A verdict on each neighbouring hex."""
    verdicts: dict[Key, Refusal | None] = {}
    haven, terrains, index = state.land.haven, state.land.terrains, content.grid.index
    for cell in content.grid.neighbours[state.at]:
        doubtful = cell == haven or terrains[index[cell]] in content.impassable
        verdicts[cell] = land.why_not_enter(state, content, cell) if doubtful else None
    return verdicts


def climb_needed(state: State, content: Content, cell: str) -> int:
    stars = land.terrain(state, content, cell).climb
    return 0 if stars and pack.held(state, content, "climb") else stars


def walk(game: Raiders, cell: str) -> bool:
    """Cross the terrain into a hex. Says whether the traveller got there and the journey goes on."""
    state, content = game.state, game.content
    stars = climb_needed(state, content, cell)
    if stars and not commits.attempt(game, "move", stars, cell):
        game.emit("slipped", TRAVELLER, cell=cell)
        return False
    place(game, cell)
    if toll := land.terrain(state, content, cell).toll:
        dice.clear_tray(state, "toll")
        body.consume(game, toll)
    return not state.ending


def place(game: Raiders, cell: str) -> None:
    state = game.state
    state.at = cell
    state.route += (cell,)
    game.emit("moved", TRAVELLER, cell=cell)
    if cell == state.land.haven:
        body.end(game, "haven")
