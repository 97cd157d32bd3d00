"""A game in the window."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QMessageBox, QWidget

from tabletop.controller import commands
from tabletop.controller.connection import Connection
from tabletop.controller.screen import Screen
from tabletop.engine.decisions import Key
from tabletop.pieces.sounds import YOUR_TURN
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.app_commands import FREE, MENU_PROPERTY, keyed_commands
from tabletop.ui.common.zoom import LEAST_SIZE, scaled
from tabletop.ui.play.banner import Banner
from tabletop.ui.play.curtain import Curtain
from tabletop.ui.play.lesson_bubble import LessonBubble
from tabletop.ui.play.playback import Playback
from tabletop.ui.play.playtest_bar import PlaytestBar
from tabletop.ui.play.request import RequestBox
from tabletop.ui.play.result import ResultPage
from tabletop.ui.play.seats_button import SeatsButton
from tabletop.ui.play.shared_board import SharedBoard
from tabletop.ui.play.table_page import TablePage


class GamePage(TablePage):
    left = Signal()
    # With whether everybody changes seats.
    rematch = Signal(bool)
    seats_wanted = Signal()
    lobby_wanted = Signal()
    replay_wanted = Signal()
    review_wanted = Signal()
    lab_wanted = Signal()
    editor_wanted = Signal()
    export_wanted = Signal()
    start_wanted = Signal()
    settings_wanted = Signal()
    save_wanted = Signal()
    save_as_wanted = Signal()
    # With the Path of a save.
    open_wanted = Signal(object)

    def __init__(self, connection: Connection, settings: Settings) -> None:
        super().__init__(connection, settings)
        self._company: tuple[int, ...] = ()
        # Those that the host adds, for the keyboard to reach.
        self.other_controls: list[QWidget] = []
        self.undo_button = theme.button("Undo", "undo-variant", self._undo)
        self.redo_button = theme.button("Redo", "redo-variant", self._redo)
        self.hint_button = theme.button("Hint", "lightbulb-on-outline", self._hint)
        self.table_button = theme.button("Table", "dice-multiple", self.view.free.open_table_menu)
        self._players_buttons = (
            self.undo_button,
            self.redo_button,
            self.hint_button if self.info.has_bots else self.table_button,
        )
        self.seats_button = SeatsButton()
        self.seats_button.clicked.connect(self.seats_wanted)
        rules = theme.button("Rules", "book-open-variant", self.open_rules)
        self.assemble([*self._players_buttons, rules, self.seats_button])
        self._fill_menu()
        self.banner, self.playtest = Banner(), PlaytestBar()
        self.grid.addWidget(self.banner, 2, 0, 1, 2)
        self.grid.addWidget(self.playtest, 3, 0, 1, 2)
        self.playtest.setVisible(self.info.playtest)
        self.playtest.intervened.connect(self._intervene)
        if self.info.playtest:
            self.log.list.picked.connect(self.playtest.ask_for_note)
            self.menu.insertAction(self._lab, self.playtest.challenge)
        self.log.earlier.clicked.connect(self._show_earlier_moves)
        self.curtain = Curtain(self.info.accent, self)
        self.result = self._result_page()
        self.lesson_bubble = LessonBubble(self.view, self)
        self.side.addWidget(self.lesson_bubble)
        self.board = SharedBoard(self)
        self.lesson_bubble.toggled.connect(self._arrange)
        self.playback = Playback(connection, self.view, self, self.prepare, self.follow)
        self.playback.troubled.connect(self._explain_trouble)
        self._trouble_box: QMessageBox | None = None
        self._request = RequestBox(self)
        self._request.answered.connect(self._ask)
        self.curtain.lifted.connect(partial(self.playback.act, commands.LIFT_CURTAIN))
        self.lesson_bubble.acknowledged.connect(partial(self.playback.act, commands.NEXT_REMARK))
        self.lesson_bubble.ended.connect(partial(self.playback.act, commands.END_LESSON))

    def _go_to_controls(self) -> None:
        """Tab stays among the pieces, so this leaves the table, and comes back to it."""
        others = (
            self.lesson_bubble.next,
            self.lesson_bubble.stop,
            self.banner.button,
            self.banner.dismiss,
            self.playtest.card,
            *self.other_controls,
            self.advice,
        )
        shown = [each for each in others if each.isVisible()]
        (shown[0] if shown and self.view.hasFocus() else self.view).setFocus()

    def _fill_menu(self) -> None:
        self.command("undo", self._undo, menu="edit")
        self.command("redo", self._redo, menu="edit")
        self.command("hint", self._hint).setVisible(self.info.has_bots)
        self.command("replay", self.replay_wanted.emit)
        self._seats = self.command("seats", self.seats_wanted.emit)
        self.menu.addSeparator()
        self.command("save", self.save_wanted.emit, menu="file")
        self.command("save-as", self.save_as_wanted.emit, menu="file")
        self.command("open", lambda: files.ask_to_open(self.window(), self.open_wanted.emit), menu="file")
        self.menu.addMenu(files.recent_menu(self, self.open_wanted.emit)).setProperty(MENU_PROPERTY, "file")
        self.command("export-log", self.export_log, menu="file")
        self.command("export-cards", self.export_wanted.emit, menu="file")
        self._save_start = self.command("save-start", self.start_wanted.emit, menu="file")
        self._save_start.setVisible(not self.info.ends)
        self.add_viewing_commands()
        self._stops = self.command("every-stop", self._toggle_stops)
        self._stops.setCheckable(True)
        self._lab = self.command("lab", self._measure_position)
        self.command("editor", self.editor_wanted.emit, menu="edit")
        self._concede = self.command("concede", self._offer_concession)
        for action in (self._stops, self._lab, self._concede):
            action.setVisible(self.info.ends)
        self.command("controls", self._go_to_controls, listed=False)
        free = *(each.id for each in keyed_commands(FREE)), *"0123456789"
        for command in () if self.info.ends else free:
            action = self.command(command, partial(self.view.run_free_command, command), listed=False)
            if command.isdecimal():
                action.setShortcut(command)
        self.command("settings", self.settings_wanted.emit, menu="edit")
        self._lobby = self.command("lobby", self.lobby_wanted.emit, menu="file")
        self._lobby.setVisible(False)
        self.command("launcher", self.left.emit, menu="file")

    def _result_page(self) -> ResultPage:
        seats = len(self.info.seat_names)
        buttons = {
            "launcher": theme.button("Launcher", "home", self.left.emit),
            "lobby": theme.button("Lobby", "account-group", self.lobby_wanted.emit),
            "table": theme.button("See the table", "eye", self._put_result_away),
            "replay": theme.button("Replay", "filmstrip", self.replay_wanted.emit),
            "review": theme.button("Review", "chart-line", self.review_wanted.emit),
            "swap": theme.button(
                "Swap sides" if seats == 2 else "Change seats",
                "swap-horizontal",
                partial(self._play_again, swap=True),
            ),
            "rematch": theme.button(
                "Rematch" if seats > 1 else "Play again", "replay", self._play_again, gold=True
            ),
        }
        page = ResultPage(self.info.accent, buttons, self)
        buttons["swap"].setVisible(seats > 1)
        buttons["lobby"].hide()
        return page

    def offer_seats(self, offered: bool) -> None:
        self.seats_button.setVisible(offered)
        self._seats.setVisible(offered)

    def show_hosting(self, hosted: bool, *, board: bool, secrets: bool) -> None:
        """With `secrets`, people at other screens have cards that this one must not see."""
        for button in self._players_buttons:
            button.setVisible(not board)
        self.board.on = board
        self._arrange()
        self._lobby.setVisible(hosted)
        # There is no room for both, and the lobby leads on to the launcher.
        self.result.buttons["lobby"].setVisible(hosted)
        self.result.buttons["launcher"].setVisible(not hosted)
        self._save_start.setEnabled(not secrets)

    def _play_again(self, swap: bool = False) -> None:
        self.rematch.emit(swap)

    def _ask(self, command: str, *arguments: Key) -> None:
        """Whatever was said before no longer holds. The next screen may have an answer."""
        self.say("")
        self.playback.act(command, *arguments)

    def _hint(self) -> None:
        self.playback.hurry()
        self._ask(commands.HINT)

    def _undo(self) -> None:
        self._ask(commands.UNDO)

    def _redo(self) -> None:
        self._ask(commands.REDO)

    def _intervene(self, command: str, arguments: tuple[Key, ...]) -> None:
        self.playback.hurry()
        with theme.busy():
            self.playback.act(command, *arguments)

    def _measure_position(self) -> None:
        """The game may be further on than the table shows."""
        self.playback.hurry()
        if self._lab.isEnabled():
            self.lab_wanted.emit()

    def _toggle_stops(self) -> None:
        wanted = not (self.playback.screen and self.playback.screen.every_stop)
        self.playback.act(commands.STOP_EVERYWHERE, wanted)
        self.say("Stopping at every chance to respond." if wanted else "Stopping only where it matters.")

    def _show_earlier_moves(self) -> None:
        before = len(self.log.list.lines)
        with theme.explaining(self, "The log cannot go back further"), theme.busy():
            self.connection.reach_back()
        self.playback.proceed()
        self.log.list.scroll_to(len(self.log.list.lines) - before)

    def _offer_concession(self) -> None:
        choices = {
            f"Concede as {self.info.seat_labels[seat]}": partial(self.playback.act, commands.CONCEDE, seat)
            for seat in self._company
        }
        loss = "a loss for your team" if self.info.has_teams else "a loss"
        warning = f"Give up? This ends the whole match, and is {loss}."
        theme.message(self, "Concede", warning, choices | {"Play on": None})

    def _explain_trouble(self, screen: Screen) -> None:
        assert screen.trouble is not None
        ways = {"Carry on": commands.CARRY_ON}
        if screen.trouble.ran_on:
            ways = {"Let it play on": commands.LET_IT_PLAY, "Go back to the last choice": commands.RETREAT}
        choices: dict[str, Callable[[], object]] = {"Back to the launcher": self.left.emit}
        choices |= {
            words: partial(self.playback.act, way) for words, way in ways.items() if way in screen.commands
        }
        title = "The game has been stopped" if screen.trouble.ran_on else "Something went wrong"
        self._trouble_box = theme.message(self, title, screen.trouble.text, choices)
        self._trouble_box.finished.connect(self._forget_trouble)

    def _forget_trouble(self) -> None:
        self._trouble_box = None

    def prepare(self, screen: Screen) -> Iterator[None]:
        # A big moment keeps its screen back until the outcome, and the last advice must not stand meanwhile.
        if screen.playing and screen.remark:
            self.lesson_bubble.follow(screen.remark)
        yield from super().prepare(screen)
        if screen.result:
            self._place_overlays()
            yield from self.result.prepare(screen.result)

    def follow(self, screen: Screen) -> None:
        super().follow(screen)
        self._follow_commands(screen)
        if self.board.follow(screen):
            self._arrange()
        self.playtest.follow(screen)
        self.advise(screen.advice)
        if screen.advice:
            self.lesson_bubble.fit(self.log.width())
        if screen.message:
            self.say(screen.message)
        if not screen.over:
            self.result.hide()
        self._follow_curtain(screen)
        # Somebody at another screen may have chosen how to go on.
        if self._trouble_box:
            self._trouble_box.close()
        self._request.follow(screen.request)
        if screen.result:
            self.view.finish()
            self._place_overlays()
            self.result.announce(
                screen.result, QPixmap() if screen.result.epilogue.exhibits else self.view.grab()
            )
        elif not (screen.playing or screen.hand_over or self._focus_is_taken()):
            self.view.setFocus()
        if screen.remark or self.lesson_bubble.remark:
            self.lesson_bubble.follow(screen.remark, takes_focus=not self._focus_is_taken())

    def _follow_commands(self, screen: Screen) -> None:
        self._company = screen.company
        self.undo_button.setEnabled(commands.UNDO in screen.commands)
        self.redo_button.setEnabled(commands.REDO in screen.commands)
        self.hint_button.setEnabled(commands.HINT in screen.commands)
        self._concede.setEnabled(commands.CONCEDE in screen.commands)
        self._lab.setEnabled(not screen.over)
        self._stops.setChecked(screen.every_stop)

    def _follow_curtain(self, screen: Screen) -> None:
        if screen.hand_over:
            if self.curtain.isHidden():
                self.view.stage.sound.play(YOUR_TURN)
            self.view.setEnabled(False)
            self.curtain.draw_for(screen.hand_over)
            self.toast.raise_()
        elif not self.curtain.isHidden():
            self.curtain.hide()
            self.view.setEnabled(True)
            self.view.setFocus()

    def _focus_is_taken(self) -> bool:
        return self.result.isVisible() or self.playtest.isAncestorOf(self.focusWidget() or self)

    def _put_result_away(self) -> None:
        self.result.hide()
        self.view.setFocus()

    def _place_overlays(self) -> None:
        below_bar = self.rect().adjusted(0, self.top_bar.height(), 0, 0)
        self.curtain.setGeometry(below_bar)
        # A lesson's last words stay in sight, if that leaves the result room enough.
        beside = self.lesson_bubble.width() * bool(self.lesson_bubble.remark)
        roomy = self.width() - beside >= scaled(LEAST_SIZE.width())
        self.result.setGeometry(below_bar.adjusted(0, 0, -beside * roomy, 0))

    def _arrange(self) -> None:
        self._side_width = max(self.lesson_bubble.wanted_width, self.board.side_width)
        self._wide_table = self.board.spares_shelf
        super()._arrange()
        self.seats_button.fit(self.top_bar.room_for(self.seats_button, self.width()))
        self.board.arrange()
        self.lesson_bubble.fit(self.log.width())
        self._place_overlays()
