"""How soon a frozen app's launcher is on the screen, and the memory that it holds a game in. Linux only.

Run `xvfb-run -s "-noreset -screen 0 1366x768x24" python benchmarks/frozen.py` after `packaging/build.py`.
With `--against`, other frozen folders take turns with this one, so that their times can be compared.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from PySide6.QtGui import QGuiApplication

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


def is_blank() -> bool:
    """Whether a row across the middle of the screen is all of one colour."""
    screen = QGuiApplication.primaryScreen()
    row = screen.grabWindow(0, 0, screen.size().height() // 2, screen.size().width(), 1).toImage()
    return len({row.pixel(x, 0) for x in range(40, row.width() - 40, 20)}) == 1


def seconds_to_launcher(folder: Path) -> float:
    """Until it has been painted, pictures and all. Qt shows a window's first frame in one go."""
    while not is_blank():
        time.sleep(0.05)
    start = time.perf_counter()
    with running(folder / "feral-tabletop") as app:
        while is_blank():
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
    parser.add_argument("--seconds", type=float, default=30, help="how long bots play each game, or 0")
    parser.add_argument("--against", type=Path, nargs="*", default=[], help="other frozen folders")
    arguments = parser.parse_args()
    _qt = QGuiApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLETOP_HOME"] = home
        Path(home, "settings.json").write_text('{"format": 1, "animation": "fast"}')
        folders = [arguments.folder, *arguments.against]
        rounds = [[seconds_to_launcher(folder) for folder in folders] for _ in range(15)]
        for folder, starts in zip(folders, zip(*rounds, strict=True), strict=True):
            print(f"{folder}: median {median(starts):.2f} s, from {min(starts):.2f} to {max(starts):.2f}.")
        for game in GAMES if arguments.seconds else ():
            print(f"{game}: at most {peak_mebibytes(arguments.folder, game, arguments.seconds):.0f} MiB.")


if __name__ == "__main__":
    main()
