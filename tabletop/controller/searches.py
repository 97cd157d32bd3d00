"""Searching in other processes while play goes on: for the `hard` bot, hints and reviews."""

import contextlib
from typing import Any, Final

import attrs

from tabletop.bots.pool import SearchPool
from tabletop.bots.search import Findings, Query
from tabletop.catalog import Setup
from tabletop.controller.hints import usual_answer
from tabletop.engine.decisions import Key
from tabletop.engine.mistakes import Mistake
from tabletop.engine.segment import Segment

# Each further decision of a turn gets this share of the last one's time, down to the least share.
_FALLING_SHARE: Final = 0.6
_LEAST_SHARE: Final = 0.25


@attrs.define(eq=False)
class Search:
    segment: Segment[Any]
    query: Query
    seconds: float
    findings: Findings | None = None


class Searches:
    """A queue that moves on when it is polled. Its workers start when they are first wanted."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pool: SearchPool | None = None
        self._queue: list[Search] = []
        self._under_way: Search | None = None

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def warm_up(self) -> None:
        # With no processes to be had, every search finds nothing, and the usual answer stands.
        with contextlib.suppress(OSError):
            self.pool = self.pool or SearchPool(self.setup)

    def start(self, segment: Segment[Any], query: Query, seconds: float) -> Search:
        self._queue.append(Search(segment, query, seconds))
        return self._queue[-1]

    def poll(self) -> bool:
        """Say whether a search has just got its findings."""
        if not self._queue:
            return False
        search = self._queue[0]
        self.warm_up()
        findings: Findings | None = Findings(search.query.usual)
        if pool := self.pool:
            with contextlib.suppress(OSError):
                # The clock starts only once there is a worker to think.
                if search is not self._under_way and pool.ready:
                    pool.ask(search.segment, search.query, search.seconds)
                    self._under_way = search
                findings = pool.poll()
        if findings:
            self._queue.pop(0).findings = findings
        return findings is not None

    def cancel(self, search: Search | None) -> None:
        if search in self._queue:
            self._queue.remove(search)
            if self.pool and search is self._under_way:
                self.pool.cancel()

    def close(self) -> None:
        """A search that is cut short starts again at the next poll."""
        self._under_way = None
        if self.pool:
            self.pool.close()
            self.pool = None


class TimedBot:
    """The `hard` bot, searching against the clock."""

    def __init__(self, searches: Searches) -> None:
        self._searches, self._rules = searches, searches.setup.rules
        self._search: Search | None = None
        self._turn, self._share = -1, 1.0

    @property
    def searching(self) -> bool:
        return self._search is not None

    def begin(self, segment: Segment[Any], seconds: float) -> Search:
        under_way = self._search.segment if self._search else None
        # A shared seat's segment is cut down afresh each time, for each of its players.
        if not (
            self._search
            and under_way
            and under_way.end is segment.end
            and under_way.decision == segment.decision
        ):
            self.stop()
            query = Query(usual_answer(self._rules, segment))
            self._search = self._searches.start(segment, query, seconds * self._share_for(segment))
        return self._search

    def answer(self, segment: Segment[Any], seconds: float) -> Key | None:
        """None until the search is over."""
        findings = self.begin(segment, seconds).findings
        if findings is None:
            return None
        self._search = None
        if findings.stall:
            raise Mistake(findings.stall, place="")
        return findings.best

    def stop(self) -> None:
        self._searches.cancel(self._search)
        self._search = None

    def _share_for(self, segment: Segment[Any]) -> float:
        # A long pause at a response window would tell of a card to respond with.
        if segment.decision and segment.decision.question.window:
            return _LEAST_SHARE
        turn = self._rules.clock(segment.end.state)
        self._share = max(_LEAST_SHARE, self._share * _FALLING_SHARE) if turn == self._turn else 1
        self._turn = turn
        return self._share
