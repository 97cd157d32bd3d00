"""The form for all of a game's options, with its variant and the kind of undo."""

from itertools import chain
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QGridLayout, QVBoxLayout, QWidget

from tabletop.engine.options import Option
from tabletop.pieces.colors import MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.launcher.deck_chooser import DeckChooser
from tabletop.ui.launcher.next_game import UNDO_MODES, NextGame

STANDARD_GAME = "The standard game"


class OptionsPanel(QFrame):
    # With a deck's Option, and the deck to start from, if any.
    builder_wanted = Signal(object, object)

    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self.setProperty("plate", True)
        self._scroller = theme.scrolling(QWidget())
        column = self._column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, 18, 14, 10, 14)
        column.addWidget(self._scroller)
        game.loaded.connect(self._fill)
        game.changed.connect(self._follow)
        self._fill()
        self._follow()

    def add_below(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def natural_height(self, width: int) -> int:
        margins = self.contentsMargins() + self._column.contentsMargins()
        inner = width - margins.left() - margins.right()
        rows = self._form.totalHeightForWidth(inner)
        below = (self._column.itemAt(place) for place in range(1, self._column.count()))
        rows += sum(item.sizeHint().height() + self._column.spacing() for item in below if item)
        return rows + margins.top() + margins.bottom()

    @property
    def fields(self) -> list[QWidget]:
        """From top to bottom."""
        own = {key: (each.edit, each.build) for key, each in self.decks.items()}
        rows = [(*boxes, *own.get(key, ())) for key, boxes in self.boxes.items()]
        return [*chain.from_iterable(rows), self.variant, self.undo]

    def _fill(self) -> None:
        game, fields = self._game, QWidget()
        had_variant = self._scroller.isAncestorOf(self.window().focusWidget())
        self._form = QFormLayout(fields)
        zoomed(self._form.setContentsMargins, 0, 0, 8, 0)
        zoomed(self._form.setVerticalSpacing, 6)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.boxes: dict[str, list[QComboBox]] = {}
        self.decks: dict[str, DeckChooser] = {}
        self._rows: dict[str, range] = {}
        for option in game.options.values():
            first = self._form.rowCount()
            self._add_row(
                option.label, self._deck_field(option) if option.takes_deck else self._field(option)
            )
            if option.help:
                self._form.addRow(QWidget(), theme.label(option.help, 12, MUTED))
            self._rows[option.key] = range(first, self._form.rowCount())
        self.variant = theme.chooser("Variant", {"": STANDARD_GAME, **game.variants}, str(game.variant or ""))
        self.variant.currentIndexChanged.connect(self._variant_chosen)
        self._add_row("Variant", self.variant)
        self.undo = theme.chooser("Undo", UNDO_MODES, game.choices.undo)
        self.undo.currentIndexChanged.connect(self._undo_chosen)
        self._add_row("Undo", self.undo)
        # One of its boxes may be what has caused this.
        self._scroller.takeWidget().deleteLater()
        self._scroller.setWidget(fields)
        fields.setAutoFillBackground(False)
        if had_variant:
            self.variant.setFocus(Qt.FocusReason.OtherFocusReason)

    def _add_row(self, name: str, field: QWidget) -> None:
        caption = theme.label(name, weight=600)
        zoomed(caption.setFixedWidth, 112)
        zoomed(caption.setMinimumHeight, 30)
        self._form.addRow(caption, field)

    def _field(self, option: Option) -> QWidget:
        field = QWidget()
        grid = QGridLayout(field)
        grid.setContentsMargins(0, 0, 0, 0)
        boxes = self.boxes[option.key] = [
            theme.chooser(option.label, option.choices) for _ in range(option.picks)
        ]
        for pick, box in enumerate(boxes):
            grid.addWidget(box, *divmod(pick, 2))
            box.currentIndexChanged.connect(self._option_chosen)
        return field

    def _deck_field(self, option: Option) -> QWidget:
        chooser = self.decks[option.key] = DeckChooser(option, self._game)
        chooser.builder_wanted.connect(self.builder_wanted)
        self.boxes[option.key] = [chooser.box]
        chooser.box.currentIndexChanged.connect(self._option_chosen)
        return chooser

    def _follow(self) -> None:
        """The choices can be made on other pages too."""
        game = self._game
        for key, boxes in self.boxes.items():
            for box, value in zip(boxes, game.picked(game.options[key]), strict=True):
                theme.select(box, value)
            for row in self._rows[key]:
                self._form.setRowVisible(row, game.is_in_play(game.options[key]))
        theme.select(self.undo, game.choices.undo)
        for chooser in self.decks.values():
            chooser.follow()

    def _option_chosen(self) -> None:
        for key, boxes in self.boxes.items():
            if self.sender() in boxes:
                self._game.set_option(key, ",".join(box.currentData() for box in boxes))

    def _variant_chosen(self) -> None:
        self._game.set_variant(Path(self.variant.currentData()) if self.variant.currentData() else None)

    def _undo_chosen(self) -> None:
        self._game.set(undo=self.undo.currentData())
