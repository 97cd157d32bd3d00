"""Every card of the game, with a search box and filters."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QListView, QVBoxLayout

from tabletop.engine.decks import CardPool, Deck, DeckCard
from tabletop.exchange.card_names import fold
from tabletop.pieces.colors import CURRENT, INK, MUTED, TEXT, WHITE, faded
from tabletop.pieces.shapes import Box, Glyph, Pill, Shape
from tabletop.render.painting import paint
from tabletop.render.pixmaps import icon
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.zoom import on_zoom, scaled, zoom_of, zoomed
from tabletop.ui.create.builder.card_art import CardArt, Plate
from tabletop.ui.create.builder.card_list import CardList

_GAP = 6
# Below each card, for its count and its plus and minus.
_FOOT = 26
_STEP_REACH = 53
_FILTERS_IN_A_ROW = 5


@guarded
class CardGrid(CardList):
    def __init__(self, pool: CardPool, art: CardArt) -> None:
        pictures = [art.picture(card) for card in pool.cards]
        w = round(max((picture.w for picture in pictures), default=120))
        h = round(max((picture.h for picture in pictures), default=156))
        self._least = QSize(w + _GAP, h + _GAP + _FOOT)
        super().__init__(None, self._least)
        self._art = art
        self.deck = Deck("", {})
        self.setAccessibleName("All cards")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        on_zoom(self._share_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def _share_width(self) -> None:
        room, least = self.viewport().width() - 2, scaled(self._least)
        self.setGridSize(QSize(room // max(1, room // least.width()), least.height()))

    def step_at(self, card: str, point: QPoint) -> int:
        area = self.area_of(card)
        offset = (point.x() - area.center().x()) / zoom_of(self)
        if point.y() < area.bottom() - scaled(_FOOT) or abs(abs(offset) - _STEP_REACH) > 14:
            return 0
        return 1 if offset > 0 else -1

    def paint_card(self, painter: QPainter, card: str, area: QRect) -> None:
        picture, copies = self._art.picture(card), _copies(self.deck, card)
        x, y = area.left() + (area.width() - picture.w) // 2, area.top() + _GAP
        chosen = self.is_chosen(card)
        if chosen:
            paint(painter, [Box(x, y, picture.w, picture.h, picture.radius, glow=CURRENT)])
        self._art.draw(painter, picture, x, y)
        middle, foot = area.center().x(), area.bottom() - _FOOT / 2 + 2
        shapes: list[Shape] = []
        if copies:
            shapes.append(Pill(copies, middle, foot, CURRENT, INK, h=18))
        if chosen or card == self.under_mouse:
            shapes += stepper(middle + _STEP_REACH, foot, "plus")
            shapes += stepper(middle - _STEP_REACH, foot, "minus") if copies else []
        paint(painter, shapes)


def _copies(deck: Deck, card: str) -> str:
    side = deck.cards("side").count(card)
    played = sum(cards.count(card) for cards in deck.sections.values()) - side
    if side:
        return f"{played} + {side} side" if played else f"{side} in side"
    return f"{played} in deck" if played else ""


def stepper(x: float, y: float, glyph: str) -> list[Shape]:
    key = Box(x - 10, y - 9, 20, 18, 5, fill=faded(WHITE, 0.12), stroke=faded(WHITE, 0.25))
    return [key, Glyph(glyph, x, y, 9, fill=TEXT)]


def _natural(value: str) -> tuple[int, str]:
    return (len(value), value) if value.isdecimal() else (0, "")


class Collection(Plate):
    def __init__(self, pool: CardPool, art: CardArt) -> None:
        super().__init__(art)
        self._pool = pool
        self._words = {
            card.id: fold(" ".join((card.name, card.text, *(v for vs in card.traits.values() for v in vs))))
            for card in pool.cards.values()
        }
        self.grid = CardGrid(pool, art)
        self.search = QLineEdit(placeholderText="Search names and rules (Ctrl+F)", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.search.setMaxLength(200)
        self.search.addAction(icon("magnify", MUTED), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._to_first_card)
        self.tally = theme.label(size=12, color=MUTED)
        self.tally.setWordWrap(False)
        self.show_all = theme.button("Show all", "filter-off")
        self.show_all.clicked.connect(self._clear)
        titles = dict.fromkeys(title for card in pool.cards.values() for title in card.traits)
        self.filters = {title: self._filter(title) for title in titles}
        self._lay_out()
        self._narrow()

    def _filter(self, title: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(title)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMaxVisibleItems(20)
        box.addItem(f"{title}: any")
        # Words stay in the game's own order, and numbers go by size.
        values = dict.fromkeys(v for card in self._pool.cards.values() for v in card.traits.get(title, ()))
        for value in sorted(values, key=_natural):
            box.addItem(f"{title}: {value}" if value.isdecimal() else value, value)
        box.currentIndexChanged.connect(self._narrow)
        return box

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.search, 1)
        top.addWidget(self.tally)
        top.addWidget(self.show_all)
        filters = QGridLayout()
        rows = -(-len(self.filters) // _FILTERS_IN_A_ROW)
        for place, box in enumerate(self.filters.values()):
            filters.addWidget(box, *divmod(place, -(-len(self.filters) // rows)))
        column = QVBoxLayout(self)
        zoomed(column.setContentsMargins, 6, 10, 4, 4)
        zoomed(column.setSpacing, 6)
        for row in (top, filters):
            zoomed(row.setContentsMargins, 5, 0, 7, 0)
            column.addLayout(row)
        column.addWidget(self.grid, 1)

    def follow(self, deck: Deck) -> None:
        self.grid.deck = deck
        self.grid.viewport().update()

    def _passes(self, card: DeckCard, words: list[str]) -> bool:
        return all(word in self._words[card.id] for word in words) and all(
            box.currentData() in card.traits.get(title, ())
            for title, box in self.filters.items()
            if box.currentIndex()
        )

    def _narrow(self) -> None:
        words = fold(self.search.text()).split("_")
        cards = [card for card in self._pool.cards.values() if self._passes(card, words)]
        self.grid.fill([card.id for card in cards], [card.name for card in cards])
        self.grid.scrollToTop()
        self.tally.setText(f"{len(cards)} of {len(self._pool.cards)} cards" if cards else "No card matches")
        self.show_all.setEnabled(len(cards) < len(self._pool.cards))

    def _clear(self) -> None:
        self.search.clear()
        for box in self.filters.values():
            box.setCurrentIndex(0)

    def _to_first_card(self) -> None:
        self.grid.setCurrentRow(0)
        self.grid.setFocus(Qt.FocusReason.TabFocusReason)
