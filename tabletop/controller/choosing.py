"""A person's time to act: from being asked until their play goes to the referee."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import takewhile
from typing import Any, Final

import attrs

from tabletop.bots import HUMAN
from tabletop.controller import going_back
from tabletop.controller.advice import Hint, hint_of
from tabletop.controller.afterthoughts import Plan, last_calls, open_afterthoughts
from tabletop.controller.cautions import fixed_warnings
from tabletop.controller.device import Device
from tabletop.controller.foregone import foregone_answer
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.hints import hint_query, with_next_choices
from tabletop.controller.referee import Referee
from tabletop.controller.searches import Search
from tabletop.controller.sharing import Divided
from tabletop.controller.viewpoint import Viewpoint
from tabletop.engine.changes import Answered, MatchPoint
from tabletop.engine.decisions import PASS, Decision, IllegalAnswer, Key
from tabletop.engine.secrecy import Event
from tabletop.engine.segment import Moment, Segment
from tabletop.engine.tape import TapeEntry, noting_tape
from tabletop.pieces.gestures import Click, Forfeit, Move, Prompt
from tabletop.pieces.table import Table

_USUAL_HINT_SECONDS: Final = 1.0


class Choosing:
    NO_CHOICE: Final = "A hint is for when you have a choice to make."

    def __init__(
        self,
        referee: Referee,
        viewpoint: Viewpoint,
        seat: int,
        on_made: Callable[[Sequence[Event] | None], None],
        device: Device,
    ) -> None:
        """`on_made` is given the events that the person has watched already."""
        self._referee, self.viewpoint, self.seat, self.on_made = referee, viewpoint, seat, on_made
        self._asked_at = referee.changes
        self._device, self._cautions = device, referee.cautions_at(device)
        # The parts that are played here, if the seat is split.
        self.parts = device.parts(seat)
        self._seating = self._seated
        self.play = self._begin()
        self.made = False
        # The moves of a gesture that is waiting for the person to read its warnings.
        self.doubted: tuple[Move, ...] = ()
        # The page of the question that the person has turned to.
        self.page = ""
        self._hint: Search | None = None
        self._stall_told = False
        # How many of the play's events have been shown.
        self._seen = 0

    def _begin(self) -> HalfPlay:
        return HalfPlay.begin(self._referee.match, self.seat, None if self.parts is None else self._narrow)

    def _narrow(self, segment: Segment[Any]) -> Decision:
        return self._referee.floor.divided(segment).share(self.parts or ()).decision

    @property
    def divided(self) -> Divided:
        return self._referee.floor.divided(self.play.preview)

    @property
    def _seated(self) -> object:
        """Who plays the seat, whatever they are called."""
        sitters = enumerate(self._referee.game.parts.get(self.seat, ()))
        bots = [(part, sitter.player) for part, sitter in sitters if sitter.player != HUMAN]
        return self.seat in self._device.company, self._device.parts(self.seat), bots

    @property
    def current(self) -> bool:
        return self._asked_at == self._referee.changes and self._seating == self._seated

    @property
    def goes_on(self) -> bool:
        """Whether the same question of the same turn is still open, as after a teammate's answer to it."""
        match, setup, base = self._referee.match, self._referee.setup, self.play.base
        asked, now = base.decision, match.decision
        if self.made or not (asked and now) or (asked[:2], asked.about) != (now[:2], now.about):
            return False
        split = self.parts is not None or self._device.parts(self.seat) is not None
        return split and setup.turn(base.end.state, self.seat) == setup.turn(match.state, self.seat)

    def resume(self, earlier: "Choosing") -> None:
        """Take up as much of an interrupted play as still fits."""
        play = self.play
        for entry in earlier.play.answers:
            asked = play.question
            if not (asked and asked.question.name == entry.name and entry.value in asked.options):
                return
            play = play.then(entry.value)
        if self._asks_more(play):
            self.play, self.page, self._seen = play, earlier.page, len(play.moments)
            offered = prompt.moves if earlier.doubted and (prompt := self.prompt) else ()
            doubted = [(move.gesture, move.key) for move in earlier.doubted]
            moves = tuple(move for move in offered if [(move.gesture, move.key)] == doubted)[:1]
            self.doubted = moves if fixed_warnings(moves) or self._cautions.unread(self.seat, moves) else ()

    @property
    def begun(self) -> bool:
        """Whether there is anything to take back."""
        return bool(self.play.answers or self.doubted)

    @property
    def prompt(self) -> Prompt | None:
        prompt, decision = self.viewpoint.prompt(self.play, self.page), self.play.question
        if prompt is None or decision is None or not decision.parts:
            return prompt
        # A look that knows nothing of parts may offer an answer that is another's.
        moves = (move for move in prompt.moves if move.page is not None or move.key not in decision.refusals)
        return attrs.evolve(prompt, moves=tuple(moves))

    def take_unseen(self) -> tuple[Moment[Any], ...]:
        """The events that the play has gained since this was last asked."""
        moments = self.play.moments
        unseen, self._seen = moments[self._seen :], len(moments)
        return unseen

    def propose(self, *moves: Move) -> None:
        """Make one gesture's moves, unless there is a warning to read first."""
        if lost := self._last_calls(moves):
            moves = (*moves[:-1], attrs.evolve(moves[-1], forfeits=(*moves[-1].forfeits, *lost)))
        if fixed_warnings(moves) or self._cautions.unread(self.seat, moves):
            self.doubted = moves
        else:
            self.make(*moves)

    def _last_calls(self, moves: Sequence[Move]) -> list[Forfeit]:
        game, history = self._referee.game, self._referee.history
        if game.forgiving or moves[-1].page is not None or not open_afterthoughts(game, history):
            return []
        play = self._after(moves)
        return [] if self._asks_more(play) else last_calls(game, history, play.answers)

    def _after(self, moves: Sequence[Move]) -> HalfPlay:
        return reduce(self._with, moves, self.play).past(self._unasked)

    @property
    def forfeits(self) -> list[Forfeit]:
        """What the doubted moves would give up, that the person has not accepted already."""
        return self._cautions.unread(self.seat, self.doubted)

    def go_ahead(self, *, for_good: bool = False) -> None:
        cautions, forfeits = self._cautions, self.forfeits
        cautions.accept(self.seat, forfeits)
        if for_good:
            cautions.silence(forfeits)
        self.make(*self.doubted)

    def go_back(self) -> None:
        self.doubted = ()

    def think_again(self, point: MatchPoint, move: Move) -> None:
        self.drop_hint()
        going_back.think_again(self._referee, point, move.key)

    def make(self, *moves: Move) -> None:
        """Add moves to the half-made play, and make the play if nothing is left to ask."""
        self.doubted, self.page = (), moves[-1].page or ""
        if moves[-1].page is not None:
            return
        self.drop_hint()
        play = self._after(moves)
        if self._asks_more(play):
            self.play = play
        else:
            steps = self._steps_before_last(play) if moves[-1].arrives else []
            self.on_made([*(moment.event for moment in self.play.moments), *steps])
            later = (move.then for move in moves if move.then)
            plans = [Plan(Answered(self.seat, question.name, key)) for question, key in later]
            self._play(play.answers, plans)

    def _play(self, answers: Sequence[TapeEntry], plans: Sequence[Plan] = ()) -> None:
        self.made = True
        self._referee.requests.withdraw(self._device.chairs)
        self._referee.play(answers, plans)

    def yield_to_bots(self) -> None:
        self.made = True
        self._referee.yield_to_bots()

    def give_way(self) -> None:
        self.made = True
        self._referee.requests.withdraw(self._device.chairs)
        self._referee.give_way()

    def _steps_before_last(self, play: HalfPlay) -> list[Event]:
        events = [moment.event for moment in play.moments[len(self.play.moments) :]]
        return list(takewhile(lambda event: event.kind == events[0].kind, events))[:-1]

    def _with(self, play: HalfPlay, move: Move) -> HalfPlay:
        asked = play.question
        play = (
            play.without(move.key) if move.takes_back else play.then(move.key, past_windows=move.opens_play)
        )
        for key in move.more:
            decision = play.question
            if not (asked and decision and decision.question is asked.question and key in decision.options):
                break
            play = play.then(key)
        return play

    def _asks_more(self, play: HalfPlay) -> bool:
        with noting_tape(play.preview.tape):
            return self.viewpoint.prompt(play) is not None

    def _unasked(self, play: HalfPlay, decision: Decision) -> Key | None:
        """A count that can still be adjusted waits to be confirmed, even with nothing left to add."""
        state, look = play.preview.end.state, self._referee.setup.look
        with noting_tape(play.preview.tape):
            if not (play.preview.decision or decision).forced:
                return foregone_answer(self._referee.game, state, decision)
            prompt = self.viewpoint.prompt(play)
            if prompt is None or look.worth_asking(self.viewpoint.view(state), decision):
                return None
        return None if any(move.takes_back for move in prompt.moves) else decision.options[0]

    def attempt(self, key: Key) -> str:
        """Answer an open decision. Returns the reason if its rules say no."""
        try:
            self.make(Move(Click(""), key))
        except IllegalAnswer as refusal:
            return str(refusal)
        return ""

    def take_back(self) -> None:
        """Drop the half-made play, whole."""
        self.drop_hint()
        self.play, self.doubted, self.page = self._begin(), (), ""

    def pass_once(self) -> None:
        answers = self.play.then(PASS).answers
        self.drop_hint()
        self.on_made(None)
        self._play(answers)

    def pass_for_turn(self) -> None:
        self._referee.autopilot.pass_for_turn(self.seat)
        self.pass_once()

    # Hints

    def ask_for_hint(self) -> str:
        """Returns the reason if there can be none."""
        referee, decision = self._referee, self.play.question
        if decision is None or not decision.options:
            return self.NO_CHOICE
        if not self.viewpoint.shows(decision.seat):
            return "Look at your cards first. A hint would give them away."
        if not self.awaits_hint:
            seconds = referee.autopilot.thinking or _USUAL_HINT_SECONDS
            segment = attrs.evolve(self.play.preview, decision=decision)
            query = hint_query(referee.setup.rules, segment, self._cautions.suggested)
            if decision.parts and query.usual not in decision.options:
                return "There is nothing more that you need to do. Leave the rest to your team."
            self._hint = referee.searches.start(segment, query, seconds)
            self._stall_told = False
        return ""

    @property
    def awaits_hint(self) -> bool:
        return self._hint is not None and self._hint.findings is None

    def hint(self, prompt: Prompt, table: Table) -> Hint:
        """What to show of a hint on this table. It is empty until one is asked for."""
        findings, decision = self._hint.findings if self._hint else None, self.play.question
        if findings is None or decision is None:
            return Hint({}, "Working out a hint…" if self.awaits_hint else "")
        rules, taught = self._referee.setup.rules, self._cautions.suggested
        if self.viewpoint.looks_ahead:
            # A lesson has its own idea of how its move goes on.
            tried = (key for key in findings.samples if key != taught)
            prompt = with_next_choices(self.viewpoint.game, self.play, prompt, tried)
        return hint_of(findings, rules, decision, prompt, table, taught)

    def take_hint_stall(self) -> str:
        """Why the game's code had to be stopped during the search, if that is yet to be said."""
        findings = self._hint.findings if self._hint else None
        if findings is None or self._stall_told:
            return ""
        self._stall_told = True
        return findings.stall

    def drop_hint(self) -> None:
        self._referee.searches.cancel(self._hint)
        self._hint = None
