"""Who is at the table, as the shared board and the save are told."""

from collections.abc import Iterator

from tabletop.bots import HUMAN
from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair, by_team
from tabletop.pieces.drawings import Drawings
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import Seating, in_line
from tabletop.serving.describing import drawing_for
from tabletop.serving.lobby import Lobby
from tabletop.storage.saved_game import Person
from tabletop.ui.play.roster import Player


def empty_chairs(lobby: Lobby) -> list[Chair]:
    return [c for c in lobby.phone_chairs if not (lobby.guest_in(c) or lobby.sitter(c).stand_in)]


def missing(setup: Setup, away: list[str], empty: list[Chair]) -> str:
    """From the names of the people who are away, and the seats that nobody plays."""
    if away:
        return f"{listed(away)} {'is' if len(away) == 1 else 'are'} away"
    sides = [setup.folder.seats[chair.seat] for chair in empty]
    names = (
        side.called if side.called and chair.name == side.name else chair.name
        for chair, side in zip(empty, sides, strict=True)
    )
    return f"Nobody is playing {listed(names)}" if empty else ""


def roster(setup: Setup, lobby: Lobby) -> Iterator[Player]:
    """For a game in which nobody plays at the host's screen."""
    drawings, sides = Drawings(setup.folder.path), tuple(seat.name for seat in setup.folder.seats)
    for chair in by_team(setup, lobby.chairs):
        guest, bot = lobby.guest_in(chair), lobby.player(chair)[0] != HUMAN
        name = in_line(guest.label) if guest else "Computer" if bot else "Nobody"
        # A side that is only a number says less than who is played in it.
        numbered = chair.name in sides and not Seating((chair.name,), (name,)).role(0)
        role = chair.caption if numbered and chair.caption else chair.name
        portrait = drawings.get(drawing_for(setup, chair) or "")
        yield Player(
            chair.seat, name, role, portrait, missing=not (bot or (guest and guest.present)), is_bot=bot
        )


def gathering(lobby: Lobby) -> tuple[Person, ...]:
    """Each person once, however many parts of a seat they play."""
    here = dict.fromkeys(Person(chair.seat, lobby.sitter(chair).name) for chair in lobby.screen_chairs)
    seated = {guest: chair.seat for chair in lobby.chairs if (guest := lobby.guest_in(chair))}
    return *here, *(Person(seat, guest.label, is_guest=True) for guest, seat in seated.items())
