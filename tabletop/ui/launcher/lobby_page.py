"""Play with friends: seating people at this screen, people on phones, and the computer."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from tabletop.catalog import Setup
from tabletop.catalog.chairs import Chair
from tabletop.catalog.importing import blaming_code_in
from tabletop.errors import InputError
from tabletop.pieces.shapes import Box, Shape
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.painted import PaintedButton, put
from tabletop.ui.common.zoom import size_in_units, zoom_of
from tabletop.ui.host.leaving import minding_guests
from tabletop.ui.launcher import casting
from tabletop.ui.launcher.bar import BAR_HEIGHT
from tabletop.ui.launcher.lobby_bars import LobbyFooter, LobbyHeader
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.launcher.options import OptionsPanel
from tabletop.ui.launcher.problem import ProblemPanel
from tabletop.ui.lobby.hosting import Hosting
from tabletop.ui.lobby.parts import Panel
from tabletop.ui.lobby.seating import SeatingPanel
from tabletop.ui.scene.voice import announce


class _Veil(PaintedButton):
    """Dims the seats behind the options, and a click on it puts those away."""

    radius = halo = 0

    def shapes(self) -> Iterable[Shape]:
        yield Box(0, 0, self.w, self.h, fill="#000000a0")

    def _marks(self) -> Iterable[Shape]:
        return ()


@guarded
class LobbyPage(Panel):
    """It has a room from `enter` until `leave`, or until the game that it starts takes the room over."""

    closed = Signal()
    # With the Setup, the Manners and the Hosting.
    started = Signal(object, object, object)
    # With a deck's Option, and the deck to start from, if any.
    builder_wanted = Signal(object, object)

    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self._entered = game, False
        self.hosting: Hosting | None = None
        self.seating: SeatingPanel | None = None
        # The choices that the room was last set up for.
        self._set_up_for: object = None
        self.header, self.footer = LobbyHeader(self), LobbyFooter(self)
        self._veil = _Veil("Close the options", self)
        self._veil.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.problem, self.options = ProblemPanel(game, self), OptionsPanel(game, self)
        self.open_hands = QCheckBox("Open hands: everybody sees everything")
        self.options.add_below(self.open_hands)
        self.options.hide()
        for signal, slot in (
            (self.header.back.clicked, self._back),
            (self.header.swap.clicked, self._swap),
            (self.header.more.clicked, self._toggle_options),
            (self._veil.clicked, self._toggle_options),
            (self.footer.play.clicked, self._start),
            (self.open_hands.toggled, self._open_hands),
            (game.changed, self._follow_choices),
        ):
            signal.connect(slot)
        self.options.builder_wanted.connect(self.builder_wanted)

    # Coming and going

    def enter(self, hosting: Hosting | None = None) -> None:
        """With the room of a game that has ended, everybody keeps their seat."""
        self._entered, self._set_up_for = True, None
        self.options.hide()
        if hosting:
            self._take(hosting)
        self._follow_choices()
        self.header.back.setFocus()

    def _take(self, hosting: Hosting) -> None:
        self.hosting = hosting
        seating = self.seating = SeatingPanel(hosting, self, partial(casting.character_in, self._game))
        seating.stepped.connect(self._step)
        seating.pauses.toggled.connect(self._stop_everywhere)
        seating.lower()
        seating.show()
        hosting.changed.connect(self._follow_lobby)
        hosting.told.connect(self._tell)

    def give_up(self) -> Hosting | None:
        """Its room, which is no longer its own."""
        hosting, seating = self.hosting, self.seating
        self.hosting, self.seating, self._entered = None, None, False
        if hosting and seating:
            hosting.changed.disconnect(self._follow_lobby)
            hosting.changed.disconnect(seating.follow)
            hosting.told.disconnect(self._tell)
            seating.hide()
            seating.deleteLater()
        return hosting

    def leave(self) -> None:
        if hosting := self.give_up():
            hosting.close()

    def bring_guests(self, hosting: Hosting) -> None:
        """From another game's lobby, before `enter`. Raises InputError if this game cannot be set up."""
        game, lobby = self._game, hosting.lobby
        if (setup := game.preview()) is None:
            raise InputError(game.problem or f"{game.folder.title} cannot be set up.")
        host_plays = bool(lobby.screen_chairs)
        with blaming_code_in(game.folder.path):
            hosting.room.set_up(setup, hosting.room.manners)
        lobby.seat_afresh(host_plays=host_plays)

    def _back(self) -> None:
        minding_guests(self, self.hosting, self.closed.emit)

    def _start(self) -> None:
        if (setup := self._game.setup()) and (hosting := self.hosting):
            casting.remember_names(hosting.lobby)
            self.started.emit(setup, casting.manners_for(self._game, hosting.lobby), hosting)

    # Following the choices

    def _follow_choices(self) -> None:
        if not self._entered:
            return
        game = self._game
        if self.hosting and self.hosting.room.setup.folder.id != game.folder.id:
            self.leave()
            self._entered = True
        if (now := (id(game.content), game.choices.options)) != self._set_up_for and (
            setup := game.preview()
        ):
            self._set_up_for = now
            try:
                with blaming_code_in(game.folder.path):
                    self._set_up(setup)
            except InputError as error:
                game.report(str(error))
        self.header.folder = game.folder
        with QSignalBlocker(self.open_hands):
            self.open_hands.setChecked(game.choices.open_hands)
        self.problem.follow()
        self._follow_lobby()
        if self.seating:
            self.seating.follow()
        self._order_tabs()

    def _set_up(self, setup: Setup) -> None:
        hosting = self.hosting or Hosting(setup, self.window())
        known = hosting.lobby.chairs if self.hosting else ()
        hosting.room.set_up(setup, hosting.room.manners)
        casting.seat_as_last_time(
            self._game, hosting.lobby, [c for c in hosting.lobby.chairs if c not in known]
        )
        if not self.hosting:
            self._take(hosting)
        hosting.wake()

    def _follow_lobby(self) -> None:
        game, hosting = self._game, self.hosting
        if hosting and (manners := casting.manners_for(game, hosting.lobby)) != hosting.room.manners:
            hosting.room.set_up(hosting.room.setup, manners)
            hosting.wake()
        if hosting and (players := casting.players_in(hosting.lobby)) != game.choices.players:
            game.remember(players=players)
        self.header.swap.setVisible(len(game.seats) > 1)
        self.footer.follow(hosting, game.playable)
        self.arrange()

    def _order_tabs(self) -> None:
        header, seats = self.header, self.seating.controls if self.seating else []
        options = *self.options.fields, self.open_hands
        rest = header.rules, self.problem.trust, self.problem.standard, *seats, self.footer.play
        for one, following in pairwise(
            [header.back, header.other, header.swap, header.more, *options, *rest]
        ):
            self.setTabOrder(one, following)

    def _tell(self, news: str) -> None:
        announce(self, news)

    # Choosing

    def _step(self, chair: Chair, step: int) -> None:
        casting.step_character(self._game, chair, step)

    def _stop_everywhere(self, wanted: bool) -> None:
        self._game.set(every_stop=wanted)

    def _open_hands(self, wanted: bool) -> None:
        self._game.set(open_hands=wanted)

    def _swap(self) -> None:
        if self.hosting:
            self.hosting.lobby.change_places()
            self._game.set(options=self._game.with_decks_passed_on())
            self.hosting.apply()

    def _toggle_options(self) -> None:
        self.options.setVisible(self.options.isHidden())
        self.header.more.setFocus()
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif self.options.isHidden():
            self._back()
        else:
            self._toggle_options()

    # Where it all goes

    def arrange(self) -> None:
        (w, h), zoom = size_in_units(self), zoom_of(self)
        foot, margin = (68, 18) if h > 640 else (56, 8)
        put(self.header, 0, 0, w, BAR_HEIGHT)
        put(self.footer, 0, h - foot, w, foot + 0.4)
        top, bottom = BAR_HEIGHT + margin, h - foot - margin
        if not self.problem.isHidden():
            height = min(h / 4, self.problem.natural_height(round((w - 2 * margin) * zoom)) / zoom)
            put(self.problem, margin, bottom - height, w - 2 * margin, height)
            bottom -= height + 8
        if self.seating:
            put(self.seating, margin + 4, top, w - 2 * margin - 8, bottom - top)
        width = min(700, w - 32)
        height = min(bottom - BAR_HEIGHT - 4, self.options.natural_height(round(width * zoom)) / zoom + 4)
        put(self.options, w - width - 16, BAR_HEIGHT + 4, width, height)
        self._veil.place(0, BAR_HEIGHT, w, h - BAR_HEIGHT - foot)
        self._veil.setVisible(not self.options.isHidden())
        self.header.update()

    def shapes(self) -> Iterable[Shape]:
        yield Box(0, 0, *size_in_units(self), fill="#0b0c0fc8")
