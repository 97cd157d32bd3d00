"""Fits a game's appraisal, the chance of winning as a turn begins, and writes its bot/appraisal.json.

Run `python benchmarks/fit_appraisal.py GAME` after changing its features, its `normal` bot or its numbers.
`feralis:four` is Feralis for four, which has a network of its own.
"""

import argparse
import importlib
import json
import pickle
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np

from tabletop.catalog import find_game, prepare_with
from tabletop.catalog.workers import process_pool
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.game import Game

# The options that the games cover, besides the defaults.
SETUPS = {
    "ferox": [{}, {}, {"decks": "drafted"}, {"scenarios": "random,random"}],
    "feralis": [{}],
    "feralis:four": [{"players": "4"}],
    "terrorscape": [
        {"killer": killer, "map": plan}
        for killer in ("werewolf", "huntress", "butcher", "spectre", "murderer")
        for plan in ("cabin", "mansion")
    ],
    "raiders": [
        {},
        {},
        {},
        {"difficulty": "easy"},
        {"difficulty": "hard"},
        {"start": "encounter"},
        *({"traveller": name} for name in ("scout", "veteran", "tinker")),
    ],
}
# A search asks about positions that the bot would avoid, so some moves here are random.
EXPLORATION = 0.03
UNITS = 24
# Each turn's target is this much of the next turn's target, and otherwise the next turn's estimate.
LAMBDA = 0.7
DECAY = 2e-5


@cache
def all_rules(game):
    folder = find_game(game.partition(":")[0])
    content = folder.load()
    return [prepare_with(folder, content, options).rules for options in SETUPS[game]]


def appraisal_of(game):
    return importlib.import_module(f"tabletop.games.{game.partition(':')[0]}.bot.appraisal")


def play(game, number):
    """Each turn's features and whose they are, and the first seat's result."""
    rules, appraisal = all_rules(game)[number % len(SETUPS[game])], appraisal_of(game)
    seed = derive_seed(number, "appraisal")
    rng = Random(seed)

    def answer(state, decision):
        if decision.forced:
            return decision.options[0]
        choose = rules.sample if rng.random() < EXPLORATION else rules.heuristic
        return choose(rules.view(state, decision.seat), decision, rng)

    table = Game(rules.new_state(), rules.content, KeyedChance(seed), policy=answer)
    rows, subjects, turn = [], [], rules.clock(table.state)
    for _ in range(5000):
        rules.step(table)
        if outcome := rules.outcome(table.state):
            result = float(0 in outcome.winners) if outcome.winners or rules.seat_count == 1 else 0.5
            return np.array(rows, np.float32), np.array(subjects, np.float32), result
        if (now := rules.clock(table.state)) > turn:
            turn = now
            rows.append(appraisal.features(rules.content, table.state))
            subjects.append(appraisal.subject(table.state))
    return np.array([]), np.array([]), 0.5


class Model:
    def __init__(self, inputs, rng):
        hidden = rng.normal(0, 0.5 / inputs**0.5, (inputs, UNITS))
        self.parts = [
            np.zeros(inputs, np.float32),
            hidden.astype(np.float32),
            rng.normal(0, 0.1, UNITS).astype(np.float32),
        ]
        self.moments = [[np.zeros_like(part), np.zeros_like(part)] for part in self.parts]

    def run(self, rows):
        linear, hidden, output = self.parts
        levels = np.maximum(0, rows @ hidden)
        return 1 / (1 + np.exp(-np.clip(rows @ linear + levels @ output, -12, 12))), levels

    def learn(self, rows, targets, rate):
        """One step of Adam on the log loss."""
        chances, levels = self.run(rows)
        error = (chances - targets) / len(rows)
        slopes = rows.T @ error, rows.T @ (np.outer(error, self.parts[2]) * (levels > 0)), levels.T @ error
        for part, slope, (mean, square), decay in zip(
            self.parts, slopes, self.moments, (1, 10, 10), strict=True
        ):
            slope = slope + DECAY * decay * part
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * mean / (np.sqrt(square) + 1e-7)


def targets(games, estimates):
    """TD(lambda), worked out for the first seat and given back for each row's own."""
    found, end = np.empty(len(estimates), np.float32), 0
    for _, subjects, result in games:
        start, end = end, end + len(subjects)
        firsts, later, values = np.abs(subjects - estimates[start:end]).tolist(), result, []
        for estimate in reversed(firsts):
            values.append(later)
            later = LAMBDA * later + (1 - LAMBDA) * estimate
        found[start:end] = np.abs(subjects - values[::-1])
    return found


def fit(games, epochs):
    rng, held_out = np.random.default_rng(0), games[: len(games) // 10]
    games = games[len(held_out) :]
    raw = np.concatenate([rows for rows, _, _ in games])
    mean, spread = raw.mean(0), np.where(raw.std(0) > 1e-4, raw.std(0), np.inf)

    def scaled(rows):
        return np.hstack([np.ones((len(rows), 1)), (rows - mean) / spread]).astype(np.float32)

    def results(games):
        return np.concatenate([np.abs(subjects - result) for _, subjects, result in games])

    rows, model = scaled(raw), Model(raw.shape[1] + 1, rng)
    for epoch in range(epochs):
        wanted = targets(games, model.run(rows)[0]) if epoch else results(games)
        for batch in np.array_split(rng.permutation(len(rows)), 300):
            model.learn(rows[batch], wanted[batch], 0.004 * (1 - epoch / epochs))
    truth, guess = results(held_out), model.run(scaled(np.concatenate([rows for rows, _, _ in held_out])))[0]
    brier = np.mean((guess - truth) ** 2)
    print(f"{len(rows):,} turns. Brier score on other games: {brier:.3f}, against {truth.var():.3f} blind.")

    def unscaled(weights):
        slopes = weights[1:] / spread
        return [float(f"{value:.5g}") for value in (weights[0] - slopes @ mean, *slopes)]

    linear, hidden, output = model.parts
    used = [unit for unit in range(UNITS) if abs(output[unit]) * np.linalg.norm(hidden[:, unit]) > 1e-3]
    return {
        "linear": unscaled(linear),
        "hidden": [unscaled(hidden[:, unit]) for unit in used],
        "output": [float(f"{output[unit]:.5g}") for unit in used],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--epochs", type=int, default=25)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="keep the games in this file, and reuse those that it has")
    arguments = parser.parse_args()
    games = pickle.loads(arguments.keep.read_bytes()) if arguments.keep and arguments.keep.exists() else []
    with process_pool(arguments.jobs) as pool:
        games += pool.map(partial(play, arguments.game), range(len(games), arguments.games), chunksize=20)
    if arguments.keep:
        arguments.keep.write_bytes(pickle.dumps(games))
    weights = fit([game for game in games if len(game[1])], arguments.epochs)
    text = json.dumps(weights, separators=(",", ":")).replace("],", "],\n")
    appraisal = appraisal_of(arguments.game)
    network = appraisal.TEAM_NETWORK if arguments.game == "feralis:four" else appraisal.NETWORK
    network.file.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
