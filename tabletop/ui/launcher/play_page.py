"""The Play tab: the chosen game, and the ways into it."""

from functools import partial
from itertools import pairwise
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.bots import BOTS, HUMAN
from tabletop.catalog import GameFolder
from tabletop.catalog.challenge_progress import solved_challenges
from tabletop.catalog.challenges import challenge_files
from tabletop.catalog.lessons import lesson_files
from tabletop.errors import InputError
from tabletop.pieces.colors import INK, MUTED, lighter
from tabletop.pieces.shapes import Box, Text
from tabletop.render.painting import paint
from tabletop.render.text import width_of
from tabletop.storage import Manners
from tabletop.storage.lessons import lesson_states
from tabletop.ui.common.guarding import guarded
from tabletop.ui.common.key_art import accent_of
from tabletop.ui.common.painted import HALO, BigButton, TextButton, add_choice, pop_up, put
from tabletop.ui.common.zoom import on_zoom, painter_in_units, scaled, size_in_units, zoom_of
from tabletop.ui.launcher.continuing import CARD_HEIGHT, CARD_WIDTH, ContinueCard, latest_unfinished
from tabletop.ui.launcher.next_game import NextGame
from tabletop.ui.launcher.options import OptionsPanel
from tabletop.ui.launcher.picks import HEADING_HEIGHT, Picks
from tabletop.ui.launcher.problem import ProblemPanel
from tabletop.ui.launcher.shelf import MARGIN
from tabletop.ui.launcher.title import TitleBlock, facts_of
from tabletop.ui.record.card import HEIGHT as RECORD_HEIGHT
from tabletop.ui.record.card import RecordCard

FULL_HEIGHT: Final = 538
_LEAST_HEIGHT: Final = 356
_GAP: Final = 12
_LEVEL_WIDTH: Final = 92
_OPTIONS_WIDTH: Final = 700
_LEVELS: Final = {
    "random": "Random: plays anything",
    "easy": "Easy: plays like a beginner",
    "normal": "Normal: plays sensibly",
    "hard": "Hard: thinks ahead",
}


def _lessons_of(folder: GameFolder) -> list[str]:
    try:
        return list(lesson_files(folder.path))
    except InputError:
        # The list of lessons says what is wrong.
        return [""]


def _summary(game: NextGame, picks: Picks) -> str:
    """The folded options that are not as usual, or else what the usual is."""
    parts = [game.variants[str(game.variant)] if game.variant else "Standard game"]
    for option in game.options.values():
        chosen = [game.in_words(option, value) for value in game.picked(option) if value != option.default]
        if chosen and game.is_in_play(option) and not picks.shows(option):
            parts.append(f"{option.label}: {', '.join(chosen)}")
    if game.choices.undo in ("casual", "fair"):
        parts.append(f"{game.choices.undo.title()} undo")
    return "  ·  ".join(parts)


