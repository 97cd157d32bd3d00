"""Times every frame of drops, drags and zooms in the window at 1920x1080. Needs no display.

Given another checkout, it plays the same seeds in both, in alternating processes, and compares them.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles

HERE = Path(__file__).resolve().parent
TABLES = {
    "ferox": "Ferox",
    "feralis": "Feralis",
    "terrorscape": "Terrorscape",
    "raiders": "Raiders",
    "free": "Free table",
    "crowd": "2,000 free cards",
}
# For each measure, its samples in milliseconds.
Samples = dict[str, list[float]]


def sample(checkout: Path, table: str, seed: int, arguments: argparse.Namespace) -> dict[str, list]:
    with tempfile.TemporaryDirectory() as home:
        script = [sys.executable, HERE / "frames_player.py", table, str(seed), str(arguments.drops)]
        environment = os.environ | {"PYTHONPATH": str(checkout), "TABLETOP_HOME": home}
        output = subprocess.check_output([*script, arguments.clock], cwd=checkout, env=environment)
    return json.loads(output)


def measure(table: str, checkouts: list[Path], arguments: argparse.Namespace) -> list[Samples]:
    results: list[Samples] = [defaultdict(list) for _ in checkouts]
    for seed in range(arguments.rounds):
        turns = list(zip(checkouts, results, strict=True))
        for checkout, samples in reversed(turns) if seed % 2 else turns:
            for name, values in sample(checkout, table, seed, arguments).items():
                samples[name] += values
    same = sum(ours == theirs for ours, theirs in zip(results[0]["drags"], results[-1]["drags"], strict=True))
    if same < len(results[0]["drags"]):
        print(f"{TABLES[table]}: the moves on offer differ, so the games parted. {same} drags were the same.")
    return results


def high(values: list[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


TARGET = {
    "Worst frame of a drop, median": lambda samples: median(samples["worst"]),
    "95%": lambda samples: high(samples["worst"]),
}
WAITS = {
    "Landed, median": lambda samples: median(samples["landed"]),
    "Answered, median": lambda samples: median(samples["answered"]),
    "Answered, 95%": lambda samples: high(samples["answered"]),
    "Still and sharp, median": lambda samples: median(samples["still"]),
}
OTHERS = {
    "Drag frame, 95%": lambda samples: high(samples["drag"]),
    "Worst frame of a drag, median": lambda samples: median(samples["worst drag"]),
    "Zoom frame, 95%": lambda samples: high(samples["zoom"]),
    "Idle CPU, ms a second": lambda samples: median(samples["idle"]),
}


def report(columns: dict, results: dict[str, list[Samples]]) -> None:
    print(f"\n| Milliseconds | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for table, sides in results.items():
        cells = []
        for figure in columns.values():
            values = [figure(samples) for samples in sides]
            share = f" ({values[1] / values[0]:.2f})" if len(values) > 1 and columns is TARGET else ""
            cells.append(" → ".join(f"{value:.1f}" for value in values) + share)
        print(f"| {TABLES[table]} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a checkout to compare this one with")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--rounds", type=int, default=4, help="processes for each table and checkout")
    parser.add_argument("--drops", type=int, default=15, help="in each round")
    parser.add_argument("--jobs", type=int, default=2, help="tables that are played at once")
    parser.add_argument("--clock", choices=("wall", "cpu"), default="wall", help="cpu suits a busy machine")
    arguments = parser.parse_args()
    checkouts = [*([arguments.other.resolve()] if arguments.other else []), HERE.parent]
    # A player mostly waits for animations, so two tables at a time hardly disturb each other.
    with ThreadPoolExecutor(arguments.jobs) as pool:
        measured = pool.map(lambda table: measure(table, checkouts, arguments), arguments.tables)
        results = dict(zip(arguments.tables, measured, strict=True))
    print(f"{arguments.rounds * arguments.drops} drops at each table, by the {arguments.clock} clock.")
    for columns in (TARGET, WAITS, OTHERS):
        report(columns, results)


if __name__ == "__main__":
    main()
