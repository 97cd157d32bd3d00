"""Running every check over a number of games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, TypeVar

from tabletop.catalog import GameFolder, Setup, prepare_with
from tabletop.catalog.workers import Recipe
from tabletop.conformance import (
    answers,
    choices,
    outlines,
    presenting,
    redealing,
    repeating,
    sharing,
    sorting,
    states,
)
from tabletop.conformance.drawings import drawing_faults
from tabletop.conformance.faults import Failure, Fault, Stall
from tabletop.conformance.secrecy import TwinWorlds
from tabletop.conformance.source import source_faults
from tabletop.conformance.trial import Trial, play_trial
from tabletop.conformance.wording import wording_slips
from tabletop.content import Content
from tabletop.engine.chance import derive_seed

T = TypeVar("T")
# In place of today, so that a check gives the same result tomorrow.
_ANY_DATE: Final = "2000-01-01"


def covering_setups(folder: GameFolder, content: Content[Any]) -> list[Setup]:
    """As few set-ups as use every value of every option. The first has the defaults."""
    offered = folder.rules_class().offered_options(content.value)
    values = {
        option.key: [_ANY_DATE if option.daily and each == option.daily else each for each in option.choices]
        for option in offered
    }
    return [
        prepare_with(folder, content, {key: each[turn % len(each)] for key, each in values.items()})
        for turn in range(max(map(len, values.values()), default=1))
    ]


def run_suite(
    setups: Sequence[Setup],
    games: int,
    seed: int = 0,
    *,
    processes: bool = True,
    warn: Callable[[Failure], None] | None = None,
) -> list[Failure]:
    """Check one game, taking its set-ups in turn. Each check reports only the first failure that it finds.

    With `processes` off, it leaves out the one check that starts other processes. With `warn`, it
    also reads the game's words, and tells of each kind of slip once.
    """
    failures = [Failure("source", "", fault) for fault in source_faults(setups[0].folder.path)]
    failures += [Failure("drawings", "", fault) for fault in drawing_faults(setups[0].folder.path)]
    stalled = False

    def attempt(name: str, game: str, check: Callable[[], T]) -> T | None:
        nonlocal stalled
        if stalled:
            return None
        try:
            return check()
        except Fault as fault:
            stalled = isinstance(fault, Stall)
            if stalled or all(failure.check != name for failure in failures):
                failures.append(Failure(name, game, str(fault)))
            return None

    twin_worlds = TwinWorlds()
    checks: list[Callable[[Trial], None]] = [
        answers.options_are_accepted,
        answers.other_answers_change_nothing,
        answers.normal_bot_is_legal,
        states.components_are_conserved,
        states.copies_share_nothing,
        states.imagining_keeps_what_is_known,
        repeating.one_seed_gives_one_game,
        repeating.saves_resume,
        presenting.gestures_reach_every_option,
        presenting.every_viewer_can_follow,
        outlines.phones_can_play,
        sharing.parts_are_real,
        sharing.somebody_can_always_answer,
        sharing.teams_hold_together,
        sorting.sorted_cards_stay_sorted,
        twin_worlds.secrets_stay_secret,
        choices.secret_choices_are_hidden,
        choices.hidden_answers_are_private,
    ]
    played = []
    warned: set[tuple[str, str]] = set()
    for number in range(games):
        setup = setups[number % len(setups)]
        game_seed, bots = derive_seed(seed, f"game {number}"), _bots(setup, number)
        options = "".join(f", {key}={value}" for key, value in setup.options.items())
        game = f"seed {game_seed}, bots {','.join(bots)}{options}"
        if trial := attempt("play ends without error", game, partial(play_trial, setup, bots, game_seed)):
            played.append((Recipe.of(setup), bots, game_seed))
            for check in checks:
                attempt(check.__name__.replace("_", " "), game, partial(check, trial))
            if warn and not failures:
                slips = _wording(trial)
                for kind in [kind for kind in slips if kind not in warned]:
                    warn(Failure("wording", game, slips[kind]))
                warned |= slips.keys()
    if played and len(played) == games:
        attempt("redeals are possible", "", partial(redealing.redeals_are_possible, setups[:games], seed))
    if all(failure.check != "secrets stay secret" for failure in failures):
        attempt("twins were found", "", twin_worlds.twins_were_found)
    if processes:
        attempt("other processes agree", "", partial(repeating.other_processes_agree, played))
    return failures


def _wording(trial: Trial) -> dict[tuple[str, str], str]:
    try:
        return wording_slips(trial)
    except Fault as fault:
        return {("", "error"): str(fault)}


def _bots(setup: Setup, number: int) -> tuple[str, ...]:
    # Random play finds odd corners, and sensible play gets far enough to meet the late game.
    name = "normal" if setup.rules.ends and number % 3 == 1 else "random"
    return (name,) * len(setup.folder.seats)
