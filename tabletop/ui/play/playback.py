"""Shows a session on the table: what has happened, step by step, and then what is asked."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.controls import Action
from tabletop.controller.recovery import recover
from tabletop.controller.screen import Screen, passing_controls, resting_screen, seat_name
from tabletop.controller.session import Frame, Session
from tabletop.engine.mistakes import Unwatched
from tabletop.ui.play.counsel import Counsel
from tabletop.ui.scene.view import TableView

# With no person seated there is nobody to wait for, so a game still takes this long over each step.
_WATCHING_SECONDS = 0.05
# A card held up stays this long even with animation off, though play goes on beneath it.
_SHORTEST_READ_SECONDS = 1.0


class Playback(QObject):
    # The rules or a bot raised an error. With what to tell the player, who then decides whether to go on.
    failed = Signal(str)
    # Play has gone on by itself for long, and has been stopped where it stands. With the reason.
    ran_on = Signal(str)

    def __init__(
        self,
        session: Session,
        view: TableView,
        counsel: Counsel,
        parent: QObject,
        shown: Callable[[Screen], None],
        rested: Callable[[], None],
    ) -> None:
        """`rested` is called when a person has to act, or the game is over.

        Neither is a signal, since both call the game's code and a signal would swallow its errors.
        """
        super().__init__(parent)
        self.session = session
        self._view, self.counsel = view, counsel
        counsel.concluded.connect(self._take_up)
        self._shown, self._rested = shown, rested
        self._standpoint: tuple[int, int] | None = None
        self._caption = ("", "")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self.proceed())
        view.acted.connect(self.perform)
        view.hurried.connect(self.hurry)
        view.escaped.connect(self._take_back)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def perform(self, action: Action) -> None:
        self.proceed(after=action.run)

    def proceed(self, after: Callable[[], object] | None = None) -> None:
        self._guarded(self._view.settings.rest, after)

    def _take_up(self) -> None:
        if not self.playing:
            self.proceed()

    def hurry(self) -> None:
        if self.playing:
            self._guarded(0)

    def _guarded(self, pace: float, first: Callable[[], object] | None = None) -> None:
        self._timer.stop()
        try:
            if first:
                first()
            self._advance(pace)
            # A bot thinks while the moves before its own are still being shown.
            self.counsel.follow()
        except Unwatched as error:
            self.stop()
            self.session.start_afresh()
            self.ran_on.emit(describe_error(error))
        except GAME_ERRORS as error:
            self.stop()
            self.failed.emit(recover(self.session, error))

    def stop(self) -> None:
        self._timer.stop()
        self.counsel.cancel()

    def _take_back(self) -> None:
        if self.playing:
            self.hurry()
        elif self.session.take_back():
            self.proceed()

    def _advance(self, pace: float) -> None:
        held_up = None
        while frame := self.session.next_frame():
            if (
                pace and (frame.narration.seconds or not self.session.setup.folder.is_free)
            ) or self.session.watching:
                self._show_frame(frame)
                self._hold_up(frame, pace)
                self.session.pause()
                self._timer.start(int(1000 * max(_WATCHING_SECONDS, frame.narration.seconds * pace)))
                return
            held_up = frame if frame.narration.spotlight else held_up
        self.rest()
        if held_up and not self._view.stage.animator.pace and self.session.seating.curtain is None:
            self._hold_up(held_up, 0)

    def rest(self) -> None:
        self._present(resting_screen(self.session))
        self._rested()

    def _show_frame(self, frame: Frame) -> None:
        session, narration = self.session, frame.narration
        if narration.title:
            self._caption = narration.title, narration.text
        self._present(
            Screen(session.table(frame.state), "Playing", *self._caption, passing_controls(session))
        )
        for floater in narration.floaters:
            self._view.stage.float_up(floater)

    def _hold_up(self, frame: Frame, pace: float) -> None:
        if frame.narration.spotlight and frame.seat != self.session.seating.viewer:
            seconds = max(_SHORTEST_READ_SECONDS, frame.narration.seconds * pace)
            self._view.stage.hold_up(
                self.session.setup.gallery.scanned(frame.narration.spotlight),
                f"Played by {seat_name(self.session, frame.seat)}",
                self.session.setup.look.spotlight_x,
                seconds,
            )

    def _present(self, screen: Screen) -> None:
        # When the screen changes hands, nothing of the old view may linger in an animation.
        standpoint = self.session.seating.viewer, self.session.seating.near
        self._view.present(screen, animate=standpoint == self._standpoint)
        self._standpoint = standpoint
        self._shown(screen)
