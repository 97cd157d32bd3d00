"""How often Pay, Fight and Run are each the best answer to the raiders, by what comes of them.

Run `python benchmarks/raiders_answers.py`. It takes encounters from `normal`'s games, and plays each answer
out many times, with the decks dealt afresh and the same dice for all three. `normal` plays on afterwards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import mean, stdev
from typing import Any

from feralis_balance import print_heading
from ferox_balance import print_row, share
from raiders_balance import HABITS, answer_of, by_habit
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.bot.outlook import Outlook

from tabletop.catalog import find_game, prepare
from tabletop.engine.chance import derive_seed
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.playout import play_out

ANSWERS = tuple(HABITS.values())
# For each answer that is open, whether each playout was won.
Trials = dict[str, list[bool]]


def encounters(rules: Any, seed: int) -> Iterator[tuple[Any, Decision, Key]]:
    """Every encounter of game after game, once any Supplies have been used, with `normal`'s answer."""
    rng, found = Random(seed), {}

    def player(view: Any, decision: Decision) -> Key:
        answer = rules.heuristic(view, decision, rng)
        verb = answer_of(answer)
        if decision.question is q.ENCOUNTER and verb != q.USE and view.encounters not in found:
            found[view.encounters] = state.copy(), decision, verb
        return answer

    for number in count():
        state = rules.new_state()
        play_out(rules, derive_seed(seed, f"game {number}"), [player], start=state)
        yield from found.values()
        found.clear()


def wins_with(rules: Any, state: Any, answer: str, seed: int) -> bool:
    """The answer is kept to for the whole of this encounter."""
    rng, world = Random(seed), state.copy()
    rules.imagine(world, 0, rng)

    def player(view: Any, decision: Decision) -> Key:
        usual = rules.heuristic(view, decision, rng)
        if view.encounter and view.encounters == state.encounters:
            return by_habit(answer, Outlook(rules.content, view), decision, usual)
        return usual

    return bool(play_out(rules, seed, [player], start=world).state.ending == "haven")


def try_each(rules: Any, state: Any, decision: Decision, playouts: int, seed: int) -> Trials:
    seeds = [derive_seed(seed, f"playout {number}") for number in range(playouts)]
    return {
        answer: [wins_with(rules, state, answer, each) for each in seeds]
        for answer in ANSWERS
        if answer in decision.options
    }


def leader(trials: Trials, part: slice = slice(None)) -> str:
    """The answer with most wins, or "" for a tie."""
    first, second, *_ = ranked = sorted(
        ((sum(won[part]), answer) for answer, won in trials.items()), reverse=True
    )
    return ranked[0][1] if first[0] > second[0] else ""


def is_clear(trials: Trials, answer: str) -> bool:
    """It beats each other answer by a one-sided sign test at 5%, over the playouts in which they differ."""
    for other in trials.keys() - {answer}:
        gaps = [one - two for one, two in zip(trials[answer], trials[other], strict=True) if one != two]
        if sum(gaps) <= 1.645 * len(gaps) ** 0.5:
            return False
    return True


def margins(sample: Sequence[Trials], answer: str) -> str:
    """Where one half of the playouts favours the answer, its lead over the runner-up in the other half."""
    leads = []
    for trials in sample:
        if leader(trials, slice(0, None, 2)) == answer:
            rival = max((each for each in trials if each != answer), key=lambda each: sum(trials[each][::2]))
            leads.append(100 * (mean(trials[answer][1::2]) - mean(trials[rival][1::2])))
    return f"{mean(leads):+.0f} ± {1.96 * stdev(leads) / len(leads) ** 0.5:.0f}" if len(leads) > 1 else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encounters", type=int, default=300)
    parser.add_argument("--playouts", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", choices=("journey", "encounter"), action="append")
    arguments = parser.parse_args()
    print_heading("Game", "Answer", "Wins most", "Clearly", "Lead, checked", "`normal` picks")
    for start in arguments.start or ("journey", "encounter"):
        rules = prepare(find_game("raiders"), options={"start": start}).rules
        sample, picks = [], Counter[Key]()
        met = islice(encounters(rules, arguments.seed), arguments.encounters)
        for number, (state, decision, pick) in enumerate(met):
            seed = derive_seed(arguments.seed, f"encounter {number}")
            sample.append(try_each(rules, state, decision, arguments.playouts, seed))
            picks[pick] += 1
        game, best = "short" if start == "encounter" else start, Counter(map(leader, sample))
        for answer in ANSWERS:
            clear = sum(answer in trials and is_clear(trials, answer) for trials in sample)
            shares = share(best[answer], len(sample)), share(clear, len(sample))
            print_row(
                [game, answer.title(), *shares, margins(sample, answer), share(picks[answer], len(sample))]
            )
        print_row([game, "A tie", share(best[""], len(sample)), "", "", ""])


if __name__ == "__main__":
    main()
