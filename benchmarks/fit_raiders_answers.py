"""Fits the chance of winning Raiders after Pay, Fight and Run, and writes them to bot/after-*.json.

Run `python benchmarks/fit_raiders_answers.py` after changing the bot or the numbers. The playouts use the
bot as it stands, so after a large change run it twice.
"""

import argparse
import json
import pickle
from itertools import islice
from pathlib import Path

import numpy as np
from raiders_answers import ANSWERS, encounters, try_each
from tabletop.games.raiders.bot.encounters import CHANCES, features
from tabletop.games.raiders.bot.outlook import Outlook

from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed

# Each set-up, and its share of the encounters.
SETUPS = (
    ({}, 0.42),
    ({"start": "encounter"}, 0.25),
    *(({"traveller": name}, 0.06) for name in ("scout", "veteran", "tinker")),
    *(({"traveller": name, "start": "encounter"}, 0.03) for name in ("scout", "veteran", "tinker")),
    *(({"difficulty": road}, 0.03) for road in ("easy", "hard")),
)
# How firmly each answer's weights are drawn to those that all three share.
LIKENESS = 12


def gather(count, seed):
    """Rows of features, an answer, and whether it won."""
    for options, part in SETUPS:
        rules, own_seed = (
            prepare(find_game("raiders"), options=options).rules,
            derive_seed(seed, f"fit {options}"),
        )
        for number, (state, decision, _) in enumerate(
            islice(encounters(rules, own_seed), round(count * part))
        ):
            position = features(Outlook(rules.content, rules.view(state, 0)))
            trials = try_each(rules, state, decision, 1, derive_seed(own_seed, str(number)))
            yield from ((position, answer, won) for answer, [won] in trials.items())


def fit(rows):
    """A logistic regression, by Newton's method. Each answer's weights are the shared ones plus its own."""
    raw, won = np.array([row[0] for row in rows], float), np.array([row[2] for row in rows], float)
    mean, spread = raw.mean(0), np.where(raw.std(0) > 1e-4, raw.std(0), np.inf)
    scaled = np.hstack([np.ones((len(raw), 1)), (raw - mean) / spread])
    own = [scaled * np.array([[row[1] == answer] for row in rows]) for answer in ANSWERS]
    inputs, width = np.hstack([scaled, *own]), scaled.shape[1]
    pull = np.array([1.0] * width + [0.1, *[LIKENESS] * (width - 1)] * len(ANSWERS))
    weights = np.zeros(len(pull))
    for _ in range(12):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curve = (inputs.T * (chances * (1 - chances))) @ inputs + np.diag(pull)
        weights -= np.linalg.solve(curve, inputs.T @ (chances - won) + pull * weights)
    shared, *parts = weights.reshape(-1, width)
    for answer, part in zip(ANSWERS, parts, strict=True):
        slopes = (shared + part)[1:] / spread
        yield answer, [float(f"{value:.5g}") for value in (shared[0] + part[0] - slopes @ mean, *slopes)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encounters", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="add to the playouts in this file, and fit to them all")
    arguments = parser.parse_args()
    rows = pickle.loads(arguments.keep.read_bytes()) if arguments.keep and arguments.keep.exists() else []
    rows += gather(arguments.encounters, arguments.seed)
    if arguments.keep:
        arguments.keep.write_bytes(pickle.dumps(rows))
    for answer, weights in fit(rows):
        text = json.dumps({"linear": weights, "hidden": [], "output": []}, separators=(",", ":"))
        CHANCES[answer].file.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
