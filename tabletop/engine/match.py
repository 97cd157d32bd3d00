"""One game in progress, with its history."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from operator import attrgetter
from typing import Any, Final, Generic

from tabletop.engine.archive import Archive
from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import Answered, Change, Choice, Conceded, Jumped, MatchPoint, Rewound
from tabletop.engine.decisions import Decision, IllegalAnswer, Key, Outcome, Refusal
from tabletop.engine.game import NOT_OFFERED
from tabletop.engine.mistakes import Silence, outcome_of
from tabletop.engine.rules import Rules, S
from tabletop.engine.segment import Checkpoint, Moment, Segment, refit, run_segment, todays_key
from tabletop.engine.tape import INTERVENTION, TapeEntry, TapeMismatch, is_answer, note_tape

CONCEDED: Final = "conceded"
BEGINNING: Final = MatchPoint(0, 0)
GAME_OVER = Refusal("The game is over.")
DROPPED = Refusal("That part of the history has been dropped, to keep the game small enough to save.")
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
        archive: Archive | None = None,
    ) -> None:
        """Start a game, or take one up at the last segment of its history."""
        self.rules = rules
        self.seat_count = seat_count
        self.seed = seed
        self.conceded_by: int | None = None
        self.choices = list(choices)
        # Told of each change, once it has been made.
        self.watcher: Callable[[Change | Jumped], None] | None = None
        self._chance = KeyedChance(seed)
        self.archive = archive or Archive()
        # Those since the archive's end, which in a game of ordinary length is all of them.
        self.segments = list(history) or [run_segment(rules, self._chance, Checkpoint(rules.new_state()))]
        self.segments += self._run_on(self.segments[-1])

    @property
    def state(self) -> S:
        return self.segments[-1].end.state

    @property
    def point(self) -> MatchPoint:
        return MatchPoint(self.archive.end.segment + len(self.segments) - 1, len(self.segments[-1].tape))

    @property
    def decision(self) -> Decision | None:
        return self.segments[-1].decision if self.conceded_by is None else None

    @property
    def outcome(self) -> Outcome | None:
        if self.conceded_by is not None:
            losers = self.rules.seats_in_team(self.conceded_by)
            return Outcome(tuple(seat for seat in range(self.seat_count) if seat not in losers), CONCEDED)
        return None if self.decision else outcome_of(self.rules, self.state)

    def history(self, since: int = 0) -> Iterator[tuple[int, Segment[S]]]:
        """The segments that are kept, from a number on, each with its number."""
        for chapter in self.archive.since_segment(since):
            skipped = max(0, since - chapter.start.segment)
            yield from enumerate(chapter.segments[skipped:], chapter.start.segment + skipped)
        skipped = max(0, since - self.archive.end.segment)
        yield from enumerate(self.segments[skipped:], self.archive.end.segment + skipped)

    def timeline(self, since: int = 0) -> Iterator[tuple[int, int, Moment[S]]]:
        """The moments that are kept, from a place on, each after its place and its segment's number."""
        chapters = self.archive.since_place(since)
        first, place = chapters[0].start if chapters else self.archive.end
        if not chapters:
            # The log asks for the last few after every move, so whole segments are skipped at little cost.
            places = list(accumulate(map(len, map(attrgetter("moments"), self.segments)), initial=place))
            skipped = bisect_right(places, since) - 1 if since > place else 0
            first, place = first + skipped, places[skipped]
        for number, segment in self.history(first):
            for moment in segment.moments:
                if place >= since:
                    yield place, number, moment
                place += 1

    def moments(self) -> list[Moment[S]]:
        """Those since the archive's end."""
        return [moment for segment in self.segments for moment in segment.moments]

    def shelve(self, archive: Archive) -> None:
        """Let go of the segments that a later archive holds, and of the choices that it has dropped."""
        del self.segments[: archive.end.segment - self.archive.end.segment]
        del self.choices[
            : bisect_left(self.choices, MatchPoint(archive.start.segment, 0), key=lambda c: c.point)
        ]
        self.archive = archive

    def choices_since(self, point: MatchPoint) -> list[Choice]:
        return self.choices[bisect_left(self.choices, point, key=lambda choice: choice.point) :]

    def copy(self) -> "Match[S]":
        """A match that goes its own way from here, unwatched. Segments never change, so they are shared."""
        copy = Match(self.rules, self.seat_count, self.seed, self.segments, self.choices, self.archive)
        copy.conceded_by = self.conceded_by
        return copy

    def become(self, other: "Match[S]") -> None:
        """Take on the history of a copy that has gone its own way."""
        self.archive, self.segments, self.choices = other.archive, other.segments[:], other.choices[:]
        self.conceded_by = other.conceded_by
        self._changed(Jumped())

    def answer(self, key: Key, seat: int | None = None, *, chosen: bool = False) -> list[Moment[S]]:
        """Answer the pending decision and return what followed. Only an open decision needs `seat`."""
        decision, before, point = self.decision, self.segments[-1], self.point
        if decision is None:
            raise IllegalAnswer(GAME_OVER)
        seat = decision.seat if seat is None else seat
        current = self.extend(before, key, seat)
        try:
            segments = [current, *self._run_on(current)]
        except BaseException as error:
            note_tape(error, current.tape[: len(before.tape) + 1])
            raise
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
        tape = (*segment.tape, TapeEntry(seat, decision.question.name, key))
        try:
            return run_segment(self.rules, self._chance, segment.start, tape)
        except BaseException as error:
            note_tape(error, tape)
            raise

    def with_intervention(self, verb: str, key: Key) -> Segment[S]:
        """What the last segment would become with an intervention. The match does not change."""
        before = self.segments[-1]
        try:
            return run_segment(
                self.rules, self._chance, before.start, (*before.tape, TapeEntry(INTERVENTION, verb, key))
            )
        except TapeMismatch:
            raise IllegalAnswer(UPSETS_THE_PAST) from None

    def intervene(self, verb: str, key: Key) -> None:
        """Make a playtester's intervention, which undo treats as a choice."""
        choice = Choice(self.point, self.decision.seat if self.decision else 0, True)
        current = self.with_intervention(verb, key)
        self.segments[-1:] = [current, *self._run_on(current)]
        self.choices.append(choice)
        self._changed(Answered(INTERVENTION, verb, key, True))

    def concede(self, seat: int) -> None:
        if self.decision is None:
            raise IllegalAnswer(GAME_OVER)
        self.conceded_by = seat
        self._changed(Conceded(seat))

    def segment_at(self, point: MatchPoint) -> Segment[S]:
        """A segment as it stood at a point, or as near to it as today's rules can get."""
        if point.segment < self.archive.start.segment:
            raise IllegalAnswer(DROPPED)
        _, segment = next(self.history(point.segment))
        return refit(self.rules, self._chance, segment.start, segment.tape[: point.read])

    def rewind(self, point: MatchPoint) -> None:
        """Go back to the first decision at or after a point. The same dice are still to come."""
        current = self.segment_at(point)
        following = self._run_on(current)
        if chapters := self.archive.since_segment(point.segment):
            self.segments, self.archive = list(chapters[0].segments), self.archive.before(chapters[0])
        self.segments[point.segment - self.archive.end.segment :] = [current, *following]
        self.conceded_by = None
        while self.choices and self.choices[-1].point >= min(point, self.point):
            self.choices.pop()
        self._changed(Rewound(point))

    def answers(self, since: MatchPoint = BEGINNING) -> dict[MatchPoint, Answered]:
        """The answers and interventions that lead from a point to the present, by where each was made."""
        chosen = {choice.point for choice in self.choices_since(since)}
        made = [each for chapter in self.archive.since_segment(since.segment) for each in chapter.answers]
        made += [
            (MatchPoint(number, read), entry)
            for number, segment in self.history(max(since.segment, self.archive.end.segment))
            for read, entry in enumerate(segment.tape)
            if is_answer(entry.seat)
        ]
        return {point: Answered(*entry, point in chosen) for point, entry in made if point >= since}

    def changes_since(self, point: MatchPoint) -> list[Change]:
        changes = list[Change](self.answers(point).values())
        return changes if self.conceded_by is None else [*changes, Conceded(self.conceded_by)]

    def apply(self, change: Change) -> None:
        """Make a recorded change again. Raises IllegalAnswer if it does not fit."""
        match change:
            case Answered(seat, verb, key) if seat == INTERVENTION:
                self.intervene(verb, key)
            case Answered(seat, question, key, chosen):
                if self.decision and self.decision.question.name != question:
                    raise IllegalAnswer(Refusal("The rules are asking something else."))
                key = todays_key(self.rules, self.decision, key) if self.decision else key
                self.answer(key, seat, chosen=chosen)
            case Rewound(point) if BEGINNING <= point <= self.point and point.read >= 0:
                self.rewind(point)
            case Conceded(seat) if 0 <= seat < self.seat_count:
                self.concede(seat)
            case _:
                raise IllegalAnswer(Refusal("There is no such point or seat in this game."))

    def _changed(self, change: Change | Jumped) -> None:
        if self.watcher:
            self.watcher(change)

    def _run_on(self, segment: Segment[S]) -> list[Segment[S]]:
        following, silence = [], Silence(self.rules)
        while segment.decision is None and outcome_of(self.rules, segment.end.state) is None:
            silence.another_step()
            segment = run_segment(self.rules, self._chance, segment.end)
            following.append(segment)
        return following
