"""Plays many random games over all of a game's options, and says what went wrong or was never played."""

import argparse
from collections import Counter
from itertools import product
from typing import Any

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import Setup, find_game, prepare_with
from tabletop.conformance import covering_setups
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.game import Game
from tabletop.engine.playout import QUESTION_LIMIT
from tabletop.engine.secrecy import Event

# The events in which each game names a card that is being played.
PLAYS = {
    "played": "card",
    "entered": "card",
    "announced": "card",
    "used": "item",
    "rolled": "item",
    "warded": "item",
    "retaliated": "raider",
}
PLAYABLE = {"action", "attack", "item", "response", "creature", "divine skill", "skill", "raider"}
# Raiders' Kit works while it is carried, so Items with these effects are in play once they are drawn.
KIT = {"bonus", "protect", "sleep", "climb", "treasure"}


def play(setup: Setup, seed: int, played: Counter[str]) -> str | None:
    """Returns the ending, or None if the game is still going at the limit."""
    rules = setup.rules
    bots = seat_bots(["random"] * len(setup.folder.seats), rules, seed)

    def note(event: Event, _: int) -> None:
        if card := event.data.get(PLAYS.get(event.kind, "")):
            played[card] += 1
        elif event.kind == "drew" and setup.folder.id == "raiders":
            played[event.data["item"]] += rules.content.items[event.data["item"]].effect in KIT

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
    parser.add_argument(
        "--cross", nargs="+", default=[], metavar="OPTION", help="play every combination of these"
    )
    parser.add_argument("--fix", metavar="KEY=VALUE", help="give an option this value in every game")
    args = parser.parse_args()
    folder = find_game(args.game)
    content, played = folder.load(), Counter[str]()
    setups = covering_setups(folder, content)
    if args.cross:
        offered = {option.key: option.choices for option in setups[0].rules.offered_options(content.value)}
        pairings = product(*(offered[key] for key in args.cross))
        setups = [
            prepare_with(folder, content, dict(zip(args.cross, each, strict=True))) for each in pairings
        ]
    if args.fix:
        key, _, value = args.fix.partition("=")
        setups = [prepare_with(folder, content, setup.options | {key: value}) for setup in setups]
    endings = Counter(
        play(setups[number % len(setups)], derive_seed(0, f"soak {number}"), played)
        for number in range(args.games)
    )
    cards = [design.id for design in setups[0].rules.card_designs() if design.kind in PLAYABLE]
    never = [card for card in cards if not played[card]]
    rarest = min((card for card in cards if played[card]), key=played.__getitem__)
    print(
        f"{args.games} games over {len(setups)} set-ups, with no error. Unfinished: {endings.pop(None, 0)}."
    )
    print(f"Endings: {dict(endings)}.")
    print(
        f"{len(cards) - len(never)} of {len(cards)} cards were played. Never: {', '.join(never) or 'none'}."
    )
    print(f"The rarest, {rarest}, was played {played[rarest]} times.")


if __name__ == "__main__":
    main()
