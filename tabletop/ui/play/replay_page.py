"""Stepping and scrubbing through a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QSlider, QStyle

from tabletop.controller import commands
from tabletop.controller.connection import Connection
from tabletop.controller.screen import Advice, ReplayPosition
from tabletop.engine.decisions import Key
from tabletop.engine.secrecy import PUBLIC
from tabletop.render.pixmaps import icon
from tabletop.storage.settings import Settings
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.keys import key_words
from tabletop.ui.common.zoom import scaled, zoomed
from tabletop.ui.play.background import Background
from tabletop.ui.play.review_panel import ReviewPanel
from tabletop.ui.play.table_page import TablePage

_SHORTEST_STEP_SECONDS = 0.25
# How many steps before a turning point its replay starts.
_LEAD_IN = 4


@guarded
class Timeline(QSlider):
    """A slider whose handle jumps to wherever it is pressed."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(
            QStyle.sliderValueFromPosition(
                0, self.maximum(), int(event.position().x()) - scaled(8), self.width() - scaled(16)
            )
        )
        super().mousePressEvent(event)


class ReplayPage(TablePage):
    closed = Signal()
    branch_wanted = Signal()

    def __init__(self, connection: Connection, settings: Settings) -> None:
        super().__init__(connection, settings)
        self._screen = connection.next_screen()
        self.background = Background(connection, self)
        self.background.worked.connect(self._follow_review)
        # The step at which playing stops short of the end, and the seconds that a big moment is taking.
        self._stop_at: int | None = None
        self._staged = 0.0
        # A big moment has yet to tell its outcome, so the step before is still on show.
        self._untold = False
        self.view.stage.centre.resolved.connect(self._tell_outcome)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_on)
        self.timeline = Timeline(Qt.Orientation.Horizontal)
        self.timeline.setAccessibleName("Timeline")
        self.timeline.valueChanged.connect(self._go_to)
        self.viewers = QComboBox()
        zoomed(self.viewers.setMinimumWidth, 164)
        self.viewers.setAccessibleName("Whose view")
        for viewer, label in self.position.viewers:
            self.viewers.addItem(label, viewer)
        self.viewers.setCurrentIndex(self.viewers.findData(self._screen.viewer))
        self.viewers.setEnabled(commands.LOOK_AS in self._screen.commands)
        self.viewers.currentIndexChanged.connect(self._change_viewer)
        self.transport = {
            id: self._transport_button(id, glyph, run)
            for id, glyph, run in (
                ("previous-turn", "skip-previous", lambda: self._go_to(self.position.previous_turn)),
                ("step-back", "chevron-left", lambda: self._go_to(self.position.step - 1)),
                ("play", "play", self._toggle_playing),
                ("step-forward", "chevron-right", lambda: self._go_to(self.position.step + 1)),
                ("next-turn", "skip-next", lambda: self._go_to(self.position.next_turn)),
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
        zoomed(row.setContentsMargins, 12, 3, 12, 3)
        row.addWidget(self.timeline)
        self.grid.addLayout(row, 3, 0, 1, 2)
        self.review = ReviewPanel()
        self.review.picked.connect(self._show_remark)
        self.grid.addWidget(self.review, 2, 0, 1, 2)
        self.review.hide()
        finished = commands.REVIEW in self._screen.commands
        self.review_button.setVisible(finished)
        self.command("review", self.toggle_review).setEnabled(finished)
        self.command("to-start", partial(self._go_to, 0))
        self.command("to-end", lambda: self._go_to(self.position.last_step))
        self.command("next-view", self._next_viewer).setEnabled(commands.LOOK_AS in self._screen.commands)
        self.command("branch", self._branch)
        self.command("export-log", self.export_log)
        self.add_viewing_commands()
        self.command("close-replay", self.closed.emit)
        self.log.earlier.clicked.connect(self._show_earlier_moves)
        self.view.escaped.connect(self.closed)
        self.use_settings()
        self._show(animate=False)

    @property
    def position(self) -> ReplayPosition:
        assert self._screen.replay is not None
        return self._screen.replay

    def _act(self, command: str, *arguments: Key) -> None:
        self.connection.act(self._screen.point, command, *arguments)
        self._screen = self.connection.next_screen()
        self.background.start()

    def _transport_button(self, id: str, glyph: str, run: Callable[[], object]) -> QPushButton:
        name = self.command(id, run, listed=False).text()
        button = theme.button("", glyph, run)
        button.setAccessibleName(name)
        zoomed(button.setStyleSheet, "QPushButton { padding: 5px 7px; }")
        return button

    def use_settings(self) -> None:
        super().use_settings()
        for id, button in self.transport.items():
            button.setToolTip(f"{button.accessibleName()} ({key_words(id, self._settings)})")

    def toggle_review(self) -> None:
        self.review.setVisible(self.review.isHidden())
        # The chart is a timeline too.
        self.timeline.setVisible(self.review.isHidden())
        if self.review.isHidden():
            self.advise(None)
            return
        # An onlooker sees neither the cards nor the secret moves that the remarks are about.
        if self._screen.viewer == PUBLIC:
            self.viewers.setCurrentIndex(self.viewers.findData(self._screen.near))
        self._act(commands.REVIEW)
        self.review.follow(self.position)

    def _follow_review(self) -> None:
        self._screen = self.connection.next_screen()
        self.review.follow(self.position)

    def _show_remark(self, step: int, remark: Advice | None) -> None:
        self._go_to(step)
        self.advise(remark)

    def _go_to(self, step: int) -> None:
        self._set_playing(False)
        self._move_to(step)

    def _move_to(self, step: int, *, playing: bool = False) -> None:
        was = self.position.step
        self._act(commands.GO_TO, step)
        stage, onward = self.view.stage, self.position.step == was + 1
        # Somebody who steps by hand wants to see the table.
        moment = self._screen.frames[-1].moment if onward and playing and stage.animator.pace else None
        if moment and moment.outcome:
            self._untold = False
            self._staged = stage.play_moment(moment, stage.animator.pace)
            self._untold = True
            stage.instruct((moment.title, moment.text))
            return
        if self.position.step != was:
            self._show(animate=abs(self.position.step - was) == 1)
        if onward:
            self._act_out()
        self._staged = stage.play_moment(moment, stage.animator.pace) if moment else 0

    def _tell_outcome(self) -> None:
        if self._untold:
            self._untold = False
            self._present(animate=True)
            self._act_out()

    def _act_out(self) -> None:
        self.view.stage.act_out(self._screen.frames[-1].narration)
        self.view.stage.sound.play(*self._screen.sounds)

    def watch(self, place: int) -> None:
        """Play the few moves that led to a turning point, and stop on it."""
        self._act(commands.GO_TO_PLACE, place)
        self._stop_at = self.position.step
        self._act(commands.GO_TO, self._stop_at - _LEAD_IN)
        self._show(animate=False)
        self._set_playing(self.position.step < self._stop_at)

    def _show(self, *, animate: bool) -> None:
        self._untold = False
        self.view.stage.centre.end()
        self._present(animate=animate)

    def _present(self, *, animate: bool) -> None:
        self.advise(None)
        self.view.present(self._screen, animate=animate)
        self.follow(self._screen)
        self.log.list.scroll_to_end()
        self.timeline.blockSignals(True)
        self.timeline.setRange(0, self.position.last_step)
        self.timeline.setValue(self.position.step)
        self.timeline.blockSignals(False)
        self.review.follow(self.position)

    def _show_earlier_moves(self) -> None:
        self._set_playing(False)
        with theme.explaining(self, "The replay cannot go back further"), theme.busy():
            self.connection.reach_back()
        self._screen = self.connection.next_screen()
        self._show(animate=False)

    def _toggle_playing(self) -> None:
        if not self._timer.isActive() and self.position.step == self.position.last_step:
            self._move_to(0)
        self._set_playing(not self._timer.isActive())

    def _set_playing(self, playing: bool) -> None:
        self.transport["play"].setIcon(icon("pause" if playing else "play"))
        self._timer.stop()
        if not playing:
            self._stop_at = None
        else:
            seconds = self._screen.frames[-1].narration.seconds * self.view.stage.animator.pace
            self._timer.start(int(1000 * max(_SHORTEST_STEP_SECONDS, seconds, self._staged)))

    def _play_on(self) -> None:
        self._move_to(self.position.step + 1, playing=True)
        self._set_playing(self.position.step not in (self._stop_at, self.position.last_step))

    def _change_viewer(self) -> None:
        self._act(commands.LOOK_AS, self.viewers.currentData())
        if not self.review.isHidden():
            self._act(commands.REVIEW)
        self._show(animate=False)

    def _next_viewer(self) -> None:
        self.viewers.setCurrentIndex((self.viewers.currentIndex() + 1) % self.viewers.count())

    def _branch(self) -> None:
        self._set_playing(False)
        self.branch_wanted.emit()
