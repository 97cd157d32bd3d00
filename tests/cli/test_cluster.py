"""Runs on a real Dask cluster, on loopback, that is stopped under them."""

import json
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from tabletop.cli import studying
from tabletop.lab.batch import CutShort
from tabletop.lab.cluster import _Cluster
from tabletop.lab.studies import Study

_SCHEDULER = """
import asyncio, distributed

async def serve():
    async with distributed.Scheduler(host="127.0.0.1", port=0, dashboard_address="127.0.0.1:0") as scheduler:
        print(scheduler.address, flush=True)
        await scheduler.finished()

asyncio.run(serve())
"""
_WORKER = """
import asyncio, distributed, sys

async def serve():
    loopback = dict(host="127.0.0.1", dashboard_address="127.0.0.1:0")
    async with distributed.Worker(sys.argv[1], nthreads=1, **loopback) as worker:
        print("ready", flush=True)
        await worker.finished()

asyncio.run(serve())
"""
ENDLESS = ("--games", 1_000_000, "--bots", "random,random")


class Cluster:
    def __init__(self):
        self.processes = []
        self.address = self._start(_SCHEDULER)

    def add_worker(self):
        self._start(_WORKER, self.address)

    def _start(self, code, *args):
        command, root = [sys.executable, "-c", code, *args], Path(__file__).parents[2]
        process = subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True)
        self.processes.append(process)
        return process.stdout.readline().strip()


@pytest.fixture
def cluster():
    cluster = Cluster()
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.communicate()


@pytest.fixture
def in_mid_run(monkeypatch):
    """Does something as the 30th seed is counted."""

    def arrange(mishap):
        add = Study.add

        def add_and_count(study, records):
            add(study, records)
            if study.done == 30:
                monkeypatch.setattr(Study, "add", add)
                mishap()

        monkeypatch.setattr(Study, "add", add_and_count)

    return arrange


@pytest.mark.long
def test_simulate_reports_the_games_finished_before_the_scheduler_died(tabletop, cluster, in_mid_run):
    cluster.add_worker()
    in_mid_run(cluster.processes[0].kill)
    result = tabletop("simulate", "ferox", *ENDLESS, "--scheduler", cluster.address, "--json")
    data = json.loads(result.out)
    assert result.status == 1
    assert f"{cluster.address} stopped" in result.err
    assert 30 <= data["games"] == data["cut_short"]["done"] < data["cut_short"]["wanted"]
    assert (data["errors"], sum(data["wins"].values()) + data["draws"]) == (0, data["games"])


@pytest.mark.long
def test_a_closed_connection_is_not_taken_for_a_slow_answer():
    from distributed.comm import CommClosedError

    client = Mock(status="running", nthreads=Mock(side_effect=CommClosedError))
    with pytest.raises(CutShort, match="stopped, or the connection"):
        _Cluster(client, "tcp://127.0.0.1:1", 30, print).threads()


@pytest.mark.long
def test_a_sweep_keeps_its_report_when_the_last_worker_goes(tabletop, cluster, in_mid_run):
    cluster.add_worker()
    in_mid_run(cluster.processes[1].kill)
    flags = ("--set", "numbers.hand_limit=4,5", "--report", "out.html", "--wait", 2)
    result = tabletop("sweep", "ferox", *ENDLESS, "--scheduler", cluster.address, *flags)
    assert result.status == 1
    for text in (
        result.out,
        result.err,
        *(Path(f"out.{kind}").read_text("utf-8") for kind in ("html", "csv")),
    ):
        assert "has had no workers for 2 seconds" in text
    data = json.loads(Path("out.json").read_text())
    assert [setting["games"] for setting in data["settings"]] == [data["cut_short"]["done"]] * 2


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by a signal")
def test_a_scheduler_that_falls_silent_is_given_up(tabletop, cluster, in_mid_run):
    cluster.add_worker()
    in_mid_run(lambda: cluster.processes[0].send_signal(signal.SIGSTOP))
    result = tabletop("simulate", "ferox", *ENDLESS, "--scheduler", cluster.address, "--wait", 2)
    assert result.status == 1
    assert "has not answered for 2 seconds. The run was cut short after" in result.out


@pytest.mark.long
def test_a_cluster_with_no_workers_says_so(tabletop, cluster):
    result = tabletop("simulate", "ferox", "--scheduler", cluster.address, "--wait", 1)
    assert (result.status, result.out) == (1, "")
    assert "has no workers. Waiting up to 1 second for one." in result.err
    assert "No game was finished." in result.err


@pytest.mark.long
def test_a_worker_that_comes_late_plays_the_whole_run(tabletop, cluster, monkeypatch):
    monkeypatch.setattr(studying, "warn", lambda _: cluster.add_worker())
    run = ("simulate", "ferox", "--games", 8, "--json")
    data = tabletop(*run, "--scheduler", cluster.address).json
    assert "cut_short" not in data
    assert data["digest"] == tabletop(*run).json["digest"]


@pytest.mark.long
def test_ctrl_c_marks_a_comparison_as_cut_short(tabletop, in_mid_run):
    def interrupt():
        raise KeyboardInterrupt

    Path("same").mkdir()
    Path("same/variant.yaml").write_text("game: ferox\n")
    in_mid_run(interrupt)
    result = tabletop("compare", "ferox", "same", *ENDLESS, "--jobs", 1, "--json")
    assert result.status == 130, result.err
    assert json.loads(result.out)["cut_short"] == {"reason": "Interrupted.", "done": 30, "wanted": 1_000_000}
