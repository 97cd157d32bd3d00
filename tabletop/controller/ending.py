"""How a finished game is announced."""

from collections.abc import Sequence

from tabletop.controller.screen import Result
from tabletop.engine.match import CONCEDED
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.errors import InputError
from tabletop.storage import SavedGame


def verdict(game: SavedGame, people: Sequence[int]) -> tuple[str, str]:
    """Who won and how, as told to some people at one device."""
    match, seats, outcome = game.match, game.setup.folder.seats, game.match.outcome
    assert outcome is not None
    solo, winners = len(seats) == 1, " and ".join(seats[seat].name for seat in outcome.winners)
    if len(people) == 1 and (outcome.winners or solo):
        headline = "You win" if people[0] in outcome.winners else "You lose"
    else:
        headline = f"Victory for {winners}" if winners else "Defeat" if solo else "A draw"
    if outcome.ending == CONCEDED and match.conceded_by is not None:
        return headline, f"{seats[match.conceded_by].name} conceded."
    return headline, game.setup.look.ending(outcome)


def result(game: SavedGame, people: Sequence[int]) -> Result:
    return Result(*verdict(game, people), _figures(game))


def _figures(game: SavedGame) -> tuple[tuple[str, str], ...]:
    setup, match = game.setup, game.match
    try:
        events = [moment.event for _, _, moment in match.timeline()]
    except InputError:
        # A damaged chapter must not keep the result from being shown.
        return ()
    figures = setup.look.figures(setup.rules.view(match.state, OMNISCIENT), events)
    return tuple((name, value) for name, value in figures)
