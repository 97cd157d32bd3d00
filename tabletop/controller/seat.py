"""One viewer's place at a game."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from typing import Any, Final

import attrs

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands, cues, going_back, resting
from tabletop.controller.actions import ActionBook
from tabletop.controller.challenge_status import challenge_status
from tabletop.controller.choosing import Choosing
from tabletop.controller.device import Device
from tabletop.controller.prompting import Prompter
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Frame, Screen
from tabletop.controller.story import Story
from tabletop.controller.table_talk import with_owners, with_request, with_team
from tabletop.controller.trouble import trouble_screen
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Event
from tabletop.engine.segment import Moment
from tabletop.engine.tape import noting_tape
from tabletop.pieces.freehand import Freehand
from tabletop.pieces.gestures import Button
from tabletop.pieces.look import FINISHED
from tabletop.pieces.sounds import YOUR_TURN, Sound
from tabletop.pieces.table import Table

# Of the events that are passed over, a screen tells only this many, the latest.
_MOST_SKIPPED: Final = 100
# And of those that a seat missed behind the curtain, it watches only this many.
_MOST_MISSED: Final = 200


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
        self._number = referee.listen(self._start_afresh)
        self.book = ActionBook(self._number)
        # Set when people share the device: gives it to another of them.
        self.pass_device: Callable[[int], None] | None = None
        # Somebody else has the device, so this seat keeps its place in the story until it is back.
        self._away = False
        # Its place in the story when it last came back, and whether it is still being told what it missed.
        self._back_at, self._catching_up = self.story.told, False
        # The places of the latest events that the people at this device have watched together.
        self.watched_together: deque[int] = deque(maxlen=_MOST_MISSED)
        # A turn has begun since the person was last asked anything.
        self._new_turn = False
        # What dragging means on the latest screen, if anything may be dragged anywhere.
        self.freehand: Freehand | None = None
        self._skipped: deque[Moment[Any]] = deque(maxlen=_MOST_SKIPPED)
        self._choosing: Choosing | None = None
        # A play that was overtaken, and whether the latest screen has just taken it up again.
        self._interrupted: Choosing | None = None
        self._resumed = False
        # Events that the person watched while making their play.
        self._previewed: deque[Event] = deque()
        self._caption = "", ""
        self._message = ""
        self._result_due = True
        self._showing_trouble = False

    @property
    def company(self) -> list[int]:
        """The people at this device."""
        return self.device.company

    @property
    def overheard(self) -> bool:
        """Whether a rival could hear this device. One with a phone may well be in the same room."""
        return self.viewer >= 0 and any(seat != self.viewer for seat in self.referee.people)

    def _sounds_of(self, moments: Sequence[Moment[Any]]) -> tuple[Sound, ...]:
        if not self.overheard:
            return cues.of_events(self.referee.game, moments, self.viewer)
        # Even the pauses between public sounds could tell what this seat is being shown.
        return () if self._catching_up else cues.of_events(self.referee.game, moments, PUBLIC)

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

    def fail(self, error: BaseException) -> None:
        self.referee.fail(error, in_the_past=self.story.told < self.referee.chronicle.length)
        # What is left to tell would most likely fail as well.
        self.story.jump_to(self.referee.chronicle.length)
        self._skipped.clear()

    def next_frame(self, *, skip: bool) -> Screen | None:
        """A game that plays by itself has nothing else to show, so its frames are never skipped."""
        referee, skip = self.referee, skip or self._still_to_move()
        while moment := self.story.tell_next():
            previewed = bool(self._previewed) and self._previewed.popleft() == moment.event
            if self.viewer == PUBLIC and (previewed or not skip):
                self.watched_together.append(self.story.told)
            if previewed or self._already_watched(moment.event):
                continue
            self._previewed.clear()
            if skip and not referee.plays_alone:
                self._skipped.append(moment)
            elif frame := self.story.frame(moment, staged=True):
                # On a table that is never won, a move that takes no time is simply there.
                if frame.narration.seconds or referee.setup.folder.ends or referee.plays_alone:
                    return self._frame_screen(moment, frame)
                self._skipped.append(moment)
        return None

    def _still_to_move(self) -> bool:
        """A teammate's move does not take the controls from a person who is in the middle of their own."""
        referee, play = self.referee, self.choosing or self._interrupted
        if not (play and play.parts and referee.asking and play.goes_on):
            return False
        return referee.floor.divided().share(play.parts).pressing

    def _already_watched(self, event: Event) -> bool:
        """On the shared view, where it showed all that this seat may know of it."""
        together = self._catching_up and self.story.told in self.watched_together
        return together and event.seen_by(self.viewer) == event.seen_by(PUBLIC)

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
                screen = attrs.evolve(screen, frames=self._previews(unseen))
            return self._finish(screen, freehand, unseen)
        if referee.match.decision:
            controls = self._prompter().waiting_controls()
            return self._finish(resting.waiting(referee, self.device, self.viewpoint, controls))
        return self._finish(self._ending(self.viewpoint.table(referee.match.state, page=FINISHED)))

    def _previews(self, moments: Sequence[Moment[Any]]) -> tuple[Frame, ...]:
        """A half-made play's events are shown as it grows, and not again once it is made."""
        frames = (self.story.frame(moment, staged=True) for moment in moments)
        return tuple(
            Frame(attrs.evolve(each.narration, spotlight=None), moment=each.moment) for each in frames if each
        )

    def _begin_choosing(self) -> Choosing | None:
        referee, decision, viewpoint = self.referee, self.referee.match.decision, self.viewpoint
        if not (referee.asking and decision):
            return None
        seats = [seat for seat in self.asked_here(decision) if seat in self._answers_for]
        if seats:
            if self.viewer == OMNISCIENT and decision.question.private and viewpoint.near not in seats:
                viewpoint.near = seats[0]
            self._previewed.clear()
            seat = viewpoint.near if viewpoint.near in seats else seats[0]
            self._choosing = Choosing(referee, viewpoint, seat, self._made, self.device)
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

    def _made(self, previewed: Sequence[Event] | None) -> None:
        """A play is about to go to the referee. A pass on the shared view has no preview, and is no news."""
        if previewed is not None:
            self.story.news_from = self.story.told
            self._previewed = deque(previewed)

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
        skipped = (self.story.frame(moment, staged=False) for moment in self._skipped)
        frames = (*filter(None, skipped), *screen.frames)
        log = self.story.log()
        message = self._message or self.referee.requests.take_answer(self.device.chairs)
        sounds = screen.sounds or self._sounds_of([*self._skipped, *shown])
        self._new_turn = self._new_turn or any(frame.narration.heading for frame in frames)
        if screen.urgent:
            sounds += (YOUR_TURN,) * (self._new_turn and len(self.company) == 1)
            self._new_turn = False
        self._catching_up = self._catching_up and screen.playing
        self._skipped.clear()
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
            overheard=self.overheard,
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
        if self.choosing is None and self._still_to_move():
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
        self._previewed.clear()
        self._skipped.clear()
        length = self.referee.chronicle.length
        # Another device's undo may be of a secret move, and then nothing here may change.
        discreet = bool(self.device.others) and not (self._away or self.referee.trouble)
        self.story.retell(same, min(self.story.told, length) if self._away else length, discreet=discreet)
        self._back_at = min(self._back_at, length)
        while self.watched_together and self.watched_together[-1] > same:
            self.watched_together.pop()

    # Sharing a device

    def step_away(self) -> None:
        self.stop_choosing()
        self._away, self.freehand, self._message = True, None, ""
        self._previewed.clear()
        self._skipped.clear()
        self.book.clear()

    def take_over_from(self, other: "Seat") -> None:
        """Have the screen. A seat that has missed something is told it first, from where it left off."""
        if self.viewer == PUBLIC:
            self.story.news_from, self.viewpoint.near = other.story.news_from, other.viewpoint.near
        else:
            self.story.news_from = self.story.told
        # Nobody looks away from the public view.
        missed = self.viewer != PUBLIC and self.story.told < other._back_at
        self.story.jump_to(
            max(self.story.told, other.story.told - _MOST_MISSED) if missed else other.story.told
        )
        self._back_at, self.viewpoint.looks_ahead = self.story.told, other.viewpoint.looks_ahead
        # They are told afresh from this seat's view, so they bring no secret along.
        skipped, choosing = [] if missed else list(other._skipped), other.choosing
        other.step_away()
        self._away, self._catching_up = False, missed
        self._skipped += skipped
        # A play that was begun on the public view goes on.
        if choosing and choosing.seat == self.viewer:
            self._choosing, choosing.viewpoint, choosing.on_made = choosing, self.viewpoint, self._made

    def forget_frames(self) -> None:
        self._skipped.clear()

    def close(self) -> None:
        self.step_away()
        self.referee.stop_listening(self._number)
