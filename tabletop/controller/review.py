"""Going over a finished game: one seat's chance at each of its decisions, and what each choice cost."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, starmap
from statistics import fmean
from typing import Any, Final, NamedTuple

from tabletop.bots import evidence
from tabletop.bots.evidence import Placing, Prospect
from tabletop.bots.search import Findings, Query
from tabletop.controller import advice
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.hints import move_names, next_choice, plainest_move, usual_answer, with_next_choices
from tabletop.controller.reasons import changes_between, known_counts
from tabletop.controller.screen import Advice, ReviewChart, ReviewMark
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import Key
from tabletop.engine.measures import Counts
from tabletop.engine.segment import Segment, todays_key
from tabletop.pieces.phrases import counted
from tabletop.storage import SavedGame

_SHOWN: Final = 3
# A quick look at every decision, then a long one at those that look worst, which may only have been unlucky.
GLANCE_SECONDS = 0.15
STUDY_SECONDS = 1.0
_STUDIED: Final = 6
_NOTABLE_COST: Final = 0.03
_NOTABLE_SWING: Final = 0.12
# In standard errors. A game has many swings, so the largest of them would often pass a lower bar by luck.
_SURE_SWING: Final = 3
# The result is a turning point only if it was this far from expected.
_UPSET: Final = 0.4


class Decided(NamedTuple):
    # How many of the game's events came before it.
    place: int
    point: MatchPoint
    chosen: Key
    # The seat's next answer, such as the move's target.
    then: Key | None


class Assessment(NamedTuple):
    moment: Decided
    # Having made the choice, by what the seat knew then, and the standard error of that.
    chance: Prospect
    error: float
    # How much better another choice seemed. It may be only luck.
    doubt: float
    # How things stood before the choice.
    counts: Counts


class Blame(NamedTuple):
    """A choice that a fresh search showed to be clearly worse than another."""

    moment: Decided
    cost: float
    advice: Advice


class Point(NamedTuple):
    place: int
    chance: float
    # As it is written, and how far off it may be.
    words: str
    error: float = 0
    # None at the end of the game.
    counts: Counts | None = None


class Swing(NamedTuple):
    before: Point
    after: Point

    @property
    def size(self) -> float:
        return abs(self.after.chance - self.before.chance)

    @property
    def notable(self) -> bool:
        least = _UPSET if self.after.counts is None else _NOTABLE_SWING
        return self.size >= max(least, _SURE_SWING * math.hypot(self.before.error, self.after.error))

    def story(self, blames: Sequence[Blame]) -> str:
        before, after = self
        if before.counts is None or after.counts is None:
            return f"The game ends in {after.words}, though the chance of winning had been {before.words}."
        why = changes_between(before.counts, after.counts, for_better=after.chance > before.chance)
        drop = before.chance - after.chance
        for moment, cost, told in blames:
            if moment.place == after.place and cost > drop / 2 > 0:
                why = f"That is mostly down to the move made here: “{told.moves[0].name}”."
        went = f"Since the last decision, the chance has gone from {before.words} to {after.words}."
        return f"{went} {why or 'Step through the moves around this one to see why.'}"


class Review:
    """Call `task`, search it, and `record` what was found, until there is no task left."""

    def __init__(self, game: SavedGame, seat: int) -> None:
        self._game, self.seat = game, seat
        self._queue = deque(self._moments())
        self._total, self._studying = len(self._queue), False
        self._verdicts: dict[MatchPoint, Assessment] = {}
        self._blames: list[Blame] = []
        # How many of the moves that were studied were not shown to be mistakes.
        self._unproven = 0
        self.last_place = game.match.archive.end.place + len(game.match.moments())

    def _moments(self) -> Iterator[Decided]:
        before = self._game.match.archive.start.place
        for number, segment in self._game.match.history():
            for read, entry in enumerate(segment.tape):
                if entry.seat == self.seat:
                    place = before + sum(moment.read <= read for moment in segment.moments)
                    later = (each.value for each in segment.tape[read + 1 :] if each.seat == self.seat)
                    yield Decided(place, MatchPoint(number, read), entry.value, next(later, None))
            before += len(segment.moments)

    def task(self) -> tuple[Segment[Any], Query, float] | None:
        while self._queue or not self._studying:
            if not self._queue:
                self._studying = True
                self._queue += self._doubtful()
                continue
            _, point, chosen, _ = self._queue[0]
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
                query = Query(chosen, keep=(usual_answer(self._game.match.rules, segment),), explain=True)
                return segment, query, STUDY_SECONDS if self._studying else GLANCE_SECONDS
            self._queue.popleft()
        return None

    def record(self, findings: Findings) -> None:
        moment = self._queue.popleft()
        if not findings.samples:
            return
        chance = evidence.chance(findings, moment.chosen)
        # A chance that has been pulled in from an extreme is that much less sure.
        error = evidence.chance_error(findings) + abs(chance.estimate - chance.bounded)
        gaps = (evidence.gap(findings, key, moment.chosen) for key in findings.samples)
        doubt = max(gap.shrunk * gap.worlds / (gap.worlds + evidence.FEWEST_WORLDS) for gap in gaps)
        counts = known_counts(findings.samples[findings.usual])
        self._verdicts[moment.point] = Assessment(moment, chance, error, doubt, counts)
        if self._studying:
            self._judge(moment, findings)

    def _judge(self, moment: Decided, findings: Findings) -> None:
        setup, segment = self._game.setup, self._game.match.segment_at(moment.point)
        decision, view = segment.decision, setup.rules.view(segment.end.state, self.seat)
        assert decision is not None
        played = Placing(moment.chosen, evidence.chance(findings, moment.chosen), beaten=True)
        rivals = [
            Placing(key, evidence.chance(findings, key), beaten=False)
            for key in findings.samples
            if evidence.beats(findings, key, moment.chosen)
        ]
        better = max(rivals, key=lambda rival: rival.chance.estimate, default=played)
        cost = better.chance.bounded - played.chance.bounded
        if cost < _NOTABLE_COST:
            self._unproven += 1
            return
        prompt, play = (
            setup.look.prompt(view, decision),
            HalfPlay(self._game.match, self.seat, segment, segment),
        )
        move = plainest_move(prompt, played.key)
        # The search finished the play as the computer would. If the seat did not, its play was never tried.
        if move and (sequel := next_choice(self._game, play, move)) and sequel[0] != moment.then:
            return
        prompt = with_next_choices(self._game, play, prompt, (better.key, played.key))
        names = {better.key: "Another move", played.key: "Another move"}
        names |= move_names(prompt, setup.look.layout(view, self.seat, decision))
        told = advice.of_mistake(findings, better, played, names, advice.horizon(setup.rules, decision))
        self._blames.append(Blame(moment, cost, told))

    @property
    def progress(self) -> float:
        return 1.0 if self._studying else 1 - len(self._queue) / max(1, self._total)

    @property
    def finished(self) -> bool:
        return self._studying and not self._queue

    @property
    def judged(self) -> bool:
        return bool(self._verdicts)

    def curve(self) -> list[Point]:
        """Decisions with nothing between them are averaged. Only the end of the game is certain."""
        at_place: dict[int, list[Assessment]] = {}
        for verdict in self._verdicts.values():
            at_place.setdefault(verdict.moment.place, []).append(verdict)
        points = []
        for place, verdicts in at_place.items():
            chances = [verdict.chance for verdict in verdicts]
            chance = Prospect(fmean(each.estimate for each in chances), max(each.worlds for each in chances))
            error = fmean(each.error for each in verdicts)
            points.append(Point(place, chance.bounded, str(chance), error, verdicts[0].counts))
        # A concession says nothing of how the position stood.
        outcome = self._game.match.outcome if self._game.match.conceded_by is None else None
        if self._studying and outcome and (outcome.winners or self._game.match.seat_count == 1):
            won = self.seat in outcome.winners
            points.append(Point(self.last_place, float(won), "a win" if won else "a loss"))
        return points

    def turning_points(self) -> list[Swing]:
        swings = [swing for swing in starmap(Swing, pairwise(self.curve())) if swing.notable]
        return sorted(sorted(swings, key=lambda swing: -swing.size)[:_SHOWN])

    def _doubtful(self) -> list[Decided]:
        verdicts = sorted(self._verdicts.values(), key=lambda verdict: -verdict.doubt)
        return [verdict.moment for verdict in verdicts[:_STUDIED] if verdict.doubt >= _NOTABLE_COST / 2]

    def costliest(self) -> list[Blame]:
        return sorted(self._blames, key=lambda blame: -blame.cost)[:_SHOWN] if self.finished else []

    def _state(self) -> str:
        if not self.finished:
            return f"Reviewing: {self.progress:.0%}" if self.progress < 1 else "Checking the costliest moves"
        if not self.judged:
            return "No move could be judged"
        found = "An estimate" if self._blames else "No clear mistake was found"
        close = f"{counted(self._unproven, 'doubtful move')} proved too close to call"
        return f"{found}. {close}" if self._unproven else found

    def chart(self, step_at: Callable[[int], int]) -> ReviewChart:
        """`step_at` gives the step of the replay for a place in the game."""
        name = self._game.seating.label(self.seat)
        return ReviewChart(
            f"{name}: chance of winning, by what they knew at the time. {self._state()}.",
            tuple((step_at(point.place), point.chance) for point in self.curve()),
            tuple(self._marks(step_at)) if self.finished else (),
        )

    def _marks(self, step_at: Callable[[int], int]) -> Iterator[ReviewMark]:
        for swing in self.turning_points():
            before, after = swing
            summary = f"Turning point, {before.words} to {after.words}"
            yield ReviewMark(
                step_at(after.place), False, summary, Advice("A turning point", swing.story(self._blames))
            )
        for moment, cost, told in self.costliest():
            # Not "points", which a game may have of its own.
            yield ReviewMark(step_at(moment.place), True, f"Cost {cost:.0%}: {told.moves[0].name}", told)
