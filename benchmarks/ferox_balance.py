"""How evenly Ferox's stand-in values treat the two sides, and how well the normal bot plays.

Run `python benchmarks/ferox_balance.py`. With the same seed, each row plays the same games as
`tabletop simulate ferox` does with that row's bots and options.
"""

import argparse
from collections.abc import Mapping, Sequence
from statistics import median

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.playout import play_out
from tabletop.lab.statistics import wilson_interval

FILM_CREW = 0
FIFTH_ENCOUNTER = 4
SET_UPS = {
    "Starter": {},
    "Drafted": {"decks": "drafted"},
    "Starter, four scenarios": {"scenarios": "random,random,random,random"},
}
PAIRINGS = (("normal", "normal"), ("normal", "random"), ("random", "normal"))
COLUMNS = (
    "Decks",
    "Film Crew",
    "Natives",
    "Film Crew wins",
    "Reach encounter 5",
    "Median turns",
    "Unfinished",
)


def share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{count / total:.1%} ({low * 100:.1f}-{high * 100:.1f})"


def measure(options: Mapping[str, str], bots: Sequence[str], games: int, seed: int) -> list[str]:
    rules = prepare(find_game("ferox"), options=options).rules
    wins = reached = unfinished = 0
    turns = []
    for number in range(games):
        game_seed = derive_seed(seed, f"game {number}")
        playout = play_out(rules, game_seed, seat_bots(bots, rules, game_seed))
        wins += playout.outcome is not None and FILM_CREW in playout.outcome.winners
        reached += playout.state.stage >= FIFTH_ENCOUNTER
        unfinished += playout.outcome is None
        turns.append(playout.state.turn.number)
    return [share(wins, games), share(reached, games), f"{median(turns):.0f}", str(unfinished)]


def print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games for each row")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    for bots in PAIRINGS:
        for name, options in SET_UPS.items():
            print_row([name, *bots, *measure(options, bots, arguments.games, arguments.seed)])


if __name__ == "__main__":
    main()
