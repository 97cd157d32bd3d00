"""Random play in each of our games, beside RLCard's Uno and OpenSpiel's crazy_eights.

Run `python benchmarks/speed.py` with the `benchmark` extra installed. All take turns in one
process and are timed by CPU time, so a busy machine slows them alike.

Our games count only decisions with two or more options, though they also pay for the forced ones. The
rivals count every player's step, forced or not. All pay for setting up, shuffling and dealing.
"""

import argparse
import itertools
import platform
import statistics
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pyspiel  # type: ignore[import-not-found]
import rlcard  # type: ignore[import-untyped]

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, list_games, prepare
from tabletop.engine.playout import play_out

# Plays one game, and returns how many decisions it took.
Contestant = Callable[[], int]


class Round(NamedTuple):
    games: int
    decisions: int
    seconds: float

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds


def ours(game: str) -> Contestant:
    setup = prepare(find_game(game))
    rules, bots = setup.rules, ["random"] * len(setup.folder.seats)
    seeds = itertools.count()

    def play() -> int:
        seed = next(seeds)
        return play_out(rules, seed, seat_bots(bots, rules, seed)).decisions

    return play


def rlcard_uno() -> Contestant:
    env = rlcard.make("uno", config={"seed": 0})
    choose = Random(0).choice

    def play() -> int:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            # A raw action is the cheaper kind: it spares the environment decoding it.
            state, _ = env.step(choose(state["raw_legal_actions"]), raw_action=True)
            steps += 1
        return steps

    return play


def open_spiel_crazy_eights() -> Contestant:
    game = pyspiel.load_game("crazy_eights", {"players": 2})
    choose = Random(0).choice

    def play() -> int:
        state = game.new_initial_state()
        steps = 0
        while (player := state.current_player()) != terminal:
            # Its deals are uniform, so the legal actions serve, and cost less than `chance_outcomes`.
            state.apply_action(choose(state.legal_actions()))
            steps += player >= 0
        return steps

    terminal = int(pyspiel.PlayerId.TERMINAL)
    return play


def play_round(play: Contestant, seconds: float) -> Round:
    games = decisions = 0
    started = time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        decisions += play()
        games += 1
    return Round(games, decisions, elapsed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the speed of random play.")
    # Many short rounds, since a machine's speed drifts from one second to the next.
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--seconds", type=float, default=0.25, help="of CPU time, for each in each round")
    args = parser.parse_args()

    games = {game.title: ours(game.id) for game in list_games() if game.ends}
    contestants = {
        **games,
        "RLCard Uno": rlcard_uno(),
        "OpenSpiel crazy_eights": open_spiel_crazy_eights(),
    }
    rounds: dict[str, list[Round]] = {name: [] for name in contestants}
    for play in contestants.values():
        play_round(play, args.seconds)
    for _ in range(args.rounds):
        for name, play in contestants.items():
            rounds[name].append(play_round(play, args.seconds))

    print(f"Python {platform.python_version()}, {platform.machine()}; medians of {args.rounds} rounds")
    print(f"{'':24}{'decisions/s':>12}{'range':>20}{'games/s':>10}{'decisions/game':>16}")
    for name, results in rounds.items():
        rates = [each.rate for each in results]
        per_second = statistics.median(each.games / each.seconds for each in results)
        length = sum(each.decisions for each in results) / sum(each.games for each in results)
        spread = f"{min(rates):,.0f}-{max(rates):,.0f}"
        print(f"{name:24}{statistics.median(rates):12,.0f}{spread:>20}{per_second:10,.0f}{length:16.1f}")
    for name in games:
        pairs = zip(rounds[name], rounds["RLCard Uno"], strict=True)
        ratio = statistics.median(own.rate / rival.rate for own, rival in pairs)
        print(f"{name} / RLCard Uno, round by round: {ratio:.2f}")


if __name__ == "__main__":
    main()
