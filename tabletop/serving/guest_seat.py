"""A guest's place at the game: their screens go out, and their actions come in."""

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from tabletop.catalog.chairs import Chair
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands
from tabletop.controller.referee import Referee
from tabletop.controller.remote_seat import remote_seat
from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Key
from tabletop.errors import InputError
from tabletop.pieces.freehand import Command, Freehand
from tabletop.serving.assets import Album
from tabletop.serving.messages import Act, AskEarlier, AskMenu, Drop, RunEntry, TableMessage, write_message
from tabletop.serving.updates import COMMANDS, LOG_LINES, Updates

# A seat that is this far behind is told the events at once, without a table for each.
_MOST_BEHIND: Final = 80
_MOST_LOG_LINES: Final = 20 * LOG_LINES
_TOO_LATE: Final = "The table had changed, so that move was not made."


class GuestSeat:
    """It outlasts a dropped connection, and with it any half-made play."""

    def __init__(self, referee: Referee, chairs: Sequence[Chair], album: Album) -> None:
        self.referee, self.chairs = referee, tuple(chairs)
        self.seat = remote_seat(referee, chairs)
        self._updates = Updates(album)
        # The latest screen, and whether there may be another.
        self._screen: Screen | None = None
        self._due = True
        self._waited = self._awaited_hint = False
        self._menu: Sequence[Command] = ()
        self._outbox: list[str] = []
        # A screen is prepared, made and written in small steps, so that the host's frames stay short.
        self._preparing: Iterator[None] | None = None
        self._prepared = False
        self._unwritten: tuple[Screen, bool] | None = None

    def close(self) -> None:
        self.seat.close()

    # Screens

    def stir(self) -> None:
        """Something may have changed."""
        self._due = True

    def come_back(self) -> None:
        """Start again from how things stand. What was missed is news in the log."""
        # Even if nothing was, or the mark would show whether there have been hidden moves.
        story = self.seat.story
        story.news_from = story.told
        story.jump_to(self.referee.chronicle.length)
        self.seat.ask_for_result()
        self._outbox.clear()
        self._unwritten = None
        self._send_everything()

    def _send_everything(self) -> None:
        self._updates.start_afresh()
        self._screen, self._due = None, True
        self._preparing, self._prepared = None, False

    @property
    def busy(self) -> bool:
        unsent = bool(self._outbox or self._unwritten)
        return self._due or unsent or (self._awaited_hint and not self._awaits_hint)

    @property
    def halfway(self) -> bool:
        return bool(self._preparing or self._prepared or self._unwritten)

    @property
    def _awaits_hint(self) -> bool:
        return bool(self.seat.choosing and self.seat.choosing.awaits_hint)

    def advance(self, *, rests: bool) -> list[str]:
        """The next messages. Unless it `rests`, the referee is about to move on, and only events are told."""
        try:
            if self._unwritten:
                self._write()
            elif self._prepared:
                self._make_screen(rests)
            elif self._preparing or rests or self.seat.story.told < self.referee.chronicle.length:
                self._prepare()
        except GAME_ERRORS as error:
            self.seat.fail(error)
            self._send_everything()
        messages, self._outbox = self._outbox, []
        return messages

    @property
    def _far_behind(self) -> bool:
        return self.seat.story.is_behind_by(_MOST_BEHIND)

    def _prepare(self) -> None:
        self._preparing = self._preparing or self.seat.prepare(skip=self._far_behind)
        if next(self._preparing, StopIteration) is not None:
            self._preparing, self._prepared = None, True

    def _tell(self, rests: bool) -> None:
        self._make_screen(rests)
        self._write()

    def _make_screen(self, rests: bool) -> None:
        self._preparing, self._prepared = None, False
        seat, skip = self.seat, self._far_behind
        screen = seat.next_screen(skip=skip) if rests else seat.next_frame(skip=skip)
        if screen is None:
            return
        chime = self._waited and screen.urgent and not screen.controls.free
        if not screen.playing:
            self._waited = not screen.urgent and (self._waited or not self._waits_in_secret(screen))
            self._awaited_hint = self._awaits_hint
        self._screen, self._due = screen, screen.playing
        self._unwritten = screen, chime

    def _waits_in_secret(self, screen: Screen) -> bool:
        """A chime after a teammate's hidden move would tell a rival in the room of it."""
        asked = self.referee.match.decision
        if not (asked and screen.overheard and asked.seat == screen.viewer):
            return False
        return asked.question.private and not asked.question.window

    def _write(self) -> None:
        unwritten, self._unwritten = self._unwritten, None
        if unwritten and (update := self._updates.write(unwritten[0], chime=unwritten[1])):
            self._outbox.append(update)

    # Actions

    def hear(self, message: TableMessage) -> bool:
        """Returns whether anybody else's screen may have changed."""
        self._due = True
        try:
            self._write()
            match message:
                case Act():
                    return self._act(message)
                case AskEarlier():
                    self._reach_back()
                    return False
                case _:
                    return self._move_freely(message)
        except GAME_ERRORS as error:
            self.seat.fail(error)
            return True

    def _act(self, message: Act) -> bool:
        offered = (each.id for each in self._screen.controls.actions) if self._screen else ()
        # A page never names a seat or an answer, so it can act only for itself.
        whose = [chair.seat for chair in self.chairs[:1]] if message.action == commands.CONCEDE else []
        known = message.action in COMMANDS or message.action in offered
        if known and self.seat.act(message.point, message.action, *whose):
            return True
        self.seat.say(_TOO_LATE)
        self._send_everything()
        return False

    def _reach_back(self) -> None:
        updates, screen = self._updates, self._screen
        if screen is None:
            return
        if updates.log_lines >= _MOST_LOG_LINES:
            self.seat.say("The log goes back no further here. The host's has the rest.")
            return
        updates.log_lines += LOG_LINES
        if screen.log.has_earlier and len(screen.log.lines) < updates.log_lines:
            try:
                self.seat.story.reach_back()
            except InputError:
                self.seat.say("The earlier moves cannot be read.")

    # The free table

    def _move_freely(self, message: Drop | AskMenu | RunEntry) -> bool:
        """It is worked out on the table as it is now, since others may be moving things too."""
        self._tell(rests=True)
        while self._due:
            self._tell(rests=True)
        screen, hand = self._screen, self.seat.freehand
        assert screen is not None
        self._due = True
        known = {piece.id for piece in screen.table.all_pieces()}
        named = [message.piece] if isinstance(message, Drop) else getattr(message, "pieces", ())
        if hand is None or not known.issuperset(named):
            self.seat.say(_TOO_LATE)
            self._send_everything()
            return False
        match message:
            case AskMenu():
                key = self._offer_menu(hand, message)
            case RunEntry():
                key = self._chosen(message)
            case Drop():
                key = self._landing(
                    hand, attrs.evolve(message, under=[*filter(known.__contains__, message.under)])
                )
        if key is not None:
            return self.seat.act(screen.point, commands.ATTEMPT, key)
        return False

    def _offer_menu(self, hand: Freehand, message: AskMenu) -> Key | None:
        # Choosing an image would name one of the host's files.
        self._menu = [
            each for each in hand.commands(message.pieces, message.at) if each.label and each.asks != "image"
        ]
        entries = [
            {"id": number, "label": each.label}
            | ({"question": each.question or each.label, "suggestion": each.suggestion} if each.asks else {})
            for number, each in enumerate(self._menu)
        ]
        self._outbox.append(write_message("menu", entries=entries))
        return None

    def _chosen(self, message: RunEntry) -> Key | None:
        menu, self._menu = self._menu, ()
        if message.entry not in range(len(menu)):
            self.seat.say(_TOO_LATE)
            return None
        chosen = menu[message.entry]
        # Half of a surrogate pair could not be saved.
        text = message.text.encode(errors="replace").decode()
        return (*chosen.key, text) if chosen.asks else chosen.key

    def _landing(self, hand: Freehand, message: Drop) -> Key | None:
        carry = hand.carry(message.piece, (), whole=message.whole)
        if isinstance(carry, str):
            self.seat.say(carry)
            return None
        landing = hand.landing(carry, message.at, message.under, face_down=message.face_down)
        return landing.key if landing else None
