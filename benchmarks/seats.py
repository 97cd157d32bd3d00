"""Times joining, taps and the desktop's frames, with four guests on loopback. Needs no display."""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from frames import TABLES, Samples, high
from seats_browser import Phone, chromium
from seats_scripted import Script

HERE = Path(__file__).resolve().parent
# How many of the four guests are real pages, in the parts that time taps.
PAGES = {"phones": 4, "phone": 1}
PARTS = (*PAGES, "frames")


@contextlib.contextmanager
def desktop(**arguments: object) -> Iterator:
    """What it prints."""
    with tempfile.TemporaryDirectory() as home:
        own = {"PYTHONPATH": str(HERE.parent), "TABLETOP_HOME": home, "TABLETOP_HOST_ADDRESS": "127.0.0.1"}
        script = [sys.executable, HERE / "seats_desktop.py", json.dumps(arguments)]
        with subprocess.Popen(script, env=os.environ | own, stdout=subprocess.PIPE) as process:
            try:
                yield json.loads(process.stdout.readline())
            finally:
                process.terminate()


def add(samples: Samples, times: dict[str, float], prefix: str = "") -> None:
    for name, value in times.items():
        samples[prefix + name].append(value)


def time_taps(guests: list[Phone | Script], moves: int, rng: Random) -> Iterator[dict[str, float]]:
    """For each move, how long the slowest of the screens that it changed took."""
    for _ in range(moves):
        while any([guest.skip() for guest in guests]):  # noqa: C419
            time.sleep(0.2)
        for guest in guests:
            guest.forget()
        asked = [guest for guest in guests if guest.asked]
        if not asked or (tapped := rng.choice(asked).move(rng)) is None:
            return
        if changed := [times for guest in guests if (times := guest.read())]:
            yield {
                name: max(each[name] for each in changed) - tapped for name in ("came", "shown", "pictures")
            }


def with_phones(game: str, pages: int, arguments: argparse.Namespace) -> Samples:
    """The guests that are not pages are scripted. The pages move round a place in each round."""
    samples: Samples = defaultdict(list)
    for seed in range(1, arguments.rounds + 1):
        with desktop(name=game, seed=seed, task="serve") as links, chromium() as browser:
            guests: list[Phone | Script] = []
            for place, link in enumerate(links):
                if (place - seed + 1) % len(links) >= pages:
                    guests.append(Script(link))
                    continue
                guests.append(phone := Phone(browser))
                joined = phone.open(link)
                if "#seat" in link:
                    add(samples, joined, "join ")
                while phone.skip():
                    phone.wait_for_pictures(200)
            # For the last to join to fetch its pictures.
            time.sleep(2)
            for times in time_taps(guests, arguments.moves, Random(seed)):
                add(samples, times)
    return samples


def frames(game: str, task: str, arguments: argparse.Namespace) -> list[Samples]:
    """Alone, and with guests."""
    results: dict[str, Samples] = {"alone": defaultdict(list), "guests": defaultdict(list)}
    for seed in range(1, arguments.rounds + 1):
        with tempfile.TemporaryDirectory() as folder:
            run = {"count": arguments.drops, "clock": arguments.clock, "notes": f"{folder}/moves"}
            # The shared board, alone, is shown the moves that the guests made.
            for company in sorted(results, reverse=task == "look on" or bool(seed % 2)):
                with desktop(name=game, seed=seed, task=task, company=company, **run) as timed:
                    for name, values in timed.items():
                        results[company][name] += values
    return list(results.values())


def table(heading: str, columns: list[str], rows: dict[str, list[str]]) -> None:
    print(f"\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def report_joins(results: dict[str, Samples]) -> None:
    def cells(samples: Samples) -> list[str]:
        each = [samples[f"join {name}"] for name in ("shown", "pictures", "sharp")]
        each.append([size / 1000 for size in samples["join bytes"]])
        return [str(len(each[0])), *(f"{median(values):.0f}, {max(values):.0f}" for values in each)]

    columns = ["Joins", "Table, ms", "Its pictures, ms", "All sharp, ms", "kB"]
    table("Joining: median, worst", columns, {TABLES[game]: cells(each) for game, each in results.items()})


def report_moves(pages: int, results: dict[str, Samples]) -> None:
    columns = {"Arrived": "came", "Shown": "shown", "With its pictures": "pictures"}

    def cells(samples: Samples) -> list[str]:
        figures = (f"{median(samples[name]):.0f}, {high(samples[name]):.0f}" for name in columns.values())
        return [str(len(samples["came"])), *figures]

    rows = {TABLES[game]: cells(samples) for game, samples in results.items()}
    table(f"Taps with {pages} in Chromium, ms: median, 95%", ["Moves", *columns], rows)


def report_frames(arguments: argparse.Namespace) -> None:
    def compared(sides: list[Samples], name: str, figure) -> str:
        if not sides[0][name]:
            return ""
        alone, hosting = (figure(samples[name]) for samples in sides)
        return f"{alone:.1f} → {hosting:.1f} ({hosting / alone:.2f})"

    rows = {}
    for game in arguments.games:
        for task, words in (("play", "playing"), ("look on", "shared board")):
            sides = frames(game, task, arguments)
            figures = (("worst", median), ("worst", high), ("drag", high))
            moves = " → ".join(str(sum(samples["moves"])) for samples in sides)
            rows[f"{TABLES[game]}, {words}"] = [moves, *(compared(sides, *figure) for figure in figures)]
    table(
        "Frames, ms: alone → with guests",
        ["Choices made", "Worst frame, median", "95%", "Drag frame, 95%"],
        rows,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=list(TABLES)[:4], default=["ferox", "terrorscape"])
    parser.add_argument("--rounds", type=int, default=3, help="games for each figure")
    parser.add_argument("--moves", type=int, default=35, help="timed in each round")
    parser.add_argument("--drops", type=int, default=20, help="in each round, or seconds of the shared board")
    parser.add_argument("--clock", choices=("wall", "cpu"), default="wall", help="for the desktop's frames")
    arguments = parser.parse_args()
    for part in filter(PAGES.__contains__, arguments.parts):
        results = {game: with_phones(game, PAGES[part], arguments) for game in arguments.games}
        if part == "phones":
            report_joins(results)
        report_moves(PAGES[part], results)
    if "frames" in arguments.parts:
        report_frames(arguments)


if __name__ == "__main__":
    main()
