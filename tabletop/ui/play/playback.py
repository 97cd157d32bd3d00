"""Shows a game on the table: what has happened, step by step, and then what is asked."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Final

import attrs
from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands
from tabletop.controller.connection import Connection
from tabletop.controller.controls import Action
from tabletop.controller.screen import Frame, Screen
from tabletop.engine.decisions import Key
from tabletop.pieces.sounds import DICE
from tabletop.ui.common.jobs import in_slices
from tabletop.ui.play.background import Background
from tabletop.ui.scene.view import TableView

# A frame that may not be skipped stays this long even with animation off.
_SHORTEST_FRAME_SECONDS: Final = 0.05
# A card held up stays this long even with animation off, though play goes on beneath it.
_SHORTEST_READ_SECONDS: Final = 1.0
_AFTERMATH: Final = 0.6
_RETRY_MILLISECONDS: Final = 30
# After so many frames with no rest, a table that must keep up takes this share of the usual time over each.
_HASTE: Final = {60: 0, 24: 0.3, 12: 0.6}


def _is_news(screen: Screen, shown: Screen) -> bool:
    if screen.frames or screen.sounds or screen.message or screen.result:
        return True
    return screen != attrs.evolve(shown, frames=(), sounds=(), message="", result=None)


def _same_action(action: Action, seen: Screen, fresh: Screen) -> Action | None:
    """What it is on a later screen, if that still asks the same."""
    if seen.controls.free and fresh.controls.free and action.id == commands.ATTEMPT:
        return action
    same_question = (seen.viewer, seen.who, seen.text) == (fresh.viewer, fresh.who, fresh.text)
    return next(
        (each for each in fresh.controls.actions if same_question and each.gesture == action.gesture), None
    )


class Playback(QObject):
    # With the Screen that tells of it. Nothing more is shown until the player says how to go on.
    troubled = Signal(object)
    # For any other screens at the game: something has been done here, or the game may have moved on.
    stirred = Signal()
    advanced = Signal()

    def __init__(
        self,
        connection: Connection,
        view: TableView,
        parent: QObject,
        prepare: Callable[[Screen], Iterator[None]],
        shown: Callable[[Screen], None],
    ) -> None:
        """`prepare` paints a screen's pictures ahead. `shown` is no signal, which would swallow any error."""
        super().__init__(parent)
        self._connection, self._view, self._prepare, self._shown = connection, view, prepare, shown
        self._coming = view.stage.coming
        # The latest, whose point goes back with an action.
        self.screen: Screen | None = None
        # Set if play goes on without waiting for this table. It counts frames, since events may be secret.
        self.keeps_up, self._frames_running = False, 0
        self._standpoint: tuple[int, int] | None = None
        # A screen whose outcome is yet to be told, and a frame that a big moment hides, with its pace.
        self._untold: Screen | None = None
        self._hidden: tuple[Frame, float] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move_on)
        self._background = Background(connection, self)
        self._background.worked.connect(self._take_up_work)
        # Somebody at another screen has done something while a piece is in hand here.
        self._overtaken = False
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.take_up)
        view.stage.centre.resolved.connect(self._tell_outcome)
        view.acted.connect(self.perform)
        view.hurried.connect(self.hurry)
        view.escaped.connect(self._take_back)

    @property
    def playing(self) -> bool:
        return self._timer.isActive() or self._coming.waiting

    def perform(self, action: Action) -> None:
        """A move on the table. With animation on, it returns at once, so that the piece is seen to land."""
        if seen := self._view.stage.screen:
            self._start(self._make(seen, action, self._overtaken))

    def act(self, action: str, *arguments: Key) -> None:
        self._coming.finish()
        if self.screen and self._connection.act(self.screen.point, action, *arguments):
            self.stirred.emit()
            self.proceed()

    def take_up(self) -> None:
        """Show what has been done at other screens, once the table is at rest and no piece is in hand."""
        self._overtaken = not self.playing and (self._view.handling.busy or self._view.free.busy)
        if self.playing or self._overtaken:
            self._retry.start()
        else:
            self._start(self._show_any_news())

    def proceed(self) -> None:
        """Show the next screen before returning."""
        self._go_on()
        self._coming.finish()

    def hurry(self) -> None:
        self._coming.finish()
        if self.playing:
            self._start(self._show_next(0))
            self._coming.finish()

    def stop(self) -> None:
        """A move that is on its way is still made."""
        self._coming.finish()
        self._timer.stop()
        self._retry.stop()
        self._overtaken = False
        self._hidden = None
        self._background.stop()

    def _start(self, steps: Iterator[None]) -> None:
        self.stop()
        self._coming.start(steps)
        if not self._view.stage.animator.pace:
            self._coming.finish()

    def _go_on(self) -> None:
        shares = (
            share for frames, share in _HASTE.items() if self.keeps_up and self._frames_running >= frames
        )
        self._start(self._show_next(self._view.settings.rest * next(shares, 1)))

    def _take_up_work(self) -> None:
        self.advanced.emit()
        if not self.playing:
            self._go_on()

    def _take_back(self) -> None:
        if self.playing:
            self.hurry()
        else:
            self.act(commands.TAKE_BACK)

    # Each `yield` gives the event loop a turn.

    def _make(self, seen: Screen, action: Action, overtaken: bool) -> Iterator[None]:
        # Even if it is refused, the next screen puts a dropped piece where it belongs.
        connection, pace = self._connection, self._view.settings.rest
        if not connection.act(seen.point, action.id, *action.arguments) and overtaken:
            fresh = connection.next_screen(skip=True)
            again = _same_action(action, seen, fresh)
            if not (again and connection.act(fresh.point, again.id, *again.arguments)):
                yield from self._show(fresh, pace)
                return
        self.stirred.emit()
        yield
        yield from self._show_next(pace)

    def _show_any_news(self) -> Iterator[None]:
        """Most of what others do is secret, and must not so much as close an open pile here."""
        pace, handling, shown = self._view.settings.rest, self._view.handling, self.screen
        screen, selected = self._connection.next_screen(skip=not pace), handling.selected
        if shown and not _is_news(screen, shown):
            self.advanced.emit()
            self._background.start()
            return
        yield from self._show(screen, pace)
        if selected and shown and (shown.viewer, shown.text) == (screen.viewer, screen.text):
            still = (each for each in screen.table.all_pieces() if each.id == selected.id)
            handling.select(next((each for each in still if screen.controls.drags(each)), None))

    def _show_next(self, pace: float) -> Iterator[None]:
        yield from self._show(self._connection.next_screen(skip=not pace), pace)

    def _show(self, screen: Screen, pace: float) -> Iterator[None]:
        self.screen, self._frames_running = screen, (self._frames_running + 1) * screen.playing
        self.advanced.emit()
        if screen.trouble:
            self.troubled.emit(screen)
            return
        yield
        try:
            yield from self._present(screen, pace)
        except GAME_ERRORS as error:
            self._connection.fail(error)
            yield from self._show_next(pace)
            return
        self._background.start()

    def _present(self, screen: Screen, pace: float) -> Iterator[None]:
        stage = self._view.stage
        # A half-made play's big moment is shown over the next question, which it does not hold up.
        played = (
            screen.frames[-1:] if screen.playing else [each for each in screen.frames if each.moment][-1:]
        )
        moment = played[0].moment if played and pace else None
        painting = (
            stage.prepare_frame(each if pace else Frame(each.narration, each.caption)) for each in played
        )
        yield from in_slices(chain(self._prepare(screen), *painting))
        yield
        # When the screen changes hands, nothing of the old view may linger in an animation, or in the log.
        standpoint = screen.viewer, screen.near
        same_hands, self._standpoint = standpoint == self._standpoint, standpoint
        self._untold = None
        stage.centre.end()
        in_doubt = same_hands and screen.playing and moment and moment.outcome
        # The table would give the outcome away, unless a dropped piece must not go back to where it was.
        before = stage.screen if in_doubt and not self._view.handling.dropped else None
        # The pieces, the lights and the log each get a frame of their own, if nothing secret can linger.
        by_stages = same_hands and not screen.hand_over
        first = attrs.evolve(screen, table=before.table) if before else screen
        self._view.present(first, animate=same_hands, lit=not by_stages)
        seconds = stage.play_moment(moment, stage.animator.pace or pace) if moment else 0
        if by_stages:
            yield
            self._view.handling.relight()
            yield
        if in_doubt:
            self._untold = screen
            if not stage.centre.moment:
                self._tell_outcome()
        else:
            self._shown(screen)
            stage.sound.play(*screen.sounds)
        if not screen.playing:
            if not stage.animator.pace:
                self._hold_up(screen.frames, 0)
        elif stage.centre.hides_table:
            self._hidden = screen.frames[-1], pace
            self._timer.start(int(1000 * seconds))
        else:
            self._act_out(screen.frames[-1], pace, seconds)

    def _tell_outcome(self) -> None:
        """Until now, the table and the log would have given it away."""
        screen, self._untold = self._untold, None
        if screen:
            self._view.present(screen, animate=True)
            self._shown(screen)
            # Its dice have been heard already.
            self._view.stage.sound.play(
                *(sound for sound in screen.sounds if sound != DICE or screen.overheard)
            )

    def _act_out(self, frame: Frame, pace: float, least: float = 0) -> None:
        self._view.stage.act_out(frame.narration)
        self._hold_up((frame,), pace)
        self._timer.start(int(1000 * max(_SHORTEST_FRAME_SECONDS, least, frame.narration.seconds * pace)))

    def _move_on(self) -> None:
        """After a big moment, the table gets its turn if it has anything to add."""
        hidden, self._hidden = self._hidden, None
        if hidden and (hidden[0].narration.floaters or hidden[0].narration.lunges):
            self._view.stage.centre.end()
            self._act_out(
                Frame(attrs.evolve(hidden[0].narration, spotlight=None, seconds=_AFTERMATH)), hidden[1]
            )
        else:
            self._go_on()

    def _hold_up(self, frames: tuple[Frame, ...], pace: float) -> None:
        """The last card among these frames that another seat has played."""
        for frame in reversed(frames):
            if card := frame.narration.spotlight:
                seconds = max(_SHORTEST_READ_SECONDS, frame.narration.seconds * pace)
                self._view.stage.hold_up(card, frame.caption, self._connection.info.spotlight_x, seconds)
                return
