"""HP, Bleeding, hunger and thirst."""

from ..content import TRAVELLER
from ..state import Ending, Raiders
from . import dice


def end(game: Raiders, ending: Ending) -> None:
    game.state.ending = ending
    game.emit("ended", TRAVELLER, ending=ending)


def hurt(game: Raiders, damage: int, cause: str = "") -> None:
    """Unless a raider did it, the cause is a die that is used up, "bleeding" or "event"."""
    state = game.state
    if damage and not state.ending:
        state.hp = max(0, state.hp - damage)
        game.emit("hurt", TRAVELLER, damage=damage, cause=cause)
        if not state.hp:
            end(game, "died")


def heal(game: Raiders, hp: int) -> None:
    state = game.state
    if gained := min(hp, state.most_hp - state.hp):
        state.hp += gained
        game.emit("healed", TRAVELLER, hp=gained)


def set_bleeding(game: Raiders, bleeding: bool) -> None:
    if game.state.bleeding != bleeding:
        game.state.bleeding = bleeding
        game.emit("bleeding", TRAVELLER, started=bleeding)


def consume(game: Raiders, die: str) -> bool:
    """Test a die, or suffer for the want of it. Says whether there was any."""
    if game.state.ending:
        return False
    if game.state.dice[die]:
        dice.test(game, die)
        return True
    hurt(game, game.content.journey.want, die)
    return False
