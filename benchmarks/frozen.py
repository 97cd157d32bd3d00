"""How soon a frozen app's launcher is on the screen, and the memory that it holds a game in. Linux only.

Run `xvfb-run -s "-noreset -screen 0 1366x768x24" python benchmarks/frozen.py` after `packaging/build.py`.
It needs xdotool. Without -noreset, Xvfb restarts whenever xdotool leaves, and turns the app away.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

FROZEN = Path(__file__).parent.parent / "build" / "linux" / "frozen" / "feral-tabletop"
GAMES = {"ferox": 2, "feralis": 2, "terrorscape": 2, "raiders": 1}


@contextmanager
def running(*command):
    process = subprocess.Popen(command)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def seconds_to_launcher(folder: Path) -> float:
    """Until the window is mapped. It is shown only once the launcher is built."""
    start = time.perf_counter()
    with running(folder / "feral-tabletop") as app:
        search = "xdotool", "search", "--onlyvisible", "--pid", str(app.pid)
        while subprocess.run(search, capture_output=True).returncode:
            if app.poll() is not None:
                raise SystemExit("The app ended before it showed a window.")
            time.sleep(0.01)
        return time.perf_counter() - start


def peak_mebibytes(folder: Path, game: str, seconds: float) -> float:
    seats = ",".join(["normal"] * GAMES[game])
    with running(folder / "tabletop", "play", game, "--seats", seats, "--seed", "1") as app:
        time.sleep(seconds)
        status = Path(f"/proc/{app.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FROZEN)
    parser.add_argument("--seconds", type=float, default=30, help="how long bots play each game")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        Path(home, "settings.json").write_text('{"format": 1, "animation": "fast"}')
        starts = [seconds_to_launcher(arguments.folder) for _ in range(9)]
        print(f"Launcher: median {median(starts):.2f} s, from {min(starts):.2f} to {max(starts):.2f}.")
        for game in GAMES:
            print(f"{game}: at most {peak_mebibytes(arguments.folder, game, arguments.seconds):.0f} MiB.")


if __name__ == "__main__":
    main()
