"""Counts a bot's moves that achieve nothing, in games against `normal`. It takes each seat in turn.

Run `python -m benchmarks.idle_moves GAME BOT` from the checkout. `tests/bots/idle/` says which moves count.
"""

import argparse
from collections import Counter

from benchmarks.strength import all_rules, seated
from tabletop.bots import BOTS
from tabletop.engine.chance import derive_seed
from tabletop.lab.statistics import wilson_interval
from tests.bots.idle import idle_among, moves_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bot", choices=BOTS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--list", action="store_true", help="print each idle move")
    arguments = parser.parse_args()
    setups, kinds, spoilt, choices = all_rules(arguments.game), Counter(), 0, 0
    for number in range(arguments.games):
        rules = setups[number // 2 % len(setups)]
        players = seated(rules, (arguments.bot, "normal"), number % min(2, rules.seat_count))
        moves = moves_of(rules, players, derive_seed(arguments.seed, f"game {number}"))
        idle = idle_among(arguments.game.split(",")[0], rules, moves)
        idle = [(move, kind) for move, kind in idle if players[move.decision.seat] == arguments.bot]
        choices += sum(
            players[move.decision.seat] == arguments.bot and not move.decision.forced for move in moves
        )
        kinds.update(kind for _, kind in idle)
        spoilt += bool(idle)
        for move, kind in idle if arguments.list else ():
            print(f"game {number}, turn {rules.clock(move.before)}: {move.key} {kind}")
    print(f"{arguments.game}, {arguments.bot}: {kinds.total()} idle moves in {choices} choices.")
    low, high = wilson_interval(spoilt, arguments.games)
    print(f"Games with one: {spoilt / arguments.games:.1%} ({low:.1%} to {high:.1%}).")
    for kind, count in kinds.most_common():
        print(f"{count:6} {kind}")


if __name__ == "__main__":
    main()
