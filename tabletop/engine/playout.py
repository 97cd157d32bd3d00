"""Whole games between players, for batches."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.forks import Forks
from tabletop.engine.rules import Rules, S
from tabletop.engine.runner import QUESTION_LIMIT, Playout, Runner
from tabletop.engine.secrecy import Event
from tabletop.engine.segment import Segment
from tabletop.engine.tape import BareEntry, TapeEntry

__all__ = ["QUESTION_LIMIT", "Player", "Searcher", "consult", "play_out"]


class Searcher(NamedTuple):
    """A player that looks ahead."""

    choose: Callable[[Forks[Any]], Key]


# A seat's player. A plain one gets that seat's view and decision, and nothing else.
Player: TypeAlias = Callable[[Any, Decision], Key] | Searcher


def consult(player: Player, rules: Rules[Any, S, Any], segment: Segment[S]) -> Key:
    """The player's answer to a paused segment."""
    forks = Forks.at(rules, segment)
    return player.choose(forks) if isinstance(player, Searcher) else player(forks.view, forks.decision)


class _Table(Runner[S]):
    __slots__ = ("_checkpoint", "_players", "_searching")

    def __init__(
        self,
        rules: Rules[Any, S, Any],
        state: S,
        seed: int,
        players: Sequence[Player],
        limit: int,
        watcher: Callable[[Event, S], None] | None,
        tape: list[BareEntry],
    ) -> None:
        super().__init__(rules, state, KeyedChance(seed), limit)
        self._tape = tape
        if watcher:
            self._listener = lambda event, _: watcher(event, state)
        self._players = players
        self._searching = any(isinstance(player, Searcher) for player in players)
        self.may_be_redealt = self._searching
        # The state before this segment, and the length of the tape then. It is kept only for a searcher.
        self._checkpoint = self.state, 0

    def _goes_on(self) -> bool:
        if self._searching:
            self._checkpoint = self.state.copy(), len(self._tape)
        return True

    def _choose(self, decision: Decision) -> Key:
        player, view = self._players[decision.seat], self._rules.view(self.state, decision.seat)
        if isinstance(player, Searcher):
            start, read = self._checkpoint
            tape = [TapeEntry(*entry) for entry in self._tape[read:]]
            return player.choose(Forks(self._rules, start, tape, decision, view))
        return player(view, decision)


def play_out(
    rules: Rules[Any, S, Any],
    seed: int,
    players: Sequence[Player],
    limit: int = QUESTION_LIMIT,
    start: S | None = None,
    watcher: Callable[[Event, S], None] | None = None,
    tape: list[BareEntry] | None = None,
) -> Playout[S]:
    """Play a whole game. A `Match` with the same seed and answers takes the same course.

    An empty list given as `tape` is filled in as play goes on, and so outlasts an error.
    """
    state = rules.new_state() if start is None else start
    return _Table(rules, state, seed, players, limit, watcher, [] if tape is None else tape).play()
