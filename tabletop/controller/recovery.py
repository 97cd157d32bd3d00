"""Errors in a rule module or a bot."""

import attrs

from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED, GAME_ERRORS
from tabletop.controller.screen import resting_screen
from tabletop.controller.session import Session
from tabletop.engine.changes import Answered
from tabletop.errors import InputError
from tabletop.storage import SavedGame, write_report


def recover(session: Session, error: BaseException) -> str:
    """Write a report, return to the last good position, and say what happened."""
    game, match = session.game, session.match
    tape, tried = match.segments[-1].tape, match.last_tried
    pending = tried[len(tape) :] if tried[: len(tape)] == tape else ()
    failing = tuple(Answered(*entry) for entry in pending if entry.seat >= 0)
    decision = match.decision
    by_computer = decision is not None and not session.seating.people_for(decision)
    doing = "while the computer was moving" if by_computer else "during a move"
    try:
        folder = write_report(attrs.evolve(game, failing=failing), error, doing)
        report = f"A report, with a save that reproduces the error, is in:\n{folder}"
    except InputError as problem:
        report = f"No report could be written. {problem}"

    session.start_afresh()
    untried = decision is not None and session.autopilot.avoid(
        decision, [answer.key for answer in failing[:1]]
    )
    if by_computer and untried:
        outcome = "The position is unharmed, and the computer will make a random move instead."
    elif decision and failing and not by_computer:
        outcome = "The game has stopped just before it. You can try another move, undo, or concede."
    elif decision and session.retreat():
        outcome = "The game has gone back to the last choice that a person made."
    else:
        outcome = "The position is unharmed, but the game may not be able to go on from it."
    if isinstance(error, EXPLAINED):
        what = f"{game.setup.folder.title} was stopped {doing}. {describe_error(error)}"
    else:
        # The error's own words may name a secret, so they stay in the report.
        what = f"{game.setup.folder.title} ran into an error ({type(error).__name__}) {doing}."
    return f"{what}\n\n{outcome}\n\n{report}"


def reproduce(game: SavedGame) -> BaseException | None:
    """Do again what led to a report's error, and return the error if it comes again."""
    try:
        for answer in game.failing or ():
            game.match.apply(answer)
        session = Session(game)
        for _ in range(200):
            if (frame := session.next_frame()) is None:
                break
            session.table(frame.state)
        session.lift_curtain()
        session.log()
        resting_screen(session)
    except GAME_ERRORS as error:
        return error
    return None
