"""One game in progress, with all of its history."""

from collections.abc import Iterable
from typing import Any, Final, Generic

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, IllegalAnswer, Key, Outcome, Refusal
from tabletop.engine.game import NOT_OFFERED
from tabletop.engine.rules import Rules, S
from tabletop.engine.segment import Checkpoint, Moment, Segment, run_segment
from tabletop.engine.tape import Entry

CONCEDED: Final = "conceded"
GAME_OVER = Refusal("The game is over.")


class Match(Generic[S]):
    """Always rests on a decision or an outcome. A failed answer leaves it as it was."""

    def __init__(
        self, rules: Rules[Any, S, Any], seat_count: int, seed: int, history: Iterable[Segment[S]] = ()
    ) -> None:
        """Start a game, or take one up at the last segment of its history."""
        self.rules = rules
        self.seat_count = seat_count
        self.seed = seed
        self.conceded_by: int | None = None
        self._chance = KeyedChance(seed)
        self.segments = list(history) or [run_segment(rules, self._chance, Checkpoint(rules.new_state()))]
        self.segments += self._run_on(self.segments[-1])

    @property
    def state(self) -> S:
        return self.segments[-1].end.state

    @property
    def decision(self) -> Decision | None:
        return self.segments[-1].decision if self.conceded_by is None else None

    @property
    def outcome(self) -> Outcome | None:
        if self.conceded_by is not None:
            return Outcome(tuple(s for s in range(self.seat_count) if s != self.conceded_by), CONCEDED)
        return None if self.decision else self.rules.outcome(self.state)

    def moments(self) -> list[Moment[S]]:
        return [moment for segment in self.segments for moment in segment.moments]

    def answer(self, key: Key, seat: int | None = None) -> list[Moment[S]]:
        """Answer the pending decision and return what followed. Only an open decision needs `seat`."""
        if self.decision is None:
            raise IllegalAnswer(GAME_OVER)
        before = self.segments[-1]
        current = self.extend(before, key, seat)
        segments = [current, *self._run_on(current)]
        self.segments[-1:] = segments
        return [moment for segment in segments for moment in segment.moments][len(before.moments) :]

    def extend(self, segment: Segment[S], key: Key, seat: int | None = None) -> Segment[S]:
        """What a paused segment would become with one more answer. The match does not change."""
        decision = segment.decision
        if decision is None:
            raise IllegalAnswer(NOT_OFFERED)
        seat = decision.seat if seat is None else seat
        if seat not in (decision.open_to or (decision.seat,)):
            raise IllegalAnswer(Refusal("It is another seat's decision."))
        if not decision.open_to and key not in decision.options:
            raise IllegalAnswer(decision.refusals.get(key, NOT_OFFERED))
        tape = (*segment.tape, Entry(seat, decision.question.name, key))
        return run_segment(self.rules, self._chance, segment.start, tape)

    def concede(self, seat: int) -> None:
        if self.decision is None:
            raise IllegalAnswer(GAME_OVER)
        self.conceded_by = seat

    def _run_on(self, segment: Segment[S]) -> list[Segment[S]]:
        following = []
        while segment.decision is None and self.rules.outcome(segment.end.state) is None:
            segment = run_segment(self.rules, self._chance, segment.end)
            following.append(segment)
        return following
