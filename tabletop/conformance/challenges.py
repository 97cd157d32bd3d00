"""Playing a challenge with no person: by its solution, by its obvious moves, and at random."""

from collections.abc import Sequence
from random import Random
from typing import Final

import attrs

from tabletop.bots import make_bot
from tabletop.catalog import GameFolder
from tabletop.catalog.challenges import Challenge
from tabletop.catalog.importing import blaming_code_in
from tabletop.controller import goals
from tabletop.controller.challenge import Step, as_written, challenge_game, fault, offered, steps_of
from tabletop.controller.goals import Verdict
from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.match import Match
from tabletop.engine.playout import consult
from tabletop.engine.segment import Checkpoint, refit
from tabletop.storage import SavedGame

_MOST_ANSWERS: Final = 5000


@attrs.frozen
class Figures:
    """How many of `runs` tries met the goal. Each has other dice, and its secrets dealt afresh."""

    runs: int
    solution: int | None
    obvious: int | None
    random: int
    normal: int

    def __str__(self) -> str:
        ways = (
            ("the solution", self.solution),
            ("the obvious move", self.obvious),
            ("random play", self.random),
            ("the normal bot", self.normal),
        )
        met = ", ".join(f"{way} {count}" for way, count in ways if count is not None)
        return f"successes in {self.runs} tries: {met}"


def play_line(
    game: SavedGame,
    steps: Sequence[Step],
    player: str = "normal",
    luck: int = 0,
    told: list[str] | None = None,
) -> Verdict:
    """Play to a verdict. Once the steps have run out, or where none fits, `player` answers for the seat."""
    assert game.challenge is not None
    match, left = game.match, list(steps)
    for _ in range(_MOST_ANSWERS):
        decision = match.decision
        if (found := goals.verdict(game)) or decision is None:
            return found or Verdict(False)
        own = game.challenge.seat in (decision.open_to or (decision.seat,))
        seat = game.challenge.seat if own else decision.seat
        key = _next_step(left, decision) if own else None
        if told is not None and own and not decision.forced:
            told.append(f"  {offered(decision)}" + ("" if key is None else f" -> {as_written(key)}"))
        if key is None and decision.forced:
            key = decision.options[0]
        elif key is None:
            # Seeded as at the table, so that the opponent answers a person's line in the same way.
            seed = derive_seed(match.seed, f"point {match.point.segment} {match.point.read}")
            bot = make_bot(player if own else game.players[seat], match.rules, seed + luck * own, seat)
            key = consult(bot, match.rules, match.segments[-1])
        match.answer(key, seat)
    return Verdict(False, "The game never came to an end.")


def _next_step(left: list[Step], decision: Decision) -> Key | None:
    """Other dice may leave a step with no question, so a later one that fits passes over it."""
    waits = decision.question.window or decision.forced
    for place, step in enumerate(left[:1] if waits else left):
        if (key := step.answer_to(decision)) is not None:
            del left[: place + 1]
            return key
    return PASS if left and decision.question.window else None


def with_other_luck(game: SavedGame, luck: int) -> SavedGame:
    """The same position to the seat's eye, with other dice to come and all that it cannot see redealt."""
    assert game.challenge is not None
    old, current = game.match, game.match.segments[-1]
    seed, state = derive_seed(old.seed, f"luck {luck}"), current.start.state.copy()
    old.rules.imagine(state, game.challenge.seat, Random(seed))
    first = refit(old.rules, KeyedChance(seed), Checkpoint(state, current.start.counts), current.tape)
    return attrs.evolve(game, match=Match(old.rules, old.seat_count, seed, [first]))


def check_challenge(folder: GameFolder, challenge: Challenge) -> SavedGame:
    """Raises InputError unless it starts, its solution meets the goal, and its obvious move does not."""
    game = challenge_game(folder, challenge)
    with blaming_code_in(folder.path):
        for key, wanted in ("solution", True), ("obvious", False):
            steps, told = steps_of(challenge, key), list[str]()
            if steps and (found := play_line(game.copy(), steps, told=told)).solved != wanted:
                result = f"This fails. {found.reason}" if wanted else "This meets the goal."
                raise fault(challenge, "\n".join([f"{result} The seat was asked:", *told[:40]]), key)
    return game


def measure(game: SavedGame, challenge: Challenge, runs: int) -> Figures:
    def successes(steps: Sequence[Step], player: str = "normal") -> int:
        return sum(play_line(with_other_luck(game, luck), steps, player, luck).solved for luck in range(runs))

    solution, obvious = steps_of(challenge, "solution"), steps_of(challenge, "obvious")
    with blaming_code_in(game.setup.folder.path):
        return Figures(
            runs,
            successes(solution) if solution else None,
            successes(obvious) if obvious else None,
            successes((), "random"),
            successes(()),
        )
