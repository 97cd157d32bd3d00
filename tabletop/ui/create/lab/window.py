"""The lab's window: a form, its progress, and the report."""

import tempfile
from pathlib import Path
from typing import Final

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMenu, QProgressBar, QVBoxLayout, QWidget

from tabletop.catalog import Setup
from tabletop.controller.replay import Replay
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.lab.batch import save_apart
from tabletop.lab.document import Document
from tabletop.lab.publishing import publish
from tabletop.lab.record import Start
from tabletop.pieces.colors import MUTED
from tabletop.storage import SUFFIX, read_save
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.placement import size_dialog
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.create.lab.form import StudyForm
from tabletop.ui.create.lab.report_view import ReportView
from tabletop.ui.create.lab.running import Run
from tabletop.ui.host.pages import HostedReplay

_WELCOME: Final = (
    "The computer plays itself many times, and the report appears here. Choose a question, and press Run."
)


class LabWindow(QDialog):
    # With the SavedGame to play, from a replay's "Play from here".
    branched = Signal(object)

    def __init__(self, setup: Setup, start: Start | None, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._setup, self._settings = setup, settings
        self.run: Run | None = None
        # The run whose report is on show.
        self._reported: Run | None = None
        self.replay_page: HostedReplay | None = None
        self.setWindowTitle(f"{setup.folder.title}: playtest lab")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size_dialog(self, 1120, 760)
        self.form, self.report = StudyForm(setup, start), ReportView()
        self.report.setPlaceholderText(_WELCOME)
        self.bar = QProgressBar(textVisible=False)
        zoomed(self.bar.setMaximumHeight, 8)
        self.status = theme.label("From the start of the action on the table." if start else "", 13, MUTED)
        self.go = theme.button("Run", "flask", self._start, gold=True)
        self.stop = theme.button("Stop, and keep what is done", "stop", self._stop)
        self.keep = theme.button("Save the report…", "content-save", self._ask_to_save)
        self.watch = theme.button("Watch a game", "filmstrip")
        self.watch.setMenu(QMenu(self))
        self.watch.menu().triggered.connect(self._watch)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._follow)
        self.finished.connect(self._wind_up)
        self._lay_out()
        self._follow()

    def _lay_out(self) -> None:
        side = QWidget()
        zoomed(side.setFixedWidth, 290)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(theme.scrolling(self.form), 1)
        for widget in (self.status, self.bar, self.go, self.stop, self.keep, self.watch):
            column.addWidget(widget)
        zoomed(self.go.setMinimumHeight, 40)
        zoomed(self.stop.setMinimumHeight, 40)
        row = theme.padded(QHBoxLayout(self))
        row.addWidget(side)
        row.addWidget(self.report, 1)

    @property
    def document(self) -> Document | None:
        return self._reported.document if self._reported else None

    def _start(self) -> None:
        try:
            self.run = Run(self.form.study())
        except InputError as error:
            theme.message(self, "This cannot be run", str(error))
            return
        self._timer.start()
        self._follow()

    def _stop(self) -> None:
        if self.run:
            self.run.cancel()
            self._follow()

    def _follow(self) -> None:
        run = self.run
        going = bool(run and run.going)
        if run:
            self.bar.setRange(0, run.study.wanted)
            self.bar.setValue(run.study.done)
            self.status.setText(
                run.words if going else run.problem or run.words.partition(", about")[0] + "."
            )
        if run and not going:
            self._timer.stop()
            self._show_report(run)
        self.form.setEnabled(not going)
        self.go.setVisible(not going)
        for widget in (self.stop, self.bar):
            widget.setVisible(going)
        self.keep.setEnabled(self.document is not None)
        self.watch.setEnabled(bool(self.document and self.document.notable))

    def _show_report(self, run: Run) -> None:
        if run.document:
            self._reported = run
            self.report.present(run.document)
            self.watch.menu().clear()
            for label, seed in run.document.notable:
                # As text, since Qt's own whole numbers may be too small.
                self.watch.menu().addAction(label.capitalize()).setData(str(seed))

    def _ask_to_save(self) -> None:
        name = f"{self._setup.folder.id} report.html"
        files.ask_to_write(self, "Save the report", "Web page (*.html)", name, self._save)

    def _save(self, path: Path) -> None:
        assert self.document is not None
        try:
            publish(self.document, path)
            self.status.setText(f"Wrote {path.name}, with its CSV and JSON beside it.")
        except InputError as error:
            theme.message(self, "Not saved", str(error))

    def _watch(self, action: QAction) -> None:
        assert self._reported is not None
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"game{SUFFIX}")
            save_apart(self._reported.study.batches[0], int(action.data()), path)
            game = read_save(path, self._setup.folder) if path.exists() else None
        replay = game and Replay(game, OMNISCIENT, 0)
        if not (replay and replay.steps):
            theme.message(self, "Nothing to watch", "That game failed before anything of it could be kept.")
            return
        self._close_replay()
        replay.go_to(0)
        page = self.replay_page = HostedReplay(replay, self._settings)
        page.setParent(self, Qt.WindowType.Window)
        page.setWindowTitle(f"{self._setup.folder.title}: {action.text().lower()} game")
        page.closed.connect(self._close_replay)
        page.branched.connect(self.branched)
        page.resize((self.parentWidget() or self).size())
        page.show()

    def _close_replay(self) -> None:
        if self.replay_page:
            self.replay_page.close_replay()
            self.replay_page.deleteLater()
            self.replay_page = None

    def _wind_up(self) -> None:
        self._timer.stop()
        self._close_replay()
        if self.run:
            self.run.cancel()
