"""How many gestures a turn takes. `python benchmarks/gestures.py [OTHER]` compares with another checkout.

A person is played through screens and actions. They make the `normal` bot's choices, by the fewest gestures.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GAMES = ("ferox", "feralis", "terrorscape", "raiders")
# The question that each side is asked first in a turn of its own.
OWN_TURN = ("turn", "main", "team turn", "killer turn", "travel")


class Person:
    """Plays one seat of one game, in whichever checkout is on the path."""

    def __init__(self, setup: Any, seat: int, seed: int) -> None:
        from tabletop.controller.referee import Referee
        from tabletop.controller.shared_screen import SharedScreen
        from tabletop.storage import new_game

        players = ["human" if each == seat else "normal" for each in range(len(setup.folder.seats))]
        self.setup, self.seat = setup, seat
        self.game = new_game(setup, players, seed)
        self.shared = SharedScreen(Referee(self.game, recovers=False))
        # By the game's clock: the gestures, the stops for a response, and the warnings.
        self.gestures, self.stops, self.warnings = Counter[int](), Counter[int](), Counter[int]()
        self.questions = Counter[str]()

    def play(self) -> None:
        while not (screen := self.shared.next_screen(skip=True)).over:
            choosing = self.shared.seat.choosing
            question = choosing.play.question.question
            now = self.setup.turn(self.game.match.state, self.seat)
            self.gestures[now] += 1
            self.warnings[now] += bool(choosing.doubted)
            self.stops[now] += question.window and not question.routine and not choosing.doubted
            self.questions["warning" if choosing.doubted else question.name] += 1
            # Under a warning, the last button goes back, and the one before it goes ahead.
            action = screen.controls.actions[-2] if choosing.doubted else self._choose(screen, choosing)
            assert self.shared.act(screen.point, action.id)

    def _wish(self, segment: Any) -> Any:
        rules, decision = self.setup.rules, segment.decision
        if decision.forced:
            return decision.options[0]
        return rules.heuristic(rules.view(segment.end.state, self.seat), decision, Random(0))

    def _choose(self, screen: Any, choosing: Any) -> Any:
        """The action that gives most of the answers that the person wants to give next."""
        wishes, scores = self._wishes(choosing.play), {}
        for action in screen.controls.actions:
            parts = getattr(self.shared.seat.book._handlers[action.id].run, "args", ())
            moves = [part for part in parts if type(part).__name__ == "Move"]
            if moves and type(parts[0]).__name__ == "MatchPoint":
                # It changes an answer that was presumed.
                if self._wish(self.game.match.segment_at(parts[0])) == moves[0].key:
                    return action
            elif moves:
                scores[action.id] = self._progress(moves, wishes, choosing)
        best = max(screen.controls.actions, key=lambda action: scores.get(action.id, 0))
        assert scores[best.id] > 0, f"no gesture gives {wishes[0]} at '{screen.text}'"
        return best

    def _wishes(self, play: Any) -> list[Any]:
        wishes = []
        while play.question and len(wishes) < 60:
            wishes.append(self._wish(play.preview))
            play = play.then(wishes[-1], past_windows=True)
        return wishes

    def _progress(self, moves: list[Any], wishes: list[Any], choosing: Any) -> float:
        keys = [key for move in moves for key in (move.key, *move.more)]
        # Several of a kind, such as attackers or kills, may be named in any order.
        fits = Counter(keys) == Counter(wishes[: len(keys)]) if moves[0].more else keys == wishes[: len(keys)]
        if moves[0].takes_back or not fits:
            return 0
        if moves[0].page is not None:
            return 0.5
        if then := getattr(moves[0], "then", None):
            return len(keys) + 1 if self._would_go_on(choosing.play.then(keys[0]), then) else 0
        return len(keys)

    def _would_go_on(self, play: Any, then: Any) -> bool:
        match = self.game.match.copy()
        for answer in play.answers:
            match.answer(answer.value)
        decision = match.decision
        return not decision or decision.question is not then[0] or self._wish(match.segments[-1]) == then[1]

    def turns(self) -> list[tuple[int, int, int]]:
        """The gestures, stops and warnings from the start of each turn of the person's to their next."""
        match, starts = self.game.match, set()
        for _, segment in match.history():
            if any(entry.seat == self.seat and entry.name in OWN_TURN for entry in segment.tape):
                starts.add(self.setup.turn(segment.start.state, self.seat))
        edges = sorted(starts)
        spans = zip(edges, [*edges[1:], max([*self.gestures, *edges], default=0) + 1], strict=False)
        return [
            (
                sum(n for now, n in self.gestures.items() if start <= now < end),
                sum(n for now, n in self.stops.items() if start <= now < end),
                sum(n for now, n in self.warnings.items() if start <= now < end),
            )
            for start, end in spans
        ]


def measure(names: list[str], games: int) -> dict[str, Any]:
    from tabletop.catalog import find_game, prepare

    found = {}
    for name in names:
        setup = prepare(find_game(name))
        for seat, side in enumerate(setup.folder.seats):
            turns, questions = [], Counter[str]()
            for seed in range(games):
                person = Person(setup, seat, seed)
                person.play()
                turns += person.turns()
                questions += person.questions
            gestures, stops, warnings = zip(*turns, strict=True)
            found[f"{setup.folder.title}, {side.name}"] = {
                "turns": len(turns),
                "median": median(gestures),
                "gestures": mean(gestures),
                "stops": mean(stops),
                "warnings": mean(warnings),
                "questions": {name: count / len(turns) for name, count in questions.most_common()},
            }
    return found


def in_checkout(checkout: Path, names: list[str], games: int) -> dict[str, Any]:
    command = [sys.executable, __file__, "--here", "--games", str(games), "--only", *names]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(checkout), "TABLETOP_HOME": home}
        output = subprocess.run(command, cwd=checkout, env=environment, check=True, stdout=subprocess.PIPE)
    figures: dict[str, Any] = json.loads(output.stdout)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a checkout to compare with")
    parser.add_argument("--games", type=int, default=20, help="for each side")
    parser.add_argument("--only", nargs="+", default=list(GAMES), choices=GAMES)
    parser.add_argument("--questions", action="store_true", help="list the gestures by question too")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.here:
        print(json.dumps(measure(asked.only, asked.games)))
        return
    checkouts = [asked.other.resolve(), ROOT] if asked.other else [ROOT]
    runs = [in_checkout(checkout, asked.only, asked.games) for checkout in checkouts]
    columns = {"turns": "d", "median": "g", "gestures": ".2f", "stops": ".2f", "warnings": ".2f"}
    print("| | Turns | Median gestures | Mean gestures | Of them, stops | Of them, warnings |")
    print("|---|--:|--:|--:|--:|--:|")
    for side in runs[-1]:
        cells = (" → ".join(f"{run[side][name]:{form}}" for run in runs) for name, form in columns.items())
        print(f"| {side} | {' | '.join(cells)} |")
    for side in runs[-1] if asked.questions else ():
        for run in runs:
            print(f"{side}:", ", ".join(f"{name} {n:.2f}" for name, n in run[side]["questions"].items()))


if __name__ == "__main__":
    main()
