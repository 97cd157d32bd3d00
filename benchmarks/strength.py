"""Plays one bot against another, on the same seeds with the seats swapped. It can be stopped and resumed.

Run `python benchmarks/strength.py GAME BOT OTHER`, such as `ferox hard normal`.
"""

import argparse
import json
import os
import time
from concurrent.futures import as_completed
from functools import cache
from pathlib import Path
from statistics import mean, stdev

from tabletop.bots import BOTS, ITERATIONS
from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare_with
from tabletop.catalog.workers import process_pool
from tabletop.engine.chance import derive_seed
from tabletop.engine.playout import play_out

RESULTS = Path(__file__).parent.parent / "build" / "strength"
# Seeds take these in turn. Other games use their default options.
SETUPS = {
    "terrorscape": [
        {"killer": killer, "map": plan}
        for plan in ("cabin", "mansion")
        for killer in ("werewolf", "huntress", "butcher", "spectre", "murderer")
    ]
}


@cache
def all_rules(game: str) -> list:
    """Options may follow the game's name, as in `feralis,players=4`."""
    name, *chosen = game.split(",")
    folder, fixed = find_game(name), dict(option.split("=") for option in chosen)
    content = folder.load()
    return [prepare_with(folder, content, options | fixed).rules for options in SETUPS.get(name, [{}])]


def seated(rules, bots: tuple[str, str], seat: int) -> list[str]:
    """The first bot in a seat and its partners', and the second in the rest."""
    return [bots[each not in rules.seats_in_team(seat)] for each in range(rules.seat_count)]


def play_pair(game: str, bots: tuple[str, str], number: int, seed: int, iterations: int) -> dict:
    """The first bot's result from each seat. In a solo game, each bot's result."""
    rules, started = all_rules(game)[number % len(all_rules(game))], time.process_time()
    seed, solo, scores = derive_seed(seed, f"pair {number}"), rules.seat_count == 1, []
    for seat in range(2):
        players = [bots[seat]] if solo else seated(rules, bots, seat)
        outcome = play_out(rules, seed, seat_bots(players, rules, seed, iterations)).outcome
        winners = outcome.winners if outcome else ()
        scores.append(float(bool(winners)) if solo else float(seat in winners) if winners else 0.5)
    return {"number": number, "scores": scores, "seconds": time.process_time() - started}


def interval(values: list[float]) -> str:
    """The mean and its 95% interval, with each seed's pair of games as one observation."""
    middle, half = 100 * mean(values), 196 * stdev(values) / len(values) ** 0.5
    return f"{middle:.1f} ({middle - half:.1f} to {min(100, middle + half):.1f})"


def report(game: str, bots: tuple[str, str], pairs: list[dict]) -> str:
    scores, minutes = [pair["scores"] for pair in pairs], sum(pair["seconds"] for pair in pairs) / 60
    first, second = (100 * mean(each) for each in zip(*scores, strict=True))
    if all_rules(game)[0].seat_count == 1:
        result = (
            f"{first:.1f}% against {second:.1f}%, a gain of {interval([a - b for a, b in scores])} points"
        )
    else:
        by_seat = " and ".join(interval(list(each)) for each in zip(*scores, strict=True))
        result = f"wins {interval([mean(each) for each in scores])} in 100; by seat, {by_seat}"
    return f"{game}, {bots[0]} against {bots[1]}, {len(pairs)} seeds: {result}. {minutes:.0f} CPU minutes."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="with any options, as in feralis,players=4")
    parser.add_argument("bots", nargs=2, choices=BOTS)
    parser.add_argument("--seeds", type=int, default=100, help="each is played twice")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--iterations", type=int, default=ITERATIONS)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--afresh", action="store_true", help="forget earlier results, as after a change")
    arguments = parser.parse_args()
    game, bots, terms = arguments.game, tuple(arguments.bots), (arguments.seed, arguments.iterations)
    RESULTS.mkdir(parents=True, exist_ok=True)
    file = RESULTS / ("-".join(map(str, (game, *bots, *terms))) + ".jsonl")
    lines = file.read_text().splitlines() if file.exists() and not arguments.afresh else []
    pairs = {pair["number"]: pair for pair in map(json.loads, filter(lambda line: line.endswith("}"), lines))}
    with process_pool(arguments.jobs) as pool, file.open("w") as kept:
        kept.writelines(json.dumps(pair) + "\n" for pair in pairs.values())
        wanted = [number for number in range(arguments.seeds) if number not in pairs]
        for done in as_completed([pool.submit(play_pair, game, bots, number, *terms) for number in wanted]):
            pairs[done.result()["number"]] = done.result()
            print(json.dumps(done.result()), file=kept, flush=True)
    print(report(game, bots, [pairs[number] for number in range(arguments.seeds)]))


if __name__ == "__main__":
    main()
