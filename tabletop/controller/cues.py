"""Which sounds go with a screen."""

from collections.abc import Iterable
from typing import Any, Final

from tabletop.engine.interventions import INTERVENED
from tabletop.engine.segment import Moment
from tabletop.pieces import sounds
from tabletop.pieces.sounds import Sound
from tabletop.storage import SavedGame

# Of several events that are shown at once, only the last few are heard.
_MOST_AT_ONCE: Final = 2


def of_events(game: SavedGame, moments: Iterable[Moment[Any]], listener: int) -> tuple[Sound, ...]:
    """They are made from the listener's own view, and so can tell nothing else."""
    heard: list[Sound] = []
    for moment in reversed(list(moments)):
        event = moment.event.seen_by(listener)
        if event and event.kind != INTERVENED:
            sound = game.setup.look.sound(event, game.setup.rules.view(moment.state, listener))
            heard += [sound] if sound and sound not in heard else []
        if len(heard) == _MOST_AT_ONCE:
            break
    return tuple(reversed(heard))


def of_ending(game: SavedGame, people: Iterable[int]) -> Sound:
    """People at one device hear the winner's tune if any of them has won."""
    outcome, here = game.match.outcome, set(people)
    assert outcome is not None
    return sounds.WIN if set(outcome.winners) & here or (outcome.winners and not here) else sounds.LOSE
