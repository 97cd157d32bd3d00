"""The screen for when play has stopped. It calls none of the game's code."""

from typing import Final

from tabletop.controller import commands
from tabletop.controller.actions import ActionBook
from tabletop.controller.device import Device
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Screen, Trouble
from tabletop.pieces.shapes import Picture
from tabletop.pieces.table import HEIGHT, WIDTH, Table

_NO_TABLE: Final = Table((), Picture(WIDTH, HEIGHT))


def trouble_screen(referee: Referee, device: Device, book: ActionBook) -> Screen:
    decides = not device.remote or (referee.windowless and bool(device.people))
    if decides:
        book.command(commands.CARRY_ON, referee.carry_on)
    if referee.ran_on and not device.remote:
        book.command(commands.LET_IT_PLAY, referee.let_it_play)
        if device.people and referee.recovery.can_retreat:
            book.command(commands.RETREAT, referee.retreat)
    trouble = Trouble(_plainly(referee, decides) if device.remote else referee.trouble, referee.ran_on)
    return Screen(_NO_TABLE, point=book.point(None), commands=book.commands, trouble=trouble)


def _plainly(referee: Referee, decides: bool) -> str:
    """The whole account may name a secret, or a folder on the host's machine."""
    what = "The game has played by itself for a long time" if referee.ran_on else "The game ran into an error"
    who = (
        "You can carry on"
        if decides
        else "A player can carry on"
        if referee.windowless
        else "The host will decide how to go on"
    )
    return f"{what}, and has stopped. {who}."
