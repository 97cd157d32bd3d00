"""Answers that go without saying, because every option comes to the same."""

from typing import Any, Final

from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.secrecy import PUBLIC
from tabletop.storage import SavedGame

# How far back to look for a pass that a window might repeat.
_RECENT_SEGMENTS: Final = 8


def discreet_view(game: SavedGame, state: Any, decision: Decision) -> Any:
    """What a look may go by in sparing a person a question. Another person sees whether it is asked."""
    watched = game.setup.have_secrets(game.people) and not (
        game.manners.open_hands or decision.question.private
    )
    return game.setup.rules.view(state, PUBLIC if watched else decision.seat)


def may_be_spared(game: SavedGame, decision: Decision) -> bool:
    """Skipping a private question would tell other people something of its options."""
    telling = decision.question.private and game.setup.have_secrets(game.people)
    if decision.parts or decision.seat in game.parts:
        return False
    return not (telling or game.manners.every_stop or decision.question.window or decision.open_to)


def just_passed(game: SavedGame, window: Decision) -> bool:
    """Whether a seat's last answer was to pass this same window, and the look finds nothing new in it."""
    match = game.match
    since = MatchPoint(max(match.archive.start.segment, match.point.segment - _RECENT_SEGMENTS), 0)
    own = [each for each in match.answers(since).items() if each[1].seat == window.seat]
    if not own:
        return False
    point, answer = own[-1]
    if (answer.question, answer.key) != (window.question.name, PASS):
        return False
    passed = discreet_view(game, match.segment_at(point).end.state, window)
    return game.setup.look.is_repeat(passed, discreet_view(game, match.state, window), window)


def foregone_answer(game: SavedGame, state: Any, decision: Decision) -> Key | None:
    if not may_be_spared(game, decision):
        return None
    key = game.setup.look.foregone_answer(discreet_view(game, state, decision), decision)
    return key if key in decision.options else None
