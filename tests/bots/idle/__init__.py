"""Moves that achieve nothing. Each game's judge reads what the rules did, and uses no bot's code.

Bad luck does not count: a roll may miss, and a search may find nobody. A move counts if its player could
have known that nothing would come of it.
"""

import importlib
from itertools import takewhile
from typing import NamedTuple

from tabletop.bots.autoplay import seat_bots
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.match import Match
from tabletop.engine.playout import QUESTION_LIMIT, consult
from tabletop.engine.secrecy import Event
from tabletop.engine.segment import Segment


class Made(NamedTuple):
    """One answer, with what happened between it and the next question."""

    segment: Segment
    decision: Decision
    key: Key
    events: list[Event]
    # The segment that it was given in, as far as that then got, and those that followed.
    since: list[Segment]

    @property
    def before(self):
        return self.segment.end.state

    @property
    def after(self):
        return self.since[-1].end.state

    @property
    def verb(self):
        return self.key[0] if isinstance(self.key, tuple) else self.key


def moves_of(rules, players, seed):
    match, bots, moves = Match(rules, rules.seat_count, seed), seat_bots(players, rules, seed), []
    while (decision := match.decision) and len(moves) < QUESTION_LIMIT:
        segment, number = match.segments[-1], len(match.segments) - 1
        key = decision.options[0] if decision.forced else consult(bots[decision.seat], rules, segment)
        events = [moment.event for moment in match.answer(key)]
        moves.append(Made(segment, decision, key, events, match.segments[number:]))
    return moves


def whole_play(moves, place):
    """A move, and the answers to the questions that it led to."""
    return list(takewhile(lambda move: move.segment.start is moves[place].segment.start, moves[place:]))


def events_of(moves, place):
    """What happened from a move to the end of its segment."""
    segment = whole_play(moves, place)[-1].since[0]
    return [moment.event for moment in segment.moments[len(moves[place].segment.moments) :]]


def idle_among(game, rules, moves):
    """Each idle move, with its kind. A move that had no alternative is nobody's fault."""
    judge = importlib.import_module(f"{__name__}.{game}")
    kinds = ((move, judge.why_idle(rules, moves, place)) for place, move in enumerate(moves))
    return [(move, kind) for move, kind in kinds if kind and not move.decision.forced]
