"""How often Raiders is won at each difficulty, and by bots that always Pay, always Fight or always Run.

Run `python benchmarks/raiders_balance.py`. Every bot plays the same seeds.
"""

import argparse
from collections import Counter
from collections.abc import Mapping
from random import Random
from statistics import mean, median, stdev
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

HABITS = {"always Pay": q.PAY, "always Fight": q.FIGHT, "always Run": q.RUN}
COLUMNS = (
    "Game",
    "Bot",
    "Wins",
    "Against `normal`",
    "Mean score",
    "Met the raiders",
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


def by_habit(habit: str, outlook: Outlook, decision: Decision, usual: Key) -> Key:
    """The normal bot's answer, unless the habit decides. A bot that cannot Pay chooses as usual."""
    if isinstance(usual, tuple) and usual[0] == q.USE:
        return usual
    if decision.question is q.ENCOUNTER and habit in decision.options:
        return encounters.payment(outlook)[1] if habit == q.PAY else habit
    if habit == q.FIGHT and usual == q.RUN:
        return fighting.strike(outlook)
    return "no" if decision.question is q.PROVOKE else usual


def play(options: Mapping[str, str], bot: str, games: int, seed: int) -> list[Result]:
    rules = prepare(find_game("raiders"), options=options).rules
    rng, choices = Random(seed), Counter[Key]()

    def player(view: Any, decision: Decision) -> Key:
        answer = (rules.sample if bot == "random" else rules.heuristic)(view, decision, rng)
        if bot in HABITS:
            answer = by_habit(HABITS[bot], Outlook(rules.content, view), decision, answer)
        choices[answer] += decision.question is q.ENCOUNTER
        return answer

    results = []
    for number in range(games):
        choices.clear()
        state, _, decisions, _ = play_out(rules, derive_seed(seed, f"game {number}"), [player])
        score = sum(rules.view(state, 0).score.values())
        results.append(
            Result(state.ending == "haven", score, state.day, decisions, state.encounters, +choices)
        )
    return results


def gap(results: list[Result], normal: list[Result]) -> str:
    """The difference in wins on the same seeds, with its 95% interval."""
    gaps = [100 * (one.won - other.won) for one, other in zip(results, normal, strict=True)]
    return f"{mean(gaps):+.1f} ± {1.96 * stdev(gaps) / len(gaps) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rows = [("medium", "journey", bot) for bot in ("normal", *HABITS, "random")]
    rows += [("easy", "journey", "normal"), ("hard", "journey", "normal")]
    rows += [("medium", "encounter", bot) for bot in ("normal", *HABITS)]
    print_heading(*COLUMNS)
    normal: list[Result] = []
    for difficulty, start, bot in rows:
        results = play({"difficulty": difficulty, "start": start}, bot, arguments.games, arguments.seed)
        normal = results if bot == "normal" else normal
        won = [game for game in results if game.won] or results
        choices = sum((game.choices for game in results), Counter[Key]())
        made = [choices[choice] for choice in HABITS.values()]
        print_row(
            [
                difficulty + ", short" * (start == "encounter"),
                bot,
                share(sum(game.won for game in results), len(results)),
                "" if bot == "normal" else gap(results, normal),
                f"{mean(game.score for game in results):.0f}",
                f"{mean(game.encounters > 0 for game in results):.0%}",
                ", ".join(f"{count / max(1, sum(made)):.0%}" for count in made),
                f"{median(game.days for game in won):.0f}, {median(game.decisions for game in won):.0f}",
            ]
        )


if __name__ == "__main__":
    main()
