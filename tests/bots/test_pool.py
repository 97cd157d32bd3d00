"""Searches in worker processes: deadlines, cancelling, and workers that die, hang or are orphaned."""

import subprocess
import sys
import time

import pytest

from tabletop.bots.pool import SearchPool
from tabletop.controller.hints import hint_query
from tabletop.paths import RULES_DIR
from tests.sample_games import DUEL, edited_copy, played, setup_of

FOR_EVER = 10_000


def until(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


@pytest.fixture
def start():
    pools = []

    def start(folder=DUEL, count=1):
        setup = setup_of(folder)
        pools.append(SearchPool(setup, count))
        until(lambda: pools[-1].ready)
        segment = played(setup, 0).match.segments[-1]
        return pools[-1], segment, hint_query(setup.rules, segment)

    yield start
    for pool in pools:
        processes = [worker.process for worker in pool.workers]
        pool.close()
        assert not any(process.is_alive() for process in processes)


def slow(tmp_path, pause):
    """Duel, with a pause in each redeal."""
    old = "    def imagine(self, state, seat, rng):\n"
    return edited_copy(DUEL, tmp_path / "duel", old, f"{old}        __import__('time').sleep({pause})\n")


@pytest.mark.long
def test_a_cancelled_search_frees_its_worker_and_is_never_heard_of(start, tmp_path):
    pool, segment, query = start(slow(tmp_path, 0.2))
    pool.ask(segment, query._replace(usual=segment.decision.options[0]), FOR_EVER)
    assert pool.poll() is None
    pool.ask(segment, query._replace(usual=segment.decision.options[-1]), 1)
    findings = until(pool.poll)
    assert (findings.usual, findings.iterations > 0) == (segment.decision.options[-1], True)
    assert pool.poll() is None


@pytest.mark.long
def test_a_dead_worker_costs_one_search_and_is_replaced(start):
    pool, segment, query = start()
    pool.ask(segment, query, FOR_EVER)
    pool.workers[0].process.kill()
    pool.workers[0].process.join()
    findings = until(pool.poll)
    assert (findings.best, findings.iterations) == (query.usual, 0)
    until(lambda: pool.ready)
    pool.ask(segment, query, 0.05)
    assert until(pool.poll).iterations > 0


def test_a_worker_that_hangs_is_stopped(start, tmp_path, monkeypatch):
    pool, segment, query = start(slow(tmp_path, FOR_EVER))
    stuck = pool.workers[0].process
    monkeypatch.setattr("tabletop.bots.pool.GRACE_SECONDS", 0.1)
    pool.ask(segment, query, 0)
    assert (until(pool.poll).best, stuck.is_alive()) == (query.usual, False)


@pytest.mark.long
def test_no_worker_outlives_a_parent_that_is_killed(tmp_path):
    script = f"""
import os, time
from pathlib import Path
from tabletop.controller.hints import hint_query
from tabletop.bots.pool import SearchPool
from tests.sample_games import played, setup_of

setup = setup_of(Path({str(slow(tmp_path, FOR_EVER))!r}))
pool, segment = SearchPool(setup, 1), played(setup, 0).match.segments[-1]
while not pool.ready:
    time.sleep(0.01)
pool.ask(segment, hint_query(setup.rules, segment), 1)
pool.poll()
print("thinking", flush=True)
os._exit(0)
"""
    # The worker holds the output pipe too, so this returns only once it is gone.
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=RULES_DIR.parent, stdout=subprocess.PIPE, timeout=120
    )
    assert done.stdout.strip() == b"thinking"
