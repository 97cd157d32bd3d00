"""The answers for which no person has to be asked."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Any

from tabletop.bots import HARD, HUMAN, make_bot, needs_thought
from tabletop.engine.chance import derive_seed
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.playout import consult
from tabletop.engine.segment import Segment
from tabletop.engine.tape import TapeEntry
from tabletop.storage import SavedGame


class Autopilot:
    """Feeds in a person's finished play, passes for them, makes forced moves and consults the bots."""

    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._feed: deque[Answered] = deque()
        # For each seat that is passing on responses, the turn that it is doing so for.
        self._passing: dict[int, int] = {}
        # Where there has been an error, the answers not to give again. A person is always asked there.
        self._failed: dict[MatchPoint, set[Key]] = {}
        # If set, play waits for somebody to `supply` the `hard` bot's answers.
        self.searches_elsewhere = False
        self._supplied: tuple[Segment[Any], Key] | None = None

    @property
    def feeding(self) -> bool:
        return bool(self._feed)

    def feed(self, answers: Iterable[TapeEntry]) -> None:
        """A response goes ahead of what the interrupted player has said already."""
        play = [Answered(*entry, chosen=not place) for place, entry in enumerate(answers)]
        self._feed.extendleft(reversed(play))

    def drop_feed(self) -> None:
        self._feed.clear()

    def awaited(self) -> Segment[Any] | None:
        """The paused segment, if play is waiting for a search of it."""
        match, decision, segment = self._game.match, self._game.match.decision, self._game.match.segments[-1]
        searching = (
            decision and self._game.players[decision.seat] == HARD and needs_thought(match.rules, decision)
        )
        answered = match.point in self._failed or (self._supplied and self._supplied[0] is segment)
        return segment if self.searches_elsewhere and searching and not answered else None

    def supply(self, segment: Segment[Any], key: Key) -> None:
        self._supplied = segment, key

    def next_answer(self, decision: Decision) -> Answered | None:
        seats, question = decision.open_to or (decision.seat,), decision.question
        if self._feed and self._feed[0].seat in seats:
            answer = self._feed.popleft()
            if answer.question == question.name and (decision.open_to or answer.key in decision.options):
                return answer
            # A response has changed things, so the player is asked afresh.
            self._feed = deque(waiting for waiting in self._feed if waiting.seat != answer.seat)
        if not any(self._game.players[seat] == HUMAN for seat in seats):
            return (
                None if self.awaited() else Answered(decision.seat, question.name, self._bot_answer(decision))
            )
        if self._game.match.point in self._failed:
            return None
        if question.window:
            return None if self._stops(decision) else Answered(decision.seat, question.name, PASS)
        # Skipping a person's private question would tell other people that they had no choice.
        telling = question.private and self._game.players.count(HUMAN) > 1
        if decision.forced and not telling and not self._has_news(decision.seat):
            return Answered(decision.seat, question.name, decision.options[0])
        return None

    def _has_news(self, seat: int) -> bool:
        """A person has just learned a secret, and should get to look before the screen is handed on."""
        game = self._game
        if game.players.count(HUMAN) < 2 or game.manners.open_hands:
            return False
        latest = [moment.event for segment in game.match.segments[-2:] for moment in segment.moments]
        own_choice = bool(game.match.choices) and game.match.choices[-1].seat == seat
        fresh = not game.match.segments[-1].tape
        return own_choice and fresh and any(event.seat == seat and event.secret for event in latest)

    def _bot_answer(self, decision: Decision) -> Key:
        match = self._game.match
        if decision.forced:
            return decision.options[0]
        # Seeded by the position, so that a bot plays the same after a reload or an undo.
        seed = derive_seed(match.seed, f"point {match.point.segment} {match.point.read}")
        if match.point in self._failed and (untried := self._untried(decision)):
            return Random(seed).choice(untried)
        if self._supplied and self._supplied[0] is match.segments[-1]:
            return self._supplied[1]
        bot = make_bot(self._game.players[decision.seat], match.rules, seed, decision.seat)
        return consult(bot, match.rules, match.segments[-1])

    def _untried(self, decision: Decision) -> list[Key]:
        return [key for key in decision.options if key not in self._failed[self._game.match.point]]

    def avoid(self, decision: Decision, keys: Iterable[Key]) -> bool:
        """Give none of these answers here again, and say whether any other is left."""
        self._failed.setdefault(self._game.match.point, set()).update(keys)
        return bool(self._untried(decision))

    def _stops(self, decision: Decision) -> bool:
        if decision.question.routine:
            if self._game.players.count(HUMAN) > 1 and not self._game.manners.open_hands:
                return True
        elif decision.seat in self.passing():
            return False
        setup = self._game.setup
        return self._game.manners.every_stop or (
            decision.question.stops
            and not decision.forced
            and setup.look.worth_stopping(setup.rules.view(self._game.match.state, decision.seat), decision)
        )

    def _turn(self, seat: int) -> int:
        setup = self._game.setup
        return setup.look.layout(setup.rules.view(self._game.match.state, seat), seat, None).turn

    def pass_for_turn(self, seat: int) -> None:
        self._passing[seat] = self._turn(seat)

    def passing(self) -> list[int]:
        """The seats that are passing on every response for the rest of this turn."""
        self._passing = {seat: turn for seat, turn in self._passing.items() if turn == self._turn(seat)}
        return list(self._passing)

    def stop_passing(self) -> None:
        self._passing.clear()
