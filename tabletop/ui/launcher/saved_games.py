"""The page of games that can be continued."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.errors import InputError
from tabletop.storage import Slot, discard, unfinished_games
from tabletop.ui.common import files, theme
from tabletop.ui.common.jobs import Job
from tabletop.ui.common.painted import HALO, put
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.launcher.continuing import CARD_HEIGHT, ContinueCard
from tabletop.ui.launcher.sub_page import ButtonGrid, SubPage


class DeletableCard(ContinueCard):
    # With the Path of its autosave.
    deletion_wanted = Signal(object)

    def __init__(self, slot: Slot, parent: QWidget) -> None:
        super().__init__(parent, titled=True)
        self.slot = slot
        self.forget = theme.named(theme.button("", "delete"), "Delete this game")
        self.forget.setParent(self)
        self.forget.setToolTip("Delete this game")
        self.forget.setStyleSheet("QPushButton { padding: 0; }")
        self.forget.setVisible(not slot.in_use)
        self.forget.clicked.connect(self._ask_to_delete)

    def _ask_to_delete(self) -> None:
        assert self.slot is not None
        self.deletion_wanted.emit(self.slot.path)

    def place(self, x: float, y: float, w: float, h: float) -> None:
        super().place(x, y, w, h)
        put(self.forget, HALO + w - 44, HALO + h - 40, 36, 32)


class SavedGamesPage(SubPage):
    # With the Path of an autosave, and of any other save.
    continued = Signal(object)
    open_wanted = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title.say("Saved games")
        self.cards: list[DeletableCard] = []
        self._games: Sequence[GameFolder] = ()
        self.open_button = theme.button("Open a file…", "folder-open")
        self.open_button.clicked.connect(self._ask_to_open)
        self.recent_button = theme.button("Recent games", "history")
        self.recent_button.setMenu(files.recent_menu(self, self.open_wanted.emit))
        for button in (self.recent_button, self.open_button):
            zoomed(button.setMinimumHeight, 34)
            self.header.addWidget(button)
        self._empty = theme.label("No game is under way. A game that you leave is kept here by itself.", 16)
        self._empty.setWordWrap(False)
        zoomed(self._empty.setStyleSheet, "background: #16181c; border-radius: 10px; padding: 20px;")
        self._grid = ButtonGrid(350, CARD_HEIGHT + 14)
        self._scroller = theme.scrolling(self._grid)
        self.column.addWidget(self._empty, 1, Qt.AlignmentFlag.AlignCenter)
        self.column.addWidget(self._scroller, 1)
        self._job = Job(self)

    def _ask_to_open(self) -> None:
        files.ask_to_open(self, self.open_wanted.emit)

    def refresh(self, games: Sequence[GameFolder]) -> None:
        self._games = games
        self.cards = [DeletableCard(slot, self._grid) for slot in unfinished_games()]
        for card in self.cards:
            card.continued.connect(self.continued)
            card.deletion_wanted.connect(self._offer_deletion)
        self._grid.set_cards(self.cards)
        self._empty.setVisible(not self.cards)
        self._scroller.setVisible(bool(self.cards))
        self._job.start(self._fill_in())

    def _fill_in(self) -> Iterator[None]:
        """One card at a time, since each has a picture to read."""
        for card in self.cards:
            card.show_slot(card.slot, self._games)
            yield

    def _offer_deletion(self, path: Path) -> None:
        choices = {"Delete it": partial(self._delete, path), "Keep it": None}
        theme.message(self, "Delete", "Delete this unfinished game for good?", choices)

    def _delete(self, path: Path) -> None:
        try:
            discard(path)
        except InputError as error:
            theme.message(self, "Not deleted", str(error))
        self.refresh(self._games)
