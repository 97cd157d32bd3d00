"""Looking back over a game, from what is stored of it."""

import contextlib
import secrets
from bisect import bisect_left, bisect_right
from random import Random

import attrs

from tabletop.bots import HUMAN
from tabletop.controller import commands, cues
from tabletop.controller.actions import ActionBook
from tabletop.controller.controls import Controls
from tabletop.controller.local import LocalConnection
from tabletop.controller.referee import Referee
from tabletop.controller.review import Review
from tabletop.controller.screen import Frame, ReplayPosition, ReviewChart, Screen
from tabletop.controller.searches import Search
from tabletop.controller.seat import Seat
from tabletop.controller.story import Line, viewer_label
from tabletop.engine.chance import KeyedChance
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import Key
from tabletop.engine.match import Match
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.engine.segment import Checkpoint, run_segment
from tabletop.errors import InputError
from tabletop.pieces.look import FINISHED
from tabletop.storage import Manners, SavedGame
from tabletop.storage.saved_game import Occupant

# Enough for any game that has an end, and quick to read.
_CHAPTERS_AT_FIRST = 3
_REDEALT = (
    "The original game is not over, so all that you could not see has been dealt afresh, "
    "and this game's history starts here."
)


class Replay(LocalConnection):
    """A seat that answers for nobody, and goes back and forth among the events that its viewer was told."""

    def __init__(self, game: SavedGame, viewer: int, near: int) -> None:
        self._referee = Referee(attrs.evolve(game, match=game.match.copy()), recovers=False)
        match = self._referee.match
        # The next try at a challenge has the same secrets as this one.
        over = bool(match.outcome) and not game.challenge
        self.no_secrets = over or viewer == OMNISCIENT
        self.viewers = [*range(match.seat_count), PUBLIC, OMNISCIENT] if self.no_secrets else [viewer]
        self._overheard = not self.no_secrets and len(game.people) > 1
        self._chapters = _CHAPTERS_AT_FIRST
        super().__init__(self._seat_for(viewer, near))
        # Other seats' private events are no steps.
        self.steps: list[Line] = self.seat.story.lines()
        self.step = len(self.steps) - 1
        self.review: Review | None = None
        # By seat, so that a look at the other side does not throw the work away.
        self._reviews: dict[int, Review] = {}
        self._search: Search | None = None
        self._chart: ReviewChart | None = None
        # Nothing here changes the game, so every screen has the same actions, and none goes stale.
        book = self._book = ActionBook(0)
        book.command(commands.GO_TO, self.go_to, int)
        if self.no_secrets:
            book.command(commands.GO_TO_PLACE, self.go_to_place, int)
            book.command(commands.LOOK_AS, self.look_as, int)
        if over:
            book.command(commands.REVIEW, self.start_review)

    def act(self, point: str, action: str, *arguments: Key) -> bool:
        if run := self._book.find(point, action, arguments, None):
            run()
        return run is not None

    def _seat_for(self, viewer: int, near: int) -> Seat:
        seat = Seat(self._referee, viewer, answers_for=())
        seat.viewpoint.near = near
        # A damaged chapter is reported if the player asks for it.
        with contextlib.suppress(InputError):
            for _ in range(self._chapters):
                if seat.story.has_earlier:
                    seat.story.reach_back()
        return seat

    def reach_back(self) -> None:
        """In a very long game, add a chapter to the start of the timeline, and go to its end."""
        super().reach_back()
        self._chapters += 1
        before, self.steps, self._chart = len(self.steps), self.seat.story.lines(), None
        self.go_to(len(self.steps) - before - 1)

    def look_as(self, viewer: int) -> None:
        """Other views are secret until the game is over."""
        if viewer not in self.viewers:
            return
        place = self.steps[self.step].place if self.steps else 0
        self.seat.close()
        self.seat = self._seat_for(viewer, viewer if viewer >= 0 else self.seat.viewpoint.near)
        self.steps, self._chart = self.seat.story.lines(), None
        self.go_to(bisect_right(self.steps, place, key=lambda line: line.place) - 1)

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.steps) - 1))

    def go_to_place(self, place: int) -> None:
        """To the step that tells of an event, or else to the last one before it."""
        with contextlib.suppress(InputError):
            while self.seat.story.has_earlier and (not self.steps or self.steps[0].place > place):
                self.reach_back()
        self.go_to(self._step_at(place + 1))

    def next_heading(self, direction: int) -> int:
        """The step at which the next or previous turn starts."""
        stop = len(self.steps) if direction > 0 else -1
        ahead = range(self.step + direction, stop, direction)
        return next((step for step in ahead if self.steps[step].narration.heading), stop - direction)

    def next_screen(self, *, skip: bool = False) -> Screen:
        seat, book, (place, narration) = self.seat, self._book, self.steps[self.step]
        _, _, moment = next(self.game.match.timeline(place))
        seat.story.news_from = place
        # A game may have been conceded in the middle of a question, which nobody is going to answer.
        over = self.game.match.outcome and self.step == len(self.steps) - 1
        return Screen(
            seat.viewpoint.layout(moment.state, page=FINISHED if over else ""),
            "Replay",
            narration.title,
            narration.text,
            Controls(otherwise="This is a replay. “Play from here” starts a game at this point."),
            point=book.point(None),
            commands=book.commands,
            viewer=seat.viewer,
            near=seat.viewpoint.near,
            players=self.game.players,
            frames=(seat.story.frame(moment, staged=True) or Frame(narration),),
            sounds=cues.of_events(self.game, (moment,), PUBLIC if self._overheard else seat.viewer),
            overheard=self._overheard,
            log=seat.story.log(self.steps[: self.step + 1]),
            replay=self._position(),
        )

    def _position(self) -> ReplayPosition:
        if self.review and self._chart is None:
            self._chart = self.review.chart(self._step_at)
        viewers = tuple((viewer, viewer_label(self.game, viewer)) for viewer in self.viewers)
        turns = self.next_heading(-1), self.next_heading(1)
        return ReplayPosition(self.step, len(self.steps) - 1, *turns, viewers, self._chart)

    # Reviewing

    def start_review(self) -> None:
        """Review the seat whose side of the table is on show."""
        seat = self.seat.viewpoint.near
        if self.review is None or self.review.seat != seat:
            self.review = self._reviews[seat] = self._reviews.get(seat) or Review(self.game, seat)
            self._review_on(self.review)

    def _review_on(self, review: Review) -> None:
        searches, task = self._referee.searches, review.task()
        searches.cancel(self._search)
        self._search, self._chart = searches.start(*task) if task else None, None
        if task is None:
            searches.close()

    @property
    def busy(self) -> bool:
        return self._referee.searches.busy

    def work(self, seconds: float) -> bool:
        self._referee.searches.poll()
        if not (self.review and self._search and self._search.findings):
            return False
        self.review.record(self._search.findings)
        self._review_on(self.review)
        return True

    def _step_at(self, place: int) -> int:
        """The last step before a place in the game."""
        return max(0, bisect_left(self.steps, place, key=lambda line: line.place) - 1)

    def close(self) -> None:
        self._referee.close()

    # Playing on

    def branch(self) -> SavedGame | None:
        """A new game from the step on show, or None at the very end. The original is untouched."""
        game, near = self.game, self.seat.viewpoint.near
        match = game.match.copy()
        _, number, moment = next(match.timeline(self.steps[self.step].place))
        match.rewind(MatchPoint(number, moment.read))
        if match.decision is None:
            return None
        branch = SavedGame(
            game.setup, match, game.players, game.manners, names=game.kept_names, parts=game.parts
        )
        if not game.people:
            branch.fill(near, [Occupant(HUMAN, dict(enumerate(game.kept_names)).get(near, ""))])
            branch.manners = attrs.evolve(Manners.usual(branch.players), open_hands=game.manners.open_hands)
        branch.reseated = game.reseated or branch.players != game.players
        if self.no_secrets:
            return branch
        # A true copy could be played to its end, or conceded, to see the original's secrets and dice.
        seed, state = secrets.randbits(48), match.segments[-1].start.state.copy()
        match.rules.imagine(state, self.seat.viewer, Random(secrets.randbits(64)))
        first = run_segment(match.rules, KeyedChance(seed), Checkpoint(state))
        match = Match(match.rules, match.seat_count, seed, [first])
        return attrs.evolve(branch, match=match, notice=_REDEALT)
