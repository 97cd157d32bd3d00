"""A playtester's controls, under the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QMenu, QSpinBox, QWidget

from tabletop.controller.playtest import Playtest
from tabletop.controller.session import Session
from tabletop.engine.levers import Levers
from tabletop.pieces.colors import MUTED
from tabletop.ui.common import theme


class PlaytestBar(QWidget):
    # With what to run, which may raise IllegalAnswer.
    intervened = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._playtest, self._levers = session, Playtest(session), Levers()
        names = ("Card", "Where to put it", "Counter", "Die", "Face")
        self.card, self.place, self.counter, self.die, self.face = (theme.chooser(name, {}) for name in names)
        self.value = theme.named(QSpinBox(), "The counter's value")
        self.put = theme.button("Put", on_click=self._put)
        self.set = theme.button("Set", on_click=self._set)
        self.force = theme.button("Force", on_click=self._force)
        self.note = theme.button("Note…", "pin", self.ask_for_note)
        self.bookmarks = theme.button("Bookmarks", "bookmark")
        self.bookmarks.setMenu(QMenu(self))
        self.bookmarks.menu().aboutToShow.connect(self._list_bookmarks)
        self.bookmarks.menu().triggered.connect(self._jump)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 8, 4)
        row.setSpacing(4)
        groups = (
            (self.card, self.place, self.put),
            (self.counter, self.value, self.set),
            (self.die, self.face, self.force),
        )
        for name, group in zip(
            ("Card", "Counter", "Die", ""), (*groups, (self.note, self.bookmarks)), strict=True
        ):
            row.addWidget(theme.label(name, 12, MUTED))
            for widget in group:
                row.addWidget(widget, (2 if widget is self.face else 4) * isinstance(widget, QComboBox))
            row.addSpacing(4)
        self.place.currentIndexChanged.connect(self._list_cards)
        self.counter.currentIndexChanged.connect(self._show_counter)
        self.die.currentIndexChanged.connect(self._list_faces)

    def follow(self) -> None:
        levers = self._levers = self._playtest.levers
        self.setEnabled(self._session.match.decision is not None)
        theme.refill(self.place, {key: place.label for key, place in levers.places.items()})
        theme.refill(self.counter, {key: gauge.label for key, gauge in levers.gauges.items()})
        theme.refill(self.die, {key: self._die_label(key) for key in levers.dice})
        self._list_cards()
        self._show_counter()
        self._list_faces()

    def _die_label(self, key: str) -> str:
        label, faces = self._levers.dice[key]
        coming = ", ".join(str(faces[min(face, len(faces) - 1)]) for face in self._playtest.coming(key))
        return f"{label}: next {coming}" if coming else label

    def _list_cards(self) -> None:
        place, designs = (
            self._levers.places.get(self.place.currentData()),
            self._session.setup.gallery.designs,
        )
        names = {
            card: designs[card].name if card in designs else card for card in (place.cards if place else ())
        }
        theme.refill(self.card, dict(sorted(names.items(), key=lambda each: each[1])))
        self.put.setEnabled(bool(names))

    def _show_counter(self) -> None:
        if gauge := self._levers.gauges.get(self.counter.currentData()):
            self.value.setRange(min(gauge.least, gauge.value), max(gauge.most, gauge.value))
            self.value.setValue(gauge.value)
        self.value.setEnabled(gauge is not None)
        self.set.setEnabled(gauge is not None)

    def _list_faces(self) -> None:
        dice = self._levers.dice.get(self.die.currentData())
        faces = [str(face) for face in dice.faces] if dice else []
        theme.refill(self.face, {str(faces.index(face)): face for face in faces})
        self.force.setEnabled(bool(faces))

    def _intervene(self, change: Callable[..., None], *arguments: object) -> None:
        self.intervened.emit(partial(change, *arguments))

    def _put(self) -> None:
        self._intervene(self._playtest.put, self.place.currentData(), self.card.currentData())

    def _set(self) -> None:
        self._intervene(self._playtest.set, self.counter.currentData(), self.value.value())

    def _force(self) -> None:
        self._intervene(self._playtest.force, self.die.currentData(), int(self.face.currentData()))

    def ask_for_note(self, place: int | None = None) -> None:
        """By default it is pinned to the latest move."""
        lines = [line for line in self._session.log() if place in (None, line.place)]
        if lines and self.isEnabled():
            line = lines[-1] if place is None else lines[0]
            pin = partial(self._intervene, self._playtest.note, line.place)
            theme.ask_for_text(self, f"A note on “{line.narration.title}”", pin)

    def _list_bookmarks(self) -> None:
        menu = self.bookmarks.menu()
        menu.clear()
        menu.addAction("Bookmark this position…")
        menu.addSeparator()
        for name in self._session.game.bookmarks:
            menu.addAction(name.replace("&", "&&")).setData(name)

    def _jump(self, action: QAction) -> None:
        if action.data() is None:
            theme.ask_for_text(self, "The bookmark's name", partial(self._intervene, self._playtest.bookmark))
        else:
            self._intervene(self._playtest.go_to, action.data())
