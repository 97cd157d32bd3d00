"""A game in the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from tabletop.controller.lesson import LessonGuide
from tabletop.controller.replay import log_text
from tabletop.controller.screen import Screen, figures, seat_name, verdict
from tabletop.controller.session import Session
from tabletop.engine.decisions import IllegalAnswer
from tabletop.errors import InputError
from tabletop.storage.settings import Settings
from tabletop.ui.common import files, theme
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.keys import FREE, USUAL
from tabletop.ui.play.banner import Banner
from tabletop.ui.play.counsel import Counsel
from tabletop.ui.play.curtain import Curtain
from tabletop.ui.play.game_file import GameFile
from tabletop.ui.play.lesson_bubble import LessonBubble
from tabletop.ui.play.playback import Playback
from tabletop.ui.play.players_menu import PlayersMenu
from tabletop.ui.play.playtest_bar import PlaytestBar
from tabletop.ui.play.result import ResultCard
from tabletop.ui.play.table_page import MENU_PROPERTY, TablePage
from tabletop.ui.play.top_bar import HEIGHT as TOP_BAR_HEIGHT


@guarded
class GamePage(TablePage):
    left = Signal()
    # With the players for the next game.
    rematch = Signal(object)
    replay_wanted = Signal()
    review_wanted = Signal()
    lab_wanted = Signal()
    editor_wanted = Signal()
    export_wanted = Signal()
    start_wanted = Signal()
    settings_wanted = Signal()
    # With the Path of a save.
    open_wanted = Signal(object)

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session.setup, settings)
        self.session = session
        self.file: GameFile | None = None
        self.lesson_bubble: LessonBubble | None = None
        self.undo_button = theme.button("Undo", "undo-variant", self._undo)
        self.redo_button = theme.button("Redo", "redo-variant", self._redo)
        self.hint_button = theme.button("Hint", "lightbulb-on-outline", self._hint)
        self.table_button = theme.button("Table", "dice-multiple", self.view.free.open_table_menu)
        self._free = session.setup.folder.is_free
        self.assemble(
            [
                self.undo_button,
                self.redo_button,
                self.table_button if self._free else self.hint_button,
                theme.button("Rules", "book-open-variant", self.open_rules),
            ]
        )
        self._fill_menu()
        self.banner, self.playtest = Banner(), PlaytestBar(session)
        self.grid.addWidget(self.banner, 2, 0, 1, 2)
        self.grid.addWidget(self.playtest, 3, 0, 1, 2)
        self.playtest.setVisible(session.game.manners.playtest)
        self.playtest.intervened.connect(self._intervene)
        if session.game.manners.playtest:
            self.log.list.picked.connect(self.playtest.ask_for_note)
        self.log.earlier.clicked.connect(self._show_earlier_moves)
        self.curtain = Curtain(session.setup.look.accent, self)
        self.result = self._result_card()
        self.playback = Playback(
            session, self.view, Counsel(session, settings, self), self, self._follow, self._rested
        )
        self.curtain.lifted.connect(partial(self.playback.proceed, session.lift_curtain))
        self.playback.failed.connect(self._explain_failure)
        self.playback.ran_on.connect(self._ask_whether_to_play_on)

    def keep_on_disk(self, path: Path | None, slot: Path | None) -> None:
        self.file = GameFile(self.session.game, self, path, slot)
        self.file.news.connect(self.say)

    def teach(self, guide: LessonGuide) -> None:
        self.lesson_bubble = LessonBubble(guide, self.view, self)
        self.lesson_bubble.ended.connect(self._end_lesson)

    def _end_lesson(self) -> None:
        self.lesson_bubble = None

    def _go_to_controls(self) -> None:
        """Tab stays among the pieces, so this leaves the table, and comes back to it."""
        others = (
            self.lesson_bubble and self.lesson_bubble.stop,
            self.banner.button,
            self.banner.dismiss,
            self.playtest.card,
        )
        shown = [each for each in others if each and each.isVisible()]
        (shown[0] if shown and self.view.hasFocus() else self.view).setFocus()

    def hand_over(self) -> tuple[Path | None, Path | None]:
        """Give up the game's own file and its autosave, to a page that goes on with it."""
        file, self.file = self.file, None
        return file.hand_over() if file else (None, None)

    def close_game(self) -> None:
        self.playback.stop()
        self.playback.counsel.thinker.close()
        if self.file:
            self.file.close()
            self.file = None

    def _fill_menu(self) -> None:
        self.command("Undo", self._undo, menu="Edit")
        self.command("Redo", self._redo, menu="Edit")
        self.command("Hint", self._hint).setVisible(not self._free)
        self.command("Replay", self.replay_wanted.emit)
        self.players_menu = PlayersMenu(self.session.game, self)
        self.players_menu.reseated.connect(self._reseat)
        self.menu.addMenu(self.players_menu).setVisible(not self._free)
        self.menu.addSeparator()
        self.command("Save", lambda: self.file.save() if self.file else None, menu="File")
        self.command("Save as…", lambda: self.file.save_as() if self.file else None, menu="File")
        self.command("Open…", lambda: files.ask_to_open(self.window(), self.open_wanted.emit), menu="File")
        self.menu.addMenu(files.recent_menu(self, self.open_wanted.emit)).setProperty(MENU_PROPERTY, "File")
        self.command("Export the log…", self._export_log, menu="File")
        self.command("Export the cards…", self.export_wanted.emit, menu="File")
        self.command("Save as the start", self.start_wanted.emit, menu="File").setVisible(self._free)
        self.add_viewing_commands()
        stops = self.command("Stop at every chance to respond", self._toggle_stops)
        stops.setCheckable(True)
        stops.setChecked(self.session.game.manners.every_stop)
        self._lab = self.command("Play on from here many times…", self.lab_wanted.emit)
        self.command("Edit cards and numbers…", self.editor_wanted.emit, menu="Edit")
        self._concede = self.command("Concede…", self._offer_concession)
        for action in (stops, self._lab, self._concede):
            action.setVisible(not self._free)
        self.command("Go to the controls under the table", self._go_to_controls, listed=False)
        for command in (*USUAL[FREE], *"0123456789") if self._free else ():
            action = self.command(command, partial(self.view.run_free_command, command), listed=False)
            if command.isdecimal():
                action.setShortcut(command)
        self.command("Settings…", self.settings_wanted.emit, menu="Edit")
        self.command("Back to the launcher", self.left.emit, menu="File")

    def _result_card(self) -> ResultCard:
        players = self.session.game.players
        buttons = {
            "rematch": theme.button(
                "Rematch" if len(players) > 1 else "Play again",
                "replay",
                self._play_again,
                gold=True,
            ),
            "swap": theme.button(
                "Swap sides" if len(players) == 2 else "Change seats",
                "swap-horizontal",
                partial(self._play_again, swap=True),
            ),
            "replay": theme.button("Replay", "filmstrip", self.replay_wanted.emit),
            "review": theme.button("Review", "chart-line", self.review_wanted.emit),
            "table": theme.button("See the table", "eye", self._put_result_away),
            "launcher": theme.button("Launcher", "home", self.left.emit),
        }
        card = ResultCard(buttons, self)
        buttons["swap"].setVisible(len(players) > 1)
        return card

    def _play_again(self, swap: bool = False) -> None:
        players = self.session.game.players
        self.rematch.emit((*players[1:], players[0]) if swap else players)

    def _hint(self) -> None:
        self.playback.hurry()
        self.playback.proceed(after=lambda: self.say(self.session.ask_for_hint()))

    def _reseat(self, seat: int, player: str) -> None:
        self.playback.proceed(after=partial(self.session.reseat, seat, player))
        if self.file:
            self.file.note_other_change()

    def _intervene(self, change: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                with theme.busy():
                    change()
            except (IllegalAnswer, InputError) as error:
                self.say(str(error))

        self.playback.hurry()
        self.playback.proceed(after=attempt)

    def _undo(self) -> None:
        self.playback.proceed(after=lambda: self.say(self.session.undo()))

    def _redo(self) -> None:
        self.playback.proceed(after=lambda: self.say(self.session.redo()))

    def _toggle_stops(self) -> None:
        manners = self.session.game.manners
        manners.every_stop = not manners.every_stop
        if self.file:
            self.file.note_other_change()
        self.say(
            "Stopping at every chance to respond."
            if manners.every_stop
            else "Stopping only where it matters."
        )

    def _export_log(self) -> None:
        session = self.session
        with theme.explaining(self, "Not exported"), theme.busy():
            viewer = session.seating.viewer
            text = log_text(session.game, viewer, session.story.whole_log(viewer))
            files.export_text(self, f"{session.setup.folder.id} log.txt", text, self.say)

    def _show_earlier_moves(self) -> None:
        before = len(self.log.list.lines)
        with theme.explaining(self, "The log cannot go back further"), theme.busy():
            self.session.story.reach_back(self.session.seating.viewer)
        self._show_log()
        self.log.list.scroll_to(len(self.log.list.lines) - before)

    def _show_log(self) -> None:
        session = self.session
        self.log.show_lines(session.log(), session.news_from)
        self.log.offer_earlier(
            session.story.has_earlier(session.seating.viewer), bool(session.match.archive.start.segment)
        )

    def _offer_concession(self) -> None:
        choices = {
            f"Concede as {seat_name(self.session, seat)}": partial(self._concede_as, seat)
            for seat in self.session.seating.people
        }
        theme.message(
            self, "Concede", "Give up? This ends the whole match, and is a loss.", choices | {"Play on": None}
        )

    def _concede_as(self, seat: int) -> None:
        if self.session.match.decision:
            self.playback.proceed(after=partial(self.session.concede, seat))

    def _explain_failure(self, explanation: str) -> None:
        if self.file:
            self.file.draws_portrait = False
        choices = {
            "Back to the launcher": self.left.emit,
            "Carry on": self.playback.proceed,
        }
        theme.message(self, "Something went wrong", explanation, choices)

    def _ask_whether_to_play_on(self, reason: str) -> None:
        session, proceed = self.session, self.playback.proceed
        choices: dict[str, Callable[[], object]] = {
            "Back to the launcher": self.left.emit,
            "Let it play on": partial(proceed, session.let_it_play),
        }
        if session.can_retreat:
            choices["Go back to the last choice"] = partial(proceed, session.retreat)
        theme.message(self, "The game has been stopped", reason, choices)

    def _follow(self, screen: Screen) -> None:
        session = self.session
        if self.lesson_bubble:
            self.lesson_bubble.rest()
        self.top_bar.follow(screen.table)
        self._show_log()
        self.undo_button.setEnabled(bool(session.seating.people))
        self.hint_button.setEnabled(bool(session.seating.people and session.match.decision))
        self.redo_button.setEnabled(session.rewinder.can_redo)
        self._lab.setEnabled(session.match.decision is not None)
        self._concede.setEnabled(bool(session.seating.people and session.match.decision))
        if session.seating.curtain is None:
            self.curtain.hide()
            # Bots that take over from behind the curtain may never come to rest.
            if not self.view.isEnabled():
                self.view.setEnabled(True)
                self.view.setFocus()
        if session.match.outcome is None:
            session.result_due = True
            self.result.hide()

    def _rested(self) -> None:
        session = self.session
        seat = session.seating.curtain
        if session.notes_unsaved and self.file:
            session.notes_unsaved = False
            self.file.note_other_change()
        if session.excuse:
            self.say(session.excuse)
            session.excuse = ""
        if session.game.manners.playtest:
            self.playtest.follow()
        self.view.setEnabled(seat is None)
        if seat is not None:
            self.curtain.draw_for(seat_name(session, seat), session.recap(seat))
            self.toast.raise_()
        elif session.match.outcome and session.result_due:
            self._announce()
        elif not (self.result.isVisible() or self.playtest.isAncestorOf(self.focusWidget() or self)):
            self.view.setFocus()
        if self.lesson_bubble:
            self.lesson_bubble.follow()

    def _announce(self) -> None:
        self.session.result_due = False
        self.result.announce(*verdict(self.session), figures(self.session))
        self._place_overlays()

    def _put_result_away(self) -> None:
        self.result.hide()
        self.view.setFocus()

    def _place_overlays(self) -> None:
        if self.lesson_bubble and self.lesson_bubble.isVisible():
            self.lesson_bubble.place()
        self.curtain.setGeometry(0, TOP_BAR_HEIGHT, self.width(), self.height() - TOP_BAR_HEIGHT)
        left = (self.width() - self.log.width() - self.result.width()) // 2
        self.result.move(
            max(0, left), max(TOP_BAR_HEIGHT, int(self.height() * 0.39) - self.result.height() // 2)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_overlays()
