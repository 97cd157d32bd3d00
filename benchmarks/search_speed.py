"""Search iterations a second, beside OpenSpiel's Python ISMCTS."""

import argparse
import time
from random import Random
from statistics import median

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tabletop.bots import needs_thought
from tabletop.bots.search import Query, search
from tabletop.catalog import GameFolder, list_games, prepare
from tabletop.engine.playout import Searcher, play_out

ITERATIONS = 20


def ours(folder: GameFolder, games: int) -> tuple[float, float]:
    """Forks a second and decisions a fork, over a quarter of the searched decisions of `normal` games."""
    rules, rng, spent = prepare(folder).rules, Random(0), [0.0, 0, 0]
    heuristic = rules.heuristic

    def counted(view, decision, rng):
        spent[2] += 1
        return heuristic(view, decision, rng)

    def choose(forks):
        usual = heuristic(forks.view, forks.decision, rng)
        if needs_thought(rules, forks.decision) and rng.random() < 0.25:
            started = time.process_time()
            spent[1] += search(forks, Query(usual), rng, lambda done: done >= ITERATIONS).iterations
            spent[0] += time.process_time() - started
        return usual

    rules.heuristic = counted
    for seed in range(games):
        play_out(rules, seed, [Searcher(choose)] * rules.seat_count)
    return spent[1] / spent[0], spent[2] / spent[1]


def open_spiel(name: str, searches: int = 12) -> float:
    game, rng, rates = pyspiel.load_game(name), np.random.RandomState(0), []
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 100, random_state=rng)
    state = game.new_initial_state()
    while len(rates) < searches:
        state = game.new_initial_state() if state.is_terminal() else state
        if not state.is_chance_node() and len(state.legal_actions()) > 1:
            started = time.process_time()
            bot.step(state)
            rates.append(100 / (time.process_time() - started))
        for _ in range(4):
            if not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
    return median(rates)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    arguments = parser.parse_args()
    for folder in (each for each in list_games() if each.ends):
        rate, length = ours(folder, arguments.games)
        print(f"{folder.title}: {rate:,.0f} iterations a second, of {length:.0f} decisions each.")
    print(f"OpenSpiel ISMCTS, oh_hell: {open_spiel('oh_hell'):,.0f} iterations a second.")


if __name__ == "__main__":
    main()
