"""Playing straight through, with no pauses and no history: for batches and for search."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeAlias

from tabletop.engine.chance import Chance, KeyedChance, QuickChance
from tabletop.engine.decisions import NO_REFUSALS, Decision, Key, Outcome, Question
from tabletop.engine.game import Game
from tabletop.engine.records import build
from tabletop.engine.rules import Rules, S
from tabletop.engine.segment import Segment
from tabletop.engine.tape import BareEntry, Entry

# A seat's player: it gets that seat's view and decision, and nothing else.
Player: TypeAlias = Callable[[Any, Decision], Key]

# Some rules let play go on for ever. A playout gives up after this many questions, forced ones included.
QUESTION_LIMIT: Final = 20_000


class Playout(NamedTuple, Generic[S]):
    state: S
    # None if the limit came first.
    outcome: Outcome | None
    # Only those with two or more options.
    decisions: int
    entries: list[BareEntry]

    @property
    def tape(self) -> list[Entry]:
        return [Entry(*entry) for entry in self.entries]


class _LimitReached(BaseException):
    pass


class _Table(Game[S, Any]):
    """A game that puts each real decision to its seat's player, and answers the forced ones itself."""

    __slots__ = ("_decisions", "_players", "_questions_left", "_redeal_with", "_rules")

    def __init__(
        self,
        rules: Rules[Any, S, Any],
        state: S,
        chance: Chance,
        players: Sequence[Player],
        limit: int,
        *,
        tape: Iterable[Entry] = (),
        redeal_with: Random | None = None,
    ) -> None:
        super().__init__(state, rules.content, chance, tape=tape)
        self._rules = rules
        self._players = players
        self._questions_left = limit
        self._decisions = 0
        # Set until the first question after the tape, forced or not, has had its redeal.
        self._redeal_with = redeal_with

    def _decide(
        self,
        seat: int,
        question: Question,
        options: Sequence[Key],
        about: tuple[Key, ...],
        open_to: tuple[int, ...],
    ) -> Key:
        if self._redeal_with is not None:
            self._rules.imagine(self.state, seat, self._redeal_with)
            self._redeal_with = None
        if not self._questions_left:
            raise _LimitReached
        self._questions_left -= 1
        if len(options) == 1:
            return options[0]
        self._decisions += 1
        decision = build(Decision, (seat, question, options, about, NO_REFUSALS, open_to))
        return self._players[seat](self._rules.view(self.state, seat), decision)

    def play(self) -> Playout[S]:
        outcome = None
        with contextlib.suppress(_LimitReached):
            while outcome is None:
                self._rules.step(self)
                outcome = self._rules.outcome(self.state)
        return Playout(self.state, outcome, self._decisions, self._tape)


def play_out(
    rules: Rules[Any, S, Any], seed: int, players: Sequence[Player], limit: int = QUESTION_LIMIT
) -> Playout[S]:
    """Play a whole game. A `Match` with the same seed and answers takes the same course."""
    return _Table(rules, rules.new_state(), KeyedChance(seed), players, limit).play()


def roll_out(
    rules: Rules[Any, S, Any],
    segment: Segment[S],
    rng: Random,
    players: Sequence[Player],
    limit: int = QUESTION_LIMIT,
) -> Playout[S]:
    """Play on from a pending decision, in a world redealt from what the deciding seat knows.

    The tape is replayed with true values and the redeal comes at the decision itself: a redeal at the
    checkpoint would contradict the answers given since.
    """
    state = segment.start.state.copy()
    playout = _Table(
        rules, state, QuickChance(rng), players, limit, tape=segment.tape, redeal_with=rng
    ).play()
    # The replayed part of the tape holds true secrets.
    return playout._replace(entries=playout.entries[len(segment.tape) :])
