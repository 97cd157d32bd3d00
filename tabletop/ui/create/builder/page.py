"""The deck builder's page: opening, saving and exchanging the deck on the workbench."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import attrs
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QVBoxLayout, QWidget

from tabletop import disk
from tabletop.catalog import GameFolder, prepare_with
from tabletop.catalog.deck_options import card_pool, read_deck_file
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.saved_decks import SavedDeck, saved_decks
from tabletop.content import Content
from tabletop.content.problems import shorten
from tabletop.engine.decks import Deck
from tabletop.errors import InputError
from tabletop.exchange.deck_lists import read_list
from tabletop.exchange.deck_text import write_lines
from tabletop.exchange.gathering import DeckList
from tabletop.pieces.colors import darker
from tabletop.pieces.phrases import counted
from tabletop.pieces.shapes import Box, Picture, Radial
from tabletop.pieces.table import Table
from tabletop.render.fonts import font
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, size_in_units, zoomed
from tabletop.ui.create.builder.card_art import CardArt
from tabletop.ui.create.builder.draft import DeckDraft
from tabletop.ui.create.builder.notices import ProblemStrip, StatusLine
from tabletop.ui.create.builder.workbench import Workbench
from tabletop.ui.play.top_bar import TopBar

TITLE = "Deck builder"
_WIDTH_FOR_WORDS = 1140
Next = Callable[[], object]


@guarded
class BuilderPage(QWidget):
    closed = Signal()

    def __init__(self, folder: GameFolder, content: Content[Any], start: SavedDeck | Deck | None) -> None:
        """`start` is a saved deck to edit, or a starter to copy."""
        super().__init__()
        self._folder, self._variant = folder, content.variant
        self._pool = card_pool(folder, content)
        setup = prepare_with(folder, content, {})
        self._art = CardArt(setup, self._pool)
        self.draft = DeckDraft(folder.id, self._pool)
        self.bench = Workbench(self.draft, self._art)
        self.problems, self.status = ProblemStrip(), StatusLine()
        self._unreadable: SavedDeck | None = None
        self.problems.delete_file.clicked.connect(self._ask_to_delete_unreadable)
        self.bench.changed.connect(self._follow)
        self.bench.said.connect(self.status.say)
        self._bar = TopBar(folder.title, setup.look.accent, setup.look.typeface, self._make_buttons())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._bar)
        column.addWidget(self.problems)
        column.addWidget(self.bench, 1)
        column.addWidget(self.status)
        self.bench.fill_button.clicked.connect(self._fill)
        self.bench.undo_button.clicked.connect(self._undo)
        shortcuts = {
            "Ctrl+Z": self._undo,
            "Ctrl+F": self._search,
            "Ctrl+L": self._fill,
            "F2": self.bench.edit_name,
        }
        for keys, run in shortcuts.items():
            QShortcut(QKeySequence(keys), self).activated.connect(run)
        self.setFocusProxy(self.bench.collection.grid)
        on_zoom(self._fit_buttons)
        self._begin(None)
        if start:
            self._begin(start)

    def _make_buttons(self) -> list[QPushButton]:
        self.buttons: dict[str, QPushButton] = {}
        for id, text, glyph, keys, run in (
            ("new", "New", "file-outline", "Ctrl+N", self._new),
            ("open", "Open", "folder-open", "Ctrl+O", None),
            ("duplicate", "Duplicate", "content-duplicate", "Ctrl+Shift+N", self._duplicate),
            ("copy", "Copy list", "content-copy", "Ctrl+C", self._copy),
            ("paste", "Paste list", "content-paste", "Ctrl+V", self._paste),
            ("delete", "Delete", "delete", "Ctrl+D", self._ask_to_delete),
            ("save", "Save", "content-save", "Ctrl+S", self._save),
            ("done", "Done", "check", "Ctrl+W", self._done),
        ):
            button = self.buttons[id] = theme.button(text, glyph, gold=id == "save")
            zoomed(button.setFont, font(13, 700))
            button.setAccessibleName(text)
            button.setToolTip(f"{text} ({keys})")
            # A shortcut of its own, since a card list would take Ctrl+C from a button's.
            QShortcut(QKeySequence(keys), self).activated.connect(button.click)
            if run:
                button.clicked.connect(run)
        self.open_menu = QMenu(self)
        self.open_menu.aboutToShow.connect(self._list_decks)
        self.open_menu.triggered.connect(self._open_chosen)
        self.buttons["open"].setMenu(self.open_menu)
        return list(self.buttons.values())

    def _follow(self) -> None:
        variant = shorten(self._variant or "", 20)
        parts = (TITLE, variant, "not saved" if self.draft.unsaved else "")
        self._bar.follow(Table((), Picture(0, 0), status="  ·  ".join(filter(None, parts))))
        for id in ("delete", "duplicate"):
            self.buttons[id].setEnabled(self.draft.saved_as is not None)

    def _fill(self) -> None:
        before = self.draft.deck.size
        with theme.explaining(self, "Not filled"), theme.busy(), blaming_code_in(self._folder.path):
            in_the_way = self.draft.fill(Random())
            self.bench.refresh()
            self.problems.hide()
            if in_the_way:
                reasons = [f"{limit.label}. {limit.problem}" for limit in in_the_way]
                self.problems.report("No way was found to fill this deck and keep your cards", reasons)
                self.status.say("")
            elif added := self.draft.deck.size - before:
                self.status.say(
                    f"Added {counted(added, 'card')}, and kept all of yours. Undo takes them out."
                )
            else:
                self.status.say("There is nothing to add.")

    def _undo(self) -> None:
        self.status.say("Undone." if self.draft.undo() else "There is nothing to undo.")
        self.bench.refresh()

    def _search(self) -> None:
        self.bench.collection.search.setFocus()
        self.bench.collection.search.selectAll()

    # Starting on another deck

    def leaving(self, go: Next) -> None:
        """Leave this deck at once, unless changes would be lost."""
        if not self.draft.unsaved:
            go()
            return
        choices: dict[str, Next | None] = {"Save": partial(self._save_then, go), "Discard": go}
        theme.message(self, TITLE, "This deck has unsaved changes.", choices | {"Keep editing": None})

    def _done(self) -> None:
        self.leaving(self.closed.emit)

    def _new(self) -> None:
        self.leaving(partial(self._begin, None))

    def _duplicate(self) -> None:
        self.draft.duplicate()
        self.bench.refresh()
        self.bench.edit_name()
        self.status.say("This is a copy. The original stays as it was last saved.")

    def _list_decks(self) -> None:
        self.open_menu.clear()
        choices: dict[str, list[tuple[str, SavedDeck | Deck]]] = {
            "Your decks": [(saved.deck.name, saved) for saved in saved_decks(self._folder.id)],
            "Start from a starter": [(deck.name, deck) for deck in self._pool.rules.starters().values()],
        }
        for heading, decks in choices.items():
            if decks:
                self.open_menu.addSeparator()
                self.open_menu.addAction(heading).setEnabled(False)
            for name, deck in decks:
                self.open_menu.addAction(shorten(name).replace("&", "&&")).setData(deck)

    def _open_chosen(self, action: QAction) -> None:
        self.leaving(partial(self._begin, action.data()))

    def _begin(self, start: SavedDeck | Deck | None) -> None:
        if isinstance(start, SavedDeck):
            if start.problem:
                self._unreadable = start
                self.problems.report("This deck cannot be opened", [start.problem], deletable=True)
                return
            # Read again: the prompt about unsaved changes may just have written it.
            fresh = next((each for each in saved_decks(self._folder.id) if each.path == start.path), start)
            self.draft.begin(fresh.deck, saved=True)
        elif start:
            self.draft.begin(attrs.evolve(start, name=self.draft.unused_name(f"My {start.name}")))
        else:
            self.draft.begin(Deck("", {}))
        self.problems.hide()
        self.status.say("")
        self.bench.refresh()

    # Saving

    def _save(self) -> None:
        self._save_then(None)

    def _save_then(self, go: Next | None) -> None:
        if not self.draft.deck.name:
            self.draft.rename(self.draft.unused_name("My deck"))
        if self.draft.would_replace_another():
            text = f"You already have a deck called '{self.draft.deck.name}'."
            theme.message(self, TITLE, text, {"Replace it": partial(self._write, go), "Cancel": None})
        else:
            self._write(go)

    def _write(self, go: Next | None) -> None:
        old_name = self.draft.saved_as
        try:
            self.draft.save()
        except InputError as error:
            theme.message(self, "Not saved", str(error))
            return
        self.bench.refresh()
        caveat = (
            " It cannot be played until it keeps every limit." if self._pool.broken(self.draft.deck) else ""
        )
        name = self.draft.deck.name
        done = f"Saved as '{name}'." if old_name in (None, name) else f"Renamed '{old_name}' to '{name}'."
        self.status.say(done + caveat)
        if go:
            go()

    def _ask_to_delete(self) -> None:
        self._confirm_deleting(str(self.draft.saved_as), self.draft.delete)

    def _ask_to_delete_unreadable(self) -> None:
        assert self._unreadable is not None
        self._confirm_deleting(self._unreadable.deck.name, partial(disk.delete, self._unreadable.path))

    def _confirm_deleting(self, name: str, remove: Next) -> None:
        text = f"Delete the saved deck '{name}'? This cannot be undone."
        theme.message(self, TITLE, text, {"Delete": partial(self._delete, name, remove), "Keep it": None})

    def _delete(self, name: str, remove: Next) -> None:
        try:
            remove()
        except InputError as error:
            theme.message(self, "Not deleted", str(error))
            return
        self.problems.hide()
        self.bench.refresh()
        self.status.say(f"Deleted '{name}'.")

    # Deck lists

    def _copy(self) -> None:
        QApplication.clipboard().setText(write_lines(self.draft.deck, self._pool))
        self.status.say("Copied the deck as text.")

    def _paste(self) -> None:
        self._bring_in(partial(read_list, QApplication.clipboard().text(), self._pool))

    def open_file(self, path: Path) -> None:
        self._bring_in(partial(read_deck_file, path, self._folder, self._pool))

    def _bring_in(self, read: Callable[[], DeckList]) -> None:
        try:
            listed = read()
        except InputError as error:
            self.problems.report("This list cannot be read", [str(error)])
            return
        if listed.deck.size:
            self.leaving(partial(self._adopt, listed))
        else:
            self.problems.report("No card was found, so the deck is as it was", _by_line(listed))

    def _adopt(self, listed: DeckList) -> None:
        self.draft.begin(attrs.evolve(listed.deck, name=shorten(listed.deck.name, 80)), kept=False)
        self.bench.refresh()
        self.status.say(f"Cards read: {listed.deck.size}.")
        self.problems.hide()
        if listed.problems:
            self.problems.report("These lines were left out", _by_line(listed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_buttons()

    def _fit_buttons(self) -> None:
        """In a narrow window, only Save and Done have room for their words."""
        narrow = size_in_units(self)[0] < _WIDTH_FOR_WORDS
        for id, button in self.buttons.items():
            button.setText("" if narrow and id not in ("save", "done") else button.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self._art.accent
        light = Radial(darker(accent, 0.66), darker(accent, 0.82), darker(accent, 0.92), reach=1.3)
        # Painted once for each size: a drag repaints the cloth behind it on every move.
        cloth = Box(0, 0, self.width(), self.height(), fill=light, grain=0.08)
        with QPainter(self) as painter:
            self._art.draw(painter, Picture(cloth.w, cloth.h, (cloth,), margin=0), 0, 0)


def _by_line(listed: DeckList) -> list[str]:
    return [f"Line {problem.line}: {problem.message}" for problem in listed.problems]
