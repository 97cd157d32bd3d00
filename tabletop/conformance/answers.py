"""Checks on what the rules accept."""

from typing import Any, Final

from tabletop.conformance.faults import Fault, at, require
from tabletop.conformance.trial import Stop, Trial
from tabletop.engine.decisions import PASS, IllegalAnswer, Key
from tabletop.storage.plain import pack, unpack

_JUNK: Final[tuple[Key, ...]] = ("", "no such option", -987_654, (), ("no such option", 10**9), ((), ()))


def options_are_accepted(trial: Trial) -> None:
    for stop, decision in trial.sample(each=4):
        with at(stop):
            options = decision.options
            require(len({*options}) == len(options), f"an option is offered twice among {options}")
            require(PASS in options or not decision.question.window, "a response window must offer PASS")
            for key in options:
                with at(f"answering {key!r}"):
                    require(unpack(pack(key)) == key, "a key must be text, a number, or a tuple of them")
                    trial.match_at(stop).answer(key)


def other_answers_change_nothing(trial: Trial) -> None:
    for stop, decision in trial.sample(each=2):
        for key in (*decision.refusals, *_JUNK):
            if key not in decision.options:
                with at(stop), at(f"answering {key!r}"):
                    _offer(trial, stop, key, may_accept=bool(decision.open_to))


def _offer(trial: Trial, stop: Stop, key: Key, *, may_accept: bool) -> None:
    match = trial.match_at(stop)
    before: list[Any] = [stop.segment.start.state.copy(), stop.state.copy()]
    try:
        match.answer(key)
    except IllegalAnswer as illegal:
        require(illegal.refusal.text, "the refusal gives no reason")
        unchanged = match.segments[-1] is stop.segment and before == [stop.segment.start.state, stop.state]
        require(unchanged, "the answer was refused, yet the game changed")
    else:
        if not may_accept:
            raise Fault("it was accepted, though it is not an option")


def normal_bot_is_legal(trial: Trial) -> None:
    rng = trial.rng()
    for stop, decision in trial.decisions():
        if decision.options and not decision.forced:
            with at(stop):
                view = trial.rules.view(stop.state, decision.seat)
                key = trial.rules.heuristic(view, decision, rng)
                require(key in decision.options, f"it answered {key!r}, which is not an option")
                hasty = trial.rules.short_sighted(view, decision, rng)
                legal = hasty is None or hasty in decision.options
                require(legal, f"`short_sighted` answered {hasty!r}, which is not an option")
