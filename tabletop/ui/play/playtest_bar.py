"""A playtester's controls, under the table."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenu, QSpinBox, QWidget

from tabletop.controller import commands
from tabletop.controller.screen import Log, PlaytestLevers, Screen
from tabletop.engine.decisions import Key
from tabletop.pieces.colors import MUTED
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed


class PlaytestBar(QWidget):
    # With a command's id, and its arguments.
    intervened = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self._levers = PlaytestLevers()
        self._log = Log()
        names = ("Card", "Where to put it", "Counter", "Die", "Face")
        self.card, self.place, self.counter, self.die, self.face = (theme.chooser(name, {}) for name in names)
        self.value = theme.named(QSpinBox(), "The counter's value")
        self.put = theme.button("Put", on_click=self._put)
        self.set = theme.button("Set", on_click=self._set)
        self.force = theme.button("Force", on_click=self._force)
        self.note = theme.button("Note…", "pin", self.ask_for_note)
        self.challenge = QAction("Save as a challenge…", self)
        self.bookmarks = theme.button("Bookmarks", "bookmark")
        self.bookmarks.setMenu(QMenu(self))
        self.bookmarks.menu().aboutToShow.connect(self._list_bookmarks)
        self.bookmarks.menu().triggered.connect(self._jump)
        row = QHBoxLayout(self)
        zoomed(row.setContentsMargins, 8, 4, 8, 4)
        zoomed(row.setSpacing, 4)
        groups = (
            (self.card, self.place, self.put),
            (self.counter, self.value, self.set),
            (self.die, self.face, self.force),
        )
        for name, group in zip(
            ("Card", "Counter", "Die", ""),
            (*groups, (self.note, self.bookmarks)),
            strict=True,
        ):
            row.addWidget(theme.label(name, 12, MUTED))
            for widget in group:
                row.addWidget(widget, (2 if widget is self.face else 4) * isinstance(widget, QComboBox))
            row.addSpacing(4)
        self.place.currentIndexChanged.connect(self._list_cards)
        self.counter.currentIndexChanged.connect(self._show_counter)
        self.die.currentIndexChanged.connect(self._list_faces)

    def follow(self, screen: Screen) -> None:
        self._log = screen.log
        if screen.levers is None:
            return
        levers = self._levers = screen.levers
        self.setEnabled(not screen.over)
        theme.refill(self.place, {key: place.label for key, place in levers.places.items()})
        theme.refill(self.counter, {key: counter.label for key, counter in levers.counters.items()})
        theme.refill(self.die, {key: die.label for key, die in levers.dice.items()})
        self._list_cards()
        self._show_counter()
        self._list_faces()

    def _list_cards(self) -> None:
        place = self._levers.places.get(self.place.currentData())
        theme.refill(self.card, place.cards if place else {})
        self.put.setEnabled(bool(place and place.cards))

    def _show_counter(self) -> None:
        if counter := self._levers.counters.get(self.counter.currentData()):
            self.value.setRange(min(counter.least, counter.value), max(counter.most, counter.value))
            self.value.setValue(counter.value)
        self.value.setEnabled(counter is not None)
        self.set.setEnabled(counter is not None)

    def _list_faces(self) -> None:
        dice = self._levers.dice.get(self.die.currentData())
        faces = dice.faces if dice else ()
        theme.refill(self.face, {str(faces.index(face)): face for face in faces})
        self.force.setEnabled(bool(faces))

    def _intervene(self, command: str, *arguments: Key) -> None:
        self.intervened.emit(command, arguments)

    def _put(self) -> None:
        self._intervene(commands.PUT_CARD, self.place.currentData(), self.card.currentData())

    def _set(self) -> None:
        self._intervene(commands.SET_COUNTER, self.counter.currentData(), self.value.value())

    def _force(self) -> None:
        self._intervene(commands.FORCE_ROLL, self.die.currentData(), int(self.face.currentData()))

    def ask_for_note(self, index: int | None = None) -> None:
        """By default it is pinned to the latest line of the log."""
        index = len(self._log.lines) - 1 if index is None else index
        if index >= 0 and self.isEnabled():
            pin = partial(self._intervene, commands.PIN_NOTE, self._log.places[index])
            theme.ask_for_text(self, f"A note on “{self._log.lines[index].title}”", pin)

    def _list_bookmarks(self) -> None:
        menu = self.bookmarks.menu()
        menu.clear()
        menu.addAction("Bookmark this position…")
        menu.addAction(self.challenge)
        menu.addSeparator()
        for name in self._levers.bookmarks:
            menu.addAction(name.replace("&", "&&")).setData(name)

    def _jump(self, action: QAction) -> None:
        if action is self.challenge:
            return
        if action.data() is None:
            theme.ask_for_text(self, "The bookmark's name", partial(self._intervene, commands.BOOKMARK))
        else:
            self._intervene(commands.JUMP, action.data())
