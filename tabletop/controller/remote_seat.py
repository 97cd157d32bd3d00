"""A seat whose screen is another device's."""

from collections.abc import Collection

from tabletop.catalog.chairs import Chair
from tabletop.controller.device import Device
from tabletop.controller.referee import Referee
from tabletop.controller.seat import Seat
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC


def remote_seat(referee: Referee, chairs: Collection[Chair]) -> Seat:
    """The chairs are all of one seat. With none, it is a watcher's."""
    seats = sorted({chair.seat for chair in chairs})
    viewer = OMNISCIENT if referee.game.manners.open_hands else seats[0] if seats else PUBLIC
    seat = Seat(referee, viewer, seats, Device(referee.game, chairs, remote=True))
    seat.viewpoint.near, seat.viewpoint.outlines = seats[0] if seats else 0, True
    seat.viewpoint.parts, seat.viewpoint.layouts = seat.device.parts, referee.layouts
    referee.game.apart |= bool(seats)
    return seat
