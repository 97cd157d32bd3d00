"""The check that the kit's redeal follows rules that look at hidden cards to decide where they go."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, Final

import attrs

from tabletop.conformance.faults import at, require
from tabletop.conformance.trial import Trial
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import PUBLIC, Event
from tabletop.engine.segment import Moment, Segment, run_segment
from tabletop.kit.card_rules import CardRules
from tabletop.kit.zones import Position, Zone

_TURNS_A_ROUTE: Final = 3
_OTHER_ORDERS: Final = 16
_REDEALS: Final = 30


class _Reordered(KeyedChance):
    """The game's own chance, but for one pile's shuffles."""

    def __init__(self, seed: int, key: str, rng: Random) -> None:
        super().__init__(seed)
        self._key, self._rng = key, rng

    def order(self, stream: str, count: int, size: int) -> tuple[int, ...]:
        if stream == self._key:
            return tuple(self._rng.sample(range(size), size))
        return super().order(stream, count, size)


def sorted_cards_stay_sorted(trial: Trial) -> None:
    if not isinstance(trial.rules, CardRules) or type(trial.rules).imagine is not CardRules.imagine:
        return
    zones = {zone.name: zone for zone in trial.rules.zones}
    rng, tried = trial.rng(), Counter[tuple[bool, str, str]]()
    for segment in trial.match.segments:
        sources = set()
        for source, target in {_route(each.event, zones) for each in segment.moments} - {("", "")}:
            tried[segment.start.state.dealt, source, target] += 1
            if tried[segment.start.state.dealt, source, target] <= _TURNS_A_ROUTE:
                sources.add(source)
        with at(f"in turn {segment.end.state.turn}" if segment.start.state.dealt else "in set-up"):
            for source in sorted(sources):
                _examine(trial, segment, source, zones, rng)


def _route(event: Event, zones: dict[str, Zone]) -> tuple[str, str]:
    """The keys of the piles between which an event draws cards, or blanks if it is no draw."""
    if event.kind != "moved" or not event.data.get("drawn"):
        return "", ""
    source, target = (zones[event.data[end]].key(event.data["owner"]) for end in ("source", "target"))
    return source, target


def _drawn(moment: Moment[Position], target: str) -> list[str]:
    return [card.face for card in moment.state.piles[target][-len(moment.event.data["faces"]) :]]


def _examine(trial: Trial, real: Segment[Position], source: str, zones: dict[str, Zone], rng: Random) -> None:
    others = list(_with_other_orders(trial, real, source, rng))
    taken = set[tuple[str, str]]()
    for moment in (moment for run in (real, *others) for moment in run.moments):
        start, end = _route(moment.event, zones)
        taken.update((end, face) for face in (_drawn(moment, end) if start == source else ()))
    for other in others:
        for ours, theirs in zip(real.moments, other.moments, strict=False):
            if ours.event.seen_by(PUBLIC) != theirs.event.seen_by(PUBLIC):
                (start, here), (other_start, there) = (_route(each.event, zones) for each in (ours, theirs))
                if start == other_start == source and here != there:
                    for sender, target, stray in (
                        (ours, here, _drawn(theirs, there)[0]),
                        (theirs, there, _drawn(ours, here)[0]),
                    ):
                        if (target, stray) not in taken:
                            _require_never_dealt(trial, sender, source, target, stray, rng)
                break


def _with_other_orders(
    trial: Trial, real: Segment[Position], key: str, rng: Random
) -> Iterator[Segment[Position]]:
    """The same turn with the same answers, as far as they fit, had one pile lain otherwise."""
    answers: list[Key] = []

    def answer(_: Position, decision: Decision) -> Any:
        return answers.pop(0) if answers and answers[0] in decision.options else None

    for _ in range(_OTHER_ORDERS):
        answers[:] = [entry.value for entry in real.tape if entry.seat >= 0]
        state = real.start.state.copy()
        if state.dealt:
            _reorder(state, key, rng)
        chance = _Reordered(trial.match.seed, key, rng)
        try:
            yield run_segment(trial.rules, chance, attrs.evolve(real.start, state=state), policy=answer)
        except Exception:
            # The rules may rely on the order of a pile that is never shuffled.
            continue


def _reorder(state: Position, key: str, rng: Random) -> None:
    """Shuffle those cards of a pile that nobody can tell apart."""
    pile, alike = state.piles[key], dict[tuple[int, ...], list[int]]()
    for place, groups in enumerate(state.knowledge.groups[key] if state.knowledge else ()):
        if all(groups):
            alike.setdefault(groups, []).append(place)
    for places in alike.values():
        for place, card in zip(places, rng.sample([pile[each] for each in places], len(places)), strict=True):
            pile[place] = card


def _require_never_dealt(
    trial: Trial, moment: Moment[Position], source: str, target: str, face: str, rng: Random
) -> None:
    for _ in range(_REDEALS):
        world = moment.state.copy()
        trial.rules.imagine(world, PUBLIC, rng)
        require(
            face not in _drawn(moment._replace(state=world), target),
            f"the rules look at the hidden cards of '{source}' to decide where they go. The dealer takes "
            f"that for a blind draw, so Hint, `hard` and \"Play from here\" put {face!r} in '{target}', "
            "where the rules never send it. Sort the cards into decks of their own in set_up, and draw from "
            "those. Or draw each card to a zone that everybody sees, and move it on from there.",
        )
