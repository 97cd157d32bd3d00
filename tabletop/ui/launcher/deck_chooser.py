"""The field for one seat's deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from tabletop.catalog.deck_options import broken_limits, card_pool
from tabletop.catalog.saved_decks import SavedDeck
from tabletop.engine.options import Option
from tabletop.render.pixmaps import icon
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.launcher.next_game import NextGame

_MOST_REASONS = 3


class DeckChooser(QWidget):
    # With the Option, and a SavedDeck, a starter's Deck, or None for a new deck.
    builder_wanted = Signal(object, object)

    def __init__(self, option: Option, game: NextGame) -> None:
        super().__init__()
        assert game.content is not None
        self._option, self._saved, self._pool = option, game.decks, card_pool(game.folder, game.content)
        self.box = theme.chooser(option.label, option.choices)
        for file, saved in self._saved.items():
            if self._reasons(saved):
                self.box.addItem(icon("alert", "#ffb3aa"), f"{saved.deck.name} (not playable)", file)
            else:
                self.box.addItem(icon("account"), saved.deck.name, file)
        zoomed(self.box.setMinimumWidth, 110)
        self.edit = theme.button("Edit", "pencil")
        self.edit.clicked.connect(self._edit)
        self.build = theme.button("New", "plus")
        self.build.setAccessibleName("Build a deck")
        self.build.clicked.connect(self._build)
        self.why_not = theme.label(size=12, color="#ffb3aa")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        zoomed(grid.setVerticalSpacing, 3)
        for place, widget in enumerate((self.box, self.edit, self.build)):
            grid.addWidget(widget, 0, place)
        grid.addWidget(self.why_not, 1, 0, 1, 3)
        grid.setColumnStretch(0, 1)

    def _reasons(self, saved: SavedDeck) -> list[str]:
        return [saved.problem] if saved.problem else broken_limits(saved.deck, self._pool)

    def follow(self) -> None:
        chosen = self.box.currentData()
        reasons = self._reasons(self._saved[chosen]) if chosen in self._saved else []
        if len(reasons) > _MOST_REASONS + 1:
            reasons[_MOST_REASONS:] = [f"Edit the deck to see {len(reasons) - _MOST_REASONS} more."]
        self.why_not.setText("\n".join(reasons))
        self.why_not.setVisible(bool(reasons))
        self.edit.setEnabled(chosen in self._saved or chosen in self._pool.rules.starters())

    def _edit(self) -> None:
        chosen = self.box.currentData()
        self.builder_wanted.emit(self._option, self._saved.get(chosen) or self._pool.rules.starters()[chosen])

    def _build(self) -> None:
        self.builder_wanted.emit(self._option, None)
