"""A game played by bots, with every pause kept for the checks to examine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final

import attrs

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import Setup
from tabletop.catalog.watchdog import GAME_ERRORS, STALLS
from tabletop.conformance.faults import at, require
from tabletop.engine.decisions import Decision
from tabletop.engine.match import Match
from tabletop.engine.playout import QUESTION_LIMIT, consult, play_out
from tabletop.engine.rules import Rules
from tabletop.engine.segment import Moment, Segment
from tabletop.engine.tape import TapeEntry
from tabletop.lab.scouting import no_end

# How far a game that has no ending is played.
_ENDLESS_QUESTIONS: Final = 150


@attrs.frozen
class Stop:
    """Where a match rests: on a decision, or at its end."""

    # How many answers came before.
    number: int
    # What has happened since the stop before.
    moments: Sequence[Moment[Any]]
    segment: Segment[Any]
    # The segment's place in the match.
    index: int

    @property
    def state(self) -> Any:
        return self.segment.end.state

    @property
    def decision(self) -> Decision | None:
        return self.segment.decision

    def __str__(self) -> str:
        if self.decision is None:
            return "at the end"
        return f"at question {self.number + 1} ('{self.decision.question.name}', seat {self.decision.seat})"


@attrs.frozen
class Trial:
    setup: Setup
    bots: tuple[str, ...]
    match: Match[Any]
    stops: list[Stop]
    # Each stop's answer, but for the last.
    answers: list[TapeEntry]

    @property
    def rules(self) -> Rules[Any, Any, Any]:
        return self.setup.rules

    @property
    def seats(self) -> range:
        return range(self.match.seat_count)

    def rng(self) -> Random:
        return Random(self.match.seed)

    def decisions(self) -> Iterator[tuple[Stop, Decision]]:
        return ((stop, stop.decision) for stop in self.stops if stop.decision)

    def sample(self, each: int) -> Iterator[tuple[Stop, Decision]]:
        """Up to this many decisions for each question and seat, so that rare ones are never missed."""
        decisions = list(self.decisions())
        self.rng().shuffle(decisions)
        taken = Counter[tuple[str, int, bool]]()
        for stop, decision in decisions:
            kind = decision.question.name, decision.seat, decision.forced
            taken[kind] += 1
            if taken[kind] <= each:
                yield stop, decision

    def match_at(self, stop: Stop) -> Match[Any]:
        """A match of its own, as this one stood at the stop."""
        history = [*self.match.segments[: stop.index], stop.segment]
        return Match(self.rules, self.match.seat_count, self.match.seed, history)


def question_limit(rules: Rules[Any, Any, Any]) -> int:
    return QUESTION_LIMIT if rules.ends else _ENDLESS_QUESTIONS


def stop_of(match: Match[Any], number: int, moments: Sequence[Moment[Any]]) -> Stop:
    return Stop(number, moments, match.segments[-1], len(match.segments) - 1)


def _require_an_end(rules: Rules[Any, Any, Any], bots: Sequence[str], seed: int) -> None:
    """Without history, a game that has no end is found out ten times sooner."""
    try:
        endless = rules.ends and play_out(rules, seed, seat_bots(bots, rules, seed)).outcome is None
    except STALLS:
        raise
    except GAME_ERRORS:
        # The trial will meet it too, and can say where.
        return
    if endless:
        raise no_end(rules)


def play_trial(setup: Setup, bots: Sequence[str], seed: int) -> Trial:
    """The first check: play ends, without error."""
    rules = setup.rules
    with at("in play"):
        _require_an_end(rules, bots, seed)
    with at("in setting up"):
        match = Match(rules, len(bots), seed)
    trial = Trial(setup, tuple(bots), match, [stop_of(match, 0, match.moments())], [])
    players = seat_bots(bots, rules, seed)
    while (decision := match.decision) and len(trial.answers) < question_limit(rules):
        with at(trial.stops[-1]):
            seat = decision.seat
            if decision.forced:
                key = decision.options[0]
            else:
                key = consult(players[seat], rules, match.segments[-1])
            with at(f"answering {key!r}"):
                moments = match.answer(key)
        trial.answers.append(TapeEntry(seat, decision.question.name, key))
        trial.stops.append(stop_of(match, len(trial.answers), moments))
    require(match.outcome or not rules.ends, str(no_end(rules)))
    return trial
