"""One sitting at a game: moves it on by itself until a person is needed."""

from collections import deque
from typing import Any

import attrs

from tabletop.bots.search import RankedOption
from tabletop.controller.autopilot import Autopilot
from tabletop.controller.half_play import HalfPlay
from tabletop.controller.seating import Seating
from tabletop.controller.story import Line, Story
from tabletop.controller.undo import Undo
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import PASS, Decision, IllegalAnswer, Key
from tabletop.engine.mistakes import Unattended
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Event
from tabletop.engine.segment import Segment
from tabletop.errors import InputError
from tabletop.pieces import faces
from tabletop.pieces.gestures import Click, Move, Prompt
from tabletop.pieces.notes import Annotations, Jot
from tabletop.pieces.table import Narration, Piece, Table
from tabletop.storage import SavedGame


@attrs.frozen
class Frame:
    """One step of playback."""

    state: Any
    narration: Narration
    # The seat that it concerns, if any.
    seat: int


class Session:
    """Call `next_frame` until it gives None. Then a person has to act, or the game is over."""

    def __init__(self, game: SavedGame) -> None:
        self.game = game
        self.setup, self.match = game.setup, game.match
        self.seating = Seating(game.players, game.manners, reopened=bool(game.match.choices))
        self.autopilot = Autopilot(game)
        self.rewinder = Undo(game)
        self.story = Story(game.setup, game.match)
        # The play being made by the person who has to act.
        self.play: HalfPlay | None = None
        # A move that is waiting for the person to read its warning.
        self.doubted: Move | None = None
        # The play for which a hint was asked, and the best answers once they are known.
        self._hinted: HalfPlay | None = None
        self._advice: list[RankedOption] | None = None
        self.notes_unsaved = False
        # Why the last attempt was refused, until that has been said.
        self.excuse = ""
        self._retreated_to = self._latest_choice()
        # The result is yet to be shown, once there is one.
        self.result_due = True
        # Events that the player watched while making their play.
        self._previewed: deque[Event] = deque()
        # For each person, how much of the story had been told when they last had the screen.
        self._last_look = dict.fromkeys(self.seating.people, self.story.told)
        self.news_from = self.story.told
        # Whether moves are tried out in advance, to offer shortcuts.
        self.looks_ahead = True
        # Counts the answers that have been given since the screen was last drawn.
        self._unattended: Unattended | None = None
        # The player has chosen to watch the game play on by itself, until they have a choice again.
        self._letting_it_play = False

    # What is on the screen

    def view(self, state: Any) -> Any:
        return self.setup.rules.view(state, self.seating.viewer)

    def table(self, state: Any, decision: Decision | None = None) -> Table:
        table = self.setup.gallery.dress(
            self.setup.look.layout(self.view(state), self.seating.near, decision)
        )
        plates = (
            Piece(f"nameplate:{seat}", faces.label("Computer", "#3a332b", align="right"), x, y, z=3)
            for seat, x, y in table.nameplates
            if seat not in self.seating.people
        )
        return attrs.evolve(table, pieces=(*table.pieces, *plates, *self.annotations(state).pieces))

    def annotations(self, state: Any) -> Annotations:
        notes = self.game.notes.get(self.seating.viewer, {})
        return self.setup.look.annotate(self.view(state), self.seating.near, notes)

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
        # A play goes into the match at once, so that a save never holds half of it.
        while self.autopilot.feeding and self._answer_unprompted():
            pass
        while True:
            while moment := self.story.tell_next():
                if self._previewed and self._previewed.popleft() == moment.event:
                    continue
                self._previewed.clear()
                if narration := self.story.narrate(moment, self.seating.viewer):
                    if self.watching:
                        self.pause()
                    return Frame(moment.state, narration, moment.event.seat)
            if self.play or not self._answer_unprompted():
                # Waiting for a search is still waiting.
                if self.watching or not self.autopilot.awaited():
                    self.pause()
                self.hold()
                return None

    @property
    def watching(self) -> bool:
        """Whether every frame must be drawn, even with animation off."""
        return self._letting_it_play or not self.seating.people

    def let_it_play(self) -> None:
        self._letting_it_play = True

    def pause(self) -> None:
        """Note that the screen is being drawn, so the player is not kept waiting."""
        self._unattended = None

    def _answer_unprompted(self) -> bool:
        decision = self.match.decision
        self.match.last_tried = ()
        answer = decision and self.autopilot.next_answer(decision)
        if answer:
            segment = self.match.point.segment
            self.story.extend(self.match.answer(answer.key, answer.seat, chosen=answer.chosen))
            self.match.last_tried = ()
            self.rewinder.forget()
            if self.match.point.segment > segment:
                self.autopilot.drop_feed()
            if self.match.decision:
                self._unattended = self._unattended or Unattended(self.setup.rules)
                self._unattended.another_answer()
        return answer is not None

    def hold(self) -> None:
        """Put the pending decision to its seat, if that is a person's."""
        decision = self.match.decision
        if decision is None or self.play:
            return
        if self.seating.people_for(decision):
            self._previewed.clear()
            self._note_look()
            self._letting_it_play = False
            self.play = HalfPlay.begin(self.match, self.seating.turn_to(decision))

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
            self.autopilot.feed(play.answers)
            self._previewed = deque(moment.event for moment in seen)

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

    def _can_skip(self, play: HalfPlay, decision: Decision) -> bool:
        """A count that can still be adjusted waits to be confirmed, even with nothing left to add."""
        prompt = self.prompt(play)
        return prompt is not None and not any(move.takes_back for move in prompt.moves)

    def attempt(self, key: Key) -> None:
        """Answer an open decision, whose rules may yet say no."""
        try:
            self.make(Move(Click(""), key))
        except IllegalAnswer as refusal:
            self.excuse = str(refusal)

    def take_seat(self, seat: int) -> None:
        """At an open decision, any of its people may have the screen."""
        self._note_look()
        self.play = None
        if self.seating.viewer == OMNISCIENT:
            self.seating.near = seat
        else:
            self.seating.hand_over(seat)

    def jot(self, jot: Jot) -> None:
        self.game.notes.setdefault(self.seating.viewer, {})[jot.name] = jot.value
        self.notes_unsaved = True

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
        self.autopilot.feed(self.play.then(PASS).answers)
        self.play = None

    def pass_for_turn(self) -> None:
        assert self.play is not None
        self.autopilot.pass_for_turn(self.play.seat)
        self.pass_once()

    def lift_curtain(self) -> None:
        if self.seating.curtain is not None:
            self.news_from = self._last_look[self.seating.curtain]
            self.seating.lift_curtain()

    def concede(self, seat: int) -> None:
        self.match.concede(seat)
        self.rewinder.forget()
        self.play = self.doubted = self.seating.curtain = None

    def ask_for_result(self) -> None:
        self.result_due = True

    def reseat(self, seat: int, player: str) -> None:
        """Hand a seat to a bot or to a person."""
        players = self.game.players
        self.game.players = (*players[:seat], player, *players[seat + 1 :])
        self.seating.change_players(self.game.players)
        self._last_look = {each: self._last_look.get(each, self.story.told) for each in self.seating.people}
        self.play = self.doubted = None
        self.autopilot.drop_feed()
        self.autopilot.stop_passing()

    # Hints

    def ask_for_hint(self) -> str:
        """Returns the reason if there can be none."""
        decision = self.play.question if self.play and self.seating.curtain is None else None
        if decision is None or not decision.options:
            return "A hint is for when you have a choice to make."
        if not self.seating.shows(decision.seat):
            return "Look at your cards first. A hint would give them away."
        self._hinted, self._advice = self.play, None
        return ""

    def hint_wanted(self) -> Segment[Any] | None:
        return self.play.preview if self.play and self.play is self._hinted and self._advice is None else None

    def advise(self, segment: Segment[Any], advice: list[RankedOption]) -> None:
        if segment is self.hint_wanted():
            self._advice = advice

    @property
    def advice(self) -> list[RankedOption] | None:
        return self._advice if self.play is self._hinted else None

    # Going back

    def undo(self) -> str:
        """Take back the half-made play, or else the last choice. Returns the reason if it cannot."""
        if self.take_back():
            return ""
        # The bots would play on at once from wherever it landed, and the game so far would be lost.
        if not self.seating.people:
            return "Undo is for a person's moves. Take a seat first, under Players in the menu."
        # On a shared view, the person who has just moved is the one who wants it back.
        seat = self.seating.viewer if self.seating.viewer >= 0 else None
        if self.match.decision and self.match.decision.open_to:
            seat = None
        try:
            if reason := self.rewinder.why_not(seat):
                return reason
            self.rewinder.undo(seat)
        except InputError as damage:
            return str(damage)
        self.start_afresh()
        return ""

    def redo(self) -> str:
        if not self.rewinder.can_redo:
            return "There is nothing to redo."
        self.rewinder.redo()
        self.start_afresh()
        return ""

    @property
    def can_retreat(self) -> bool:
        return self._latest_choice() > self._retreated_to and self.rewinder.last_choice(None) is not None

    def retreat(self) -> bool:
        """After an error, undo the latest choice, whatever the manners. Redo still works.

        It takes a new choice to earn another retreat, so an error that persists cannot eat the game away.
        """
        if not self.can_retreat:
            return False
        self.rewinder.undo(None)
        self._retreated_to = self._latest_choice()
        self.start_afresh()
        return True

    def _latest_choice(self) -> list[MatchPoint]:
        return [choice.point for choice in self.match.choices[-1:]]

    def start_afresh(self) -> None:
        """Forget all that was under way, and take the match as it now stands."""
        self.pause()
        self.play = self.doubted = self.seating.curtain = None
        self.autopilot.drop_feed()
        self.autopilot.stop_passing()
        self._previewed.clear()
        self.story.retell()
        self.news_from = self.story.told
        self._last_look = {seat: min(told, self.story.told) for seat, told in self._last_look.items()}
