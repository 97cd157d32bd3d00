"""Choosing how to export a game's cards."""

from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QVBoxLayout, QWidget

from tabletop.authoring.content_sheets import export_content
from tabletop.authoring.exporting import crowding_in, pdf_steps, saved_object_steps
from tabletop.catalog import Setup
from tabletop.catalog.importing import blaming_code_in
from tabletop.pieces.colors import MUTED
from tabletop.pieces.phrases import listed
from tabletop.render.printing import PageLayout, PrintJob, Steps
from tabletop.ui.common import files, theme
from tabletop.ui.common.jobs import Job
from tabletop.ui.common.zoom import zoomed

_KINDS: Final = {
    ".pdf": "Print and play (PDF)",
    ".json": "Tabletop Simulator (sheets and a saved object)",
    ".xlsx": "A workbook (XLSX)",
    ".csv": "Plain tables (CSV)",
}


class ExportDialog(QDialog):
    def __init__(self, setup: Setup, parent: QWidget) -> None:
        super().__init__(parent)
        self._setup = setup
        self.setWindowTitle(f"Export the cards of {setup.folder.title}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        zoomed(self.setMinimumWidth, 440)
        american = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        self.kind = theme.chooser("Kind of file", _KINDS)
        self.paper = theme.chooser(
            "Paper", {"a4": "A4", "letter": "US Letter"}, "letter" if american else "a4"
        )
        self.bleed, self.backs = (
            QCheckBox("Bleed: print 3 mm past each cut"),
            QCheckBox("Backs, for printing on both sides"),
        )
        self.advice = theme.label(size=13, color=MUTED)
        zoomed(self.advice.setMinimumHeight, 40)
        self.go = theme.button("Export…", "export", self._ask, gold=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.stop = theme.button("Cancel", "close", self._stop)
        self._export = Job(self)
        self.finished.connect(self._stop)
        column = theme.padded(QVBoxLayout(self))
        for widget in (
            self.kind,
            self.paper,
            self.bleed,
            self.backs,
            self.advice,
            self.bar,
            self.go,
            self.stop,
        ):
            column.addWidget(widget)
        for changed in (
            self.kind.currentIndexChanged,
            self.paper.currentIndexChanged,
            self.bleed.toggled,
            self.backs.toggled,
        ):
            changed.connect(self._follow)
        self._follow()

    @property
    def _job(self) -> PrintJob:
        return PrintJob(self.paper.currentData(), self.bleed.isChecked(), self.backs.isChecked())

    def _follow(self) -> None:
        plan, for_paper = PageLayout.of(self._job), self.kind.currentData() == ".pdf"
        busy = self._export.running
        self.kind.setEnabled(not busy)
        for widget in (self.paper, self.bleed, self.backs):
            widget.setEnabled(for_paper and not busy)
        self.go.setVisible(not busy)
        self.stop.setVisible(busy)
        self.bar.setVisible(busy)
        flip = f" Flip on the {'short' if plan.w > plan.h else 'long'} edge." * self._job.backs
        layout = f"{plan.across * plan.down} poker cards a page. Print at actual size.{flip}"
        self.advice.setText("Painting the cards…" if busy else layout * for_paper)

    def _ask(self) -> None:
        suffix = self.kind.currentData()
        files.ask_to_write(
            self, "Export", files.kinds("Export", (suffix,)), f"{self._setup.folder.id}{suffix}", self._write
        )

    def _write(self, out: Path) -> None:
        self.bar.setValue(0)
        self._export.start(self._writing(out))
        self._follow()
        self.stop.setFocus()

    def _stop(self) -> None:
        self._export.cancel()
        self._follow()

    def _writing(self, out: Path) -> Iterator[None]:
        suffix, setup, warning = self.kind.currentData(), self._setup, ""
        with theme.explaining(self, "Not exported"), blaming_code_in(setup.folder.path):
            if suffix in (".pdf", ".json"):
                warning = crowding_in(setup)
                steps = (
                    pdf_steps(setup, out, self._job) if suffix == ".pdf" else saved_object_steps(setup, out)
                )
                written = yield from self._showing_progress(steps)
            else:
                with theme.busy():
                    written = export_content(setup, out)
            news = f"Wrote {listed(file.name for file in written)} in {out.parent}. {warning}"
            choices = {"Show the folder": partial(files.reveal, out.parent), "OK": None}
            self.close()
            theme.message(self.parentWidget() or self, "Exported", news.strip(), choices)
        self._stop()

    def _showing_progress(self, steps: Steps[list[Path]]) -> Generator[None, None, list[Path]]:
        while True:
            try:
                self.bar.setValue(round(next(steps) * self.bar.maximum()))
            except StopIteration as end:
                written: list[Path] = end.value
                return written
            yield
