"""The join panel beside the seats and the watchers, laid out for any number of them in any window."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from tabletop.catalog.chairs import Chair, by_team
from tabletop.pieces.colors import TEXT, lighter
from tabletop.pieces.shapes import Box, Disc, Shape, Text
from tabletop.render.text import width_of
from tabletop.serving.lobby import Lobby
from tabletop.ui.common import theme
from tabletop.ui.common.key_art import accent_of
from tabletop.ui.common.painted import put
from tabletop.ui.common.zoom import scaled, size_in_units
from tabletop.ui.lobby import seat_card
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.join_panel import JoinPanel
from tabletop.ui.lobby.parts import Panel
from tabletop.ui.lobby.seat_card import Character, SeatCard
from tabletop.ui.lobby.strips import Pauses, Watchers

_GAP, _SIDE_GAP, _HEADING_HEIGHT = 10, 22, 30
_WIDEST_CARD: Final = 480
_SCROLL_BAR: Final = 12


def people_in(lobby: Lobby) -> int:
    """How many people may have secrets of their own. Those who share a seat at one screen count as one."""
    return len({chair.seat for chair in lobby.screen_chairs}) + len(lobby.phone_chairs)


class _Versus(Panel):
    def shapes(self) -> Iterable[Shape]:
        yield Disc(20, 20, 18, fill="#0d0f13", stroke="#7b7f84", width=1.5)
        yield Text("VS", 0, 0, 40, 40, 16, TEXT, 700, "heading")


class _Seats(Panel):
    """The cards in rows, with a heading over each side if any has several, and then the watchers."""

    def __init__(self, hosting: Hosting, parent: QWidget) -> None:
        super().__init__(parent)
        self._hosting = hosting
        self.cards: list[SeatCard] = []
        self.watchers, self._versus = Watchers(hosting, self), _Versus(self)
        self._headings: list[Shape] = []

    def team_of(self, card: SeatCard) -> int:
        """Its first seat."""
        return min(self._hosting.room.setup.rules.seats_in_team(card.chair.seat))

    def lay_out(self, w: float, h: float) -> float:
        """Returns the height that it takes, which is more than `h` if it must scroll."""
        cards = self.cards
        foot = 0 if self.watchers.isHidden() else self.watchers.natural_height(w) + _GAP
        most = max(1, int((w - _SIDE_GAP + _GAP) // (seat_card.LEAST_WIDTH + _GAP)))
        count = -(-len(cards) // most)
        across = -(-len(cards) // count)
        rows = [cards[start : start + across] for start in range(0, len(cards), across)]
        heading = _HEADING_HEIGHT * (len(teams := {*map(self.team_of, cards)}) < len(cards))
        height = (h - foot + _GAP) / len(rows) - _GAP - heading
        height = int(max(seat_card.LEAST_HEIGHT, min(seat_card.FULL_HEIGHT + 70, height)))
        duel = len(rows) == 1 and len(teams) == 2
        duel = duel and self._hosting.room.setup.folder.ends
        width = int(min(_WIDEST_CARD, (w + _GAP - _SIDE_GAP * duel) / across - _GAP))
        left = (w - (width + _GAP) * across + _GAP - _SIDE_GAP * duel) / 2
        self._headings, y = [], 0.0
        for row in rows:
            x = left
            for place, (_, run) in enumerate(groupby(row, self.team_of)):
                side = list(run)
                if duel and place:
                    put(self._versus, x + (_SIDE_GAP - _GAP) / 2 - 20, y + heading + height / 6 - 20, 40, 40)
                    x += _SIDE_GAP
                if heading:
                    self._headings += self._heading(side[0], Box(x, y, len(side) * (width + _GAP) - _GAP, 26))
                for card in side:
                    put(card, x, y + heading, width, height)
                    x += width + _GAP
            y += heading + height + _GAP
        self._versus.setVisible(duel and height > 300)
        self._versus.raise_()
        put(self.watchers, 0, y, w, max(0, foot - _GAP))
        self.update()
        return y + foot - _GAP

    def _heading(self, card: SeatCard, box: Box) -> Iterable[Shape]:
        setup = self._hosting.room.setup
        name = setup.team_name(card.chair.seat)
        count = sum(self.team_of(each) == self.team_of(card) for each in self.cards)
        taken = min(box.w, width_of(name, 19, 700, "classic") + 12)
        notes = [f"Up to {count} people share them, and see each other's secrets", "They share their secrets"]
        if len(setup.rules.seats_in_team(card.chair.seat)) > 1:
            notes = ["Partners, who win or lose together", "Partners"]
        fitting = (
            each for each in (notes if count > 1 else ["One player"]) if width_of(each, 13) < box.w - taken
        )
        color = lighter(card.color, 0.3)
        yield Text(name, box.x, box.y, taken, box.h, 19, color, 700, "classic", "left", shadow=True)
        yield Text(
            next(fitting, ""), box.x + taken, box.y + 1, box.w - taken, box.h, 13, align="left", shadow=True
        )

    def shapes(self) -> Iterable[Shape]:
        return self._headings


class SeatingPanel(Panel):
    # With a Chair whose character is to change, and 1 or -1.
    stepped = Signal(object, int)

    def __init__(self, hosting: Hosting, parent: QWidget, character: Callable[[Chair], Character]) -> None:
        super().__init__(parent)
        self._hosting, self._character = hosting, character
        self.join = JoinPanel(hosting, accent_of(hosting.room.setup.folder), self)
        self._seats = _Seats(hosting, self)
        self.watchers = self._seats.watchers
        self._left, self._right = theme.scrolling(self.join), theme.scrolling(self._seats)
        for area in (self._left, self._right):
            area.setParent(self)
        self.pauses = Pauses(self)
        self.join.help.clicked.connect(self.arrange)
        self.join.patience.timeout.connect(self.arrange)
        hosting.changed.connect(self.follow)
        self.follow()

    @property
    def cards(self) -> list[SeatCard]:
        return self._seats.cards

    @property
    def controls(self) -> list[QWidget]:
        """As they are read."""
        seats = (control for card in self.cards for control in card.controls)
        return [*self.join.controls, *seats, *self.watchers.controls, self.pauses.switch]

    def follow(self) -> None:
        room, lobby = self._hosting.room, self._hosting.lobby
        chairs = by_team(room.setup, lobby.chairs)
        if [card.chair for card in self.cards] != chairs:
            self._deal(chairs)
        for card, chair in zip(self.cards, chairs, strict=True):
            card.follow(chair, self._character(chair))
        self.join.follow()
        self.watchers.follow()
        self.watchers.setVisible(self._hosting.listening)
        rivals = people_in(lobby) > 1 or bool(lobby.phone_chairs)
        self.pauses.setVisible(rivals and room.setup.folder.has_code)
        self.pauses.follow(room.manners.every_stop)
        for one, following in pairwise(self.controls):
            self.setTabOrder(one, following)
        self.arrange()

    def _deal(self, chairs: list[Chair]) -> None:
        old, self._seats.cards = self.cards, []
        for card in old:
            card.hide()
            card.deleteLater()
        self._seats.cards = [SeatCard(self._hosting, chair, self._seats) for chair in chairs]
        for card in self.cards:
            card.stepped.connect(self.stepped)
            card.show()

    def arrange(self) -> None:
        w, h = size_in_units(self)
        if not self.cards or w < 400:
            return
        join, gap = (340, 20) if w > 1240 else (310, 12) if w > 960 else (256, 10)
        _fill(self._left, Box(0, 0, join, h), self.join.least_height(join))
        x, rest = join + gap, w - join - gap
        # Its room is kept while phones can join, or the seats would jump as it came and went.
        if not self.pauses.isHidden() or (
            self._hosting.listening and self._hosting.room.setup.folder.has_code
        ):
            height = self.pauses.natural_height(rest)
            put(self.pauses, x, h - height, rest, height)
            h -= height + _GAP
        taken = self._seats.lay_out(rest, h)
        if taken > h + 1:
            taken = self._seats.lay_out(rest - _SCROLL_BAR, h)
        _fill(self._right, Box(x, 0, rest, h), taken)


def _fill(area: QScrollArea, box: Box, least: float) -> None:
    put(area, box.x, box.y, box.w, box.h)
    if content := area.widget():
        content.setMinimumHeight(scaled(round(least)) if least > box.h + 1 else 0)
