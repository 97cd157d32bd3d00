"""How a finished game is announced."""

from collections.abc import Sequence
from typing import Any, Final

import attrs

from tabletop.controller.naming import with_side
from tabletop.controller.screen import Result
from tabletop.controller.speech import sentence
from tabletop.engine.interventions import INTERVENED
from tabletop.engine.match import CONCEDED, Match
from tabletop.engine.rules import Rules
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.segment import Moment
from tabletop.errors import InputError
from tabletop.pieces.drama import Epilogue, History, TurningPoint
from tabletop.pieces.look import AnyLook
from tabletop.pieces.phrases import listed
from tabletop.storage import SavedGame

_MOST_TURNING_POINTS: Final = 4
_SEARCHED_EVENTS: Final = 300


def verdict(game: SavedGame, people: Sequence[int]) -> tuple[str, str]:
    """Who won and how, as told to some people at one device."""
    match, outcome = game.match, game.match.outcome
    assert outcome is not None
    solo, winners = match.seat_count == 1, listed((with_side(game, seat) for seat in outcome.winners), "")
    if people and {*people} <= {*match.rules.seats_in_team(people[0])} and (outcome.winners or solo):
        headline = "You win" if people[0] in outcome.winners else "You lose"
    else:
        headline = f"Victory for {winners}" if winners else "Defeat" if solo else "A draw"
    if outcome.ending == CONCEDED and match.conceded_by is not None:
        own = list(people) == [match.conceded_by]
        who = "You" if own else with_side(game, match.conceded_by, opening=True)
        return headline, f"{who} conceded."
    return headline, game.look.ending(outcome)


def result(game: SavedGame, people: Sequence[int]) -> Result:
    (said, how), look = verdict(game, people), game.look
    try:
        timeline = [(place, moment) for place, _, moment in game.match.timeline()]
    except InputError:
        # A damaged chapter must not keep the result from being shown.
        return Result(said, (), Epilogue(said, how))
    history = history_of(game.setup.rules, game.match, [moment for _, moment in timeline])
    told = look.epilogue(history)
    points = [point for point in told.turning_points if 0 <= point.event < len(timeline)]
    placed = (
        attrs.evolve(point, event=timeline[point.event][0])
        for point in points[-_MOST_TURNING_POINTS:] or _told_last(look, history)
    )
    story = how if history.outcome.ending == CONCEDED else told.story or how
    figures = tuple((name, value) for name, value in look.figures(history.view, history.events))
    epilogue = attrs.evolve(told, headline=told.headline or said, story=story, turning_points=tuple(placed))
    return Result(said, figures, epilogue)


def history_of(
    rules: Rules[Any, Any, Any], match: Match[Any], moments: Sequence[Moment[Any]]
) -> History[Any]:
    assert match.outcome is not None
    return History(
        match.outcome,
        [moment.event for moment in moments],
        rules.view(match.state, OMNISCIENT),
        lambda event: rules.view(moments[event].state, OMNISCIENT),
    )


def _told_last(look: AnyLook, history: History[Any]) -> list[TurningPoint]:
    """For a game that names no turning points: its last big moments, or else its last move."""
    big: list[TurningPoint] = []
    moves: list[TurningPoint] = []
    for place in range(len(history.events))[: -_SEARCHED_EVENTS - 1 : -1]:
        event, view = history.events[place], history.view_after(place)
        if event.kind == INTERVENED or not (told := look.narrate(event, view)):
            continue
        moment = look.big_moment(event, view)
        if moment and not moment.is_banner:
            actor = moment.left or moment.right
            text = moment.outcome or moment.text
            big.insert(0, TurningPoint(place, moment.title, text, drawing=actor.drawing if actor else None))
        elif told.title and not (moves or told.heading):
            moves.append(TurningPoint(place, "The last move", sentence(told)))
    return big[-_MOST_TURNING_POINTS:] or moves
