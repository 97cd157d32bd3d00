"""The set-up form's field for one seat's deck."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from tabletop.catalog.deck_options import broken_limits
from tabletop.catalog.saved_decks import SavedDeck, same_name, saved_decks
from tabletop.engine.decks import CardPool
from tabletop.engine.options import Option
from tabletop.errors import InputError
from tabletop.render.pixmaps import icon
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed

_MOST_REASONS = 3


class DeckChooser(QWidget):
    # With this chooser, and a SavedDeck, a starter's Deck, or None for a new deck.
    builder_wanted = Signal(object, object)

    def __init__(self, option: Option, game_id: str, pool: CardPool, box: QComboBox) -> None:
        """`box` holds the option's own choices."""
        super().__init__()
        self.box, self._option, self._game_id, self._pool = box, option, game_id, pool
        self._saved: dict[str, SavedDeck] = {}
        self.edit = theme.button("Edit", "pencil")
        self.edit.clicked.connect(self._edit)
        self.build = theme.button("Build a deck", "cards")
        self.build.clicked.connect(self._build)
        self.why_not = theme.label(size=12, color="#ffb3aa")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        zoomed(grid.setVerticalSpacing, 3)
        for place, widget in enumerate((box, self.edit, self.build)):
            grid.addWidget(widget, 0, place)
        grid.addWidget(self.why_not, 1, 0, 1, 3)
        grid.setColumnStretch(0, 1)
        box.currentIndexChanged.connect(self._follow)
        self.refresh()

    def refresh(self) -> None:
        """List the saved decks as they are now."""
        chosen = self.box.currentData()
        self.box.setCurrentIndex(0)
        while self.box.count() > len(self._option.choices):
            self.box.removeItem(self.box.count() - 1)
        self._saved = {str(saved.path): saved for saved in saved_decks(self._game_id)}
        for path, saved in self._saved.items():
            if self._reasons(saved):
                self.box.addItem(icon("alert", "#ffb3aa"), f"{saved.deck.name} (not playable)", path)
            else:
                self.box.addItem(icon("account"), saved.deck.name, path)
        self.choose(chosen)

    def choose(self, data: str) -> None:
        self.box.setCurrentIndex(max(0, self.box.findData(data)))
        self._follow()

    def choose_saved(self, name: str) -> None:
        for path, saved in self._saved.items():
            if same_name(saved.deck.name, name):
                self.choose(path)

    def value(self) -> str:
        saved = self._saved.get(self.box.currentData())
        if saved and saved.problem:
            raise InputError(saved.problem)
        return saved.deck.as_option() if saved else str(self.box.currentData())

    def _reasons(self, saved: SavedDeck) -> list[str]:
        return [saved.problem] if saved.problem else broken_limits(saved.deck, self._pool)

    def _follow(self) -> None:
        chosen = self.box.currentData()
        reasons = self._reasons(self._saved[chosen]) if chosen in self._saved else []
        if len(reasons) > _MOST_REASONS + 1:
            reasons[_MOST_REASONS:] = [f"Edit the deck to see {len(reasons) - _MOST_REASONS} more."]
        self.why_not.setText("\n".join(reasons))
        self.why_not.setVisible(bool(reasons))
        self.edit.setEnabled(chosen in self._saved or chosen in self._pool.rules.starters())

    def _edit(self) -> None:
        chosen = self.box.currentData()
        self.builder_wanted.emit(self, self._saved.get(chosen) or self._pool.rules.starters()[chosen])

    def _build(self) -> None:
        self.builder_wanted.emit(self, None)
