"""One sitting at a game: moves it on by itself until a person is needed."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import attrs

from tabletop.bots import HUMAN, make_bot
from tabletop.catalog import Setup
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.seating import Seating
from tabletop.controller.story import Line, Story
from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.match import Match
from tabletop.engine.secrecy import PUBLIC, Event
from tabletop.engine.tape import Entry
from tabletop.pieces.gestures import Move, Prompt
from tabletop.pieces.table import Narration, Table
from tabletop.storage import Manners


@attrs.frozen
class Frame:
    """One step of playback."""

    state: Any
    narration: Narration
    # The seat that it concerns, if any.
    seat: int


class Session:
    """Call `next_frame` until it gives None. Then a person has to act, or the game is over."""

    def __init__(self, setup: Setup, match: Match[Any], players: Sequence[str], manners: Manners) -> None:
        self.setup = setup
        self.match = match
        self.players = tuple(players)
        self.manners = manners
        self.seating = Seating(players, manners)
        self.story = Story(setup, match.moments())
        # The play being made by the person who has to act.
        self.play: HalfPlay | None = None
        # A move that is waiting for the person to read its warning.
        self.doubted: Move | None = None
        self._bots = {
            seat: make_bot(player, setup.rules, match.seed, seat)
            for seat, player in enumerate(players)
            if player != HUMAN
        }
        # The answers of a finished play that the match has yet to ask for.
        self._feed: deque[Entry] = deque()
        # Events that the player watched while making that play.
        self._previewed: deque[Event] = deque()
        # For each seat that is passing on responses, the turn that it is doing so for.
        self._passing: dict[int, int] = {}
        # For each person, how much of the story had been told when they last had the screen.
        self._last_look = dict.fromkeys(self.seating.people, self.story.told)
        self.news_from = self.story.told

    # What is on the screen

    def view(self, state: Any) -> Any:
        return self.setup.rules.view(state, self.seating.viewer)

    def table(self, state: Any, decision: Decision | None = None) -> Table:
        return self.setup.look.layout(self.view(state), self.seating.near, decision)

    def prompt(self, play: HalfPlay) -> Prompt | None:
        """The play's next question, if it has one that this screen may put."""
        decision = play.question
        if decision is None or not self.seating.can_put(decision):
            return None
        return self.setup.look.prompt(self.view(play.preview.end.state), decision)

    def log(self) -> list[Line]:
        return self.story.log(self.seating.viewer)

    def recap(self, seat: int) -> list[Line]:
        """What everybody knows to have happened since the seat last had the screen."""
        return [line for line in self.story.log(PUBLIC) if line.place >= self._last_look[seat]]

    # Moving on

    def next_frame(self) -> Frame | None:
        while True:
            while moment := self.story.tell_next():
                if self._previewed and self._previewed.popleft() == moment.event:
                    continue
                self._previewed.clear()
                if narration := self.story.narrate(moment, self.seating.viewer):
                    return Frame(moment.state, narration, moment.event.seat)
            decision = self.match.decision
            if decision is None or self.play:
                return None
            seat, key = self._unprompted_answer(decision)
            if key is None:
                self._wait_for(decision)
                return None
            self._answer(key, seat)

    def _answer(self, key: Key, seat: int) -> None:
        segments = len(self.match.segments)
        self.story.moments += self.match.answer(key, seat)
        if len(self.match.segments) > segments:
            self._feed.clear()

    def _unprompted_answer(self, decision: Decision) -> tuple[int, Key | None]:
        seats = decision.open_to or (decision.seat,)
        if self._feed and self._feed[0].seat in seats:
            entry = self._feed.popleft()
            if entry.name == decision.question.name and (decision.open_to or entry.value in decision.options):
                return entry.seat, entry.value
            # A response has changed things, so the player is asked afresh.
            self._feed = deque(waiting for waiting in self._feed if waiting.seat != entry.seat)
        seat = next((seat for seat in seats if seat not in self._bots), decision.seat)
        if decision.question.window and seat not in self._bots:
            return seat, None if self._stops(decision) else PASS
        # Skipping a person's private question would tell the others that they had no choice.
        if decision.forced and (seat in self._bots or not decision.question.private):
            return seat, decision.options[0]
        if seat in self._bots:
            return seat, self._bots[seat](self.setup.rules.view(self.match.state, seat), decision)
        return seat, None

    def _stops(self, decision: Decision) -> bool:
        if decision.seat in self.passing():
            return False
        return self.manners.every_stop or (decision.question.stops and not decision.forced)

    def hold(self) -> None:
        """Put the pending decision to its seat if that is a person's, and otherwise move nothing on."""
        if (decision := self.match.decision) and decision.seat in self.seating.people:
            self._wait_for(decision)

    def _wait_for(self, decision: Decision) -> None:
        self._previewed.clear()
        self._note_look()
        self.seating.turn_to(decision)
        seats = decision.open_to or (decision.seat,)
        people = [seat for seat in seats if seat in self.seating.people]
        self.play = HalfPlay.begin(
            self.match, self.seating.near if self.seating.near in people else people[0]
        )

    def _note_look(self) -> None:
        if self.seating.viewer in self._last_look:
            self._last_look[self.seating.viewer] = self.story.told

    # What a person can do

    def make(self, *moves: Move) -> None:
        """Add moves to the half-made play, and make the play if nothing is left to ask."""
        assert self.play is not None
        seen, play = self.play.moments, self.play
        self.doubted = None
        for move in moves:
            play = self._with(play, move)
        play = play.past(self._can_skip)
        if self.prompt(play):
            self.play = play
        else:
            self.news_from = self.story.told
            self.play = None
            # A response goes ahead of what the interrupted player has said already.
            self._feed.extendleft(reversed(play.answers))
            self._previewed = deque(moment.event for moment in seen)

    def _with(self, play: HalfPlay, move: Move) -> HalfPlay:
        if move.takes_back:
            return play.without(move.key)
        asked = play.question
        play = play.then(move.key, past_windows=move.opens_play)
        for key in move.more:
            decision = play.question
            if not (asked and decision and decision.question is asked.question and key in decision.options):
                break
            play = play.then(key)
        return play

    def _can_skip(self, play: HalfPlay, decision: Decision) -> bool:
        """A count that can still be adjusted waits to be confirmed, even with nothing left to add."""
        prompt = self.prompt(play)
        return prompt is not None and not any(move.takes_back for move in prompt.moves)

    def doubt(self, move: Move | None) -> None:
        self.doubted = move

    def take_back(self) -> bool:
        """Drop the half-made play, whole, and say whether there was one."""
        if not (self.play and (self.play.answers or self.doubted)):
            return False
        self.doubted = None
        self.play = HalfPlay.begin(self.match, self.play.seat)
        return True

    def pass_once(self) -> None:
        assert self.play is not None
        seat, self.play = self.play.seat, None
        self._answer(PASS, seat)

    def pass_for_turn(self) -> None:
        assert self.play is not None
        self._passing[self.play.seat] = self.table(self.match.state).turn
        self.pass_once()

    def passing(self) -> list[int]:
        """The seats that are passing on every response for the rest of this turn."""
        if self._passing:
            turn = self.table(self.match.state).turn
            self._passing = {seat: until for seat, until in self._passing.items() if until == turn}
        return list(self._passing)

    def stop_passing(self) -> None:
        self._passing.clear()

    def lift_curtain(self) -> None:
        if self.seating.curtain is not None:
            self.news_from = self._last_look[self.seating.curtain]
            self.seating.lift_curtain()

    def concede(self, seat: int) -> None:
        self.match.concede(seat)
        self.play = self.doubted = self.seating.curtain = None
