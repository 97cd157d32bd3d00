"""Shows a game on the table: what has happened, step by step, and then what is asked."""

from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands
from tabletop.controller.connection import Connection
from tabletop.controller.controls import Action
from tabletop.controller.screen import Frame, Screen
from tabletop.engine.decisions import Key
from tabletop.ui.play.background import Background
from tabletop.ui.scene.view import TableView

# A frame that may not be skipped stays this long even with animation off.
_SHORTEST_FRAME_SECONDS: Final = 0.05
# A card held up stays this long even with animation off, though play goes on beneath it.
_SHORTEST_READ_SECONDS: Final = 1.0


class Playback(QObject):
    # With the Screen that tells of it. Nothing more is shown until the player says how to go on.
    troubled = Signal(object)

    def __init__(
        self, connection: Connection, view: TableView, parent: QObject, shown: Callable[[Screen], None]
    ) -> None:
        """`shown` is no signal, since it paints the game's pictures and a signal would swallow any error."""
        super().__init__(parent)
        self._connection, self._view, self._shown = connection, view, shown
        # The latest, whose point goes back with an action.
        self.screen: Screen | None = None
        self._standpoint: tuple[int, int] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.proceed)
        self._background = Background(connection, self)
        self._background.worked.connect(self._take_up)
        view.acted.connect(self.perform)
        view.hurried.connect(self.hurry)
        view.escaped.connect(self._take_back)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def perform(self, action: Action) -> None:
        self.act(action.id, *action.arguments)

    def act(self, action: str, *arguments: Key) -> None:
        if self.screen and self._connection.act(self.screen.point, action, *arguments):
            self.proceed()

    def proceed(self) -> None:
        self._show_next(self._view.settings.rest)

    def hurry(self) -> None:
        if self.playing:
            self._show_next(0)

    def stop(self) -> None:
        self._timer.stop()
        self._background.stop()

    def _take_up(self) -> None:
        if not self.playing:
            self.proceed()

    def _take_back(self) -> None:
        if self.playing:
            self.hurry()
        else:
            self.act(commands.TAKE_BACK)

    def _show_next(self, pace: float) -> None:
        self.stop()
        screen = self.screen = self._connection.next_screen(skip=not pace)
        if screen.trouble:
            self.troubled.emit(screen)
            return
        try:
            self._present(screen, pace)
        except GAME_ERRORS as error:
            self._connection.fail(error)
            self._show_next(pace)
            return
        self._background.start()

    def _present(self, screen: Screen, pace: float) -> None:
        # When the screen changes hands, nothing of the old view may linger in an animation.
        standpoint, stage = (screen.viewer, screen.near), self._view.stage
        self._view.present(screen, animate=standpoint == self._standpoint)
        self._standpoint = standpoint
        self._shown(screen)
        if screen.playing:
            narration = screen.frames[-1].narration
            for floater in narration.floaters:
                stage.float_up(floater)
            self._hold_up(screen.frames[-1:], pace)
            self._timer.start(int(1000 * max(_SHORTEST_FRAME_SECONDS, narration.seconds * pace)))
        elif not stage.animator.pace:
            self._hold_up(screen.frames, 0)

    def _hold_up(self, frames: tuple[Frame, ...], pace: float) -> None:
        """The last card among these frames that another seat has played."""
        for frame in reversed(frames):
            if card := frame.narration.spotlight:
                seconds = max(_SHORTEST_READ_SECONDS, frame.narration.seconds * pace)
                self._view.stage.hold_up(card, frame.caption, self._connection.info.spotlight_x, seconds)
                return
