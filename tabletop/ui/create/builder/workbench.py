"""The collection, the deck and its limits side by side, and the moving of cards between them."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QVBoxLayout, QWidget

from tabletop.pieces.colors import MUTED
from tabletop.render.fonts import font
from tabletop.render.pixmaps import icon
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, zoom_of, zoomed
from tabletop.ui.create.builder.card_art import CardArt, Floating
from tabletop.ui.create.builder.card_list import CardList
from tabletop.ui.create.builder.collection import Collection
from tabletop.ui.create.builder.draft import DeckDraft
from tabletop.ui.create.builder.section_panel import SectionPanel
from tabletop.ui.create.builder.verdict import Curve, LimitsPanel
from tabletop.ui.scene import furniture

_HOVER_DELAY_MS = 350
_LONGEST_NAME = 80


class _Held(NamedTuple):
    view: CardList
    card: str


def _column(width: int, *widgets: QWidget) -> tuple[QWidget, QVBoxLayout]:
    holder = QWidget()
    zoomed(holder.setFixedWidth, width)
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    zoomed(column.setSpacing, 5)
    for widget in widgets:
        column.addWidget(widget)
    return holder, column


@guarded
class Workbench(QWidget):
    changed = Signal()
    # With a sentence, and whether it is a refusal.
    said = Signal(str, bool)

    def __init__(self, draft: DeckDraft, art: CardArt) -> None:
        super().__init__()
        self._draft, self._pool, self._art = draft, draft.pool, art
        # The card that is selected or being dragged, and the one whose detail is due.
        self._held: _Held | None = None
        self._pointed: _Held | None = None
        self.collection = Collection(self._pool, art)
        self.name = QLineEdit(placeholderText="Name this deck", maxLength=_LONGEST_NAME)
        self.name.setAccessibleName("Deck name")
        zoomed(self.name.setFont, font(15, 700))
        self.name.textEdited.connect(self._rename)
        self.name.setToolTip("Rename the deck (F2)")
        pencil = self.name.addAction(icon("pencil", MUTED), QLineEdit.ActionPosition.TrailingPosition)
        pencil.triggered.connect(self.edit_name)
        self.name.returnPressed.connect(self.collection.grid.setFocus)
        self.fill_button = theme.button("Fill the deck", "auto-fix")
        self.fill_button.setToolTip("Keep your cards, and add what the deck lacks (Ctrl+L)")
        self.undo_button = theme.button("Undo", "undo-variant")
        self.undo_button.setToolTip("Ctrl+Z")
        self.limits = LimitsPanel(art)
        self.curves = [Curve(place, self._pool, art) for place in range(len(self._pool.rules.curves))]
        self.panels: dict[str, SectionPanel] = {}
        self._deck_side, self._sections = _column(276, self.name)
        for number, key in enumerate(self._pool.sections, 1):
            self._add_panel(key, number)
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 8, 8, 8, 2)
        row.addWidget(self.collection, 1)
        row.addWidget(self._deck_side)
        verdict, column = _column(228)
        tools = QHBoxLayout()
        tools.addWidget(self.fill_button, 1)
        tools.addWidget(self.undo_button)
        column.addLayout(tools)
        column.addWidget(self.limits, 4)
        for curve in self.curves:
            column.addWidget(curve, 1)
        row.addWidget(verdict)
        self.tip, self.ghost = Floating(self, art), Floating(self, art)
        self._hover_timer = QTimer(self, singleShot=True, interval=_HOVER_DELAY_MS)
        self._hover_timer.timeout.connect(self._show_detail)
        self._listen_to(self.collection.grid)
        on_zoom(self._share_height)

    def _add_panel(self, key: str, number: int | None) -> None:
        panel = self.panels[key] = SectionPanel(key, number, self._pool, self._art)
        panel.clicked.connect(self._put_held_in)
        self._listen_to(panel.rows)
        self._sections.addWidget(panel)

    def _listen_to(self, view: CardList) -> None:
        view.more_wanted.connect(self._more)
        view.fewer_wanted.connect(self._fewer)
        view.section_wanted.connect(self._send)
        view.menu_wanted.connect(self._open_menu)
        view.selected.connect(self._select)
        view.hovered.connect(self._hover)
        view.lifted.connect(self._lift)
        view.carried.connect(self._carry)
        view.dropped.connect(self._drop)
        view.cancelled.connect(self._let_go)

    def refresh(self) -> None:
        self._let_go()
        deck = self._draft.deck
        if " ".join(self.name.text().split()) != deck.name:
            self.name.setText(deck.name)
        # A saved deck may have a section that the game has since lost.
        for key in deck.sections:
            if key not in self.panels:
                self._add_panel(key, None)
        for key, panel in self.panels.items():
            # An emptied list is hidden, and Qt would hand its keys to a text box.
            if panel.rows.hasFocus() and not deck.cards(key):
                self.collection.grid.setFocus()
            panel.follow(deck.cards(key))
            panel.setVisible(key in self._pool.sections or bool(deck.cards(key)))
        self._share_height()
        self.collection.follow(deck)
        if self.undo_button.hasFocus() and not self._draft.can_undo:
            self.collection.grid.setFocus()
        self.undo_button.setEnabled(self._draft.can_undo)
        self.limits.follow(self._pool.limits(deck))
        for curve in self.curves:
            curve.follow(deck)
        self.changed.emit()

    def _share_height(self) -> None:
        """Short sections are shown whole and long ones scroll. The main one gets what is left over."""
        panels = [panel for panel in self.panels.values() if not panel.isHidden()]
        room = (
            self._deck_side.height() - self.name.sizeHint().height() - self._sections.spacing() * len(panels)
        )
        panels.sort(key=lambda panel: (panel.key == "main", panel.sizeHint().height()))
        for place, panel in enumerate(panels[:-1]):
            wanted = min(panel.sizeHint().height(), room // (len(panels) - place))
            panel.setFixedHeight(max(wanted, panel.minimumSizeHint().height()))
            room -= panel.maximumHeight()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._held:
            self._held.view.cancel_drag()
        self._share_height()

    def edit_name(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self, name: str) -> None:
        self._draft.rename(name)
        self.changed.emit()

    # Changing the deck

    def _move(self, card: str, source: str | None, target: str | None) -> None:
        """A card from the collection goes to its own section, if the target cannot hold it."""
        if source is None and card in self._pool.cards:
            target = self._pool.home(card, target)
        if refusal := self._draft.move(card, source, target):
            self.said.emit(refusal, True)
            return
        self.refresh()
        name, title = self._pool.name(card), self._pool.title
        if target is None:
            self.said.emit(f"Took {name} out of {title(source or '')}.", False)
        else:
            rows = self.panels[target].rows
            rows.scrollToItem(rows.item(rows.cards.index(card)))
            self.said.emit(f"{'Moved' if source else 'Added'} {name} to {title(target)}.", False)

    def _more(self, view: CardList, card: str) -> None:
        self._move(card, None, view.section)

    def _fewer(self, view: CardList, card: str) -> None:
        if source := view.section or next(iter(self._draft.sections_with(card)), None):
            self._move(card, source, None)

    def _send(self, view: CardList, card: str, place: int) -> None:
        keys = list(self._pool.sections)
        if place < len(keys) and keys[place] != view.section:
            self._move(card, view.section, keys[place])

    def _put_held_in(self, key: str) -> None:
        if (held := self._held) and key != held.view.section:
            self._move(held.card, held.view.section, key)
            if held.card in held.view.cards:
                self._hold(*held)

    def _open_menu(self, view: CardList, card: str, where: QPoint) -> None:
        menu = QMenu(self)
        moves: dict[str, tuple[str | None, str | None]] = {}
        for key in self._pool.sections:
            if self._pool.fits(card, key):
                source = None if key == view.section else view.section
                moves[f"{'Move' if source else 'Add'} to {self._pool.title(key)}"] = source, key
        for key in [view.section] if view.section else self._draft.sections_with(card):
            moves[f"Take out of {self._pool.title(key)}"] = key, None
        for text, move in moves.items():
            menu.addAction(text.replace("&", "&&")).setData((card, *move))
        menu.triggered.connect(self._menu_chosen)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(where)

    def _menu_chosen(self, action: QAction) -> None:
        self._move(*action.data())

    # Holding and dragging

    def _hold(self, view: CardList, card: str, aimed_at: str | None = None) -> None:
        self._held = _Held(view, card)
        offer = "Move here" if view.section else "Add here"
        for key, panel in self.panels.items():
            open_to_it = key != view.section and self._pool.fits(card, key)
            panel.invite(offer if open_to_it else "", aimed_at=key == aimed_at)

    def _let_go(self) -> None:
        self._held = None
        self._hide_detail()
        self.ghost.hide()
        for panel in self.panels.values():
            panel.invite("")

    def _lift(self, view: CardList, card: str) -> None:
        self._hide_detail()
        self._hold(view, card)

    def _section_at(self, where: QPoint) -> str | None:
        for key, panel in self.panels.items():
            if panel.isVisible() and panel.rect().contains(panel.mapFromGlobal(where)):
                return key
        return None

    def _target_at(self, where: QPoint, held: _Held) -> str | None:
        """Anywhere over the deck will do for a card from the collection."""
        section = self._section_at(where)
        new = held.view.section is None and self._is_over_deck(where)
        return self._pool.home(held.card, section) if new else section

    def _is_over_deck(self, where: QPoint) -> bool:
        return self._deck_side.rect().contains(self._deck_side.mapFromGlobal(where))

    def _carry(self, where: QPoint) -> None:
        if self._held is None:
            return
        view, card = self._held
        target, picture = self._target_at(where, self._held), self._art.picture(card)
        self._hold(view, card, target)
        # It hangs to the left of the pointer, clear of the section's own words.
        offset = QPoint(round(picture.w) - 12, 12) * zoom_of(self)
        self.ghost.show_at(picture, self.mapFromGlobal(where) - offset, zoom_of(self))
        refusal = self._draft.refusal(card, target) if target and target != view.section else ""
        leaving = view.section and not self._is_over_deck(where)
        self.said.emit(
            f"Let go to take out one {self._pool.name(card)}." if leaving else refusal, bool(refusal)
        )

    def _drop(self, where: QPoint) -> None:
        held = self._held
        target = self._target_at(where, held) if held else None
        self._let_go()
        # The gaps between sections are not "out of the deck".
        if held and target != held.view.section and (target or not self._is_over_deck(where)):
            self._move(held.card, held.view.section, target)

    # The enlarged card

    def _select(self, view: CardList, card: str) -> None:
        self._hold(view, card)
        self._pointed = _Held(view, card)
        self._show_detail()

    def _hover(self, view: CardList, card: str) -> None:
        self._hide_detail()
        if card:
            self._pointed = _Held(view, card)
            self._hover_timer.start()

    def _hide_detail(self) -> None:
        self._hover_timer.stop()
        self.tip.hide()

    def _show_detail(self) -> None:
        if self._pointed and self._pointed.card in self._pointed.view.cards:
            view, card = self._pointed
            area = view.area_of(card)
            anchor = QRect(view.viewport().mapTo(self, area.topLeft()), area.size())
            # Over the collection if it can be, so that the deck stays in sight.
            room = self.collection.geometry()
            self.tip.show_beside(furniture.detail(self._art.detail(card)), anchor, room)
