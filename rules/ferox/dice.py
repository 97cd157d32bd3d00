"""Rolling and rerolling the dice on the table."""

from collections.abc import Sequence

from . import mid_card
from . import questions as q
from .content import CREW
from .state import Die, Ferox


def _die(game: Ferox, seat: int, roller: str) -> Die:
    game.state.rolls += 1
    if seat == CREW:
        face: str = game.roll("crew die", game.content.numbers.crew_die)
    else:
        face = game.roll(f"{roller} die", game.content.tribes[roller].die)
    return Die(roller, face, game.state.rolls)


def roll(game: Ferox, seat: int, rollers: Sequence[str]) -> None:
    """Roll one die for each crew member or tribe listed."""
    dice, faces = [], []
    for roller in rollers:
        dice.append(die := _die(game, seat, roller))
        faces.append(die.face)
    game.state.dice = dice
    game.emit("rolled", seat, rollers=tuple(rollers), faces=tuple(faces))


def offer_reroll(game: Ferox, seat: int, item: str, face: str, most: int | None = None) -> None:
    """Let an item's owner reroll the dice that show a face."""
    dice = game.state.dice
    places = [place for place, die in enumerate(dice) if die.face == face][:most]
    if places and mid_card.confirm(game, seat, q.REROLL, (item, face, len(places))):
        for place in places:
            dice[place] = _die(game, seat, dice[place].roller)
        game.emit("rerolled", seat, card=item, faces=tuple(dice[place].face for place in places))


def showing(game: Ferox, face: str) -> list[Die]:
    """The dice that show a face, ignored or not."""
    found = []
    for die in game.state.dice:
        if die.face == face:
            found.append(die)
    return found


def ignore(game: Ferox, dice: Sequence[Die]) -> None:
    game.state.dice = [die._replace(ignored=True) if die in dice else die for die in game.state.dice]
