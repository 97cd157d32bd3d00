"""One viewer's place at a game."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import attrs

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands, going_back, resting
from tabletop.controller.actions import ActionBook
from tabletop.controller.challenge_status import challenge_status
from tabletop.controller.choosing import Choosing
from tabletop.controller.device import Device
from tabletop.controller.prompting import Prompter
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Frame, Screen
from tabletop.controller.story import Story
from tabletop.controller.table_talk import with_owners, with_request, with_team
from tabletop.controller.telling import Telling
from tabletop.controller.trouble import trouble_screen
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.engine.segment import Moment
from tabletop.engine.tape import noting_tape
from tabletop.pieces.freehand import Freehand
from tabletop.pieces.gestures import Button
from tabletop.pieces.look import FINISHED
from tabletop.pieces.sounds import YOUR_TURN
from tabletop.pieces.table import Table


class Seat:
    """Turns the game into one viewer's screens, and takes the actions that those offer."""

    def __init__(
        self,
        referee: Referee,
        viewer: int,
        answers_for: Collection[int] | None = None,
        device: Device | None = None,
    ) -> None:
        """`viewer` is a seat's number, PUBLIC or OMNISCIENT. By default it answers only for itself."""
        self.referee, self.viewer = referee, viewer
        self._answers_for = (viewer,) if answers_for is None else answers_for
        game = referee.game
        self.device = device or Device(game, [each for each in game.chairs if each.seat in self._answers_for])
        self.viewpoint = Viewpoint(referee.game, viewer, near=max(0, viewer))
        self.story = Story(referee.game, viewer, referee.chronicle)
        self.telling = Telling(referee, viewer, self.story)
        self._number = referee.listen(self._start_afresh)
        self.book = ActionBook(self._number)
        # Set when people share the device: gives it to another of them.
        self.pass_device: Callable[[int], None] | None = None
        # A turn has begun since the person was last asked anything.
        self._new_turn = False
        # What dragging means on the latest screen, if anything may be dragged anywhere.
        self.freehand: Freehand | None = None
        self._choosing: Choosing | None = None
        # A play that was overtaken, and whether the latest screen has just taken it up again.
        self._interrupted: Choosing | None = None
        self._resumed = False
        self._caption = "", ""
        self._message = ""
        self._result_due = True
        self._showing_trouble = False

    @property
    def company(self) -> list[int]:
        """The people at this device."""
        return self.device.company

    @property
    def choosing(self) -> Choosing | None:
        """The play that is being made here, until anything else changes the game."""
        if self._choosing and not self._choosing.current:
            overtaken = self._choosing
            self.stop_choosing()
            self._interrupted = overtaken
        return self._choosing

    def stop_choosing(self) -> None:
        if self._choosing:
            self._choosing.drop_hint()
        self._choosing = self._interrupted = None

    def say(self, words: str) -> None:
        self._message = words

    # Screens

    def next_screen(self, *, skip: bool = False) -> Screen:
        """The next frame to play, or else the table as it rests."""
        try:
            return self.next_frame(skip=skip) or self.rest()
        except GAME_ERRORS as error:
            self.fail(error)
            return self.rest()

    def prepare(self, *, skip: bool) -> Iterator[None]:
        """Lay out the next screen's likely table ahead, in small steps. The game may change meanwhile."""
        referee, viewpoint = self.referee, self.viewpoint
        if referee.trouble:
            return
        if moment := self.telling.upcoming(skip=skip or self._still_to_move()):
            yield from viewpoint.prepare_table(moment.state)
        elif choosing := self.choosing or self._begin_choosing():
            play = choosing.play
            yield from viewpoint.prepare_table(play.preview.end.state, play.question, choosing.page)
        elif referee.match.decision:
            yield from viewpoint.prepare_table(referee.match.state)

    def fail(self, error: BaseException) -> None:
        self.referee.fail(error, in_the_past=self.story.told < self.referee.chronicle.length)
        # What is left to tell would most likely fail as well.
        self.story.jump_to(self.referee.chronicle.length)
        self.telling.forget_frames()

    def next_frame(self, *, skip: bool) -> Screen | None:
        staged = self.telling.next_staged(skip=skip or self._still_to_move())
        return self._frame_screen(*staged) if staged else None

    def _still_to_move(self) -> bool:
        """A teammate's move does not take the controls from a person who is in the middle of their own."""
        referee, play = self.referee, self.choosing or self._interrupted
        if not (play and play.parts and referee.asking and play.goes_on):
            return False
        return referee.floor.divided().share(play.parts).pressing

    def _frame_screen(self, moment: Moment[Any], frame: Frame) -> Screen:
        self.referee.attended()
        if frame.narration.title:
            self._caption = frame.narration.title, frame.narration.text
        # The bar must not give away an outcome that is yet to be told.
        words = (
            (frame.moment.title, frame.moment.text)
            if frame.moment and frame.moment.outcome
            else self._caption
        )
        table, controls = self.viewpoint.table(moment.state), self._prompter().waiting_controls()
        screen = Screen(table, "Playing", *words, controls, frames=(frame,), playing=True)
        return self._finish(screen, shown=(moment,))

    def rest(self, *, asks: bool = True) -> Screen:
        """The table once all has been told. Unless it `asks`, the pending decision is not put."""
        referee = self.referee
        if referee.trouble:
            self._showing_trouble = True
            self.book.clear()
            if not self.device.remote:
                self._offer_commands(live=bool(self.company))
            return trouble_screen(referee, self.device, self.book)
        # Waiting for a search is still waiting.
        if referee.plays_alone or not referee.autopilot.searching:
            referee.attended()
        if verdict := referee.verdict:
            self.book.clear()
            table = self.viewpoint.table(referee.match.state)
            return self._finish(resting.try_over(table, verdict.solved, announce=self._result_due))
        if asks and (choosing := self.choosing or self._begin_choosing()):
            with noting_tape(choosing.play.preview.tape):
                self._message = choosing.take_hint_stall() or self._message
                screen, freehand = self._prompter().ask(choosing)
                screen = with_team(screen, choosing, self.book)
                unseen = choosing.take_unseen()
                screen = attrs.evolve(screen, frames=self.telling.previews(unseen))
            return self._finish(screen, freehand, unseen)
        if referee.match.decision:
            # Waiting for a person at another device is the time to think, and to move one's pins.
            thinking = self.viewer in self.company and bool(self.device.others)
            controls = self._prompter().waiting_controls(with_notes=thinking)
            return self._finish(resting.waiting(referee, self.device, self.viewpoint, controls))
        return self._finish(self._ending(self.viewpoint.table(referee.match.state, page=FINISHED)))

    def _begin_choosing(self) -> Choosing | None:
        referee, decision, viewpoint = self.referee, self.referee.match.decision, self.viewpoint
        if not (referee.asking and decision):
            return None
        seats = [seat for seat in self.asked_here(decision) if seat in self._answers_for]
        if seats:
            if self.viewer == OMNISCIENT and decision.question.private and viewpoint.near not in seats:
                viewpoint.near = seats[0]
            self.telling.forget_previews()
            seat = viewpoint.near if viewpoint.near in seats else seats[0]
            self._choosing = Choosing(referee, viewpoint, seat, self.telling.play_made, self.device)
            earlier, self._interrupted = self._interrupted, None
            if earlier and earlier.seat == seat and earlier.goes_on:
                self._choosing.resume(earlier)
                self._resumed = True
        return self._choosing

    def asked_here(self, decision: Decision) -> list[int]:
        """The seats whose people at this device have an answer to give."""
        referee, company = self.referee, self.company
        seats = [seat for seat in referee.people_for(decision) if seat in company]
        if seats and not decision.open_to and (parts := self.device.parts(decision.seat)):
            share = referee.floor.divided().share(parts)
            return seats if share.decision.options else []
        return seats

    def _prompter(self) -> Prompter:
        self.book.clear()
        return Prompter(self.referee, self.viewpoint, self.book, self.company, self.pass_device)

    def _ending(self, table: Table) -> Screen:
        self.book.clear()
        again = self.book.action(Button("Show the result", "trophy"), self.ask_for_result)
        # Put down first, so that a result which fails does not keep the table from being shown.
        due, self._result_due = self._result_due, False
        return resting.game_over(self.referee.game, self.company, table, again, announce=due)

    def ask_for_result(self) -> None:
        self._result_due = True

    def _finish(
        self, screen: Screen, freehand: Freehand | None = None, shown: Sequence[Moment[Any]] = ()
    ) -> Screen:
        """Add what every screen has. `shown` are the events of the frames that it has already."""
        game, book = self.referee.game, self.book
        frames = (*self.telling.skipped_frames(), *screen.frames)
        log = self.story.log()
        message = self._message or self.referee.requests.take_answer(self.device.chairs)
        sounds = screen.sounds or self.telling.sounds(shown)
        self._new_turn = self._new_turn or any(frame.narration.heading for frame in frames)
        if screen.urgent:
            sounds += (YOUR_TURN,) * (self._new_turn and len(self.company) == 1)
            self._new_turn = False
        self.telling.screen_made(playing=screen.playing)
        self.freehand, self._message, self._result_due = freehand, "", not screen.over
        self._showing_trouble = False
        self._offer_commands(live=bool(self.company) and not screen.over)
        screen = with_request(screen, self.referee.requests, self.device, book)
        resumed, self._resumed = self._resumed, False
        on_show = shown[-1].state if screen.playing else game.match.state
        screen = with_owners(screen, self.viewpoint, self.device, on_show)
        return attrs.evolve(
            screen,
            point=book.point(self._play, resumed=resumed),
            commands=book.commands,
            viewer=self.viewer,
            near=self.viewpoint.near,
            players=game.players,
            company=tuple(self.company),
            every_stop=game.manners.every_stop,
            frames=frames,
            sounds=sounds,
            overheard=self.telling.overheard,
            log=log,
            message=message,
            challenge=challenge_status(game, on_show, self.referee.verdict if screen.over else None),
        )

    # Actions

    @property
    def _play(self) -> object:
        return self.choosing and self.choosing.play

    def act(self, point: str, action: str, *arguments: Key) -> bool:
        """Take an action that the latest screen offered. Any other changes nothing, and gives False."""
        if (self.choosing is None or self._resumed) and self._still_to_move():
            # The action has crossed with a teammate's move, so offer it again as things stand.
            self._screen_unseen()
        run = self.book.find(point, action, arguments, self._play)
        if run is None:
            return False
        self.book.spend()
        if self._showing_trouble:
            self.referee.carry_on()
        try:
            run()
        except GAME_ERRORS as error:
            self.fail(error)
        return True

    def _screen_unseen(self) -> None:
        try:
            self.say(self.rest().message)
        except GAME_ERRORS as error:
            self.fail(error)

    def _offer_commands(self, *, live: bool) -> None:
        book, company, choosing = self.book, self.company, self.choosing
        book.command(commands.UNDO, self._undo, offered=bool(company))
        book.command(commands.REDO, self._redo, offered=self.referee.history.can_redo(self.device.people))
        book.command(commands.HINT, self._hint, offered=live)
        book.command(commands.CONCEDE, self._concede, int, offered=live)
        if choosing and choosing.begun:
            book.command(commands.TAKE_BACK, choosing.take_back, of_play=True)
        if choosing and self.freehand:
            book.command(commands.ATTEMPT, self._attempt, object)

    def _attempt(self, key: Key) -> None:
        """Others may have moved since the drag began. The rules judge it on the table as it is now."""
        decision = self.referee.match.decision
        if decision and decision.open_to:
            self.referee.step()
            if choosing := self.choosing or self._begin_choosing():
                self.say(choosing.attempt(key))

    def _undo(self) -> None:
        if self.choosing and self.choosing.begun:
            self.choosing.take_back()
            return
        decision = self.referee.match.decision
        # On a shared view, the person who has just moved is the one who wants it back.
        anybody = self.viewer < 0 or (decision and decision.open_to and self.pass_device)
        self._show_any_ending()
        self.say(going_back.undo(self.referee, self.device, None if anybody else self.viewer))

    def _redo(self) -> None:
        self.say(going_back.redo(self.referee, self.device))

    def _hint(self) -> None:
        self.say(self.choosing.ask_for_hint() if self.choosing else Choosing.NO_CHOICE)

    def _concede(self, seat: int) -> None:
        if seat in self.company:
            self._show_any_ending()
            self.say(going_back.concede(self.referee, self.device, seat))

    def _show_any_ending(self) -> None:
        """The game may be over while its last moves are still being shown. Then it is time to say so."""
        if self.referee.match.outcome:
            self.story.jump_to(self.referee.chronicle.length)

    def _start_afresh(self, same: int) -> None:
        self.stop_choosing()
        self.telling.start_afresh(same, apart=bool(self.device.others))

    # Sharing a device

    def step_away(self) -> None:
        self.stop_choosing()
        self.freehand, self._message = None, ""
        self.telling.step_away()
        self.book.clear()

    def take_over_from(self, other: "Seat") -> None:
        """Have the screen."""
        if self.viewer == PUBLIC:
            self.viewpoint.near = other.viewpoint.near
        self.viewpoint.looks_ahead, choosing = other.viewpoint.looks_ahead, other.choosing
        self.telling.take_over_from(other.telling)
        other.step_away()
        # A play that was begun on the public view goes on.
        if choosing and choosing.seat == self.viewer:
            self._choosing, choosing.viewpoint = choosing, self.viewpoint
            choosing.on_made = self.telling.play_made

    def close(self) -> None:
        self.step_away()
        self.referee.stop_listening(self._number)
