"""Times joining, taps and the desktop's frames, with four guests on loopback. Needs no display."""

import argparse
import asyncio
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from frames import TABLES, Samples, high
from seats_scripted import time_moves

HERE = Path(__file__).resolve().parent
PARTS = ("phones", "scripted", "frames")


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


def with_phones(game: str, arguments: argparse.Namespace) -> Samples:
    from seats_browser import Phone, chromium, time_taps

    samples: Samples = defaultdict(list)
    for seed in range(1, arguments.rounds + 1):
        with desktop(name=game, seed=seed, task="serve") as links, chromium() as browser:
            phones = []
            for link in links:
                phones.append(phone := Phone(browser))
                joined = phone.open(link)
                if "#seat" in link:
                    add(samples, joined, "join ")
                while phone.skip():
                    phone.wait_for_pictures(200)
            for times in time_taps(phones, arguments.moves, Random(seed)):
                add(samples, times)
    return samples


def with_scripts(game: str, arguments: argparse.Namespace) -> Samples:
    samples: Samples = defaultdict(list)
    for seed in range(1, arguments.rounds + 1):
        with desktop(name=game, seed=seed, task="serve") as links:
            for times in asyncio.run(time_moves(links, arguments.moves, Random(seed))):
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


def report_moves(heading: str, columns: dict[str, str], results: dict[str, Samples]) -> None:
    def cells(samples: Samples) -> list[str]:
        figures = (f"{median(samples[name]):.0f}, {high(samples[name]):.0f}" for name in columns.values())
        return [str(len(samples["came"])), *figures]

    rows = {TABLES[game]: cells(samples) for game, samples in results.items()}
    table(f"{heading}, ms: median, 95%", ["Moves", *columns], rows)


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
    if "phones" in arguments.parts:
        results = {game: with_phones(game, arguments) for game in arguments.games}
        report_joins(results)
        report_moves("Taps", {"Arrived": "came", "Shown": "shown", "With its pictures": "pictures"}, results)
    if "scripted" in arguments.parts:
        results = {game: with_scripts(game, arguments) for game in arguments.games}
        report_moves("Scripted", {"Arrived": "came", "With its pictures": "pictures"}, results)
    if "frames" in arguments.parts:
        report_frames(arguments)


if __name__ == "__main__":
    main()
