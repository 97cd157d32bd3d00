"""Running the rules straight through, with no pauses and no history."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, NamedTuple

from tabletop.engine.chance import Chance
from tabletop.engine.decisions import NO_REFUSALS, Decision, Key, Outcome, Question
from tabletop.engine.game import Game
from tabletop.engine.mistakes import Silence, sound
from tabletop.engine.records import build
from tabletop.engine.rules import Rules, S
from tabletop.engine.tape import BareEntry, TapeEntry

# Some rules let play go on for ever. A playout gives up after this many questions, forced ones included.
QUESTION_LIMIT: Final = 20_000


class Playout(NamedTuple, Generic[S]):
    state: S
    # None if it stopped before the end.
    outcome: Outcome | None
    # Only those with two or more options.
    decisions: int
    entries: list[BareEntry]

    @property
    def tape(self) -> list[TapeEntry]:
        return [TapeEntry(*entry) for entry in self.entries]


class _LimitReached(BaseException):
    pass


class Runner(Game[S, Any]):
    """A game that answers forced questions itself, and has `_choose` answer the rest."""

    __slots__ = ("_decisions", "_questions_left", "_rules")

    def __init__(
        self, rules: Rules[Any, S, Any], state: S, chance: Chance, limit: int, tape: Iterable[TapeEntry] = ()
    ) -> None:
        super().__init__(state, rules.content, chance, tape=tape)
        self._rules = rules
        self._questions_left = limit
        self._decisions = 0

    def _choose(self, decision: Decision) -> Key:
        raise NotImplementedError

    def _goes_on(self) -> bool:
        """Called before each segment."""
        return True

    def _decide(
        self,
        seat: int,
        question: Question,
        options: Sequence[Key],
        about: tuple[Key, ...],
        open_to: tuple[int, ...],
    ) -> Key:
        if not self._questions_left:
            raise _LimitReached
        self._questions_left -= 1
        if len(options) == 1:
            return options[0]
        self._decisions += 1
        return self._choose(build(Decision, (seat, question, options, about, NO_REFUSALS, open_to)))

    def play(self) -> Playout[S]:
        rules, outcome, silence = self._rules, None, None
        with contextlib.suppress(_LimitReached):
            while outcome is None and self._goes_on():
                left = self._questions_left
                rules.step(self)
                outcome = rules.outcome(self.state)
                if self._questions_left != left:
                    silence = None
                elif outcome is None:
                    silence = silence or Silence(rules)
                    silence.another_step()
        outcome = None if outcome is None else sound(rules, outcome)
        return Playout(self.state, outcome, self._decisions, self._tape)
