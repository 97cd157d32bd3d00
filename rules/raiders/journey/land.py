"""Reading the map."""

from tabletop.api import Refusal, counted, wording

from ..content import Content, Terrain
from ..state import State

_IMPASSABLE = wording("There is no way across this {}.", "#map")
_GATE_SHUT = wording("The haven's gate is shut. Signal from {} first.", "#masts")


def terrain(state: State, content: Content, cell: str) -> Terrain:
    return content.terrains[state.land.terrains[content.grid.index[cell]]]


def region(state: State, content: Content, cell: str) -> str:
    return state.land.regions[content.grid.index[cell]]


def masts_wanted(state: State) -> int:
    return max(0, state.masts_needed - len(state.signalled))


def why_not_enter(state: State, content: Content, cell: str) -> Refusal | None:
    ground = terrain(state, content, cell)
    if ground.impassable:
        return _IMPASSABLE(ground.name.lower())
    if cell == state.land.haven and masts_wanted(state):
        return _GATE_SHUT(counted(masts_wanted(state), "more mast"))
    return None
