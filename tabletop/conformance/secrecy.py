"""The check that nobody can tell twin worlds apart.

`Rules.conceal` alone says whether a viewer may: while it blanks out every difference between the two,
all that reaches the viewer must be equal.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, Final

from tabletop.catalog.importing import describe_error
from tabletop.conformance import perceiving
from tabletop.conformance.comparing import differing_fields, first_difference
from tabletop.conformance.faults import Fault, at, require
from tabletop.conformance.presenting import viewer_name
from tabletop.conformance.slips import why_no_twins
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import Stop, Trial
from tabletop.conformance.twins import Twist, question_of, side_by_side, twist_rounds
from tabletop.engine.secrecy import PUBLIC
from tabletop.engine.segment import Moment

_STOPS_A_TWIN: Final = 40
_STOPS_A_TRIAL: Final = 200
# Every kind of twist gets this many twins, even when a trial has used up its stops.
_TWINS_A_KIND: Final = 2
# Tables and rollouts are dear, so they are compared only this often in each kind of situation.
_LOOKS_A_SITUATION: Final = 2
# For the differences whose place does not point to their cause.
_ADVICE: Final = {
    "imagined": " Have imagine() replace all that conceal() blanks, and sort cards before it shuffles them.",
    "rollout": (
        " A variable holds a secret while another seat is asked, so a bot's search can read it. Keep the "
        "secret in the state, such as a card in a zone, and read it from there after the question."
    ),
}


class TwinWorlds:
    """Examines trials one by one, remembering what it has covered."""

    def __init__(self) -> None:
        # For each viewer, how many positions that truly differed were compared.
        self.compared = Counter[int]()
        # For each viewer, a mistake that would explain a lack of twins.
        self._slips: dict[int, str] = {}
        self._followed = Counter[object]()
        self._looks = Counter[object]()

    def secrets_stay_secret(self, trial: Trial) -> None:
        stops = 0
        for twists in twist_rounds(trial, trial.rng()):
            for twist in sorted(twists, key=lambda twist: self._followed[twist.kind]):
                if stops <= _STOPS_A_TRIAL or self._followed[twist.kind] < _TWINS_A_KIND:
                    self._followed[twist.kind] += 1
                    with at(twist):
                        stops += self._follow(trial, twist)
            if stops > _STOPS_A_TRIAL:
                break
        for viewer in (*trial.seats, PUBLIC):
            if not self.compared[viewer] and viewer not in self._slips:
                with at("in conceal()"):
                    if slip := why_no_twins(trial, viewer):
                        self._slips[viewer] = slip

    def twins_were_found(self) -> None:
        """A game that never shuffles and plays face up has no twins. None may lack them by a slip."""
        for viewer in sorted(self._slips):
            require(
                self.compared[viewer],
                f"the game keeps secrets from {viewer_name(viewer)}, but no twin world could test them. "
                + self._slips[viewer],
            )

    def _follow(self, trial: Trial, twist: Twist) -> int:
        """Follow a twin until every viewer has rightly learned of the difference. Returns how far."""
        viewers = [viewer for viewer in (*trial.seats, PUBLIC) if viewer < 0 or viewer != twist.entry.seat]
        count = 0
        for count, (real, twin) in enumerate(islice(side_by_side(trial, twist), _STOPS_A_TWIN), 1):
            for viewer in list(viewers):
                with at(real), at(f"{viewer_name(viewer)} can tell"):
                    if not self._compare(trial, real, twin, viewer):
                        viewers.remove(viewer)
            rejoined = count > 1 and real.segment.start == twin.segment.start and real.index > twist.segment
            if not viewers or rejoined:
                break
        return count

    def _compare(self, trial: Trial, real: Stop, twin: Stop, viewer: int) -> bool:
        """Whether the viewer still has no right to tell the worlds apart."""

        def alike(one: Any, other: Any) -> bool:
            return bool(concealed(trial.rules, one, viewer) == concealed(trial.rules, other, viewer))

        ours, theirs = _visible(real, viewer), _visible(twin, viewer)
        moments = list(zip(ours, theirs, strict=False))
        if not all(alike(one.state, other.state) for one, other in moments):
            return False
        secrets = tuple(differing_fields(real.state, twin.state))
        same_question = question_of(real.decision) == question_of(twin.decision)
        if not same_question:
            # One world stops at a window, just where the other goes straight on.
            for stop, seen in (real, ours), (twin, theirs):
                if _at_window(stop) and 0 < len(seen) == len(moments) and alike(stop.state, seen[-1].state):
                    last_ours, last_theirs = moments[-1]
                    require(last_ours.state == last_theirs.state, "a response window opens in only one world")
        if not alike(real.state, twin.state):
            return False
        if not same_question and any(_is_anothers_secret(stop, viewer) for stop in (real, twin)):
            return False
        try:
            require(same_question, f"the other world asks {question_of(twin.decision)}")
            self._compare_what_is_shown(trial, real, twin, viewer, secrets)
        except Fault:
            if secrets or any(one.state != other.state for one, other in moments):
                raise
            # Only the answer differs, and the rules have announced it.
            return False
        if self._is_fresh("search", viewer, question_of(real.decision), secrets):
            with _redealing():
                searches = [list(perceiving.of_search(trial, stop, viewer)) for stop in (real, twin)]
            _require_equal(trial, *map(iter, searches))
        if secrets and self._is_fresh("bots", viewer, question_of(real.decision), looks=1):
            with _redealing():
                answers = [list(perceiving.of_bots(trial, stop, viewer)) for stop in (real, twin)]
            _require_equal(trial, *map(iter, answers))
        self.compared[viewer] += bool(secrets)
        return True

    def _compare_what_is_shown(
        self, trial: Trial, real: Stop, twin: Stop, viewer: int, secrets: tuple[str, ...]
    ) -> None:
        ours, theirs = _visible(real, viewer), _visible(twin, viewer)
        logs = [[moment.event.seen_by(viewer) for moment in moments] for moments in (ours, theirs)]
        _require_equal(trial, *(iter([("events", log)]) for log in logs))
        for one, other in zip(ours, theirs, strict=True):
            if one.state != other.state and self._is_fresh(viewer, one.event.kind, one.event.seat, secrets):
                with at(f"after the event '{one.event.kind}'"):
                    _require_equal(
                        trial, *(perceiving.of_moment(trial, each, viewer) for each in (one, other))
                    )
        # With equal states, only this comparison shows whether the viewer has been told of the answer.
        if not secrets or self._is_fresh(viewer, question_of(real.decision), secrets):
            _require_equal(trial, *(perceiving.of_stop(trial, stop, viewer) for stop in (real, twin)))

    def _is_fresh(self, *situation: object, looks: int = _LOOKS_A_SITUATION) -> bool:
        self._looks[situation] += 1
        return self._looks[situation] <= looks


@contextmanager
def _redealing() -> Iterator[None]:
    try:
        yield
    except AssertionError as error:
        raise Fault(
            f"in a world that was redealt for a bot's search: {describe_error(error)}. A redeal draws no "
            "conclusions from the rules, so assert nothing of a hidden card that only they make true."
        ) from error


def _visible(stop: Stop, viewer: int) -> list[Moment[Any]]:
    return [moment for moment in stop.moments if moment.event.seen_by(viewer)]


def _at_window(stop: Stop) -> bool:
    return stop.decision is not None and stop.decision.question.window


def _is_anothers_secret(stop: Stop, viewer: int) -> bool:
    """Whether the stop is at a question of which the viewer is never told."""
    decision = stop.decision
    return bool(decision and decision.seat != viewer and decision.question.private and not _at_window(stop))


def _require_equal(trial: Trial, ours: perceiving.Perceptions, theirs: perceiving.Perceptions) -> None:
    for (name, one), (_, other) in zip(ours, theirs, strict=True):
        if difference := first_difference(one, other, name, len(trial.seats)):
            raise Fault(f"the worlds differ in {difference}.{_ADVICE.get(name, '')}")
