"""How evenly Terrorscape's two `normal` bots are matched, and how each fares against `random`.

Run `python benchmarks/terrorscape_balance.py`. The survivors' bot picks a new team for each game.
"""

import argparse
from collections.abc import Mapping, Sequence
from statistics import median
from time import process_time
from typing import NamedTuple

from feralis_balance import print_heading
from ferox_balance import print_row, share

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.playout import play_out

KILLER, SURVIVORS = 0, 1
COLUMNS = (
    "Killer",
    "Map",
    "Killer wins",
    "Rescues",
    "Median rounds",
    "Killer beats `random`",
    "Survivors beat `random`",
)


class Result(NamedTuple):
    # A seat, or None if the game was unfinished.
    winner: int | None
    ending: str
    rounds: int
    seconds: float


def play(options: Mapping[str, str], bots: Sequence[str], games: int, seed: int) -> list[Result]:
    rules = prepare(find_game("terrorscape"), options=options).rules
    results = []
    for number in range(games):
        game_seed, start = derive_seed(seed, f"game {number}"), process_time()
        state, outcome, *_ = play_out(rules, game_seed, seat_bots(bots, rules, game_seed))
        winner = outcome.winners[0] if outcome else None
        results.append(Result(winner, state.ending, state.round, process_time() - start))
    return results


def wins(results: Sequence[Result], seat: int) -> str:
    return share(sum(game.winner == seat for game in results), len(results))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="games between `normal` bots in each pairing")
    parser.add_argument("--random-games", type=int, default=100, help="games for each seat against `random`")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.random_games) < 1:
        parser.error("--games and --random-games must be at least 1")
    content = prepare(find_game("terrorscape")).rules.content
    print_heading(*COLUMNS)
    contests: list[Result] = []
    for killer, monster in content.killers.items():
        for name, plan in content.maps.items():
            options = {"killer": killer, "map": name, "survivors": "choose"}
            even = play(options, ("normal", "normal"), arguments.games, arguments.seed)
            hunting = play(options, ("normal", "random"), arguments.random_games, arguments.seed)
            hiding = play(options, ("random", "normal"), arguments.random_games, arguments.seed)
            contests += even
            rescues = f"{sum(game.ending == 'rescue' for game in even) / len(even):.0%}"
            rounds = f"{median(game.rounds for game in even):.0f}"
            against_random = wins(hunting, KILLER), wins(hiding, SURVIVORS)
            print_row([monster.name, plan.name, wins(even, KILLER), rescues, rounds, *against_random])
    milliseconds = 1000 * sum(game.seconds for game in contests) / len(contests)
    unfinished = sum(game.winner is None for game in contests)
    print(f"\nBetween `normal` bots: {milliseconds:.0f} ms of CPU time a game, {unfinished} unfinished.")


if __name__ == "__main__":
    main()
