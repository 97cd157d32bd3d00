"""Going over a finished game: one seat's chance at each of its decisions, and what each choice cost."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, Final, NamedTuple

from tabletop.bots.search import Findings, Query
from tabletop.controller.hints import in_full, plainest_move, usual_answer
from tabletop.controller.screen import ReviewChart, ReviewMark
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import Key
from tabletop.engine.segment import Segment, todays_key
from tabletop.storage import SavedGame

_SHOWN: Final = 3
# A quick look at every decision, then a long one at those that look worst, which may only have been unlucky.
GLANCE_SECONDS = 0.15
STUDY_SECONDS = 1.0
_STUDIED: Final = 6
_NOTABLE_COST: Final = 0.03
_NOTABLE_SWING: Final = 0.12


class Decided(NamedTuple):
    # How many of the game's events came before it.
    place: int
    point: MatchPoint
    chosen: Key


class Verdict(NamedTuple):
    moment: Decided
    # Having made the choice, by what the seat knew then.
    chance: float
    better: Key
    cost: float


class Swing(NamedTuple):
    place: int
    before: float
    after: float


class Review:
    """Call `task`, search it, and `record` what was found, until there is no task left."""

    def __init__(self, game: SavedGame, seat: int) -> None:
        self._game, self.seat = game, seat
        self._queue = deque(self._moments())
        self._total, self._studying = len(self._queue), False
        self._verdicts: dict[MatchPoint, Verdict] = {}
        self.last_place = game.match.archive.end.place + len(game.match.moments())

    def _moments(self) -> Iterator[Decided]:
        before = self._game.match.archive.start.place
        for number, segment in self._game.match.history():
            for read, entry in enumerate(segment.tape):
                if entry.seat == self.seat:
                    place = before + sum(moment.read <= read for moment in segment.moments)
                    yield Decided(place, MatchPoint(number, read), entry.value)
            before += len(segment.moments)

    def task(self) -> tuple[Segment[Any], Query, float] | None:
        while self._queue or not self._studying:
            if not self._queue:
                self._studying = True
                self._queue += [verdict.moment for verdict in self._by_cost()[:_STUDIED]]
                continue
            _, point, chosen = self._queue[0]
            segment = self._game.match.segment_at(point)
            decision = segment.decision
            chosen = todays_key(self._game.match.rules, decision, chosen) if decision else chosen
            self._queue[0] = self._queue[0]._replace(chosen=chosen)
            # Under changed rules, the game may no longer have come this way.
            if (
                decision
                and len(segment.tape) == point.read
                and not decision.forced
                and chosen in decision.options
            ):
                query = Query(chosen, keep=(usual_answer(self._game.match.rules, segment),))
                return segment, query, STUDY_SECONDS if self._studying else GLANCE_SECONDS
            self._queue.popleft()
        return None

    def record(self, findings: Findings) -> None:
        moment, chances = self._queue.popleft(), dict(findings.ranking())
        if findings.iterations:
            best, chance = findings.best, chances[moment.chosen]
            self._verdicts[moment.point] = Verdict(moment, chance, best, chances[best] - chance)

    @property
    def progress(self) -> float:
        return 1.0 if self._studying else 1 - len(self._queue) / max(1, self._total)

    @property
    def finished(self) -> bool:
        return self._studying and not self._queue

    @property
    def judged(self) -> bool:
        return bool(self._verdicts)

    def curve(self) -> list[tuple[int, float]]:
        """Places in the game, and the chance there. Decisions with nothing between them are averaged."""
        at_place: dict[int, list[float]] = {}
        for verdict in self._verdicts.values():
            at_place.setdefault(verdict.moment.place, []).append(verdict.chance)
        points = [(place, sum(chances) / len(chances)) for place, chances in at_place.items()]
        outcome = self._game.match.outcome
        if self._studying and outcome and (outcome.winners or self._game.match.seat_count == 1):
            points.append((self.last_place, float(self.seat in outcome.winners)))
        return points

    def turning_points(self) -> list[Swing]:
        swings = [Swing(place, before, after) for (_, before), (place, after) in pairwise(self.curve())]
        swings.sort(key=lambda swing: -abs(swing.after - swing.before))
        return sorted(swing for swing in swings[:_SHOWN] if abs(swing.after - swing.before) >= _NOTABLE_SWING)

    def _by_cost(self) -> list[Verdict]:
        costly = [verdict for verdict in self._verdicts.values() if verdict.cost >= _NOTABLE_COST]
        return sorted(costly, key=lambda verdict: -verdict.cost)

    def costliest(self) -> list[Verdict]:
        return self._by_cost()[:_SHOWN] if self.finished else []

    def chart(self, step_at: Callable[[int], int]) -> ReviewChart:
        """`step_at` gives the step of the replay for a place in the game."""
        state = f"Reviewing: {self.progress:.0%}" if self.progress < 1 else "Checking the costliest moves"
        if self.finished:
            state = "An estimate" if self.costliest() else "No clear mistake was found"
            state = state if self.judged else "No move could be judged"
        name = self._game.seating.label(self.seat)
        return ReviewChart(
            f"{name}: chance of winning, by what they knew at the time. {state}.",
            tuple((step_at(place), chance) for place, chance in self.curve()),
            tuple(self._marks(step_at)) if self.finished else (),
        )

    def _marks(self, step_at: Callable[[int], int]) -> Iterator[ReviewMark]:
        for swing in self.turning_points():
            change = f"{swing.before:.0%} to {swing.after:.0%}"
            remark = f"A turning point: the chance of winning has just gone from {change}."
            yield ReviewMark(step_at(swing.place), False, f"Turning point, {change}", remark)
        for verdict in self.costliest():
            question, chosen, better = self.words(verdict)
            # Not "points", which a game may have of its own.
            had, missed = f"{verdict.chance:.0%}", f"{verdict.chance + verdict.cost:.0%}"
            remark = f"“{question}”\nChosen: {chosen}, {had} to win.\nBetter: {better}, {missed} to win."
            yield ReviewMark(
                step_at(verdict.moment.place), True, f"Cost {verdict.cost:.0%}: {chosen}", remark
            )

    def words(self, verdict: Verdict) -> tuple[str, str, str]:
        """The question, what was chosen, and what was better."""
        setup, segment = self._game.setup, self._game.match.segment_at(verdict.moment.point)
        assert segment.decision is not None
        view = setup.rules.view(segment.end.state, self.seat)
        prompt, table = (
            setup.look.prompt(view, segment.decision),
            setup.look.layout(view, self.seat, segment.decision),
        )
        moves = [plainest_move(prompt, key) for key in (verdict.moment.chosen, verdict.better)]
        chosen, better = (in_full(move, table) if move else "another move" for move in moves)
        return prompt.text, chosen, better
