"""Seating people and computers at one screen."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tabletop.bots import HUMAN, PLAYERS
from tabletop.catalog import GameFolder, SeatName
from tabletop.pieces.colors import MUTED
from tabletop.pieces.shapes import Box, Picture, Shape
from tabletop.storage.names import LONGEST_NAME, clean_name
from tabletop.storage.settings import read_settings, write_setting
from tabletop.ui.common import theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import picture_of, side_art
from tabletop.ui.common.painted import HALO, draw
from tabletop.ui.common.zoom import scaled, size_in_units, zoomed
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.launcher.options import OptionsPanel
from tabletop.ui.launcher.problem import ProblemPanel
from tabletop.ui.launcher.sub_page import SubPage

_BETRAYAL: Final = (
    "The game pauses for a response only when one can be played, so a pause can give it away. "
    "Stopping every time hides that, at the cost of more clicks."
)


@guarded
class _SeatPicture(QWidget):
    def __init__(self, folder: GameFolder, seat: SeatName) -> None:
        super().__init__()
        self.art: Callable[[Box], Shape] = side_art(folder, seat)

    def paintEvent(self, event: QPaintEvent) -> None:
        w, h = map(int, size_in_units(self))
        with QPainter(self) as painter:
            draw(painter, self, Picture(w, h, (self.art(Box(0, 0, w, h, 8)),), margin=0))


class SeatPlate(QFrame):
    def __init__(self, folder: GameFolder, seat: SeatName) -> None:
        super().__init__()
        self.setProperty("plate", True)
        self.player = theme.chooser(f"Who plays {seat.name}", PLAYERS)
        self.name = theme.named(
            QLineEdit(placeholderText="Their name", maxLength=LONGEST_NAME), f"Name of {seat.name}"
        )
        picture, column = _SeatPicture(folder, seat), QVBoxLayout(self)
        self.picture = picture
        zoomed(picture.setMinimumHeight, 44)
        zoomed(self.setMaximumHeight, 446)
        zoomed(column.setContentsMargins, 10, 10, 10, 12)
        zoomed(column.setSpacing, 6)
        column.addWidget(picture, 1)
        for widget in (theme.label(seat.name, 20, weight=700, typeface="heading"), self.name, self.player):
            column.addWidget(widget)
        self.player.setVisible(folder.has_bots)


@guarded
class FriendsPage(SubPage):
    # With the Setup, the players, their Manners and their names.
    started = Signal(object, object, object, object)
    # With a deck's Option, and the deck to start from, if any.
    builder_wanted = Signal(object, object)

    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = game
        self._names = read_settings().names
        self.seats: list[SeatPlate] = []
        self._seated: object = None
        self.swap = theme.button("Change places", "swap-horizontal")
        self.swap.clicked.connect(self._swap)
        zoomed(self.swap.setMinimumHeight, 34)
        self.header.addWidget(self.swap)
        self.open_hands = QCheckBox("Open hands: everybody sees everything")
        self.every_stop = QCheckBox("Stop at every chance to respond")
        self.betrayal = theme.label(_BETRAYAL, 12, MUTED)
        self.problem = ProblemPanel(game, self)
        zoomed(self.problem.setFixedHeight, 110)
        self._lay_out()
        self.options.builder_wanted.connect(self.builder_wanted)
        self.open_hands.toggled.connect(self._chosen)
        self.every_stop.toggled.connect(self._chosen)
        game.changed.connect(self.follow)
        self.follow()

    def _lay_out(self) -> None:
        left, self._grid = QWidget(), QGridLayout()
        seating = QVBoxLayout(left)
        zoomed(seating.setContentsMargins, HALO, 0, HALO, 0)
        zoomed(self._grid.setSpacing, 12)
        seating.addLayout(self._grid, 100)
        for widget in (self.open_hands, self.every_stop, self.betrayal):
            seating.addWidget(widget)
        seating.addStretch(1)
        row, right = QHBoxLayout(), QVBoxLayout()
        row.addWidget(theme.scrolling(left), 1)
        row.addLayout(right, 1)
        self.column.addLayout(row, 1)
        self.options = OptionsPanel(self._game, self)
        self.play = theme.button("Start the game", "play", gold=True)
        self.play.clicked.connect(self._start)
        zoomed(self.play.setMinimumSize, 220, 48)
        zoomed(right.setContentsMargins, 0, 0, HALO, 0)
        right.addWidget(self.problem)
        right.addWidget(self.options, 100)
        right.addWidget(self.play, alignment=Qt.AlignmentFlag.AlignRight)
        right.addStretch(1)
        zoomed(right.setSpacing, 12)

    def _seat(self) -> None:
        game = self._game
        for old in self.seats:
            old.hide()
            old.deleteLater()
        across = 2 if len(game.seats) in (2, 4) else 3
        self.seats = [SeatPlate(game.folder, seat) for seat in game.seats]
        last: QWidget = self.swap
        for place, plate in enumerate(self.seats):
            self._grid.addWidget(plate, *divmod(place, across))
            plate.player.currentIndexChanged.connect(self._chosen)
            plate.name.textEdited.connect(self._named)
            plate.name.returnPressed.connect(self.focusNextChild)
            for field in (plate.name, plate.player):
                self.setTabOrder(last, field)
                last = field

    def follow(self) -> None:
        game, folder = self._game, self._game.folder
        if (now := (folder, game.seats)) != self._seated:
            self._seated = now
            self._seat()
        self.title.say(f"{folder.title} with friends")
        players, names = game.with_friends(), dict(enumerate(self._names))
        for place, (plate, player) in enumerate(zip(self.seats, players, strict=True)):
            theme.select(plate.player, player)
            plate.name.setEnabled(player == HUMAN)
            plate.name.setPlaceholderText("Their name" if player == HUMAN else "The computer")
            if (name := names.get(place, "") if player == HUMAN else "") != plate.name.text():
                plate.name.setText(name)
        for box, ticked in (
            (self.open_hands, game.choices.open_hands),
            (self.every_stop, game.choices.every_stop),
        ):
            with QSignalBlocker(box):
                box.setChecked(ticked)
        for widget in (self.every_stop, self.betrayal):
            widget.setVisible(players.count(HUMAN) > 1 and folder.has_code)
        self.play.setText("Start the game" if HUMAN in players else "Watch the computer")
        self.play.setEnabled(game.playable)
        self.problem.follow()
        self._show_decks()
        self._fit_options()

    def _show_decks(self) -> None:
        game = self._game
        for option in game.options.values():
            if option.seat in range(len(self.seats)) and option.seat is not None:
                picture, name = self.seats[option.seat].picture, option.drawings.get(game.picked(option)[0])
                plain = side_art(game.folder, game.seats[option.seat])
                picture.art = partial(picture_of, game.folder, name, "cards") if name else plain
                picture.update()

    def _fit_options(self) -> None:
        self.options.setMaximumHeight(self.options.natural_height(self.options.width()) + scaled(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_options()

    def _chosen(self) -> None:
        self._game.set(
            players=tuple(plate.player.currentData() for plate in self.seats),
            open_hands=self.open_hands.isChecked(),
            every_stop=self.every_stop.isChecked(),
        )

    def _named(self) -> None:
        self._names += [""] * (len(self.seats) - len(self._names))
        for place, plate in enumerate(self.seats):
            if plate.name.isEnabled():
                self._names[place] = plate.name.text()

    def _swap(self) -> None:
        self._named()
        count, players = len(self.seats), self._game.with_friends()
        self._names[:count] = [*self._names[1:count], self._names[0]]
        self._game.set(players=(*players[1:], players[0]), options=self._game.with_decks_passed_on())

    def _start(self) -> None:
        game = self._game
        if setup := game.setup():
            players, names = game.with_friends(), [clean_name(name) for name in self._names]
            write_setting("names", names)
            self.started.emit(setup, players, game.manners(players, among_friends=True), tuple(names))
