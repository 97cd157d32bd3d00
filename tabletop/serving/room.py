"""A game that friends can join from their browsers, from its lobby to its last rematch."""

import contextlib
import time
from collections.abc import Callable, Collection, Iterator
from typing import Final

from tabletop.bots import HUMAN
from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair, chairs_of
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.referee import Referee
from tabletop.controller.shared_screen import SharedScreen
from tabletop.engine.secrecy import PUBLIC
from tabletop.errors import InputError
from tabletop.pieces.shapes import Picture
from tabletop.serving import describing, messages
from tabletop.serving.assets import Assets
from tabletop.serving.guest_seat import GuestSeat
from tabletop.serving.keeping import KeptRoom, forget_room, keep_room
from tabletop.serving.lobby import Guest, Lobby
from tabletop.serving.messages import Message, write_message
from tabletop.serving.prose import prose
from tabletop.serving.reception import Reception, Visit
from tabletop.serving.server import Server
from tabletop.storage import Manners, SavedGame

USUAL_PORT: Final = 8642
_REFEREE_SECONDS: Final = 0.001


class Room:
    """Use it on the referee's thread, and call `work` while it is `busy`.

    Change who sits where through `lobby`, and the room passes that on. Nothing listens until `listen`.
    """

    def __init__(self, setup: Setup, wake: Callable[[], None], lobby: Lobby | None = None) -> None:
        """`wake` is called on another thread, when a guest has given the room something to do."""
        self.lobby, self.assets = lobby or Lobby(), Assets()
        self.reception = Reception(self.lobby, self.assets, wake)
        self.server: Server | None = None
        self.referee: Referee | None = None
        self._screen: SharedScreen | None = None
        # How the lobby and the game stood when they were last passed on, and what is on disk.
        self._passed_on = -1
        self._game_stood: object = None
        self._kept_in: object = None
        self.setup, self.manners = setup, Manners()
        self._notices = self.notices
        self._set_up(setup)

    # Listening

    def listen(self, address: str, port: int) -> None:
        """Raises InputError if it cannot, and then listens nowhere."""
        self.stop_listening()
        self.server = Server(self.reception, self.assets, address, port)

    def stop_listening(self) -> None:
        """Guests keep their chairs, and their pages keep trying."""
        self.reception.see_everybody_off()
        if self.server:
            self.server.close()
        self.server = None

    def stop_hosting(self) -> None:
        """For good: continuing this game will not listen again."""
        self.stop_listening()
        if self.referee and self.referee.autosave:
            forget_room(self.referee.autosave.path)

    def close(self) -> None:
        self.stop_listening()
        self._clear_table()
        self.assets.close()

    def link(self, guest: Guest | None = None) -> str:
        """For the QR code, or else one that opens a guest's own seat. A browser sends nothing after `#`."""
        assert self.server is not None
        secret = f"seat={guest.token}" if guest else f"join={self.lobby.invitation}"
        return f"{self.server.url.rstrip('/')}/#{secret}"

    @property
    def notices(self) -> list[str]:
        """What everybody should know of the set-up before they play."""
        return describing.notices(self.setup, self.manners)

    # Games

    def set_up(self, setup: Setup, manners: Manners) -> None:
        """Show the lobby of a game that is yet to start."""
        self._clear_table()
        self.lobby.started, self.manners = False, manners
        if setup is not self.setup:
            self._set_up(setup)
        self.lobby.set_out(chairs_of(setup))
        self.lobby.mark_changed()

    def _set_up(self, setup: Setup) -> None:
        self.setup, self._rules = setup, ""
        self.lobby.set_out(chairs_of(setup))
        self._to_prepare: Iterator[list[Picture]] | None = describing.likely_pictures(
            setup, self.lobby.chairs
        )

    def seat_players(self, game: SavedGame, *, stand_ins: bool) -> None:
        """Put the lobby's players into a new game. With `stand_ins`, the computer plays the empty chairs."""
        self.lobby.set_out(game.chairs)
        self.lobby.begin(stand_ins=stand_ins and game.setup.folder.has_bots)
        for chair in game.chairs:
            game.sit(chair, *self.lobby.player(chair))

    def adopt_players(self, game: SavedGame) -> None:
        """For a game that is under way. Any chair that no phone plays is as the game has it."""
        lobby = self.lobby
        lobby.set_out(game.chairs)
        for chair in lobby.chairs:
            player = game.player_in(chair)
            if chair in lobby.phone_chairs and (player == HUMAN or lobby.sitter(chair).stand_in):
                continue
            if player == HUMAN:
                lobby.give_to_screen(chair, game.name_in(chair))
            else:
                lobby.give_to_computer(chair, player)
        lobby.started = True

    def start(self, referee: Referee, screen: SharedScreen | None = None) -> None:
        """After `seat_players` or `adopt_players`. `screen` is the host's own, if there is a window."""
        self._clear_table()
        game = referee.game
        if game.setup is not self.setup:
            self._set_up(game.setup)
        self.referee, self._screen, self.manners = referee, screen, game.manners
        self.lobby.set_out(game.chairs)
        self.lobby.mark_changed()
        self._pass_on_lobby()
        if game.setup.folder.ends and not (game.match.choices or game.match.answers()):
            for seat in self._seats():
                seat.seat.story.open_with_big_moment()

    def _clear_table(self) -> None:
        for visit in self.reception.visits.values():
            if visit.seat:
                visit.seat.close()
            visit.seat = None
        self.referee = self._screen = None

    # Working

    def stir(self) -> None:
        """The host has done something at the table that guests may need to see."""
        if self._screen:
            self._stir_teammates({self._screen.seat.viewer, *self._screen.device.company})

    def _stir_teammates(self, viewers: Collection[int]) -> None:
        """Only they see what is done without changing the game, such as moving a pin."""
        for seat in self._seats():
            if seat.seat.viewer in viewers and seat.seat.viewer != PUBLIC:
                seat.stir()

    def _stir_everybody(self) -> None:
        for seat in self._seats():
            seat.stir()

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do at once."""
        outdated = self._passed_on != self.lobby.changes or self._game_stood != self._game_stands()
        preparing = self.server is not None and self._to_prepare is not None
        telling = any(visit.seat.busy for visit in self._at_table() if visit.seat)
        return self.reception.busy or outdated or self._referee_has_a_move or telling or preparing

    @property
    def waiting(self) -> bool:
        """Whether a search is under way, so that `work` should be called again shortly."""
        return self.referee is not None and self.referee.searches.busy

    def work(self, seconds: float) -> bool:
        """Get on for about this long, and say whether the host's own screen may have changed."""
        deadline, before = time.monotonic() + seconds, (self._passed_on, self._game_stood)
        acted = False
        while True:
            acted |= self._step()
            if not self.busy or time.monotonic() >= deadline:
                return acted or before != (self._passed_on, self._game_stood)

    def _step(self) -> bool:
        """The most urgent small piece of work."""
        if self._passed_on != self.lobby.changes:
            self._pass_on_lobby()
            return False
        heard = self.reception.take() if self.reception.busy else None
        acted = self._hear(*heard) if heard else False
        if self.referee and (self._referee_has_a_move or self.waiting):
            acted |= self.referee.run(_REFEREE_SECONDS, until_event=float("inf") if self._drives else 0)
        if self._game_stood != self._game_stands():
            self._follow_game()
        if heard or self._passed_on != self.lobby.changes:
            return acted
        if not self._tell_a_guest() and self.server:
            self._prepare_pictures()
        return acted

    @property
    def _drives(self) -> bool:
        """A game that plays by itself, or has no phones, goes at the pace of whoever shows it."""
        referee = self.referee
        return bool(referee and not referee.plays_alone and (self.lobby.phone_chairs or not self._screen))

    @property
    def _referee_has_a_move(self) -> bool:
        referee = self.referee
        return bool(
            referee and self._drives and referee.busy and not (referee.autopilot.searching and self.waiting)
        )

    def _game_stands(self) -> object:
        referee = self.referee
        if referee is None:
            return None
        slot = referee.autosave and referee.autosave.path
        asking = referee.asking, referee.requests.standing
        return referee.changes, asking, referee.trouble, self.manners.every_stop, slot, self.server

    def _follow_game(self) -> None:
        self._game_stood = self._game_stands()
        self._stir_everybody()
        if self.referee:
            with contextlib.suppress(*GAME_ERRORS):
                self.lobby.set_out(self.referee.game.chairs)
            if self._notices != self.notices:
                self.lobby.mark_changed()
            if self.referee.autosave and self._kept_in != (self.referee.autosave.path, self.server):
                self._keep()

    def _seats(self) -> list[GuestSeat]:
        return [visit.seat for visit in self.reception.visits.values() if visit.seat]

    def _at_table(self) -> list[Visit]:
        return [visit for visit in self.reception.visits.values() if visit.channel and visit.seat]

    def _tell_a_guest(self) -> bool:
        """They take turns, so that nobody's long story holds up another's first news."""
        visits = self.reception.visits
        for visit in self._at_table():
            if visit.seat and visit.seat.busy:
                visit.send(*visit.seat.advance(rests=not self._referee_has_a_move))
                if not visit.seat.halfway:
                    visits[visit.guest] = visits.pop(visit.guest)
                return True
        return False

    def _prepare_pictures(self) -> None:
        batch = None
        # The game's own errors are reported when it is played.
        with contextlib.suppress(*GAME_ERRORS):
            batch = next(self._to_prepare, None) if self._to_prepare else None
        if batch is None:
            self._to_prepare = None
        else:
            self.assets.prepare(batch)

    # Guests

    def _hear(self, visit: Visit, message: Message) -> bool:
        lobby, guest = self.lobby, visit.guest
        match message:
            case messages.Rename():
                lobby.set_name(guest, message.name)
            case messages.Sit():
                if not ((chair := lobby.chair(message.chair)) and lobby.sit(guest, chair)):
                    visit.send(
                        write_message(
                            "notice", text="You cannot take that seat. The host can give it to you."
                        )
                    )
            case messages.Stand():
                if chair := lobby.chair(message.chair):
                    lobby.stand(guest, chair)
            case messages.Watch():
                if not lobby.watch(guest):
                    visit.send(write_message("notice", text="The host is letting no more people watch."))
            case messages.AskRules():
                visit.send(self._rules_message())
            case messages.Hello() | messages.Ping():
                visit.send(write_message("pong"))
            case _ if visit.seat:
                acted = visit.seat.hear(message)
                self._stir_teammates([visit.seat.seat.viewer] * acted)
                return acted
        return False

    def _rules_message(self) -> str:
        if not self._rules:
            try:
                page = prose(self.setup.look.rules_page())
            except GAME_ERRORS:
                page = prose("This game's rules page could not be made.")
            self._rules = write_message("rules", page=page)
        return self._rules

    def _pass_on_lobby(self) -> None:
        """To the game first, then to the disk, and only then to the guests."""
        lobby = self.lobby
        self._passed_on, self._notices = lobby.changes, self.notices
        self.reception.see_off_the_removed()
        if self.referee:
            self._reseat(self.referee)
            self._keep()
        for visit in self.reception.visits.values():
            self._give_seat(visit, lobby.chairs_of(visit.guest))
            told = describing.room_message(self.setup, self.manners, lobby, visit.guest, visit.album)
            if told != visit.told:
                visit.send(told)
            visit.told = told
        self._stir_everybody()

    def _reseat(self, referee: Referee) -> None:
        lobby, game = self.lobby, referee.game
        if self._screen and self._screen.elsewhere != frozenset(lobby.phone_chairs):
            self._screen.leave_to_others(lobby.phone_chairs)
        for chair in lobby.chairs:
            player, name = lobby.player(chair)
            # A seat keeps its person's name while a bot stands in for them.
            name = name if player == HUMAN else game.name_in(chair)
            if (player, name) != (game.player_in(chair), game.name_in(chair)):
                referee.give(chair, player, name)

    def _give_seat(self, visit: Visit, chairs: tuple[Chair, ...]) -> None:
        wanted = self.referee is not None and (bool(chairs) or visit.guest.watching)
        if visit.seat and not (wanted and visit.seat.chairs == chairs):
            visit.seat.close()
            visit.seat = None
        if wanted and self.referee and not visit.seat:
            visit.seat = GuestSeat(self.referee, chairs, visit.album)

    def _keep(self) -> None:
        autosave = self.referee and self.referee.autosave
        if not (autosave and self.server):
            return
        self._kept_in = autosave.path, self.server
        try:
            keep_room(autosave.path, KeptRoom(self.server.address, self.server.port, self.lobby))
        except InputError as error:
            self.lobby.news.append(f"Phones will have to join afresh if the app is closed. {error}")
