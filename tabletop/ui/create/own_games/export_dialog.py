"""Choosing how to export a game's cards."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QVBoxLayout, QWidget

from tabletop.authoring.content_sheets import export_content
from tabletop.authoring.exporting import crowding_in, export_pdf, export_saved_object
from tabletop.catalog import Setup
from tabletop.catalog.importing import blaming_code_in
from tabletop.pieces.colors import MUTED
from tabletop.pieces.phrases import listed
from tabletop.render.printing import Plan, PrintJob
from tabletop.ui.common import files, theme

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
        self.setMinimumWidth(440)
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
        self.advice.setMinimumHeight(40)
        self.go = theme.button("Export…", "export", self._ask, gold=True)
        column = QVBoxLayout(self)
        for widget in (self.kind, self.paper, self.bleed, self.backs, self.advice, self.go):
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
        plan, for_paper = Plan.of(self._job), self.kind.currentData() == ".pdf"
        for widget in (self.paper, self.bleed, self.backs):
            widget.setEnabled(for_paper)
        flip = f" Flip on the {'short' if plan.w > plan.h else 'long'} edge." * self._job.backs
        self.advice.setText(
            f"{plan.across * plan.down} poker cards a page. Print at actual size.{flip}" * for_paper
        )

    def _ask(self) -> None:
        suffix = self.kind.currentData()
        files.ask_to_write(
            self, "Export", files.kinds("Export", (suffix,)), f"{self._setup.folder.id}{suffix}", self._write
        )

    def _write(self, out: Path) -> None:
        suffix, setup = self.kind.currentData(), self._setup
        with theme.explaining(self, "Not exported"), theme.busy(), blaming_code_in(setup.folder.path):
            if suffix == ".pdf":
                written = export_pdf(setup, out, self._job)
            else:
                written = export_saved_object(setup, out) if suffix == ".json" else export_content(setup, out)
            warning = crowding_in(setup) if suffix in (".pdf", ".json") else ""
            news = f"Wrote {listed(file.name for file in written)} in {out.parent}. {warning}"
            choices = {"Show the folder": partial(files.reveal, out.parent), "OK": None}
            self.close()
            theme.message(self.parentWidget() or self, "Exported", news.strip(), choices)
