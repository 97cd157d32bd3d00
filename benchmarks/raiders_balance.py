"""How often Raiders is won at each difficulty, and by bots that always Pay, always Fight or always Run.

Run `python benchmarks/raiders_balance.py`. Every bot plays the same seeds. Further tables compare the
travellers, and show which way `normal` takes through each event.
"""

import argparse
from collections import Counter
from collections.abc import Mapping
from random import Random
from statistics import mean, median, quantiles, stdev
from typing import Any, NamedTuple

from feralis_balance import print_heading
from ferox_balance import print_row, share
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.bot import encounters, fighting
from tabletop.games.raiders.bot.outlook import Outlook

from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.playout import play_out
from tabletop.engine.secrecy import Event

HABITS = {"always Pay": q.PAY, "always Fight": q.FIGHT, "always Run": q.RUN}
COLUMNS = (
    "Game",
    "Bot",
    "Wins",
    "Difference",
    "Mean score",
    "Encounters",
    "Pay, Fight, Run",
    "Days, decisions in a win",
)


class Result(NamedTuple):
    won: bool
    score: int
    days: int
    decisions: int
    encounters: int
    choices: Counter[Key]
    # Each event that was met, and the way that was taken.
    ways: list[tuple[str, str]]


def by_habit(habit: str, outlook: Outlook, decision: Decision, usual: Key) -> Key:
    """The normal bot's answer, unless the habit decides. A bot that cannot Pay chooses as usual."""
    if isinstance(usual, tuple) and usual[0] == q.USE:
        return usual
    if decision.question is q.ENCOUNTER and habit in decision.options:
        return encounters.payment(outlook)[1] if habit == q.PAY else habit
    if habit == q.FIGHT and usual == q.RUN:
        return fighting.strike(outlook)
    return "no" if decision.question is q.PROVOKE else usual


def answer_of(key: Key) -> Key:
    """Offering an Item is the start of paying, and may be all of it that the player is asked."""
    verb = key[0] if isinstance(key, tuple) else key
    return q.PAY if verb == q.GIVE else verb


def play(options: Mapping[str, str], bot: str, games: int, seed: int) -> list[Result]:
    rules = prepare(find_game("raiders"), options=options).rules
    rng, choices = Random(seed), Counter[Key]()
    ways: list[tuple[str, str]] = []

    def watch(event: Event, state: Any) -> None:
        if event.kind == "chose":
            ways.append((event.data["event"], event.data["way"]))

    def player(view: Any, decision: Decision) -> Key:
        answer = (rules.sample if bot == "random" else rules.heuristic)(view, decision, rng)
        if bot in HABITS:
            answer = by_habit(HABITS[bot], Outlook(rules.content, view), decision, answer)
        if decision.question is q.ENCOUNTER and not view.answered and not view.offered:
            choices[answer_of(answer)] += 1
        return answer

    results = []
    for number in range(games):
        choices.clear()
        ways.clear()
        state, _, decisions, _ = play_out(rules, derive_seed(seed, f"game {number}"), [player], watcher=watch)
        score = sum(rules.view(state, 0).score.values())
        results.append(
            Result(state.ending == "haven", score, state.day, decisions, state.encounters, +choices, ways[:])
        )
    return results


def gap(results: list[Result], normal: list[Result]) -> str:
    """The difference in wins on the same seeds, with its 95% interval."""
    gaps = [100 * (one.won - other.won) for one, other in zip(results, normal, strict=True)]
    return f"{mean(gaps):+.1f} ± {1.96 * stdev(gaps) / len(gaps) ** 0.5:.1f}"


def print_results(game: str, bot: str, results: list[Result], usual: list[Result]) -> None:
    won = [each for each in results if each.won] or results
    choices = {answer: sum(each.choices[answer] for each in results) for answer in HABITS.values()}
    print_row(
        [
            game,
            bot,
            share(sum(each.won for each in results), len(results)),
            "" if results is usual else gap(results, usual),
            f"{mean(each.score for each in results):.0f}",
            f"{mean(each.encounters for each in results):.1f}",
            ", ".join(f"{count / max(1, sum(choices.values())):.0%}" for count in choices.values()),
            f"{median(each.days for each in won):.0f}, {median(each.decisions for each in won):.0f}",
        ]
    )


def print_events(results: list[Result]) -> None:
    low, *_, high = quantiles([len(each.ways) for each in results if each.won], n=10)
    met = mean(len(each.ways) for each in results)
    print(f"\nA journey meets {met:.1f} events. Four in five wins meet {low:.0f} to {high:.0f}.\n")
    print_heading("Event", "Journeys", "Ways taken")
    taken = Counter(way for each in results for way in each.ways)
    for name, event in find_game("raiders").load().value.events.items():
        times = sum(taken[name, key] for key in event.ways)
        split = (f"{way.label} {taken[name, key] / max(1, times):.0%}" for key, way in event.ways.items())
        print_row([event.name, f"{times / len(results):.0%}", ", ".join(split)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--other-games", type=int, default=1000, help="for other roads and travellers")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games, fewer, seed = arguments.games, min(arguments.games, arguments.other_games), arguments.seed
    print_heading(*COLUMNS)
    usual = {}
    for start, game in ("journey", "medium"), ("encounter", "medium, short"):
        usual[start] = play({"start": start}, "normal", games, seed)
        print_results(game, "normal", usual[start], usual[start])
        for bot in HABITS:
            print_results(game, bot, play({"start": start}, bot, games, seed), usual[start])
    journeys = usual["journey"][:fewer]
    print_results("medium", "random", play({}, "random", fewer, seed), journeys)
    for road in "easy", "hard":
        print_results(road, "normal", play({"difficulty": road}, "normal", fewer, seed), journeys)
    for start, results in usual.items():
        for traveller in "scout", "veteran", "tinker":
            played = play({"start": start, "traveller": traveller}, "normal", fewer, seed)
            print_results(traveller + ", short" * (start == "encounter"), "normal", played, results[:fewer])
    print_events(usual["journey"])


if __name__ == "__main__":
    main()
