"""One game in progress, with all of its history."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Generic

from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import Answered, Change, Choice, Conceded, Point, Rewound
from tabletop.engine.decisions import Decision, IllegalAnswer, Key, Outcome, Refusal
from tabletop.engine.game import NOT_OFFERED
from tabletop.engine.rules import Rules, S
from tabletop.engine.segment import Checkpoint, Moment, Segment, refit, run_segment
from tabletop.engine.tape import MEDDLING, Entry, TapeMismatch

CONCEDED: Final = "conceded"
BEGINNING: Final = Point(0, 0)
GAME_OVER = Refusal("The game is over.")
UPSETS_THE_PAST = Refusal("That would alter the action in progress. Finish the action, or undo it, first.")


class Match(Generic[S]):
    """Always rests on a decision or an outcome. A change that fails leaves it as it was."""

    def __init__(
        self,
        rules: Rules[Any, S, Any],
        seat_count: int,
        seed: int,
        history: Iterable[Segment[S]] = (),
        choices: Iterable[Choice] = (),
    ) -> None:
        """Start a game, or take one up at the last segment of its history."""
        self.rules = rules
        self.seat_count = seat_count
        self.seed = seed
        self.conceded_by: int | None = None
        self.choices = list(choices)
        # Told of each change, once it has been made.
        self.watcher: Callable[[Change], None] | None = None
        # The tape that the rules were last given to run, which is what reproduces an error in them.
        self.last_tried: tuple[Entry, ...] = ()
        self._chance = KeyedChance(seed)
        self.segments = list(history) or [run_segment(rules, self._chance, Checkpoint(rules.new_state()))]
        self.segments += self._run_on(self.segments[-1])

    @property
    def state(self) -> S:
        return self.segments[-1].end.state

    @property
    def point(self) -> Point:
        return Point(len(self.segments) - 1, len(self.segments[-1].tape))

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

    def copy(self) -> "Match[S]":
        """A match that goes its own way from here, unwatched. Segments never change, so they are shared."""
        copy = Match(self.rules, self.seat_count, self.seed, self.segments, self.choices)
        copy.conceded_by = self.conceded_by
        return copy

    def answer(self, key: Key, seat: int | None = None, *, chosen: bool = False) -> list[Moment[S]]:
        """Answer the pending decision and return what followed. Only an open decision needs `seat`."""
        decision, before, point = self.decision, self.segments[-1], self.point
        if decision is None:
            raise IllegalAnswer(GAME_OVER)
        seat = decision.seat if seat is None else seat
        current = self.extend(before, key, seat)
        segments = [current, *self._run_on(current)]
        self.segments[-1:] = segments
        if chosen:
            self.choices.append(Choice(point, seat, not decision.forced))
        self._changed(Answered(seat, decision.question.name, key, chosen))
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
        self.last_tried = (*segment.tape, Entry(seat, decision.question.name, key))
        return run_segment(self.rules, self._chance, segment.start, self.last_tried)

    def with_meddling(self, verb: str, key: Key) -> Segment[S]:
        """What the last segment would become with an intervention. The match does not change."""
        before = self.segments[-1]
        try:
            return run_segment(
                self.rules, self._chance, before.start, (*before.tape, Entry(MEDDLING, verb, key))
            )
        except TapeMismatch:
            raise IllegalAnswer(UPSETS_THE_PAST) from None

    def meddle(self, verb: str, key: Key) -> None:
        """Make a playtester's intervention, which undo treats as a choice."""
        choice = Choice(self.point, self.decision.seat if self.decision else 0, True)
        current = self.with_meddling(verb, key)
        self.segments[-1:] = [current, *self._run_on(current)]
        self.choices.append(choice)
        self._changed(Answered(MEDDLING, verb, key, True))

    def concede(self, seat: int) -> None:
        if self.decision is None:
            raise IllegalAnswer(GAME_OVER)
        self.conceded_by = seat
        self._changed(Conceded(seat))

    def segment_at(self, point: Point) -> Segment[S]:
        """A segment as it stood at a point, or as near to it as today's rules can get."""
        segment = self.segments[point.segment]
        return refit(self.rules, self._chance, segment.start, segment.tape[: point.read])

    def rewind(self, point: Point) -> None:
        """Go back to the first decision at or after a point. The same dice are still to come."""
        current = self.segment_at(point)
        self.segments[point.segment :] = [current, *self._run_on(current)]
        self.conceded_by = None
        while self.choices and self.choices[-1].point >= min(point, self.point):
            self.choices.pop()
        self._changed(Rewound(point))

    def answers(self, since: Point = BEGINNING) -> dict[Point, Answered]:
        """The answers and interventions that lead from a point to the present, by where each was made."""
        chosen = {choice.point for choice in self.choices}
        return {
            point: Answered(*entry, point in chosen)
            for number in range(since.segment, len(self.segments))
            for read, entry in enumerate(self.segments[number].tape)
            if (entry.seat >= 0 or entry.seat == MEDDLING) and (point := Point(number, read)) >= since
        }

    def changes_since(self, point: Point) -> list[Change]:
        changes = list[Change](self.answers(point).values())
        return changes if self.conceded_by is None else [*changes, Conceded(self.conceded_by)]

    def apply(self, change: Change) -> None:
        """Make a recorded change again. Raises IllegalAnswer if it does not fit."""
        match change:
            case Answered(seat, verb, key) if seat == MEDDLING:
                self.meddle(verb, key)
            case Answered(seat, question, key, chosen):
                if self.decision and self.decision.question.name != question:
                    raise IllegalAnswer(Refusal("The rules are asking something else."))
                self.answer(key, seat, chosen=chosen)
            case Rewound(point) if BEGINNING <= point <= self.point and point.read >= 0:
                self.rewind(point)
            case Conceded(seat) if 0 <= seat < self.seat_count:
                self.concede(seat)
            case _:
                raise IllegalAnswer(Refusal("There is no such point or seat in this game."))

    def _changed(self, change: Change) -> None:
        if self.watcher:
            self.watcher(change)

    def _run_on(self, segment: Segment[S]) -> list[Segment[S]]:
        following = []
        while segment.decision is None and self.rules.outcome(segment.end.state) is None:
            segment = run_segment(self.rules, self._chance, segment.end)
            following.append(segment)
        return following
