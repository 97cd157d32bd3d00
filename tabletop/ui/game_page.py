"""A game in the window: the table, with its bars, log, curtain and menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from tabletop.controller.screen import Screen, seat_name, verdict
from tabletop.controller.session import Session
from tabletop.pieces.table import HEIGHT, WIDTH
from tabletop.storage.settings import ANIMATION_SPEEDS, Settings, write_settings
from tabletop.ui import theme
from tabletop.ui.curtain import Curtain
from tabletop.ui.log_panel import OPEN_WIDTH, RAIL_WIDTH, LogPanel
from tabletop.ui.playback import Playback
from tabletop.ui.reading import Reader, keys_page
from tabletop.ui.result import ResultCard
from tabletop.ui.scene.view import ZOOM_STEP, TableView
from tabletop.ui.top_bar import HEIGHT as TOP_BAR_HEIGHT
from tabletop.ui.top_bar import TopBar

WIDEST_LOG = 320


class GamePage(QWidget):
    left = Signal()
    again = Signal()

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self.session = session
        self._settings = settings
        # None leaves it to the size of the window.
        self._log_wanted: bool | None = None
        accent = session.setup.look.accent
        self.view = TableView()
        self.view.stage.animator.pace = settings.pace
        self.log = LogPanel(accent)
        self.log.toggled.connect(self._toggle_log)
        self.menu = QMenu(self)
        self._fill_menu()
        self.menu_button = theme.button("Menu", "menu")
        self.menu_button.setMenu(self.menu)
        buttons = [theme.button("Rules", "book-open-variant", self.open_rules), self.menu_button]
        self.top_bar = TopBar(session.setup.folder.title, accent, buttons)

        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.top_bar, 0, 0, 1, 2)
        grid.addWidget(self.view, 1, 0)
        grid.addWidget(self.log, 1, 1)
        self.curtain = Curtain(accent, self)
        self.curtain.lifted.connect(self._lift_curtain)
        self.result = ResultCard(
            [
                theme.button("Play again", "replay", self.again.emit, gold=True),
                theme.button("Look at the table", "eye", self._put_result_away),
                theme.button("Launcher", "home", self.left.emit),
            ],
            self,
        )
        self.playback = Playback(session, self.view, self)
        self.playback.shown.connect(self._follow)
        self.playback.rested.connect(self._rested)
        self.setFocusProxy(self.view)

    def _command(self, text: str, run: Callable[[], object], *keys: str) -> QAction:
        """Declare a command once, for the menu, the keyboard and the list of keys."""
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: run())
        self.menu.addAction(action)
        self.addAction(action)
        return action

    def _fill_menu(self) -> None:
        self._command("Rules", self.open_rules, "F1")
        self._command("Mouse and keys", self._open_keys, "?")
        self.menu.addSeparator()
        self._command("Zoom in", partial(self.view.zoom_by, ZOOM_STEP), "+", "=")
        self._command("Zoom out", partial(self.view.zoom_by, 1 / ZOOM_STEP), "-")
        self._command("Fit the table", self.view.refit, "Home")
        self._command("Fold or unfold the log", self._toggle_log, "Ctrl+L")
        speeds, choices = self.menu.addMenu("Animation"), QActionGroup(self)
        for speed in ANIMATION_SPEEDS:
            choice = QAction(
                speed.title(), choices, checkable=True, checked=speed == self._settings.animation
            )
            choice.triggered.connect(partial(self._set_animation, speed))
            speeds.addAction(choice)
        self.menu.addSeparator()
        self._concede = self._command("Concede…", self._offer_concession)
        self._command("Back to the launcher", self.left.emit, "Ctrl+W")
        opener = self._command("Menu", lambda: self.menu_button.showMenu(), "F10")
        self.menu.removeAction(opener)

    def _set_animation(self, speed: str, *_: object) -> None:
        self._settings.animation = speed
        self.view.stage.animator.pace = self._settings.pace
        write_settings(self._settings)

    def open_rules(self) -> None:
        """Opens at the rule behind the refusal on show, if there is one."""
        setup, refused = self.session.setup, self.view.handling.refusal
        page = setup.look.rules_page() or "This game has no rules page."
        reader = Reader(f"{setup.folder.title}: rules", page, self)
        reader.show()
        reader.go_to(refused.refusal.rule if refused else "")

    def _open_keys(self) -> None:
        Reader("Mouse and keys", keys_page(self.actions()), self).show()

    def _offer_concession(self) -> None:
        choices: dict[str, Callable[[], object] | None] = {
            f"Concede as {seat_name(self.session, seat)}": partial(self._concede_as, seat)
            for seat in self.session.seating.people
        }
        theme.message(self, "Concede", "Give up this game?", choices | {"Play on": None})

    def _concede_as(self, seat: int) -> None:
        if self.session.match.decision:
            self.session.concede(seat)
        self.playback.proceed()

    def _follow(self, screen: Screen) -> None:
        self.top_bar.follow(screen.table)
        self.log.show_lines(self.session.log(), self.session.news_from)
        self._concede.setEnabled(bool(self.session.seating.people and self.session.match.decision))

    def _rested(self) -> None:
        session = self.session
        seat = session.seating.curtain
        self.view.setEnabled(seat is None)
        if seat is not None:
            self.curtain.draw_for(seat_name(session, seat), session.recap(seat))
            return
        self.curtain.hide()
        self.view.setFocus()
        if session.match.outcome:
            self.result.announce(*verdict(session))
            self._place_overlays()

    def _lift_curtain(self) -> None:
        self.session.lift_curtain()
        self.playback.proceed()

    def _put_result_away(self) -> None:
        self.result.hide()
        self.view.setFocus()

    def _toggle_log(self) -> None:
        self._log_wanted = self.log.folded
        self._size_log()

    def _size_log(self) -> None:
        """The log takes the width that the table cannot use, and folds away in a small window."""
        spare = int(self.width() - (self.height() - TOP_BAR_HEIGHT) * WIDTH / HEIGHT)
        roomy = self.width() >= WIDTH + OPEN_WIDTH or (spare >= OPEN_WIDTH and self.height() >= 690)
        unfolded = roomy if self._log_wanted is None else self._log_wanted
        self.log.set_width(max(OPEN_WIDTH, min(WIDEST_LOG, spare)) if unfolded else RAIL_WIDTH)

    def _place_overlays(self) -> None:
        self.curtain.setGeometry(0, TOP_BAR_HEIGHT, self.width(), self.height() - TOP_BAR_HEIGHT)
        table_width = self.width() - self.log.width()
        self.result.move(
            (table_width - self.result.width()) // 2, int(self.height() * 0.38) - self.result.height() // 2
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_log()
        self._place_overlays()
