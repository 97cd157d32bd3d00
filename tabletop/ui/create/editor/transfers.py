"""Files going into the editor and out of it."""

from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.authoring.content_sheets import SheetChanges, export_content
from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.scans import match_scans
from tabletop.catalog import prepare_with, variant_files
from tabletop.disk import write_atomically
from tabletop.errors import InputError
from tabletop.exchange import sheets
from tabletop.exchange.images import IMAGE_SUFFIXES, images_among
from tabletop.pieces.phrases import counted, listed
from tabletop.ui.common import files, theme
from tabletop.ui.create.editor.scanning import ScanJob

_PICTURES: Final = files.kinds("Pictures", IMAGE_SUFFIXES)


class Transfers(QObject):
    changed = Signal()
    news = Signal(str)

    def __init__(self, draft: VariantDraft, parent: QWidget) -> None:
        super().__init__(parent)
        self.draft, self._parent = draft, parent

    def take(self, paths: list[Path]) -> None:
        """Spreadsheets, pictures, or folders of pictures."""
        with theme.explaining(self._parent, "Not imported"):
            tables = [path for path in paths if path.suffix.lower() in sheets.SUFFIXES]
            if pictures := images_among(paths):
                designs = prepare_with(self.draft.game, self.draft.content, {}).gallery.designs
                self._scan(*match_scans(pictures, designs.values()))
            if tables:
                self._import([sheet for table in tables for sheet in sheets.read_sheets(table)])
            if not (pictures or tables):
                raise InputError(
                    f"{paths[0].name}: The editor takes CSV and XLSX files, and pictures of cards."
                )

    def ask_for_sheet(self) -> None:
        files.ask_for_files(
            self._parent, "Import a spreadsheet", files.kinds("Spreadsheets", sheets.SUFFIXES), self.take
        )

    def ask_for_scans(self) -> None:
        files.ask_for_files(self._parent, "Pictures named after their cards", _PICTURES, self.take)

    def ask_for_scan(self, card: str) -> None:
        files.ask_for_files(self._parent, "A picture of this card", _PICTURES, partial(self._scan_one, card))

    def _scan_one(self, card: str, paths: list[Path]) -> None:
        with theme.explaining(self._parent, "Not imported"):
            self._scan({card: paths[0]}, [])

    def _scan(self, matched: dict[str, Path], problems: list[str]) -> None:
        if not matched:
            raise InputError("\n".join(problems))
        job = ScanJob(matched, self.draft.folder or self.draft.save(), problems, self)
        job.progressed.connect(self.news)
        job.finished.connect(self._scanned)
        job.failed.connect(self._not_scanned)

    def _not_scanned(self, reason: str) -> None:
        self.changed.emit()
        self.news.emit("No pictures were taken in.")
        theme.message(self._parent, "Not imported", reason)

    def _scanned(self, count: int, problems: list[str]) -> None:
        self._report(f"Took in {counted(count, 'picture')}.", problems)

    def _import(self, found: list[sheets.Sheet]) -> None:
        changes = SheetChanges(self.draft, found)
        if not changes.unlisted:
            self._apply(changes, False)
            return
        choices = {
            "Keep them": partial(self._apply, changes, False),
            "Remove them": partial(self._apply, changes, True),
        }
        question = f"This leaves out {counted(len(changes.unlisted), 'card')} that the game has."
        theme.message(self._parent, "Import", question, {**choices, "Cancel": None})

    def _apply(self, changes: SheetChanges, replace: bool) -> None:
        with theme.explaining(self._parent, "Not imported"):
            changes.apply(replace=replace)
            self._report("Imported. “Changed” lists the differences.", changes.notes)

    def _report(self, news: str, notes: list[str]) -> None:
        self.changed.emit()
        self.news.emit(news)
        if notes:
            theme.message(self._parent, "Import", "\n".join([news, "", *notes]))

    def ask_to_export(self, suffix: str) -> None:
        name = f"{self.draft.game.id} cards{suffix}"
        files.ask_to_write(self._parent, "Export", files.kinds("Spreadsheet", (suffix,)), name, self._export)

    def _export(self, path: Path) -> None:
        with theme.explaining(self._parent, "Not exported"):
            written = export_content(prepare_with(self.draft.game, self.draft.content, {}), path)
            self.news.emit(f"Wrote {listed(file.name for file in written)}.")

    def ask_to_share(self) -> None:
        name = (
            f"{self.draft.game.id} "
            f"{self.draft.folder.name if self.draft.folder else ''}{variant_files.SUFFIX}"
        )
        files.ask_to_write(
            self._parent,
            "Share the variant",
            files.kinds("Variant", (variant_files.SUFFIX,)),
            name,
            self._share,
        )

    def _share(self, path: Path) -> None:
        with theme.explaining(self._parent, "Not written"):
            write_atomically(path, variant_files.packed(self.draft.folder or self.draft.save()))
            self.news.emit(f"Wrote {path.name}. Dropping it on the launcher installs it.")
