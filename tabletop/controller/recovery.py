"""Reporting an error in a rule module or a bot."""

from typing import Any

import attrs

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED
from tabletop.engine.changes import Answered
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
