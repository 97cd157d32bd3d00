"""Runs one game for everybody at it."""

import math
import time
from collections.abc import Callable, Collection, Iterable
from itertools import count
from pathlib import Path

from tabletop.bots import HARD, HUMAN, PLAYERS
from tabletop.catalog.chairs import Chair
from tabletop.catalog.importing import describe_error
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import goals
from tabletop.controller.afterthoughts import Plan
from tabletop.controller.autopilot import Autopilot
from tabletop.controller.cautions import Cautions
from tabletop.controller.chronicle import Chronicle
from tabletop.controller.device import Device
from tabletop.controller.layouts import Layouts
from tabletop.controller.recovery import Recovery
from tabletop.controller.requests import Requests
from tabletop.controller.searches import Searches
from tabletop.controller.undo import Undo
from tabletop.engine.changes import Choice
from tabletop.engine.decisions import Decision
from tabletop.engine.mistakes import Unattended, Unwatched
from tabletop.engine.tape import TapeEntry
from tabletop.errors import InputError
from tabletop.storage import Autosave, SavedGame


class Referee:
    """Makes every answer that needs no person, and takes people's plays. It knows nothing of screens."""

    def __init__(
        self,
        game: SavedGame,
        *,
        thinking: float | None = None,
        recovers: bool = True,
        windowless: bool = False,
    ) -> None:
        """`thinking` is the seconds that `hard` may take. With None, its answers repeat, but hold play up.

        Unless it `recovers`, an error in the game's code is raised to the caller. If it is `windowless`,
        there is no host to say how to go on after trouble, so a seated guest may.
        """
        self.game, self.setup, self.match = game, game.setup, game.match
        self.searches = Searches(game.setup)
        self.history = Undo(game)
        self.autopilot = Autopilot(game, self.searches, self.history, thinking)
        self.floor = self.autopilot.floor
        self.cautions = Cautions(game)
        self._guests_cautions: dict[frozenset[Chair], Cautions] = {}
        self.requests = Requests(game)
        self.chronicle = Chronicle(game.match)
        self.layouts = Layouts()
        self.autosave: Autosave | None = None
        # Whether the pending decision waits for a person.
        self.asking = False
        # Rises with whatever makes a half-made play out of date.
        self.changes = 0
        self._listeners: dict[int, Callable[[int], None]] = {}
        self._numbers = count()
        # No answer is made while it is paused, as for a screenshot, or while there is trouble to be read.
        self.paused = False
        self.trouble = ""
        # The trouble is only that the game has played by itself for a long time.
        self.ran_on = False
        self._recovers, self.windowless = recovers, windowless
        self.recovery = Recovery(game, self.history, self.autopilot)
        self._unattended: Unattended | None = None
        # People have chosen to watch the game play on by itself, until they have a choice again.
        self._letting_it_play = False

    @property
    def people(self) -> list[int]:
        return self.game.people

    @property
    def verdict(self) -> goals.Verdict | None:
        """Set once a challenge is decided, which stops play though the game may not be over."""
        return goals.verdict(self.game)

    def people_for(self, decision: Decision) -> list[int]:
        """The people who may answer. An open decision's own seat can be a bot's."""
        if self.autopilot.team_bots.turn():
            return []
        return [seat for seat in decision.open_to or (decision.seat,) if self.game.players[seat] == HUMAN]

    def cautions_at(self, device: Device) -> Cautions:
        """A guest reads their own warnings, and cannot silence the host's."""
        if not device.remote:
            return self.cautions
        return self._guests_cautions.setdefault(device.chairs, Cautions(self.game))

    def listen(self, listener: Callable[[int], None]) -> int:
        """Call it whenever history is cut short or changed, with how many events still stand.

        Returns a number that no other listener has.
        """
        number = next(self._numbers)
        self._listeners[number] = listener
        return number

    def stop_listening(self, number: int) -> None:
        del self._listeners[number]

    # Moving on

    @property
    def busy(self) -> bool:
        """Whether there is an answer to be made, or to be searched for."""
        stopped = self.asking or self._held or self.trouble
        return self.match.decision is not None and not (stopped or self.verdict)

    @property
    def _held(self) -> bool:
        """A bot's move would end a request before anybody could answer it."""
        return self.paused or self.requests.holds_play

    @property
    def plays_alone(self) -> bool:
        """Whether the game goes on with no person to wait for."""
        return self._letting_it_play or not self.people

    @property
    def can_be_interrupted(self) -> bool:
        """Whether somebody may yet step in before the next answer: to take a seat, or to stop passing."""
        return self.plays_alone or self.autopilot.anybody_passing

    def run(self, seconds: float = math.inf, *, until_event: float = math.inf) -> bool:
        """Play on until a person or a search must be waited for, and say whether anything happened."""
        deadline, before = time.monotonic() + seconds, (self.changes, self.asking)
        found = self.searches.poll()
        while self.chronicle.length < until_event and self.step() and time.monotonic() < deadline:
            pass
        if self.busy:
            self._safely(self.autopilot.think_ahead)
        return found or (self.changes, self.asking) != before

    def step(self) -> bool:
        """Make one answer that needs no person, and say whether there was one."""
        decision = self.match.decision
        if decision is None or self.asking or self.trouble or self.verdict:
            return False
        if not self._held and self._safely(lambda: self._answer(decision)):
            return True
        if not (self.trouble or self.requests.holds_play) and self._safely(
            lambda: bool(self.people_for(decision))
        ):
            self.asking, self._letting_it_play = True, False
        return False

    def _answer(self, decision: Decision) -> bool:
        answer = self.autopilot.next_answer(decision)
        if answer is None:
            return False
        segment = self.match.point.segment
        self.chronicle.extend(self.match.answer(answer.key, answer.seat, chosen=answer.chosen))
        self.changes += 1
        self.history.forget()
        if self.match.point.segment > segment:
            self.autopilot.drop_feed()
        if self.match.decision:
            self._unattended = self._unattended or Unattended(self.setup.rules)
            self._unattended.another_answer()
        else:
            self.requests.lapse()
        return True

    def attended(self) -> None:
        """Note that somebody has been shown how things stand, and so is not being kept waiting."""
        self._unattended = None

    def warm_up(self) -> None:
        """Start the search's workers ahead of need."""
        parts = (sitter.player for sitters in self.game.parts.values() for sitter in sitters)
        if HARD in (*self.game.players, *parts) and self.autopilot.thinking is not None:
            self.searches.warm_up()

    # What people do

    def play(self, answers: Iterable[TapeEntry], plans: Iterable[Plan] = ()) -> None:
        """Take a person's finished play. It goes into the match at once, so a save never holds half of it."""
        self._stop_asking()
        self.autopilot.feed(answers)
        self.autopilot.plans.extend(plans)
        while self.autopilot.feeding and self.step():
            pass

    def yield_to_bots(self) -> None:
        """Let the computer move its parts of a split seat before the people move theirs."""
        self._stop_asking()
        self.autopilot.team_bots.released = True

    def give_way(self) -> None:
        """The person who is moving a part of a split seat has finished, so the other people may begin."""
        self._stop_asking()
        self.floor.give_up()

    def concede(self, seat: int) -> None:
        if self.match.decision and seat in self.people and not self.verdict:
            self.match.concede(seat)
            self.requests.lapse()
            self.history.forget()
            self._drop_what_is_under_way()

    def give(self, chair: Chair, player: str, name: str = "") -> None:
        """Hand a chair to a bot, or to a person of this name. Others' half-made plays are left alone."""
        game, seat, decision = self.game, chair.seat, self.match.decision
        if game.challenge or player not in PLAYERS:
            return
        sitters = game.seated_with(chair, player, name)
        before = [game.player_in(each) for each in game.chairs if each.seat == seat]
        game.fill(seat, sitters)
        if before != [sitter.player for sitter in sitters]:
            game.reseated = True
            self.requests.lapse()
            self.autopilot.forget_seat(seat)
            self.attended()
            if decision and not self._safely(lambda: bool(self.people_for(decision))):
                self._stop_asking()
            self.warm_up()
        self.save_now()

    def stop_everywhere(self, wanted: bool) -> None:
        self.game.manners.every_stop = wanted
        self.save_now()

    def note(self, viewer: int, name: str, value: str) -> None:
        """Keep one of a viewer's own pins or switches."""
        self.game.notes.setdefault(viewer, {})[name] = value
        # Otherwise a guest's pin would have the host's window wait for the disk.
        if self.autosave:
            self.autosave.ask_for_snapshot()

    # Going back

    def undo(self, choice: Choice | None, asked_by: Collection[Chair], agreed_by: Collection[Chair]) -> str:
        """`going_back` says who may, and whom to ask. Returns the reason if the history is damaged."""
        try:
            self.history.undo(choice, asked_by, agreed_by)
        except InputError as damage:
            return str(damage)
        self.start_afresh()
        return ""

    def redo(self) -> str:
        self.history.redo()
        self.start_afresh()
        return ""

    def take_up_changes(self) -> None:
        """Go on from a match that somebody else has changed, such as a playtester. Nothing can be redone."""
        self.history.forget()
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget all that was under way, and take the match as it now stands."""
        self._drop_what_is_under_way()
        same = self.chronicle.revise()
        for listener in self._listeners.values():
            listener(same)

    def _drop_what_is_under_way(self) -> None:
        self._stop_asking()
        self.attended()
        self.autopilot.start_afresh()

    def _stop_asking(self) -> None:
        self.asking = False
        self.changes += 1
        if self.requests.holds_play:
            self.requests.lapse()

    # Trouble

    def _safely(self, work: Callable[[], bool | None]) -> bool:
        try:
            return bool(work())
        except GAME_ERRORS as error:
            self.fail(error)
            return False

    def fail(self, error: BaseException, *, in_the_past: bool = False) -> None:
        """The game's code has raised an error. Stop at the last good position, and say what happened.

        An error `in_the_past` came of showing an earlier event, and so is no fault of the position.
        """
        if not self._recovers:
            raise error
        self._drop_what_is_under_way()
        self.ran_on = isinstance(error, Unwatched)
        if self.ran_on:
            self.trouble = describe_error(error)
            return
        decision, point = self.match.decision, self.match.point
        by_computer = decision is not None and not self._waits_for_people(decision)
        account = self.recovery.recover(error, by_computer=by_computer, in_the_past=in_the_past)
        if self.match.point != point:
            self.start_afresh()
        self.trouble = account

    def _waits_for_people(self, decision: Decision) -> bool:
        """The error may lie in dividing the decision."""
        try:
            return bool(self.people_for(decision))
        except GAME_ERRORS:
            return False

    def carry_on(self) -> None:
        self.trouble, self.ran_on = "", False

    def let_it_play(self) -> None:
        self._letting_it_play = True

    def retreat(self) -> None:
        if self.recovery.retreat():
            self.start_afresh()

    # Keeping the game

    def start_autosave(self, on_news: Callable[[str], None], slot: Path | None = None) -> Autosave:
        self.autosave = Autosave(self.game, on_news, slot)
        return self.autosave

    def save_now(self) -> None:
        """The autosave follows moves by itself. Any other change to the game needs this."""
        if self.autosave:
            self.autosave.take_snapshot()

    def stop_autosave(self, keep: bool = True) -> Path | None:
        """Returns where the game is now, if anywhere."""
        autosave, self.autosave = self.autosave, None
        return autosave.close(keep) if autosave else None

    def close(self) -> None:
        """Stop the search's workers and the autosave. The game can still be taken up again."""
        self.searches.close()
        self.stop_autosave()
