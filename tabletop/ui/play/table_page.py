"""What a game and its replay have in common: a top bar, the table, the log and a menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QMenu, QVBoxLayout, QWidget

from tabletop.controller.connection import Connection
from tabletop.controller.screen import Advice, Screen
from tabletop.pieces.colors import CURRENT
from tabletop.pieces.table import HEIGHT, WIDTH
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, placement, theme
from tabletop.ui.common.app_commands import COMMANDS, MENU_PROPERTY
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.keys import key_by_place, keys_for
from tabletop.ui.common.reader import Reader, keys_page
from tabletop.ui.common.zoom import on_zoom, scaled, size_in_units, zoomed
from tabletop.ui.play.advice_panel import ADVICE_WIDTH, AdvicePanel
from tabletop.ui.play.log_panel import OPEN_WIDTH, RAIL_WIDTH, LogPanel
from tabletop.ui.play.top_bar import HEIGHT as TOP_BAR_HEIGHT
from tabletop.ui.play.top_bar import TopBar
from tabletop.ui.play.transcript import Transcript, terms_of
from tabletop.ui.scene.view import ZOOM_STEP, TableView
from tabletop.ui.scene.voice import announce

WIDEST_LOG = 320


@guarded
class TablePage(QWidget):
    def __init__(self, connection: Connection, settings: Settings) -> None:
        super().__init__()
        self.connection, self.info = connection, connection.info
        self._settings = settings
        # None leaves it to the size of the window.
        self._log_wanted: bool | None = None
        # In units: the width of whatever shares the log's column.
        self._side_width = 0
        # The table can use the whole width, so the log stays folded until it is asked for.
        self._wide_table = False
        self.view = TableView(settings)
        self.view.free.hand = connection
        self.view.handling.tips.rules_page = connection.rules_page
        self.log = LogPanel(self.info.accent)
        self.log.toggled.connect(self._toggle_log)
        self.log.list.asked.connect(self.look_up)
        self.advice = AdvicePanel(self.log)
        self._least_log = OPEN_WIDTH
        self.menu = QMenu(self)
        self.menu_button = theme.button("Menu", "menu")
        self.menu_button.setMenu(self.menu)
        self.toast = theme.label(size=14, weight=600)
        self._toast_timer = QTimer(self, singleShot=True)
        self._toast_timer.timeout.connect(self.toast.hide)
        self.setFocusProxy(self.view)

    def assemble(self, controls: Sequence[QWidget]) -> None:
        """Lay the page out, with these controls in its top bar."""
        info = self.info
        self.top_bar = TopBar(info.title, info.accent, info.typeface, [*controls, self.menu_button])
        grid = self.grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.top_bar, 0, 0, 1, 2)
        grid.addWidget(self.view, 1, 0)
        self.side = QVBoxLayout()
        self.side.addWidget(self.log, 1, Qt.AlignmentFlag.AlignRight)
        grid.addLayout(self.side, 1, 1)
        grid.setColumnStretch(0, 1)
        self.toast.setParent(self)
        self.toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.toast.setAlignment(Qt.AlignmentFlag.AlignCenter)
        plate = f"background: #16181c; border: 2px solid {CURRENT}; border-radius: 9px; padding: 10px;"
        zoomed(self.toast.setStyleSheet, plate)
        self.toast.hide()
        on_zoom(self._arrange)

    def command(
        self, id: str, run: Callable[[], object], *, menu: str = "game", listed: bool = True
    ) -> QAction:
        """Offer one of `COMMANDS`, or a digit, to the menus, the keyboard and the list of keys."""
        action = QAction(id if id.isdecimal() else COMMANDS[id].words, self)
        action.setObjectName(id)
        action.setProperty(MENU_PROPERTY, menu)
        action.setShortcuts(keys_for(id, self._settings))
        # A key that comes hard on a drop finds the move made.
        action.triggered.connect(self.view.catch_up)
        action.triggered.connect(lambda: run())
        self.addAction(action)
        if listed:
            self.menu.addAction(action)
        return action

    def use_settings(self) -> None:
        """After they have changed."""
        self.view.use_settings()
        for action in self.actions():
            if action.objectName() in COMMANDS:
                action.setShortcuts(keys_for(action.objectName(), self._settings))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No command has this key, but one may have the key in its place."""
        key = key_by_place(event)
        usable = (action for action in self.actions() if action.isEnabled() and key in action.shortcuts())
        if action := next(usable, None):
            action.trigger()
        else:
            event.ignore()

    def add_viewing_commands(self) -> None:
        self.menu.addSeparator()
        self.command("rules", self.open_rules, menu="help")
        self.command("transcript", self._show_transcript, menu="help")
        self.command("keys", self._show_keys, menu="help")
        self.command("zoom-in", partial(self.view.zoom_by, ZOOM_STEP), menu="view")
        self.command("zoom-out", partial(self.view.zoom_by, 1 / ZOOM_STEP), menu="view")
        self.command("fit", self.view.refit, menu="view")
        self.command("fold-log", self._toggle_log, menu="view")
        self.command("full-screen", self._toggle_full_screen, menu="view").setAutoRepeat(False)
        self.command("enlarge", self.view.enlarge, listed=False)
        self.command("menu", self.menu_button.showMenu, listed=False)
        self.menu.addSeparator()

    def prepare(self, screen: Screen) -> Iterator[None]:
        """Paint a screen's new pictures in small steps, out of sight."""
        yield from self.view.prepare(screen)
        if not self.log.folded:
            yield from self.log.list.prepare(screen.log.lines)

    def follow(self, screen: Screen) -> None:
        """Bring the bar and the log into line with the table."""
        self.top_bar.follow(screen.table, over=screen.over)
        self.log.show_lines(screen.log.lines, screen.log.news_from)
        self.log.offer_earlier(screen.log.has_earlier, screen.log.dropped)

    def export_log(self) -> None:
        with theme.explaining(self, "Not exported"), theme.busy():
            files.export_text(self, f"{self.info.id} log.txt", self.connection.log_text(), self.say)

    def _show_keys(self) -> None:
        commands = [action.objectName() for action in self.actions() if action.isVisible()]
        Reader("Mouse and keys", keys_page(commands, self._settings), self).show()

    def _show_transcript(self) -> None:
        if screen := self.view.stage.screen:
            transcript = Transcript(screen, self.log.list.lines, self)
            transcript.asked.connect(self.look_up)
            # The screen must not change hands while it is open.
            transcript.open()

    def open_rules(self) -> None:
        """At the rule behind the refusal on show, or else at the keywords of the piece in view."""
        tips = self.view.handling.tips
        piece = self.view.focus.piece or tips.hovered
        if tips.refusal:
            self.look_up([tips.refusal.refusal.rule])
        elif piece and piece.detail:
            self.look_up(terms_of(piece.detail))
        else:
            self.look_up([])

    def look_up(self, terms: list[str]) -> None:
        page = self.connection.rules_page() or "This game has no rules page."
        Reader(f"{self.info.title}: rules", page, QApplication.activeModalWidget() or self).look_up(terms)

    def say(self, text: str) -> None:
        """Show a few words above the table, for long enough to read them. No words hide it."""
        self.toast.setText(text)
        self._place_toast()
        self.toast.setVisible(bool(text))
        self.toast.raise_()
        announce(self, text)
        self._toast_timer.start(2500 + 60 * len(text))

    def advise(self, advice: Advice | None) -> None:
        """The log opens to show it, and stays open, so that the table does not shift under the next move."""
        if advice == self.advice.advice:
            return
        if advice:
            self._log_wanted, self._least_log = True, ADVICE_WIDTH
            self._size_log()
        self.advice.tell(advice)

    def _place_toast(self) -> None:
        toast = self.toast
        longest = max(map(toast.fontMetrics().horizontalAdvance, toast.text().split("\n")))
        toast.setFixedWidth(min(scaled(640), longest + scaled(50)))
        toast.adjustSize()
        toast.move((self.view.width() - toast.width()) // 2, scaled(TOP_BAR_HEIGHT + 12))

    def _toggle_full_screen(self) -> None:
        placement.toggle_full_screen(self.window())

    def _toggle_log(self) -> None:
        self._log_wanted = self.log.folded
        self._arrange()

    def _size_log(self) -> None:
        """The log takes the width that the table cannot use, and folds away in a small window."""
        w, h = size_in_units(self)
        spare = int(w - (h - TOP_BAR_HEIGHT) * WIDTH / HEIGHT)
        roomy = w >= WIDTH + OPEN_WIDTH or spare >= OPEN_WIDTH or self._side_width > 0
        unfolded = roomy and not self._wide_table if self._log_wanted is None else self._log_wanted
        self.log.set_width(
            max(self._least_log, self._side_width, min(WIDEST_LOG, spare)) if unfolded else RAIL_WIDTH
        )

    def _arrange(self) -> None:
        self._size_log()
        self._place_toast()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
