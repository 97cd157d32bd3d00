"""Whether a challenge's goal has been met, and the words for it."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final, NamedTuple

from tabletop.catalog import Setup
from tabletop.catalog.challenges import Attempt, Bound, Goal
from tabletop.engine.decisions import Outcome
from tabletop.engine.segment import Segment
from tabletop.engine.tape import is_answer
from tabletop.pieces.phrases import counted
from tabletop.storage import SavedGame
from tabletop.storage.positions import field_names, index_in

# Followed by a seat, as in `score.traveller`.
SCORE: Final = "score"


class Verdict(NamedTuple):
    solved: bool
    # Why not.
    reason: str = ""


def value_of(setup: Setup, state: Any, name: str) -> object:
    """A playtester's counter, a score, or else a dotted path through the state's fields. None if absent."""
    gauges = setup.rules.levers(state).gauges
    if name in gauges:
        return gauges[name].value
    value, seats, parts = state, [seat.id for seat in setup.folder.seats], name.split(".")
    if parts[0] == SCORE and SCORE not in field_names(state):
        value, parts = list(setup.rules.seat_scores(state)), parts[1:] or [""]
    for part in parts:
        if part in field_names(value):
            value = getattr(value, part)
        elif isinstance(value, Mapping):
            value = next((entry for key, entry in value.items() if str(key) == part), None)
        elif isinstance(value, list | tuple) and (place := index_in(value, part, seats)) is not None:
            value = value[place]
        else:
            return None
    return value


def _holds(value: object, bound: Bound) -> bool:
    """A pile counts as its size, and whatever has left the game as 0."""
    number = len(value) if isinstance(value, Collection) else value if isinstance(value, int | float) else 0
    text = str(value if isinstance(value, str | bool) else number)
    return (
        (bound.at_least is None or number >= bound.at_least)
        and (bound.at_most is None or number <= bound.at_most)
        and (bound.equals is None or text.casefold() == bound.equals.casefold())
    )


def _broken(setup: Setup, state: Any, bounds: Mapping[str, Bound]) -> Bound | None:
    return next(
        (each for name, each in bounds.items() if not _holds(value_of(setup, state, name), each)), None
    )


def verdict(game: SavedGame) -> Verdict | None:
    """None while the challenge is open. Play stops at a verdict, so only the latest answer can bring one."""
    attempt, setup = game.challenge, game.setup
    if attempt is None:
        return None
    if game.match.conceded_by is not None:
        return Verdict(False, "You gave up.")
    for segment in reversed(list(_latest(game))):
        state = segment.end.state
        outcome = None if segment.decision else setup.rules.outcome(state)
        earlier = [segment.start.state, *(moment.state for moment in segment.moments)]
        # A clock may jump as its game ends, so an ending is timed by the moment before it.
        timed = (
            next((s for s in reversed(earlier) if not setup.rules.outcome(s)), state) if outcome else state
        )
        if over := _out_of_time(setup, attempt, timed):
            # What happens once the next turn has begun is too late to count, either way.
            in_time = (each for each in reversed(earlier) if not _out_of_time(setup, attempt, each))
            state, outcome = next(in_time, earlier[0]), None
        if found := _judge(setup, attempt, state, outcome, over):
            return found
    return None


def _latest(game: SavedGame) -> Iterator[Segment[Any]]:
    """Backwards, as far as the latest answer."""
    for segment in reversed(game.match.segments):
        yield segment
        if any(is_answer(entry.seat) for entry in segment.tape):
            return


def turn_of(setup: Setup, attempt: Attempt, state: Any) -> int:
    return max(1, setup.turn(state, attempt.seat) - attempt.first_turn + 1)


def _out_of_time(setup: Setup, attempt: Attempt, state: Any) -> bool:
    return 0 < attempt.goal.turns < turn_of(setup, attempt, state)


def _judge(setup: Setup, attempt: Attempt, state: Any, outcome: Outcome | None, over: bool) -> Verdict | None:
    goal = attempt.goal
    won = outcome is not None and attempt.seat in outcome.winners
    drawn = outcome is not None and not outcome.winners and len(setup.folder.seats) > 1
    if outcome and not won and (goal.to == "win" or not drawn):
        return Verdict(False, setup.look.ending(outcome) or ("It is a draw." if drawn else "You lost."))
    if slip := _broken(setup, state, goal.keeps):
        return Verdict(False, slip.otherwise or "You have lost something that the goal asks you to keep.")
    lacking = _broken(setup, state, goal.needs)
    if not lacking and (goal.to == "reach" or outcome or (over and goal.to == "survive")):
        return Verdict(True)
    if outcome or over:
        usual = "The game ended short of the goal." if outcome else "Time has run out."
        return Verdict(False, (lacking and lacking.otherwise) or usual)
    return None


def in_words(setup: Setup, state: Any, goal: Goal) -> str:
    gauges = setup.rules.levers(state).gauges

    def listed(bounds: Mapping[str, Bound]) -> str:
        clauses = []
        for name, bound in bounds.items():
            limits = (("at least ", bound.at_least), ("at most ", bound.at_most), ("", bound.equals))
            wanted = " and ".join(f"{words}{limit}" for words, limit in limits if limit is not None)
            clauses.append(f"“{gauges[name].label if name in gauges else name}” {wanted}")
        return ", ".join(clauses)

    word = setup.rules.turn_word
    span = f"this {word}" if goal.turns == 1 else counted(goal.turns, word)
    limit = "" if not goal.turns else f" {span}" if goal.turns == 1 else f" within {span}"
    opening = {
        "win": f"Win{limit}",
        "survive": f"Survive {span}",
        "reach": f"Have {listed(goal.needs)}{limit}",
    }
    needs = f", with {listed(goal.needs)}" if goal.needs and goal.to != "reach" else ""
    return opening[goal.to] + needs + (f", keeping {listed(goal.keeps)}" if goal.keeps else "")
