"""Plays many random games over all of a game's options, and says what went wrong or was never played."""

import argparse
from collections import Counter
from typing import Any

from tabletop.catalog import Setup, find_game
from tabletop.conformance import covering_setups
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.game import Game
from tabletop.engine.playout import QUESTION_LIMIT
from tabletop.engine.secrecy import Event
from tabletop.lab.autoplay import seat_bots

# The events in which each game names a card that is being played.
PLAYS = {"played", "entered", "announced"}
PLAYABLE = {"action", "attack", "item", "response", "creature", "divine skill"}


def play(setup: Setup, seed: int, played: Counter[str]) -> str | None:
    """Returns the ending, or None if the game is still going at the limit."""
    rules = setup.rules
    bots = seat_bots(["random"] * len(setup.folder.seats), rules, seed)

    def note(event: Event, _: int) -> None:
        if event.kind in PLAYS:
            played[event.data["card"]] += 1

    def answer(state: Any, decision: Decision) -> Key:
        return bots[decision.seat](rules.view(state, decision.seat), decision)

    game = Game(rules.new_state(), rules.content, KeyedChance(seed), policy=answer, listener=note)
    census = rules.census(game.state)
    for _ in range(QUESTION_LIMIT):
        rules.step(game)
        if outcome := rules.outcome(game.state):
            assert rules.census(game.state) == census, f"seed {seed}: components were lost or made"
            return outcome.ending
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=10_000)
    args = parser.parse_args()
    folder = find_game(args.game)
    setups, played = covering_setups(folder, folder.load()), Counter[str]()
    endings = Counter(
        play(setups[number % len(setups)], derive_seed(0, f"soak {number}"), played)
        for number in range(args.games)
    )
    cards = [design.id for design in setups[0].rules.card_designs() if design.kind in PLAYABLE]
    rarest = min(cards, key=played.__getitem__)
    print(
        f"{args.games} games over {len(setups)} set-ups, with no error. Unfinished: {endings.pop(None, 0)}."
    )
    print(f"Endings: {dict(endings)}.")
    print(f"{sum(played[card] > 0 for card in cards)} of {len(cards)} cards were played.")
    print(f"The rarest, {rarest}, was played {played[rarest]} times.")


if __name__ == "__main__":
    main()
