"""What a journey is worth."""

from ..content import Content
from ..state import State
from . import pack


def parts(state: State, content: Content) -> dict[str, int]:
    """Deeds count however the journey ends, and what is left counts only at the haven."""
    worth = content.score
    deeds = {
        "Masts": worth.mast * len(state.signalled),
        "Raiders killed": worth.raider * (len(content.raiders) - len(state.band.hp)),
        content.encounter.keyword: worth.keyword * state.exterminator,
    }
    if state.ending != "haven":
        return deeds
    supplies = worth.hp * state.hp + worth.die_size * sum(map(content.dice.rung, state.dice.values()))
    return {
        "Reaching the haven": worth.haven,
        "Days to spare": worth.spare_day * (state.last_day - state.day),
        "HP, dice and treasure": supplies
        + sum(item.amount for item in pack.held(state, content, "treasure")),
        **deeds,
    }
