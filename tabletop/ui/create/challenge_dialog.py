"""Asks for the terms of a challenge that starts at the position on the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QLineEdit, QSpinBox, QWidget

from tabletop.authoring.own_challenges import save_challenge
from tabletop.bots import BOTS
from tabletop.catalog.challenges import LONGEST_TEXT, LONGEST_TITLE, MOST_TURNS, Bound, Goal, Terms
from tabletop.content import ContentError
from tabletop.errors import InputError
from tabletop.pieces.colors import CURRENT, MUTED
from tabletop.storage import SavedGame
from tabletop.ui.common import theme
from tabletop.ui.common.zoom import zoomed
from tabletop.ui.scene.voice import announce


class ChallengeDialog(QDialog):
    # With a few words for the player.
    saved = Signal(str)

    def __init__(self, game: SavedGame, parent: QWidget) -> None:
        """The game must be a copy, since the computer may play on behind the dialog."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Save as a challenge")
        self._game, seats, decision = game, game.setup.folder.seats, game.match.decision
        self._gauges = game.setup.rules.levers(game.match.state.copy()).gauges
        self.title = QLineEdit(maxLength=LONGEST_TITLE)
        self.brief, self.hint = (
            QLineEdit(maxLength=LONGEST_TEXT, placeholderText="Optional") for _ in range(2)
        )
        to_move = seats[decision.seat if decision else 0].id
        self.side = theme.chooser("Side", {seat.id: seat.name for seat in seats}, to_move)
        self.opponent = theme.chooser("Opponent", BOTS, "normal")
        self.difficulty = theme.chooser(
            "Difficulty", {"easy": "Easy", "medium": "Medium", "hard": "Hard"}, "medium"
        )
        aims = {"win": "Win", "survive": "Survive"} | ({"reach": "Reach a number"} if self._gauges else {})
        self.aim = theme.chooser("Goal", aims)
        self.counter = theme.chooser("Counter", {key: gauge.label for key, gauge in self._gauges.items()})
        self.bound = theme.chooser("Comparison", {"at_least": "at least", "at_most": "at most"})
        self.number = theme.named(QSpinBox(minimum=-9999, maximum=9999), "Number")
        self.turns = QSpinBox(maximum=MOST_TURNS, value=1)
        self.problem = theme.label(size=13, color=CURRENT)
        self.save = theme.button("Save", "flag-checkered", self._save, gold=True)
        self._assemble(len(seats) > 1)
        self.aim.currentIndexChanged.connect(self._follow_aim)
        self.side.currentIndexChanged.connect(lambda: self._follow_side(to_move))
        self._follow_aim()

    def _assemble(self, opposed: bool) -> None:
        self._form, self._target, buttons = theme.padded(QFormLayout(self)), QHBoxLayout(), QHBoxLayout()
        for widget, stretch in (self.counter, 3), (self.bound, 1), (self.number, 1):
            self._target.addWidget(widget, stretch)
        word = self._game.setup.rules.turn_word
        counting = f"Every side's {word}s count, from this one." if opposed else f"This {word} counts."
        rows = {
            "Title": self.title,
            "Brief": self.brief,
            "Side": self.side,
            "Opponent": self.opponent,
            "Goal": self.aim,
            "Counter": self._target,
            f"Limit in {word}s": self.turns,
            "": theme.label(counting, 12, MUTED),
            "Hint": self.hint,
            "Difficulty": self.difficulty,
        }
        for name, field in rows.items():
            self._form.addRow(name, field)  # type: ignore[call-overload]
        for row in self.side, self.opponent:
            self._form.setRowVisible(row, opposed)
        self._form.addRow(self.problem)
        buttons.addStretch()
        buttons.addWidget(theme.button("Cancel", on_click=self.reject))
        buttons.addWidget(self.save)
        self._form.addRow(buttons)
        self.save.setDefault(True)
        zoomed(self.setMinimumWidth, 560)

    def _follow_side(self, to_move: str) -> None:
        # One turn would run out before a side that is waiting had moved.
        if self.side.currentData() != to_move and self.turns.value() == 1:
            self.turns.setValue(2)

    def _follow_aim(self) -> None:
        self._form.setRowVisible(self._target, self.aim.currentData() == "reach")
        self.turns.setMinimum(int(self.aim.currentData() == "survive"))
        self.turns.setSpecialValueText("" if self.aim.currentData() == "survive" else "No limit")

    def _terms(self) -> Terms:
        if not (title := self.title.text().strip()):
            raise InputError("Give the challenge a title.")
        aim, number = self.aim.currentData(), self.number.value()
        bound = Bound(at_least=number) if self.bound.currentData() == "at_least" else Bound(at_most=number)
        goal = Goal(aim, self.turns.value(), {self.counter.currentData(): bound} if aim == "reach" else {})
        return Terms(
            title,
            self.side.currentData(),
            goal,
            self.brief.text().strip(),
            self.hint.text().strip(),
            difficulty=self.difficulty.currentData(),
            opponent=self.opponent.currentData(),
        )

    def _save(self) -> None:
        try:
            with theme.busy():
                save_challenge(self._game, self._terms())
        except InputError as error:
            # There is no file yet, so its name and lines would only puzzle.
            reasons = (
                [each.message for each in error.problems] if isinstance(error, ContentError) else [str(error)]
            )
            self.problem.setText(reasons[0])
            announce(self, reasons[0])
            return
        self.saved.emit(f"Saved. It is among the {self._game.setup.folder.title} challenges in the launcher.")
        self.accept()
