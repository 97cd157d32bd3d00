"""Worker processes that search one decision together, against a deadline."""

import contextlib
import multiprocessing
import os
import pickle
import secrets
import time
import traceback
from multiprocessing.connection import Connection
from random import Random
from typing import Any, Final, NamedTuple

from tabletop.bots.search import Findings, Query, search
from tabletop.catalog import Setup
from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import EXPLAINED, GAME_ERRORS
from tabletop.catalog.workers import Recipe, follow, start_worker
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import PartDecision
from tabletop.engine.forks import Forks
from tabletop.engine.segment import Checkpoint, Segment, run_segment

# Each takes about 45 MB.
_MOST_WORKERS: Final = 8
# A worker that is this late is taken to be stuck. Starting one can take seconds on a slow disk.
GRACE_SECONDS = 10.0
# In place of a job's number, for a worker that has yet to load the game.
_STARTING: Final = 0
_SPAWN: Final = multiprocessing.get_context("spawn")


class _Job(NamedTuple):
    number: int
    # The state and tape, pickled apart since their classes exist only once the game is loaded. No seed.
    position: bytes
    query: Query
    # On `time.time`, which is the one clock that processes are sure to share.
    deadline: float


class _Worker:
    def __init__(self, recipe: Recipe, wanted: Any) -> None:
        self.pipe, theirs = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=_serve, args=(theirs, recipe, wanted), daemon=True)
        self.process.start()
        theirs.close()
        # The job that it has yet to answer, and when that is overdue. It is sent no other meanwhile.
        self.job: int | None = _STARTING
        self.overdue = time.time() + 3 * GRACE_SECONDS

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class SearchPool:
    """Nothing here waits: `ask`, then `poll` until there is an answer."""

    def __init__(self, setup: Setup, count: int = 0) -> None:
        self._recipe = Recipe.of(setup)
        # The number of the job that is wanted. A worker drops any other.
        self._wanted = _SPAWN.RawValue("q", _STARTING)
        self.workers = [
            _Worker(self._recipe, self._wanted) for _ in range(count or min(_cores(), _MOST_WORKERS))
        ]
        self._job: _Job | None = None
        self._unasked: list[_Worker] = []
        self._findings: Findings | None = None

    def ask(self, segment: Segment[Any], query: Query, seconds: float) -> None:
        self.cancel()
        decision = segment.decision
        assert decision is not None
        position = pickle.dumps((segment.start.state, segment.tape, decision.options, decision.parts))
        self._job = _Job(self._wanted.value, position, query, time.time() + seconds)
        self._unasked, self._findings = list(self.workers), None

    def cancel(self) -> None:
        self._wanted.value += 1
        self._job = None

    def poll(self) -> Findings | None:
        """The findings, once they are all in. If every worker failed, they favour the usual answer."""
        job = self._job
        if job is None:
            return None
        for place, worker in enumerate(self.workers):
            try:
                self._attend(worker, job)
            except (OSError, EOFError):
                worker.stop()
                self.workers[place] = _Worker(self._recipe, self._wanted)
                self._unasked = [other for other in self._unasked if other is not worker]
        busy = any(worker.job == job.number for worker in self.workers)
        if busy or (self._unasked and self._findings is None and time.time() < job.deadline):
            return None
        self._job = None
        return self._findings or Findings(job.query.usual)

    def _attend(self, worker: _Worker, job: _Job) -> None:
        if worker.job is not None and worker.pipe.poll():
            findings = worker.pipe.recv()
            if findings and worker.job == job.number:
                if self._findings:
                    findings.add(self._findings)
                self._findings = findings
            worker.job = None
        if worker.job is not None and time.time() > worker.overdue:
            raise TimeoutError
        if worker.job is None and worker in self._unasked:
            worker.pipe.send(job)
            worker.job, worker.overdue = job.number, job.deadline + GRACE_SECONDS
            self._unasked.remove(worker)

    @property
    def ready(self) -> bool:
        """Whether any worker has finished starting, or failed to."""
        return any(
            each.job != _STARTING or each.pipe.poll() or time.time() > each.overdue for each in self.workers
        )

    def close(self) -> None:
        self._job = None
        while self.workers:
            self.workers.pop().stop()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(pipe: Connection, recipe: Recipe, wanted: Any) -> None:
    start_worker()
    # The window comes first, so that the table stays smooth.
    if hasattr(os, "nice"):
        os.nice(10)
    rules = follow(recipe).rules
    with contextlib.suppress(OSError, EOFError):
        pipe.send(None)
        while True:
            job = pipe.recv()
            try:
                findings = _search(rules, job, wanted)
            except EXPLAINED as error:
                findings = Findings(job.query.usual, stall=describe_error(error))
            except GAME_ERRORS:
                traceback.print_exc()
                findings = None
            pipe.send(findings)


def _search(rules: Any, job: _Job, wanted: Any) -> Findings:
    state, tape, options, parts = pickle.loads(job.position)
    # The tape holds every roll up to the decision, so this chance is never used.
    forks = Forks.at(rules, run_segment(rules, KeyedChance(0), Checkpoint(state), tape))
    if parts:
        forks.decision = PartDecision.of(forks.decision, parts, options)
    rng = Random(secrets.randbits(64))
    return search(forks, job.query, rng, lambda _: wanted.value != job.number or time.time() >= job.deadline)
