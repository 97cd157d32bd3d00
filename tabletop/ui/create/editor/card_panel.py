"""The side of the editor: the card that the current value belongs to."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.listing import Value
from tabletop.catalog import prepare_with
from tabletop.catalog.gallery import Gallery
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.content.problems import FieldPath
from tabletop.errors import InputError
from tabletop.pieces.colors import MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.card_preview import CardPreview


class CardPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._gallery: Gallery | None = None
        self._cards: dict[FieldPath, str] = {}
        # The id of the card on show, if the value is a card's.
        self.card = ""
        self.preview, self.notes = CardPreview(250, 300), theme.label(size=12, color=MUTED)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.preview)
        column.addWidget(self.notes)
        column.addStretch()

    def follow(self, draft: VariantDraft) -> None:
        try:
            self._gallery = prepare_with(draft.game, draft.content, {}).gallery
            self._cards = {design.path: design.id for design in self._gallery.designs.values()}
        except (InputError, LookupError):
            # Values that do not fit each other yet may be more than the game's code can take.
            self._gallery, self._cards = None, {}

    def show_card(self, value: Value | None) -> None:
        self.card, detail = self._cards.get(value.entry, "") if value else "", None
        words = f"{'.'.join(value.path)}\n\n{value.text}" if value else "Nothing matches."
        if self._gallery and self.card:
            try:
                detail = self._gallery.card(self.card)
                words = "\n\n".join(
                    f"{note.heading}: {note.text}".removeprefix(": ") for note in detail.notes
                )
            except GAME_ERRORS:
                words = "This card cannot be drawn until its values fit together."
        self.preview.show_picture(detail.picture if detail else None, detail.title if detail else "")
        self.preview.setVisible(detail is not None)
        self.notes.setText(words)
