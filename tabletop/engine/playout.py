"""Playing straight through, with no pauses and no history: for batches and for search."""

import contextlib
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeAlias

from tabletop.engine.chance import KeyedChance, QuickChance
from tabletop.engine.decisions import Decision, Key, Outcome
from tabletop.engine.game import Game
from tabletop.engine.rules import Rules, S
from tabletop.engine.segment import Segment
from tabletop.engine.tape import Entry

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
    tape: list[Entry]


class _LimitReached(BaseException):
    pass


class _Table(Generic[S]):
    """Puts each real decision to its seat's player."""

    def __init__(self, rules: Rules[Any, S, Any], players: Sequence[Player], limit: int) -> None:
        self._rules = rules
        self._players = players
        self._questions_left = limit
        self._decisions = 0

    def answer(self, state: S, decision: Decision) -> Key:
        if not self._questions_left:
            raise _LimitReached
        self._questions_left -= 1
        if len(decision.options) == 1:
            return decision.options[0]
        self._decisions += 1
        return self._players[decision.seat](self._rules.view(state, decision.seat), decision)

    def play(self, game: Game[S, Any]) -> Playout[S]:
        outcome = None
        with contextlib.suppress(_LimitReached):
            while outcome is None:
                self._rules.step(game)
                outcome = self._rules.outcome(game.state)
        return Playout(game.state, outcome, self._decisions, game.tape)


def play_out(
    rules: Rules[Any, S, Any], seed: int, players: Sequence[Player], limit: int = QUESTION_LIMIT
) -> Playout[S]:
    """Play a whole game. A `Match` with the same seed and answers takes the same course."""
    table = _Table(rules, players, limit)
    return table.play(Game(rules.new_state(), rules.content, KeyedChance(seed), policy=table.answer))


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
    table = _Table(rules, players, limit)
    redealt = False

    def redeal_then_answer(state: S, decision: Decision) -> Key:
        nonlocal redealt
        if not redealt:
            rules.imagine(state, decision.seat, rng)
            redealt = True
        return table.answer(state, decision)

    state = segment.start.state.copy()
    playout = table.play(
        Game(state, rules.content, QuickChance(rng), tape=segment.tape, policy=redeal_then_answer)
    )
    # The replayed part of the tape holds true secrets.
    return playout._replace(tape=playout.tape[len(segment.tape) :])
