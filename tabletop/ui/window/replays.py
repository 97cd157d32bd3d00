"""Opening a replay in the window, and coming back from it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import SignalInstance

from tabletop.engine.secrecy import OMNISCIENT
from tabletop.ui.common import theme
from tabletop.ui.window.stack import TITLE, WindowPart

if TYPE_CHECKING:
    from tabletop.ui.host.pages import HostedReplay


class Replays(WindowPart):
    def show_replay(self, viewer: int | None = None) -> None:
        from tabletop.ui.host.replays import replay_of

        assert self.window.page is not None
        if page := replay_of(self.window.page, viewer, self.window.settings):
            self._turn_to_replay(page, self._back_from_replay)

    def watch(self, path: Path) -> None:
        """Open a finished game straight into its replay, which closes to the launcher."""
        from tabletop.ui.host.opening import read_or_explain
        from tabletop.ui.host.replays import replay_from_the_start

        if game := read_or_explain(self.window, path, self.watch):
            with theme.explaining(self.window, "This replay cannot be opened"):
                page = replay_from_the_start(game, self.window.settings)
                self.window.close_game()
                self._turn_to_replay(page, self.launcher_wanted)
                self.window.setWindowTitle(f"{game.setup.folder.title} replay - {TITLE}")

    def _turn_to_replay(self, page: HostedReplay, on_close: Callable[[], None] | SignalInstance) -> None:
        self.window.replay_page = page
        page.closed.connect(on_close)
        page.branched.connect(self.branched)
        self.window.turn_to(page)

    def show_review(self) -> None:
        self.show_replay()
        if self.window.replay_page:
            self.window.replay_page.toggle_review()

    def show_turning_point(self, place: int) -> None:
        assert self.window.page is not None
        if self.window.page.game.match.outcome:
            self.show_replay(OMNISCIENT)
        if self.window.replay_page:
            self.window.replay_page.watch(place)

    def _back_from_replay(self) -> None:
        assert self.window.page is not None
        self.window.close_replay()
        self.window.turn_to(self.window.page)
        self.window.page.view.stage.animator.pace = self.window.settings.pace
        self.window.page.playback.proceed()
