"""A limit on how much running of the rules a file can ask for."""

import copy
from typing import Any, Final

from tabletop.engine.game import Game
from tabletop.engine.rules import Rules
from tabletop.storage.plain import Damaged

# A step is charged the size of its state as text, for each tape entry read again and for some copies.
_BUDGET: Final = 200_000_000
_COPIES: Final = 8
_LEAST_SIZE: Final = 3000
_LARGEST_STATE: Final = 1_000_000


def metered(rules: Rules[Any, Any, Any]) -> Rules[Any, Any, Any]:
    """The same rules, except that they raise Damaged once they have run for far longer than a save needs."""
    spent = 0

    def step(game: Game[Any, Any]) -> None:
        nonlocal spent
        size = max(len(repr(game.state)), _LEAST_SIZE)
        spent += size * (_COPIES + game.unread)
        if spent > _BUDGET or size > _LARGEST_STATE:
            raise Damaged("its position is impossibly large, or never comes to a decision")
        rules.step(game)

    limited = copy.copy(rules)
    limited.step = step  # type: ignore[method-assign]
    return limited
