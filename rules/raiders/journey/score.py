"""What a journey is worth."""

from tabletop.api import counted

from ..content import Content
from ..state import State
from . import pack


def parts(state: State, content: Content) -> dict[str, int]:
    """Deeds count however the journey ends, and what is left counts only at the haven."""
    worth, masts, spare = content.score, len(state.signalled), state.last_day - state.day
    dead = len(content.raiders) - len(state.band.hp) - state.dead_before
    deeds = {
        f"{counted(masts, 'mast')} signalled": worth.mast * masts,
        f"{counted(dead, 'raider')} killed": worth.raider * dead,
        content.encounter.keyword: worth.keyword * state.exterminator,
    }
    if state.ending != "haven":
        return deeds
    supplies = worth.hp * state.hp + worth.die_size * sum(map(content.dice.rung, state.dice.values()))
    return {
        "Reaching the haven": worth.haven,
        f"{counted(spare, 'day')} to spare": worth.spare_day * spare,
        "HP, dice and treasure": supplies
        + sum(item.amount for item in pack.held(state, content, "treasure")),
        **deeds,
    }
