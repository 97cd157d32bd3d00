"""The answers for which no person has to be asked."""

from collections import deque
from collections.abc import Collection, Iterable
from random import Random
from typing import Any

from tabletop.bots import HARD, HUMAN, make_bot, needs_thought
from tabletop.controller.afterthoughts import Plan, open_afterthoughts, presumed_answer
from tabletop.controller.floor import Floor
from tabletop.controller.foregone import discreet_view, foregone_answer, just_passed
from tabletop.controller.searches import Searches, TimedBot
from tabletop.controller.team_bots import TeamBots
from tabletop.controller.undo import Undo
from tabletop.engine.chance import derive_seed
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import PASS, Decision, Key
from tabletop.engine.playout import consult
from tabletop.engine.segment import Segment
from tabletop.engine.tape import TapeEntry
from tabletop.storage import SavedGame


class Autopilot:
    """Feeds in a person's finished play, passes for them, makes forced moves and consults the bots."""

    def __init__(self, game: SavedGame, searches: Searches, undo: Undo, thinking: float | None) -> None:
        self._game, self._undo = game, undo
        # The seconds that `hard` may take, in other processes. With None, it searches here and now.
        self.thinking = thinking
        # The seats whose people take turns at one device.
        self.sharing: Collection[int] = ()
        # The names of the questions that a lesson has yet to explain, whose answers are not to be presumed.
        self.awaited: Collection[str] = ()
        self._hard = TimedBot(searches)
        self.floor = Floor(game)
        self.team_bots = TeamBots(game, self.floor)
        self._feed: deque[Answered] = deque()
        # Answers that outlast the rules' step, as the feed does not. They lapse once anybody is asked.
        self.plans: deque[Plan] = deque()
        # For each seat that is passing on responses, the turn that it is doing so for.
        self._passing: dict[int, int] = {}
        # Where there has been an error, the answers not to give again. A person is always asked there.
        self._failed: dict[MatchPoint, set[Key]] = {}

    @property
    def feeding(self) -> bool:
        return bool(self._feed)

    def feed(self, answers: Iterable[TapeEntry]) -> None:
        """A response goes ahead of what the interrupted player has said already."""
        play = [Answered(*entry, chosen=not place) for place, entry in enumerate(answers)]
        self._feed.extendleft(reversed(play))

    def drop_feed(self) -> None:
        self._feed.clear()

    def start_afresh(self) -> None:
        self._feed.clear()
        self.plans.clear()
        self._passing.clear()
        self._hard.stop()
        self.floor.start_afresh()
        self.team_bots.start_afresh()

    def forget_seat(self, seat: int) -> None:
        """It has changed hands, so drop what its last player had under way."""
        self._feed = deque(answer for answer in self._feed if answer.seat != seat)
        self.plans = deque(plan for plan in self.plans if plan.answer.seat != seat)
        self.stop_passing([seat])
        if (decision := self._game.match.decision) and decision.seat == seat:
            self._hard.stop()
            self.team_bots.start_afresh()

    def next_answer(self, decision: Decision) -> Answered | None:
        seats, question = decision.open_to or (decision.seat,), decision.question
        if self._feed and self._feed[0].seat in seats:
            answer = self._feed.popleft()
            if answer.question == question.name and (decision.open_to or answer.key in decision.options):
                if not self.team_bots.holds_back(answer):
                    return answer
            else:
                # A response has changed things, so the player is asked afresh.
                self._feed = deque(waiting for waiting in self._feed if waiting.seat != answer.seat)
        while turn := self.team_bots.turn():
            if (key := self._bot_answer(turn.player, turn.segment)) is None:
                return None
            if (key := self.team_bots.settle(turn, key)) is not None:
                return Answered(decision.seat, question.name, key)
        if held := self.team_bots.finish():
            return held
        if not any(self._game.players[seat] == HUMAN for seat in seats):
            key = self._bot_answer(self._game.players[decision.seat], self._game.match.segments[-1])
            if key not in (None, PASS):
                self.plans.clear()
            return None if key is None else Answered(decision.seat, question.name, key)
        spared = None if self._game.match.point in self._failed else self._for_a_person(decision)
        if spared is None:
            self.plans.clear()
        return spared

    def _for_a_person(self, decision: Decision) -> Answered | None:
        if self.plans and self.plans[0].fits(decision):
            plan = self.plans.popleft()
            return plan.answer if plan.seen or not self._has_news(decision.seat) else None
        key = self._unasked(decision)
        return None if key is None else Answered(decision.seat, decision.question.name, key)

    def _unasked(self, decision: Decision) -> Key | None:
        game = self._game
        if decision.question.window:
            return None if self._stops(decision) else PASS
        # Skipping a person's private question would tell other people that they had no choice.
        if (decision.question.private and game.setup.have_secrets(game.people)) or self._has_news(
            decision.seat
        ):
            return None
        if decision.forced:
            waits = self._worth_asking(decision) or open_afterthoughts(game, self._undo)
            return None if waits else decision.options[0]
        key = foregone_answer(game, game.match.state, decision)
        if key is None and decision.question.name not in self.awaited:
            return presumed_answer(game, decision)
        return key

    def _worth_asking(self, decision: Decision) -> bool:
        setup = self._game.setup
        return setup.look.worth_asking(setup.rules.view(self._game.match.state, decision.seat), decision)

    def _has_news(self, seat: int) -> bool:
        """A person has just learned a secret, and should get to look before the screen is handed on."""
        game = self._game
        sharing = [each for each in game.people if each in self.sharing]
        if seat not in sharing or not game.setup.have_secrets(sharing) or game.manners.open_hands:
            return False
        latest = [moment.event for segment in game.match.segments[-2:] for moment in segment.moments]
        own_choice = bool(game.match.choices) and game.match.choices[-1].seat == seat
        fresh = not game.match.segments[-1].tape
        return own_choice and fresh and any(event.seat == seat and event.secret for event in latest)

    # The bots

    @property
    def searching(self) -> bool:
        return self._hard.searching

    def think_ahead(self) -> None:
        """Start the search for the pending decision, if it needs one, but give no answer yet."""
        game, decision = self._game, self._game.match.decision
        if decision and self.thinking is not None:
            turn = self.team_bots.turn()
            player, segment = turn[:2] if turn else (game.players[decision.seat], game.match.segments[-1])
            if segment.decision and self._needs_search(player, segment.decision):
                self._hard.begin(segment, self.thinking)

    def _needs_search(self, player: str, decision: Decision) -> bool:
        match = self._game.match
        hard = player == HARD and needs_thought(match.rules, decision)
        return hard and match.point not in self._failed and not self._would_tell(decision)

    def _would_tell(self, decision: Decision) -> bool:
        """A pause for thought at a window shows that there is a response, which every stop is to hide."""
        return decision.question.window and self._game.manners.every_stop and self.thinking is not None

    def _bot_answer(self, player: str, segment: Segment[Any]) -> Key | None:
        """None while a search is under way."""
        match, decision = self._game.match, segment.decision
        assert decision is not None
        if decision.forced:
            return decision.options[0]
        # Seeded by the position, so that a bot plays the same after a reload or an undo.
        seed = derive_seed(match.seed, f"point {match.point.segment} {match.point.read}")
        if match.point in self._failed and (untried := self._untried(decision)):
            return Random(seed).choice(untried)
        if self.thinking is not None and self._needs_search(player, decision):
            return self._hard.answer(segment, self.thinking)
        if player == HARD and self._would_tell(decision):
            player = "normal"
        return consult(make_bot(player, match.rules, seed, decision.seat), match.rules, segment)

    def _untried(self, decision: Decision) -> list[Key]:
        return [key for key in decision.options if key not in self._failed[self._game.match.point]]

    def avoid(self, decision: Decision, keys: Iterable[Key]) -> bool:
        """Give none of these answers here again, and say whether any other is left."""
        self._failed.setdefault(self._game.match.point, set()).update(keys)
        return bool(self._untried(decision))

    # Passing

    def _stops(self, decision: Decision) -> bool:
        if decision.question.routine:
            if len(self._game.people) > 1 and not self._game.manners.open_hands:
                return True
        elif decision.seat in self.passing():
            return False
        game = self._game
        return game.manners.every_stop or (
            decision.question.stops
            and (not decision.forced or self._worth_asking(decision))
            and game.setup.look.worth_stopping(discreet_view(game, game.match.state, decision), decision)
            and not just_passed(game, decision)
        )

    def _turn(self, seat: int) -> int:
        return self._game.setup.turn(self._game.match.state, seat)

    def pass_for_turn(self, seat: int) -> None:
        self._passing[seat] = self._turn(seat)

    def passing(self) -> list[int]:
        """The seats that are passing on every response for the rest of this turn."""
        self._passing = {seat: turn for seat, turn in self._passing.items() if turn == self._turn(seat)}
        return list(self._passing)

    @property
    def anybody_passing(self) -> bool:
        return bool(self._passing)

    def stop_passing(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self._passing.pop(seat, None)
