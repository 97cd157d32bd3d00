"""Playing on from a decision, in worlds that are redealt from what the deciding seat knows."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic, Self, TypeAlias

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, Key, Outcome, Question
from tabletop.engine.measures import Counts, Readings
from tabletop.engine.rules import Rules, S
from tabletop.engine.runner import QUESTION_LIMIT, Playout, Runner
from tabletop.engine.segment import Segment, intervened
from tabletop.engine.tape import INTERVENTION, TapeEntry

# Plays every seat in a fork, each from its own view. `Rules.heuristic` and `Rules.sample` are two.
Habit: TypeAlias = Callable[[Any, Decision, Random], Key]


class Forks(Generic[S]):
    """All that a searching bot is given. The true state goes in, and only redealt ones come out."""

    def __init__(
        self, rules: Rules[Any, S, Any], start: S, tape: Sequence[TapeEntry], decision: Decision, view: Any
    ) -> None:
        self.rules, self.decision, self.view = rules, decision, view
        self.__start, self.__tape = start, tape

    @classmethod
    def at(cls, rules: Rules[Any, S, Any], segment: Segment[S]) -> Self:
        decision = segment.decision
        assert decision is not None
        start, _ = intervened(rules, segment.start, segment.tape)
        tape = [entry for entry in segment.tape if entry.seat != INTERVENTION]
        return cls(rules, start.state, tape, decision, rules.view(segment.end.state, decision.seat))

    def play(
        self,
        world: int,
        habit: Habit,
        first: Key | None = None,
        turns: int | None = None,
        limit: int = QUESTION_LIMIT,
    ) -> Playout[S]:
        """Give the `first` answer, then play on for so many turns by `Rules.clock`, or else to the end.

        The number of the world decides the redeal and the dice, so answers can be compared in one world.
        """
        return self._play(
            _Fork(self.rules, self.__start.copy(), self.__tape, world, habit, first, turns, limit)
        )

    def watch(
        self, world: int, habit: Habit, first: Key, turns: int | None, limit: int
    ) -> tuple[Playout[S], Readings, bool]:
        """The same game as `play` gives, with the game's measures, and whether the move itself ended it."""
        fork = _WatchedFork(self.rules, self.__start.copy(), self.__tape, world, habit, first, turns, limit)
        fork.decision, fork.before, fork.soon = self.decision, None, None
        playout = self._play(fork)
        later = self.rules.measures(playout.state, self.decision)
        soon = later if fork.soon is None else fork.soon
        return playout, Readings(fork.before or {}, soon, later), fork.soon is None

    def glance(
        self, world: int, habit: Habit, first: Key, limit: int
    ) -> tuple[Outcome | None, Counts, Counts]:
        """Play only until the move is over. Gives any outcome, and the game's measures before and after."""
        fork = _BriefFork(self.rules, self.__start.copy(), self.__tape, world, habit, first, None, limit)
        fork.decision, fork.before, fork.soon = self.decision, None, None
        playout = fork.play()
        after = self.rules.measures(playout.state, self.decision) if fork.soon is None else fork.soon
        return playout.outcome, fork.before or {}, after

    def _play(self, fork: "_Fork[S]") -> Playout[S]:
        playout = fork.play()
        # The replayed part of the tape holds true secrets.
        return playout._replace(entries=playout.entries[len(self.__tape) :])


class _Fork(Runner[S]):
    """Replays the tape with true values, and redeals at the decision itself.

    A redeal at the checkpoint would contradict the answers given since.
    """

    __slots__ = ("_first", "_habit", "_last_turn", "_rng", "_turns", "_world")

    def __init__(
        self,
        rules: Rules[Any, S, Any],
        state: S,
        tape: Sequence[TapeEntry],
        world: int,
        habit: Habit,
        first: Key | None,
        turns: int | None,
        limit: int,
    ) -> None:
        super().__init__(rules, state, KeyedChance(world), limit, tape)
        self._world, self._habit, self._first, self._turns = world, habit, first, turns
        self._last_turn: int | None = None
        # None until the redeal.
        self._rng: Random | None = None

    def _decide(
        self,
        seat: int,
        question: Question,
        options: Sequence[Key],
        about: tuple[Key, ...],
        open_to: tuple[int, ...],
    ) -> Key:
        if self._rng is None:
            self._rng = Random(self._world)
            self._rules.imagine(self.state, seat, self._rng)
            self.may_be_redealt = False
            # How often a die has been rolled may be a secret.
            self.counts.clear()
            if self._turns is not None:
                self._last_turn = self._rules.clock(self.state) + self._turns
            if self._first is not None:
                return self._first
        return super()._decide(seat, question, options, about, open_to)

    def _choose(self, decision: Decision) -> Key:
        assert self._rng is not None
        return self._habit(self._rules.view(self.state, decision.seat), decision, self._rng)

    def _goes_on(self) -> bool:
        return self._last_turn is None or self._rules.clock(self.state) < self._last_turn


class _WatchedFork(_Fork[S]):
    """Counts the game's measures on the way, and never before the redeal."""

    __slots__ = ("before", "decision", "soon")
    decision: Decision
    before: Counts | None
    soon: Counts | None

    def _decide(
        self,
        seat: int,
        question: Question,
        options: Sequence[Key],
        about: tuple[Key, ...],
        open_to: tuple[int, ...],
    ) -> Key:
        answer = super()._decide(seat, question, options, about, open_to)
        if self.before is None:
            self.before = self._rules.measures(self.state, self.decision)
        return answer

    def _goes_on(self) -> bool:
        if self.before is not None and self.soon is None and self._rules.move_is_over(self.state):
            self.soon = self._rules.measures(self.state, self.decision)
        return super()._goes_on()


class _BriefFork(_WatchedFork[S]):
    __slots__ = ()

    def _goes_on(self) -> bool:
        return super()._goes_on() and self.soon is None
