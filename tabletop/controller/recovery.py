"""Reporting an error in a rule module or a bot, and finding a position to go on from."""

from typing import Any

import attrs

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED
from tabletop.controller.autopilot import Autopilot
from tabletop.controller.undo import Undo
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.match import Match
from tabletop.engine.tape import tape_of
from tabletop.errors import InputError
from tabletop.storage import SavedGame, write_report


def failing_answers(match: Match[Any], error: BaseException) -> tuple[Answered, ...]:
    """The answers that lead from the match's position to the error."""
    tape, tried = match.segments[-1].tape, tape_of(error)
    pending = tried[len(tape) :] if tried[: len(tape)] == tape else ()
    return tuple(Answered(*entry) for entry in pending if entry.seat >= 0)


def report(
    game: SavedGame, error: BaseException, failing: tuple[Answered, ...], *, by_computer: bool
) -> tuple[str, str]:
    """Write a report. Returns the words for what happened, and for where the report is."""
    title, doing = (
        game.setup.folder.title,
        "while the computer was moving" if by_computer else "during a move",
    )
    try:
        folder = write_report(attrs.evolve(game, failing=failing), error, doing)
        where = f"A report, with a save that reproduces the error, is in:\n{folder}"
    except InputError as problem:
        where = f"No report could be written. {problem}"
    if isinstance(error, EXPLAINED):
        return f"{title} was stopped {doing}. {describe_error(error)}", where
    # The error's own words may name a secret, so they stay in the report.
    return f"{title} ran into an error ({type(error).__name__}) {doing}.", where


class Recovery:
    def __init__(self, game: SavedGame, history: Undo, autopilot: Autopilot) -> None:
        self._game, self._history, self._autopilot = game, history, autopilot
        self._retreated_to = self._latest_choice()

    def recover(self, error: BaseException, *, by_computer: bool, in_the_past: bool) -> str:
        """Returns an account of what happened, and of what has been done about it."""
        decision, failing = self._game.match.decision, failing_answers(self._game.match, error)
        what, where = report(self._game, error, failing, by_computer=by_computer)
        if in_the_past:
            return f"{what}\n\nThe position is unharmed, and the table will skip ahead to it.\n\n{where}"
        untried = decision and self._autopilot.avoid(decision, [answer.key for answer in failing[:1]])
        if by_computer and untried:
            outcome = "The position is unharmed, and the computer will make a random move instead."
        elif decision and failing and not by_computer:
            outcome = "The game has stopped just before it. You can try another move, undo, or concede."
        elif decision and self.retreat():
            outcome = "The game has gone back to the last choice that a person made."
        else:
            outcome = "The position is unharmed, but the game may not be able to go on from it."
        return f"{what}\n\n{outcome}\n\n{where}"

    @property
    def can_retreat(self) -> bool:
        return self._latest_choice() > self._retreated_to and self._history.last_choice(None) is not None

    def retreat(self) -> bool:
        """Undo the latest choice, whatever the manners. Redo still works.

        It takes a new choice to earn another retreat, so an error that persists cannot eat the game away.
        """
        if not self.can_retreat:
            return False
        self._history.undo(self._history.last_choice(None), self._game.chairs)
        self._retreated_to = self._latest_choice()
        return True

    def _latest_choice(self) -> list[MatchPoint]:
        return [choice.point for choice in self._game.match.choices[-1:]]