@guarded
class PlayPage(QWidget):
    # With the Setup, the players, their Manners and their names.
    started = Signal(object, object, object, object)
    # With a deck's Option, and the deck to start from, if any.
    builder_wanted = Signal(object, object)
    # With the Path of an autosave.
    continued = Signal(object)

    def __init__(self, game: NextGame, parent: QWidget) -> None:
        super().__init__(parent)
        self._game, self.summary = game, ""
        self._summary_box = Box(0, 0, 0, 0)
        self.title = TitleBlock(self)
        self.picks = Picks(game, self)
        self.picks.builder_wanted.connect(self.builder_wanted)
        self.play = BigButton("robot", "Play", "", self, gold=True)
        self.play.clicked.connect(self._start)
        self.level = TextButton("", "Normal", self, after="chevron-down", color=INK)
        self.level.setAccessibleDescription("How well the computer plays")
        self.level.clicked.connect(self._offer_levels)
        self.friends = BigButton("account-group", "Play with friends", "On this screen or phones", self)
        self.learn = BigButton("school", "Learn", "", self)
        self.challenges = BigButton("puzzle", "Challenges", "", self)
        self.more = TextButton("tune", "More options", self, after="chevron-down")
        self.more.clicked.connect(self.toggle_options)
        self.rules = TextButton("book-open-variant", "Rules", self)
        self.unfinished = ContinueCard(self)
        self.unfinished.continued.connect(self.continued)
        self.record = RecordCard(self)
        self.options: OptionsPanel | None = None
        self.problem = ProblemPanel(game, self)
        game.changed.connect(self.follow)
        self.record.intake.taken_in.connect(self.arrange)
        on_zoom(self.arrange)

    @property
    def _ways_in(self) -> list[BigButton]:
        return [
            each for each in (self.play, self.friends, self.learn, self.challenges) if not each.isHidden()
        ]

    # What it says

    def show_game(self, games: list[GameFolder]) -> None:
        """Afresh from the files that are kept about the chosen game."""
        folder = self._game.folder
        accent = accent_of(folder)
        self.title.say(folder.title, folder.description, facts_of(folder), accent, folder.blurb.typeface)
        for button in (self.friends, self.learn, self.challenges):
            button.accent = lighter(accent, 0.3)
        states = list(lesson_states(folder.id, _lessons_of(folder)).values())
        done = states.count("done")
        progress = f"{done} of {len(states)} done" if done else "In five minutes"
        self.learn.say("Learn", "Carry on" if "begun" in states else progress)
        self.learn.setVisible(bool(states))
        challenges = set(challenge_files(folder))
        solved = len(challenges & solved_challenges(folder.id))
        self.challenges.say(
            "Challenges", f"{solved} of {len(challenges)} solved" if solved else f"{len(challenges)} to solve"
        )
        self.challenges.setVisible(bool(challenges))
        self.unfinished.show_slot(latest_unfinished(folder), games)
        self.record.show_game(folder)
        self.follow()

    def follow(self) -> None:
        game, folder = self._game, self._game.folder
        rivals = folder.has_bots and len(game.seats) > 1
        self.picks.follow()
        self.play.glyph, self.play.spare = ("robot", _LEVEL_WIDTH) if rivals else ("play", 0)
        if not folder.has_bots:
            self.play.say("Open the table", "Every hand is face up")
        elif not rivals:
            self.play.say("Play", "A game for one")
        elif game.seat is None:
            self.play.say("Play the computer", "Your side is left to chance")
        elif game.sides:
            self.play.say("Play the computer", f"Your side: {game.seats[game.seat].name}")
        elif partners := len(game.partners(game.seat)):
            self.play.say("Play the computer", "With a computer partner" if partners == 1 else "On a team")
        else:
            others = len(game.seats) - 1
            self.play.say(
                "Play the computer", f"You against {others} others" if others > 1 else "One against one"
            )
        self.level.setAccessibleName(game.opponent.title())
        self.level.setVisible(rivals)
        self.friends.setVisible(game.takes_friends)
        for button in (self.play, self.level, self.friends, self.learn, self.challenges, self.rules):
            button.setEnabled(game.playable)
        self.summary = _summary(game, self.picks) if game.is_loaded else ""
        self.more.setAccessibleDescription(self.summary)
        self.problem.follow()
        self._order_tabs()
        self.arrange()

    def _order_tabs(self) -> None:
        """As they are read. Qt would go by when each was made."""
        ways_in = [self.play, self.level, self.friends, self.learn, self.challenges]
        options = self.options.fields if self.options else []
        rest = [self.rules, self.unfinished, self.record, self.problem.trust, self.problem.standard]
        for one, following in pairwise([*self.picks.buttons, *ways_in, self.more, *options, *rest]):
            self.setTabOrder(one, following)

    # What it does

    def _start(self) -> None:
        game = self._game
        if setup := game.setup():
            if game.folder.has_bots:
                players = game.against_the_computer()
                self.started.emit(setup, players, game.manners(players), ())
            else:
                self.started.emit(
                    setup, (HUMAN,) * len(game.seats), Manners(open_hands=True, casual=True), ()
                )

    def _offer_levels(self) -> None:
        menu = QMenu(self)
        for bot in BOTS:
            choose = partial(self._game.set, opponent=bot)
            add_choice(menu, _LEVELS.get(bot, bot.title()), bot == self._game.opponent, choose)
        pop_up(menu, self.level)

    @property
    def unfolded(self) -> bool:
        return self.options is not None and not self.options.isHidden()

    def toggle_options(self) -> None:
        self._game.load_once()
        unfolded = not self.unfolded
        if self.options is None:
            self.options = OptionsPanel(self._game, self)
            self.options.builder_wanted.connect(self.builder_wanted)
            self.options.stackUnder(self.problem)
            self._order_tabs()
        self.options.setVisible(unfolded)
        self.more.after = "chevron-up" if unfolded else "chevron-down"
        for covered in (self.title, self.picks):
            covered.setVisible(not unfolded)
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.unfolded:
            self.toggle_options()
            self.more.setFocus()
        else:
            event.ignore()

    # Where it all goes

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        w, h = size_in_units(self)
        tall = max(0, min(1, (h - _LEAST_HEIGHT) / (FULL_HEIGHT - _LEAST_HEIGHT)))
        self._arrange_links(w, h - 20 - 7 * tall)
        height = 52 + 12 * tall
        top = h - 40 - 12 * tall - height
        right = self._arrange_ways_in(w, top, height)
        portraits = (92 + 48 * tall) if self.picks.buttons else 0
        picks_top = top - 14 - 8 * tall - portraits - HEADING_HEIGHT * bool(portraits)
        picks_width = min(self.picks.natural_width(), w - 2 * MARGIN + 2 * HALO)
        put(self.picks, MARGIN - HALO, picks_top, picks_width, portraits + HEADING_HEIGHT + HALO)
        self.picks.arrange()
        title_top = 10 + 16 * tall + max(0, h - FULL_HEIGHT) / 2
        put(self.title, MARGIN, title_top, min(600, w - 2 * MARGIN - CARD_WIDTH), picks_top - title_top - 4)
        self._arrange_cards(w, h, max(right, MARGIN + picks_width), picks_top + HEADING_HEIGHT)
        self._arrange_panels(w, top - 14)
        self.update()

    def _arrange_cards(self, w: float, h: float, taken: float, portraits_top: float) -> None:
        """Beside the big buttons if there is room, or else in the corner above them."""
        self.record.setVisible(bool(self.record.gist.words))
        x, above = w - MARGIN - CARD_WIDTH, 0 if self.unfinished.isHidden() else CARD_HEIGHT + 10
        if x >= taken + _GAP:
            record_y = h - 16 - RECORD_HEIGHT
            y = (h - 6 if self.record.isHidden() else record_y) - CARD_HEIGHT - 10
        else:
            y, record_y = 12, 12 + above
            # The Record tab has it too.
            if record_y + RECORD_HEIGHT > portraits_top - 4:
                self.record.hide()
        self.unfinished.place(x, y, CARD_WIDTH, CARD_HEIGHT)
        self.record.set_zoom(zoom_of(self))
        self.record.move(scaled(round(x)), scaled(round(record_y)))

    def _arrange_links(self, w: float, middle: float) -> None:
        x = MARGIN - 8.0
        self.more.place(x, middle - 14, self.more.natural_width(), 28)
        x += self.more.natural_width() + 6
        room = min(width_of(self.summary, 13) + 2, 640, w - x - MARGIN - 110)
        self._summary_box = Box(x, middle - 9, room, 18)
        self.rules.place(x + room + 22, middle - 14, self.rules.natural_width(), 28)

    def _arrange_ways_in(self, w: float, top: float, height: float) -> float:
        """Returns how far right they reach."""
        buttons = self._ways_in
        room = w - 2 * MARGIN - _GAP * (len(buttons) - 1)
        widths = [max(button.natural_width(), 150) for button in buttons]
        if sum(widths) > room:
            widths = [button.natural_width(tight=True) for button in buttons]
            widths = [width * room / sum(widths) for width in widths]
        x = float(MARGIN)
        for button, width in zip(buttons, widths, strict=True):
            button.place(x, top, width, height)
            x += round(width) + _GAP
        self.level.place(MARGIN + widths[0] - _LEVEL_WIDTH, top + 6, _LEVEL_WIDTH - 6, height - 12)
        return x - _GAP

    def _arrange_panels(self, w: float, bottom: float) -> None:
        zoom = zoom_of(self)
        if self.options:
            width = min(_OPTIONS_WIDTH, w - 2 * MARGIN)
            height = min(bottom - 12, self.options.natural_height(round(width * zoom)) / zoom + 2)
            put(self.options, MARGIN, bottom - height, width, height)
        width = min(560, w - 2 * MARGIN - _OPTIONS_WIDTH - _GAP if w > 1100 else w / 2)
        height = min(bottom - 150, self.problem.natural_height(round(width * zoom)) / zoom)
        put(self.problem, w - MARGIN - width, 12, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self._summary_box
        shapes = (
            Text(
                self.summary, box.x, box.y, box.w, box.h, 13, lighter(MUTED, 0.2), align="left", shadow=True
            ),
            Box(box.x + box.w + 14, box.y, 1, box.h, fill="#ffffff50"),
        )
        with painter_in_units(self) as painter:
            paint(painter, shapes)
