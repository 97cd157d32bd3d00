"""Checks that a game takes the same course when it is played again, elsewhere, or from a save."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tabletop.bots.autoplay import replay, seat_bots
from tabletop.catalog.workers import Recipe, follow, process_pool
from tabletop.conformance.comparing import first_difference
from tabletop.conformance.faults import Fault, at, require
from tabletop.conformance.trial import Stop, Trial, question_limit
from tabletop.engine.match import Match
from tabletop.engine.playout import play_out
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.lab.record import Record, play_game
from tabletop.storage import SavedGame
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.plain import pack, unpack


def _require_same(one: object, other: object, name: str, complaint: str) -> None:
    if difference := first_difference(one, other, name):
        raise Fault(f"{complaint} at {difference}")


def one_seed_gives_one_game(trial: Trial) -> None:
    """A match runs each segment many times over, and a playout once. They must agree."""
    rules, match = trial.rules, trial.match
    with at("played straight through"):
        playout = play_out(rules, match.seed, seat_bots(trial.bots, rules, match.seed), question_limit(rules))
        tape = [entry for segment in match.segments for entry in segment.tape]
        for index, (ours, theirs) in enumerate(zip(tape, playout.tape, strict=False)):
            _require_same(ours, theirs, f"tape[{index}]", "it differs")
        _require_same(match.state, playout.state, "state", "it ends differently")


def _play_recipe(recipe: Recipe, bots: Sequence[str], seed: int) -> Record:
    setup = follow(recipe)
    return play_game(setup, bots, seed, limit=question_limit(setup.rules))


@contextmanager
def _hash_seed(value: str) -> Iterator[None]:
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before


def other_processes_agree(games: Sequence[tuple[Recipe, tuple[str, ...], int]]) -> None:
    here = [_play_recipe(*game) for game in games]
    # Two, since one other ordering of a small set often matches ours by luck.
    for hash_seed in ("1", "2"):
        with at(f"under PYTHONHASHSEED={hash_seed}"), _hash_seed(hash_seed), process_pool(1) as pool:
            for ours, game in zip(here, games, strict=True):
                theirs = pool.submit(_play_recipe, *game).result()
                require(
                    ours.digest == theirs.digest,
                    f"seed {ours.seed} {theirs.error or 'takes another course'}. "
                    "Look for a loop over a set, or for data kept outside the state.",
                )


def saves_resume(trial: Trial) -> None:
    # The hard case is a save in the middle of an action.
    midway = [stop for stop in trial.stops if stop.segment.tape and stop.decision] or trial.stops
    with at(f"saved {trial.stops[-1]}"):
        _require_same_history(trial, _reopened(trial, trial.stops[-1]))
    stop = trial.rng().choice(midway)
    with at(f"saved {stop}"):
        match = _reopened(trial, stop)
        replay(match, trial.answers[stop.number :])
        _require_same(trial.match.state, match.state, "state", "it ends differently")


def _reopened(trial: Trial, stop: Stop) -> Match[Any]:
    saved = SavedGame(trial.setup, trial.match_at(stop), trial.bots)
    opened = from_bytes(to_bytes(saved), trial.setup.folder)
    _require_same(stop.state, opened.match.state, "state", "it opens differently")
    require(not opened.notice, opened.notice)
    return opened.match


def _require_same_history(trial: Trial, match: Match[Any]) -> None:
    look, view, moments = trial.setup.look, trial.rules.view, trial.match.moments()
    require(
        match.archive.end.place + len(match.moments()) == len(moments), "its history is of another length"
    )
    for place, _, theirs in match.timeline():
        ours = moments[place]
        with at(f"the event '{ours.event.kind}'"):
            _require_same(ours.state, theirs.state, "state", "its history differs")
            _require_same(unpack(pack(ours.event)), tuple(theirs.event), "event", "its history differs")
            told, retold = (look.narrate(each.event, view(each.state, OMNISCIENT)) for each in (ours, theirs))
            _require_same(told, retold, "narration", "its history is told differently")
