"""The host's own screen: a seat for each person at it, and a curtain between them."""

from collections.abc import Collection
from typing import Final

import attrs

from tabletop.catalog.chairs import Chair
from tabletop.catalog.watchdog import GAME_ERRORS
from tabletop.controller import commands
from tabletop.controller.choosing import Choosing
from tabletop.controller.device import Device
from tabletop.controller.lesson import guide_for
from tabletop.controller.local import LocalConnection
from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.controller.screen import HandOver, Screen
from tabletop.controller.seat import Seat
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import in_line
from tabletop.storage import SavedGame

# The referee runs at most this many events ahead of the screen, so that a game with no end piles up none.
_LEAD: Final = 200


class SharedScreen(LocalConnection):
    """With one person, or with open hands, one seat has the screen throughout, and no curtain is drawn.

    Nor is one drawn between partners who share their secrets.
    """

    def __init__(self, referee: Referee, elsewhere: Collection[Chair] = ()) -> None:
        """The people in the chairs that are `elsewhere` have screens of their own."""
        self.elsewhere = frozenset(elsewhere)
        self.referee, self.guide = referee, guide_for(referee)
        game, everybody = referee.game, range(len(referee.game.players))
        device = self.device = Device(game, ())
        device.hold_all_but(elsewhere)
        game.apart |= bool(elsewhere)
        people = self._company = referee.autopilot.sharing = device.company
        # The public view covers every secret, and answers for anybody whose question needs none.
        shared = OMNISCIENT if game.manners.open_hands else PUBLIC
        self._seats = {shared: Seat(referee, shared, everybody, device)}
        if shared == PUBLIC:
            self._seats |= {seat: Seat(referee, seat, device=device) for seat in everybody}
        for seat in self._seats.values():
            seat.pass_device = self._pass_device
            seat.telling.watched_together = self._seats[shared].telling.watched_together
        unguarded = people and shared == PUBLIC and not game.setup.have_secrets(people)
        super().__init__(self._seats[people[0] if unguarded else shared])
        self.seat.viewpoint.near = people[0] if people else 0
        for seat in self._seats.values():
            if seat is not self.seat:
                seat.step_away()
        # The seat that is to take the screen, and how the game stood when the curtain was drawn for it.
        self._curtain: tuple[int, int] | None = None
        # A game between people comes back behind the curtain, whatever is being asked.
        self._reopened = bool(game.match.choices)
        self._opening = game.setup.folder.ends and not self._reopened and not game.match.answers()
        self._playtest = Playtest(referee) if game.manners.playtest else None
        # How many events there had been when a person here last finished a play.
        self._played_until = -1
        # How things stood when the referee was last held back, for being too far ahead.
        self._held_at: tuple[int, int] | None = None

    @property
    def curtain(self) -> int | None:
        """The seat for which the curtain is drawn."""
        return self._curtain[0] if self._curtain and self._curtain[1] == self.referee.changes else None

    # Moving on

    def act(self, point: str, action: str, *arguments: Key) -> bool:
        self._follow_seating()
        before = self.referee.chronicle.length
        taken = self.seat.act(point, action, *arguments)
        if self.referee.chronicle.length != before:
            self._played_until = self.referee.chronicle.length
        return taken

    def next_screen(self, *, skip: bool = False) -> Screen:
        self._follow_seating()
        try:
            screen = self._with_remark(self._next_frame(skip) or self._rest())
        except GAME_ERRORS as error:
            self.seat.fail(error)
            screen = self.seat.rest()
        self._offer_commands()
        return attrs.evolve(screen, commands=self.seat.book.commands)

    def _with_remark(self, screen: Screen) -> Screen:
        if self.guide is None or self.guide.ended or screen.trouble:
            return screen
        choosing = None if screen.playing else self.seat.choosing
        return attrs.evolve(screen, remark=self.guide.remark(choosing, screen))

    def _next_frame(self, skip: bool) -> Screen | None:
        """If the screen has caught up with the referee, it hurries the referee along."""
        opening, self._opening = self._opening, False
        if opening and not skip:
            self.seat.story.open_with_big_moment()
        while not (screen := self.seat.next_frame(skip=skip)) and self.referee.step():
            pass
        return screen

    def _rest(self) -> Screen:
        decision = self.referee.match.decision
        if decision and self.curtain is None and self._stays_with_one():
            self._draw_curtain(self._company[0])
        elif decision and self.curtain is None and self.seat.choosing is None:
            self._turn_to(decision)
        screen = self.seat.rest(asks=self.curtain is None)
        if screen.trouble:
            return screen
        return attrs.evolve(
            screen,
            hand_over=None if self.curtain is None else self._hand_over(self.curtain),
            levers=self._playtest.levers() if self._playtest and self._may_tamper else None,
        )

    @property
    def busy(self) -> bool:
        held = self._held_at == (self.referee.changes, self.seat.story.told)
        return (self.referee.busy and not held) or self.referee.searches.busy

    def work(self, seconds: float) -> bool:
        referee, told = self.referee, self.seat.story.told
        # To undo the play that they are watching, or to step in, a person needs the game to be no further on.
        lead = 0 if told <= self._played_until or referee.can_be_interrupted else _LEAD
        news = referee.run(seconds, until_event=told + lead)
        self._held_at = (referee.changes, told) if referee.chronicle.length >= told + lead else None
        return news

    # Changing hands

    def leave_to_others(self, elsewhere: Collection[Chair]) -> None:
        """From now on these chairs, and no others, have screens of their own."""
        self.elsewhere = frozenset(elsewhere)
        self.device.hold_all_but(elsewhere)
        self.game.apart |= bool(elsewhere)
        self._follow_seating()

    def _follow_seating(self) -> None:
        """Chairs can change hands at any time. A seat's secrets leave the screen with its last person."""
        before, company = self._company, self.device.company
        self._company = self.referee.autopilot.sharing = company
        for seat in {*company} - {*before}:
            if seat in self._seats and self._seats[seat] is not self.seat:
                self._seats[seat].story.jump_to(self.seat.story.told)
        # If nobody is left to keep secrets from, the screen goes on showing the seat that was handed over.
        looking_on = not (self.referee.people or self.game.apart)
        if self.seat.viewer >= 0 and self.seat.viewer not in company and not looking_on:
            self._show(PUBLIC)
            self.seat.telling.forget_frames()
            self._reopened = True
        if self._curtain and self._curtain[0] not in company:
            self._curtain = None
        if company != before and company and self.seat.viewpoint.near not in company:
            self.seat.viewpoint.near = company[0]

    def _stays_with_one(self) -> bool:
        """Whether one person is left with the shared view, and the others have screens of their own."""
        return self.game.apart and len(self._company) == 1 and self.seat.viewer == PUBLIC

    @property
    def _may_tamper(self) -> bool:
        """A playtester's levers list what is hidden."""
        return self.game.manners.open_hands or not self.device.others

    def _turn_to(self, decision: Decision) -> None:
        """Make the screen safe for a person who may decide."""
        if self._in_confidence(decision):
            seats = [decision.seat]
        elif not (self.referee.asking and (seats := self.seat.asked_here(decision))):
            return
        if self.seat.viewer not in (OMNISCIENT, *seats) and not self._pass_to_partner(seats[0]):
            self._show(PUBLIC)
            # A response can be passed on the shared view, with no hand-over.
            if self._reopened or (decision.question.private and not decision.question.window):
                self._draw_curtain(seats[0])
        self._reopened = False

    def _pass_to_partner(self, seat: int) -> bool:
        """With no curtain and nothing to catch up on, if those here have no secrets from each other."""
        company = self._company
        if self.seat.viewer not in company or seat not in company or self.game.setup.have_secrets(company):
            return False
        self._seats[seat].story.jump_to(self.seat.story.told)
        self._show(seat)
        return True

    def _in_confidence(self, decision: Decision) -> bool:
        """Which part of a split seat is asked may be a secret, so the curtain does not depend on it."""
        private = decision.question.private and not (decision.question.window or decision.open_to)
        return private and not self.referee.trouble and bool(self.device.parts(decision.seat))

    def _show(self, viewer: int) -> None:
        if viewer != self.seat.viewer:
            self._seats[viewer].take_over_from(self.seat)
            self.seat = self._seats[viewer]

    def _draw_curtain(self, seat: int) -> None:
        self._show(PUBLIC)
        # No card is held up behind it.
        self.seat.telling.forget_frames()
        self._curtain = seat, self.referee.changes

    def _hand_over(self, seat: int) -> HandOver:
        game, seating = self.game, self.game.seating
        if seat not in game.parts:
            partner = any(not game.setup.have_secrets((seat, other)) for other in {*game.people} - {seat})
            return HandOver(seating.side(seat), seating.name(seat) * seating.is_named(seat), partner)
        names = (
            game.name_in(chair) for chair in game.chairs if chair in self.device.people and chair.seat == seat
        )
        return HandOver(seating.side(seat), listed(map(in_line, dict.fromkeys(filter(None, names))), ""))

    def _pass_device(self, seat: int) -> None:
        if self.seat.viewer == OMNISCIENT:
            self.seat.stop_choosing()
            self.seat.viewpoint.near = seat
        elif not self._pass_to_partner(seat):
            self._draw_curtain(seat)

    def _lift_curtain(self, seat: int) -> None:
        self._curtain = None
        self._show(seat)

    # Commands

    def _next_remark(self) -> None:
        """A hint that is on show knows nothing of the move that the lesson may suggest next."""
        assert self.guide is not None
        self.guide.acknowledge()
        if self.seat.choosing:
            self.seat.choosing.drop_hint()

    def _offer_commands(self) -> None:
        book = self.seat.book
        book.command(commands.STOP_EVERYWHERE, self.referee.stop_everywhere, bool)
        if (seat := self.curtain) is not None:
            book.command(commands.LIFT_CURTAIN, lambda: self._lift_curtain(seat))
            book.command(commands.HINT, lambda: self.seat.say(Choosing.NO_CHOICE))
        if self.guide:
            book.command(commands.NEXT_REMARK, self._next_remark)
            book.command(commands.END_LESSON, self.guide.end)
        if (attempt := self.game.challenge) and commands.HINT in book.commands:
            # The search would solve it, so the author's words take its place.
            book.command(commands.HINT, lambda: self.seat.say(attempt.hint or "This challenge has no hint."))
        if self._playtest and self._may_tamper:
            self._playtest.offer_commands(self.seat)


def reproduce(game: SavedGame) -> BaseException | None:
    """Do again what led to a report's error, and return the error if it comes again."""
    try:
        for answer in game.failing or ():
            game.match.apply(answer)
        shared = SharedScreen(Referee(game, recovers=False))
        for _ in range(200):
            screen = shared.next_screen()
            if not (screen.playing or shared.act(screen.point, commands.LIFT_CURTAIN)):
                break
    except GAME_ERRORS as error:
        return error
    return None
