"""How evenly Feralis's starter decks are matched, and how well the normal bot plays.

Run `python benchmarks/feralis_balance.py`. Every pair of decks plays in both seatings, each on its own seeds.
With `--house-rules` it measures the game for four and the head start instead, with decks drawn at random.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from statistics import median
from typing import NamedTuple

from ferox_balance import print_row, share

from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.playout import play_out


class Result(NamedTuple):
    decks: tuple[str, ...]
    # A seat, or None if the game was drawn or unfinished.
    winner: int | None
    starter: int
    turns: int
    # The loser had no cards left to draw, whatever took their last life.
    decked: bool


def play(decks: tuple[str, ...], bots: Sequence[str], games: int, seed: int) -> Iterator[Result]:
    rules = prepare(find_game("feralis"), options={"deck_1": decks[0], "deck_2": decks[1]}).rules
    for number in range(games):
        game_seed = derive_seed(seed, f"{decks[0]} against {decks[1]}, game {number}")
        state, outcome, *_ = play_out(rules, game_seed, seat_bots(bots, rules, game_seed))
        winner = outcome.winners[0] if outcome and outcome.winners else None
        decked = winner is not None and not state.sides[1 - winner].deck
        yield Result(decks, winner, state.starter, state.turn, decked)


def wins(results: Sequence[Result], deck: str, *rivals: str) -> str:
    played = [game for game in results if all(name in game.decks for name in (deck, *rivals))]
    return share(sum(game.winner == game.decks.index(deck) for game in played), len(played))


def print_heading(*columns: str) -> None:
    print_row(columns)
    print_row(["---"] * len(columns))


def print_match_ups(results: Sequence[Result], names: Mapping[str, str]) -> None:
    print_heading("Deck", "Against the field", *names.values())
    for deck, name in names.items():
        against = ("" if rival == deck else wins(results, deck, rival) for rival in names)
        print_row([name, wins(results, deck), *against])


def print_totals(results: Sequence[Result]) -> None:
    counts = {
        "The player who goes first wins": sum(game.winner == game.starter for game in results),
        "Player 1 wins": sum(game.winner == 0 for game in results),
        "The loser's deck is empty": sum(game.decked for game in results),
        "Drawn or unfinished": sum(game.winner is None for game in results),
    }
    print_heading("Measure", "Result")
    for measure, count in counts.items():
        print_row([measure, share(count, len(results))])
    turns = [game.turns for game in results]
    print_row(["Turns: median, longest", f"{median(turns):.0f}, {max(turns)}"])


def print_house_rules(games: int, seed: int) -> None:
    print_heading("Game", "Going second", "Going first wins", "Drawn or unfinished", "Turns: median, longest")
    decks: dict[str, list[bool]] = defaultdict(list)
    for players, second in product(("2", "4"), ("printed", "head_start")):
        rules = prepare(find_game("feralis"), options={"players": players, "second": second}).rules
        first = undecided = 0
        turns = []
        for number in range(games):
            game_seed = derive_seed(seed, f"house rules, game {number}")
            bots = seat_bots(["normal"] * rules.seat_count, rules, game_seed)
            state, outcome, *_ = play_out(rules, game_seed, bots)
            winners = outcome.winners if outcome else ()
            first, undecided = first + (state.starter in winners), undecided + (not winners)
            turns += [state.turn] * bool(outcome)
            for seat, side in enumerate(state.sides if (players, second) == ("4", "printed") else ()):
                decks[side.aesyr].append(seat in winners)
        length = f"{median(turns):.0f}, {max(turns)}"
        print_row([f"{players} players", second, share(first, games), share(undecided, games), length])
    print()
    print_heading("Deck, with four", "Its team wins")
    for deck in rules.content.decks.values():
        print_row([deck.name, share(sum(decks[deck.aesyr]), len(decks[deck.aesyr]))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="games for each seating of each pair")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--house-rules", action="store_true", help="with --games for each row")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    games, seed = arguments.games, arguments.seed
    if arguments.house_rules:
        print_house_rules(games, seed)
        return
    names = {key: deck.name for key, deck in prepare(find_game("feralis")).rules.content.decks.items()}
    results = [game for pair in permutations(names, 2) for game in play(pair, ("normal",) * 2, games, seed)]
    print_match_ups(results, names)
    print()
    print_totals(results)
    for seat, bots in enumerate((("normal", "random"), ("random", "normal"))):
        won = sum(game.winner == seat for game in play(("random", "random"), bots, games, seed))
        print_row([f"`normal` beats `random` as Player {seat + 1}", share(won, games)])


if __name__ == "__main__":
    main()
