"""Checks on a game's state."""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from tabletop.conformance.comparing import first_difference
from tabletop.conformance.faults import at, require
from tabletop.conformance.trial import Trial
from tabletop.engine.rules import Rules


def concealed(rules: Rules[Any, Any, Any], state: Any, viewer: int) -> Any:
    copy = state.copy()
    rules.conceal(copy, viewer)
    return copy


def _census(rules: Rules[Any, Any, Any], state: Any) -> dict[str, int]:
    return {name: count for name, count in rules.census(state).items() if count}


def _require_census(expected: dict[str, int], found: dict[str, int]) -> None:
    for name in {**expected, **found} if found != expected else ():
        before, after = expected.get(name, 0), found.get(name, 0)
        require(before == after, f"there were {before} of '{name}', and now there are {after}")


def components_are_conserved(trial: Trial) -> None:
    with at("in the box"):
        box = _census(trial.rules, trial.rules.new_state())
    for stop in trial.stops:
        with at(stop):
            _require_census(box, _census(trial.rules, stop.state))


def copies_share_nothing(trial: Trial) -> None:
    for stop, _ in trial.sample(each=2):
        with at(stop):
            copy = stop.state.copy()
            originals = {id(part) for _, part in _mutable_parts(stop.state, "state")}
            for path, part in _mutable_parts(copy, "state"):
                require(id(part) not in originals, f"copy() shares {path} with the original")
            require(copy == stop.state, f"copy() changes {first_difference(stop.state, copy, 'state')}")


def _mutable_parts(value: Any, path: str) -> Iterator[tuple[str, object]]:
    if attrs.has(type(value)):
        if not _is_frozen(value):
            yield path, value
        for field in attrs.fields(type(value)):
            yield from _mutable_parts(getattr(value, field.name), f"{path}.{field.name}")
        return
    if isinstance(value, list | dict | set | deque | bytearray):
        yield path, value
    if isinstance(value, Mapping | list | tuple | deque):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            if not isinstance(item, str | int):
                yield from _mutable_parts(item, f"{path}[{key!r}]")


def _is_frozen(value: object) -> bool:
    return type(value).__setattr__ is Trial.__setattr__


def imagining_keeps_what_is_known(trial: Trial) -> None:
    rules, rng = trial.rules, trial.rng()
    for stop, decision in trial.sample(each=3):
        with at(stop):
            imagined = stop.state.copy()
            rules.imagine(imagined, decision.seat, rng)
            known, kept = (concealed(rules, state, decision.seat) for state in (stop.state, imagined))
            changed = first_difference(known, kept, "state")
            require(not changed, f"imagine() changes what the seat knows: {changed}")
            with at("after imagine()"):
                _require_census(_census(rules, stop.state), _census(rules, imagined))
