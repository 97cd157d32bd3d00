"""Gives a game's page its Seats dialog, and keeps the page in step with any phones at the game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.controller import commands
from tabletop.controller.shared_screen import SharedScreen
from tabletop.errors import InputError
from tabletop.storage import SavedGame, slots
from tabletop.storage.saved_game import Person
from tabletop.ui.common import theme
from tabletop.ui.play.game_page import GamePage

# A game at one screen never needs the server, so that is imported only when it is wanted.
if TYPE_CHECKING:
    from tabletop.ui.lobby.hosting import Hosting

_CANNOT_REJOIN: Final = "The phones cannot rejoin"


def reopened_hosting(game: SavedGame, slot: Path, window: QWidget) -> Hosting | None:
    """None if the autosave was not being hosted. Raises InputError if its list of phones is damaged."""
    if not any(each.path == slot and each.hosts for each in slots.unfinished_games()):
        return None
    from tabletop.serving.keeping import forget_room, read_room
    from tabletop.ui.lobby.hosting import Hosting

    try:
        kept = read_room(slot)
    except InputError:
        forget_room(slot)
        raise
    if kept is None:
        return None
    hosting = Hosting(game.setup, window, kept)
    hosting.room.adopt_players(game)
    hosting.reopen()
    return hosting


class GameSeats(QObject):
    # With what the host should know of who has come and gone.
    told = Signal(str)

    def __init__(self, page: GamePage, shared: SharedScreen) -> None:
        super().__init__(page)
        self._page, self._shared = page, shared
        self.hosting: Hosting | None = None
        # What a phone is waiting for this screen to agree to.
        self._request = ""
        page.seats_wanted.connect(self.show_dialog)

    def host(self, hosting: Hosting) -> None:
        """The room's players are the game's already."""
        self.hosting, playback = hosting, self._page.playback
        hosting.room.start(self._shared.referee, self._shared)
        hosting.worked.connect(self._take_up)
        hosting.changed.connect(self._follow)
        hosting.told.connect(self.told)
        playback.stirred.connect(hosting.stir)
        playback.advanced.connect(hosting.wake)
        hosting.wake()
        self._follow()

    def open_room(self) -> Hosting:
        """If it has none yet, one with everybody where the game has them, which listens nowhere."""
        from tabletop.ui.lobby.hosting import Hosting

        hosting = self.hosting or Hosting(self._shared.game.setup, self._page.window())
        if self.hosting is None:
            hosting.room.adopt_players(self._shared.game)
            self.host(hosting)
        return hosting

    def give_up(self) -> Hosting | None:
        """The room, for another page to go on with."""
        hosting, self.hosting = self.hosting, None
        if hosting:
            hosting.worked.disconnect(self._take_up)
            hosting.changed.disconnect(self._follow)
            hosting.told.disconnect(self.told)
            self._page.playback.stirred.disconnect(hosting.stir)
            self._page.playback.advanced.disconnect(hosting.wake)
        return hosting

    def _take_up(self) -> None:
        """Under a replay, the page waits, and catches up when it is back."""
        page, shared = self._page, self._shared
        playback, referee = page.playback, shared.referee
        playback.keeps_up = page.board.on and not referee.plays_alone
        asked, self._request = self._request, referee.requests.question_for(shared.device.people)
        if page.isHidden():
            if self._request and self._request != asked:
                self.told.emit(f"{self._request} Close the replay to answer.")
            return
        shown = playback.screen
        if shown and shown.trouble and referee.trouble:
            return
        if shown and shown.company != tuple(shared.seat.company):
            # A seat's secrets must leave the screen with its person, whatever is being played.
            playback.proceed()
        playback.take_up()

    def _follow(self) -> None:
        from tabletop.ui.lobby import attendance

        hosting, page = self.hosting, self._page
        assert hosting is not None
        lobby = hosting.lobby
        empty = attendance.empty_chairs(lobby)
        away = [guest.label for guest in hosting.away]
        if not hosting.listening:
            page.seats_button.say("phones cannot join" * hosting.wanted, warns=True)
        elif away:
            page.seats_button.say(
                f"{away[0]} is away" if len(away) == 1 else f"{len(away)} are away", warns=True
            )
        elif empty:
            page.seats_button.say(f"{len(empty)} empty", warns=True)
        else:
            page.seats_button.say(f"{len(hosting.present)} joined" if hosting.present else "hosting")
        game = self._shared.game
        page.board.caption.introduce(
            attendance.roster(game.setup, lobby), attendance.missing(game.setup, away, empty)
        )
        board = bool(lobby.phone_chairs) and not lobby.screen_chairs
        self._note_in_save(attendance.gathering(lobby) if hosting.wanted else None, by_guests=board)
        page.show_hosting(
            hosting.wanted,
            board=board,
            secrets=bool(lobby.phone_chairs) and not game.manners.open_hands,
        )

    def _note_in_save(self, gathering: tuple[Person, ...] | None, *, by_guests: bool) -> None:
        """At once, since the launcher reads it after a crash too."""
        game = self._shared.game
        if (gathering, by_guests) != (game.gathering, game.by_guests):
            game.gathering, game.by_guests = gathering, by_guests
            self._shared.referee.save_now()

    def show_dialog(self) -> None:
        from tabletop.ui.lobby.dialog import SeatsDialog

        dialog = SeatsDialog(self.open_room(), self._page)
        dialog.seating.pauses.toggled.connect(self._stop_everywhere)
        dialog.open()

    def _stop_everywhere(self, wanted: bool) -> None:
        self._page.playback.act(commands.STOP_EVERYWHERE, wanted)

    def do_without_phones(self, why: str) -> None:
        """Any seat may have been a phone's, so even a lone person's comes back behind the curtain."""
        self._shared.leave_to_others(self._shared.game.chairs)
        self._shared.leave_to_others(())
        self._page.playback.proceed()
        theme.message(self._page, _CANNOT_REJOIN, why)

    def offer_another_address(self) -> None:
        """If a continued game cannot listen where it did."""
        if self.hosting and self.hosting.problem:
            words = (
                f"{self.hosting.problem} The game is unharmed. "
                "Friends can scan a new code, and take their seats again."
            )
            choices = {"Show a new code": self._invite_afresh, "Not now": None}
            theme.message(self._page, _CANNOT_REJOIN, words, choices)

    def _invite_afresh(self) -> None:
        assert self.hosting is not None
        self.hosting.invite()
        self.show_dialog()
