"""Starting a challenge in the window, going on to the next, and keeping the progress."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.catalog import GameFolder
from tabletop.catalog.challenge_progress import note_solved, note_try, solved_challenges
from tabletop.catalog.challenges import list_challenges, read_challenge
from tabletop.controller.challenge import challenge_game
from tabletop.controller.referee import Referee
from tabletop.controller.screen import Screen
from tabletop.storage import SavedGame
from tabletop.ui.common import theme
from tabletop.ui.play.challenge_panels import ChallengeCard, ChallengeStrip
from tabletop.ui.play.game_page import GamePage


def begin_try(window: QWidget, folder: GameFolder, name: str, play: Callable[[SavedGame], object]) -> None:
    with theme.explaining(window, "The challenge cannot start"):
        # The folder of a game under way lists only the seats that are playing.
        whole = GameFolder.open(folder.path)
        game = challenge_game(whole, read_challenge(whole, name))
        note_try(folder.id, name)
        play(game)


def next_challenge(folder: GameFolder, name: str) -> str:
    """The first after this one that is unsolved, going round. If all are solved, the one that follows."""
    names = [each.id for each in list_challenges(folder) if not each.problem]
    place = names.index(name) if name in names else -1
    solved, later = solved_challenges(folder.id), names[place + 1 :]
    unsolved = (each for each in (*later, *names[: max(0, place)]) if each not in solved)
    return next(unsolved, later[0] if later else "")


class ChallengeHost(QObject):
    """Adds a challenge's strip and card to its page, and works their buttons."""

    # With the SavedGame to play instead.
    branched = Signal(object)

    def __init__(self, page: GamePage, referee: Referee) -> None:
        super().__init__(page)
        assert referee.game.challenge is not None
        self._referee, self._attempt, self._folder = referee, referee.game.challenge, referee.setup.folder
        self._next = next_challenge(self._folder, self._attempt.id)
        self._noted = False
        self.strip, self.card = ChallengeStrip(), ChallengeCard(has_next=bool(self._next))
        page.grid.addWidget(self.strip, page.grid.rowCount(), 0, 1, 2)
        page.grid.addWidget(self.card, 1, 0, 1, 2)
        page.other_controls.append(self.strip.brief)
        self.strip.brief.clicked.connect(self.card.bring_up)
        self.strip.again.clicked.connect(self._try_again)
        self.card.buttons["again"].clicked.connect(self._try_again)
        self.card.buttons["next"].clicked.connect(self._go_on)
        self.card.buttons["launcher"].clicked.connect(page.left)
        self.card.put_away.connect(page.view.setFocus)
        # Each of these would have the computer solve it, or change what there is to solve.
        for action in page.actions():
            if action.objectName() in ("lab", "editor"):
                action.setVisible(False)

    def follow(self, screen: Screen) -> None:
        if screen.challenge:
            self.keep_progress()
            self.strip.follow(screen.challenge)
            self.card.follow(screen.challenge)

    def keep_progress(self) -> None:
        if not self._noted and (verdict := self._referee.verdict) and verdict.solved:
            self._noted = True
            note_solved(self._folder.id, self._attempt.id)

    def _try_again(self) -> None:
        begin_try(self.card.window(), self._folder, self._attempt.id, self._leave_for)

    def _go_on(self) -> None:
        begin_try(self.card.window(), self._folder, self._next, self._leave_for)

    def _leave_for(self, game: SavedGame) -> None:
        # A try that is given up is not kept to be continued.
        self._referee.concede(self._attempt.seat)
        self.branched.emit(game)
