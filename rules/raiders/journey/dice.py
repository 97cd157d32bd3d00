"""The dice ladder. To test a die is the page's circled dot, and to raise it is the page's arrow."""

from typing import Final

from ..content import MOST_SIDES, TRAVELLER, Content
from ..state import Raiders, Roll, State

FACES: Final = [tuple(range(1, sides + 1)) for sides in range(MOST_SIDES + 1)]


def shrinks_on(state: State, content: Content, die: str) -> int:
    most = content.dice.shrinks_on
    for face in state.items:
        item = content.items[face]
        if item.die == die and item.effect == "protect":
            most = min(most, item.amount)
    return most


def clear_tray(state: State, purpose: str) -> None:
    state.rolls, state.rolled_for = (), purpose


def roll(game: Raiders, die: str) -> Roll:
    """Roll a die that is not used up. A low roll shrinks it."""
    state, content = game.state, game.content
    sides = state.dice[die]
    value = game.roll(die, FACES[sides])
    shrank = value <= content.dice.shrinks_on and value <= shrinks_on(state, content, die)
    if shrank:
        state.dice[die] = content.dice.smaller[sides]
    result = Roll(die, sides, value, shrank)
    state.rolls += (result,)
    return result


def test(game: Raiders, die: str) -> int:
    _, sides, value, shrank = roll(game, die)
    game.emit("tested", TRAVELLER, die=die, sides=sides, value=value, shrank=shrank)
    return value


def raise_by(game: Raiders, die: str, sizes: int) -> None:
    dice, before = game.state.dice, game.state.dice[die]
    dice[die] = game.content.dice.resized(before, sizes)
    game.emit("raised", TRAVELLER, die=die, was=before)


def shrink_by(game: Raiders, die: str, sizes: int) -> None:
    dice, before = game.state.dice, game.state.dice[die]
    dice[die] = game.content.dice.resized(before, -sizes)
    if dice[die] != before:
        game.emit("shrunk", TRAVELLER, die=die, was=before)
