"""Stepping and scrubbing through a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QSlider, QStyle

from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller.replay import Replay, log_text, viewer_label
from tabletop.engine.secrecy import PUBLIC
from tabletop.render.pixmaps import icon
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.keys import key_words
from tabletop.ui.play.review_panel import ReviewPanel
from tabletop.ui.play.table_page import TablePage

_SHORTEST_STEP_SECONDS = 0.25


@guarded
class Timeline(QSlider):
    """A slider whose handle jumps to wherever it is pressed."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(
            QStyle.sliderValueFromPosition(
                0, self.maximum(), int(event.position().x()) - 8, self.width() - 16
            )
        )
        super().mousePressEvent(event)


class ReplayPage(TablePage):
    closed = Signal()
    # With the SavedGame to play.
    branched = Signal(object)

    def __init__(self, replay: Replay, settings: Settings) -> None:
        super().__init__(replay.game.setup, settings)
        self.replay = replay
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.timeline = Timeline(Qt.Orientation.Horizontal)
        self.timeline.setAccessibleName("Timeline")
        self.timeline.valueChanged.connect(self._go_to)
        self.viewers = QComboBox()
        self.viewers.setMinimumWidth(164)
        self.viewers.setAccessibleName("Whose view")
        for viewer in replay.viewers:
            self.viewers.addItem(viewer_label(replay.game, viewer), viewer)
        self.viewers.setCurrentIndex(self.viewers.findData(replay.viewer))
        self.viewers.setEnabled(replay.no_secrets)
        self.viewers.currentIndexChanged.connect(self._change_viewer)
        self.transport = {
            name: self._transport_button(name, glyph, run)
            for name, glyph, run in (
                ("Previous turn", "skip-previous", lambda: self._go_to(replay.next_heading(-1))),
                ("Step back", "chevron-left", lambda: self._go_to(replay.step - 1)),
                ("Play or pause", "play", self._toggle_playing),
                ("Step forward", "chevron-right", lambda: self._go_to(replay.step + 1)),
                ("Next turn", "skip-next", lambda: self._go_to(replay.next_heading(1))),
            )
        }
        self.branch_button = theme.button("Play from here", "source-branch", self._branch)
        self.close_button = theme.button("Close", "close", self.closed.emit)
        self.review_button = theme.button("Review", "chart-line", self.toggle_review)
        buttons = self.review_button, self.branch_button, self.close_button
        self.assemble([*self.transport.values(), self.viewers, *buttons])
        # A row of its own: in the top bar, a small screen would leave it a thumb's width.
        self.timeline.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout()
        row.setContentsMargins(12, 3, 12, 3)
        row.addWidget(self.timeline)
        self.grid.addLayout(row, 3, 0, 1, 2)
        self.review = ReviewPanel(replay)
        self.review.picked.connect(self._show_remark)
        self.grid.addWidget(self.review, 2, 0, 1, 2)
        self.review.hide()
        finished = bool(replay.game.match.outcome)
        self.review_button.setVisible(finished)
        self.command("Review", self.toggle_review).setEnabled(finished)
        self.command("Go to the start", partial(self._go_to, 0))
        self.command("Go to the end", lambda: self._go_to(len(replay.steps)))
        self.command("Next view", self._next_viewer).setEnabled(replay.no_secrets)
        self.command("Play from here", self._branch)
        self.command("Export the log…", self._export_log)
        self.add_viewing_commands()
        self.command("Close the replay", self.closed.emit)
        self.log.earlier.clicked.connect(self._show_earlier_moves)
        self.view.escaped.connect(self.closed)
        self._show(animate=False)

    def _transport_button(self, name: str, glyph: str, run: Callable[[], object]) -> QPushButton:
        self.command(name, run, listed=False)
        button = theme.button("", glyph, run)
        button.setAccessibleName(name)
        button.setToolTip(f"{name} ({key_words(name, self._settings)})")
        button.setStyleSheet("QPushButton { padding: 5px 7px; }")
        return button

    def toggle_review(self) -> None:
        self.review.setVisible(self.review.isHidden())
        # The chart is a timeline too.
        self.timeline.setVisible(self.review.isHidden())
        if self.review.isHidden():
            return
        # An onlooker sees neither the cards nor the secret moves that the remarks are about.
        if self.replay.viewer == PUBLIC:
            self.viewers.setCurrentIndex(self.viewers.findData(self.replay.near))
        self.review.follow()

    def _show_remark(self, step: int, remark: str) -> None:
        self._go_to(step)
        self.say(remark)

    def _go_to(self, step: int) -> None:
        self._set_playing(False)
        self._move_to(step)

    def _move_to(self, step: int) -> None:
        was = self.replay.step
        self.replay.go_to(step)
        if self.replay.step != was:
            self._show(animate=abs(self.replay.step - was) == 1)
        if self.replay.step == was + 1:
            for floater in self.replay.steps[self.replay.step].narration.floaters:
                self.view.stage.float_up(floater)

    def _show(self, *, animate: bool) -> None:
        replay, screen = self.replay, self.replay.screen()
        self.view.present(screen, animate=animate)
        self.top_bar.follow(screen.table)
        self.log.show_lines(replay.log(), replay.steps[replay.step].place)
        self.log.offer_earlier(replay.has_earlier, bool(replay.game.match.archive.start.segment))
        self.log.list.scroll_to_end()
        self.timeline.blockSignals(True)
        self.timeline.setRange(0, len(replay.steps) - 1)
        self.timeline.setValue(replay.step)
        self.timeline.blockSignals(False)
        self.review.chart.update()

    def _show_earlier_moves(self) -> None:
        self._set_playing(False)
        with theme.explaining(self, "The replay cannot go back further"), theme.busy():
            self.replay.reach_back()
        self._show(animate=False)

    def _toggle_playing(self) -> None:
        if not self._timer.isActive() and self.replay.step == len(self.replay.steps) - 1:
            self._move_to(0)
        self._set_playing(not self._timer.isActive())

    def _set_playing(self, playing: bool) -> None:
        self.transport["Play or pause"].setIcon(icon("pause" if playing else "play"))
        self._timer.stop()
        if playing:
            seconds = self.replay.steps[self.replay.step].narration.seconds * self.view.stage.animator.pace
            self._timer.start(int(1000 * max(_SHORTEST_STEP_SECONDS, seconds)))

    def _play_on(self) -> None:
        self._move_to(self.replay.step + 1)
        self._set_playing(self.replay.step < len(self.replay.steps) - 1)

    def _change_viewer(self) -> None:
        self.replay.look_as(self.viewers.currentData())
        if not self.review.isHidden():
            self.review.follow()
        self._show(animate=False)

    def _next_viewer(self) -> None:
        self.viewers.setCurrentIndex((self.viewers.currentIndex() + 1) % self.viewers.count())

    def _branch(self) -> None:
        self._set_playing(False)
        try:
            game = self.replay.branch()
        except GAME_ERRORS as error:
            self.say(f"Today's rules cannot go on from this point ({type(error).__name__}).")
            return
        if game:
            self.branched.emit(game)
        else:
            self.say("The game is over at this point. Go back a little first.")

    def _export_log(self) -> None:
        game = self.replay.game
        with theme.explaining(self, "Not exported"), theme.busy():
            text = log_text(game, self.replay.viewer, self.replay.whole_log())
            files.export_text(self, f"{game.setup.folder.id} log.txt", text, self.say)
