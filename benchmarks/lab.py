"""Times 1,000 normal games of Ferox with their report, and ten times as many. Unix only."""

import os
import subprocess
import sys
import tempfile
import time


def run(games: int, jobs: int, report: bool) -> tuple[float, float]:
    """Seconds, and the peak memory of the largest process in MiB."""
    with tempfile.TemporaryDirectory() as folder:
        words = [
            "simulate",
            "ferox",
            f"--games={games}",
            f"--jobs={jobs}",
            *[f"--report={folder}/r.html"] * report,
        ]
        started = time.monotonic()
        process = subprocess.Popen([sys.executable, "-m", "tabletop", *words], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert not status
        return time.monotonic() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    seconds, memory = run(1000, 2, True)
    print(f"1,000 games and their report on two cores: {seconds:.1f} s, {memory:.1f} MiB", flush=True)
    for _ in range(3):
        one, two = run(1000, 1, False)[0], run(1000, 2, False)[0]
        print(f"Playing alone: {one:.1f} s on one core, {two:.1f} s on two, {one / two:.2f} times as fast")
    print("10,000 games and their report: {:.1f} s, {:.1f} MiB".format(*run(10_000, 2, True)))
