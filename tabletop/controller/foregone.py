"""Answers that go without saying, because every option comes to the same."""

from typing import Any

from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import PUBLIC
from tabletop.storage import SavedGame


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


def foregone_answer(game: SavedGame, state: Any, decision: Decision) -> Key | None:
    if not may_be_spared(game, decision):
        return None
    key = game.setup.look.foregone_answer(discreet_view(game, state, decision), decision)
    return key if key in decision.options else None
