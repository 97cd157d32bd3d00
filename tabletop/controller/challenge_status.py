"""What a screen says of a challenge."""

from typing import Any

from tabletop.controller.goals import Verdict, turn_of
from tabletop.controller.screen import ChallengeStatus
from tabletop.pieces.phrases import counted
from tabletop.storage import SavedGame


def challenge_status(game: SavedGame, state: Any, found: Verdict | None) -> ChallengeStatus | None:
    """`state` is the one on show, which may be behind the game."""
    if (attempt := game.challenge) is None:
        return None
    goal, word, time = attempt.goal, game.setup.rules.turn_word, ""
    if goal.turns and not found:
        left = max(1, goal.turns - turn_of(game.setup, attempt, state) + 1)
        time = f"Last {word}" if left == 1 else f"{counted(left, word)} left"
        time += ", counting every side's" * (left > 1 and len(game.players) > 1)
    return ChallengeStatus(
        attempt.title,
        attempt.brief,
        goal.say,
        time,
        attempt.hint,
        None if found is None else found.solved,
        "" if found is None else attempt.moral if found.solved else found.reason,
    )
