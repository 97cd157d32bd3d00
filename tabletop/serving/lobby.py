"""Who sits where, and who has been let in. It knows nothing of sockets or of the game's moves."""

import secrets
from collections.abc import Sequence
from itertools import count
from typing import Final, Literal

import attrs

from tabletop.bots import HUMAN
from tabletop.catalog.chairs import Chair
from tabletop.storage.names import clean_name

SCREEN: Final = "screen"
PHONE: Final = "phone"
COMPUTER: Final = "computer"
Kind = Literal["screen", "phone", "computer"]

MOST_GUESTS: Final = 20
CODE_DIGITS: Final = 4


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


@attrs.define(eq=False)
class Guest:
    """One browser. Whoever has its token is that guest."""

    token: str = attrs.field(repr=False)
    number: int
    name: str = attrs.field(default="", converter=clean_name)
    watching: bool = False
    # Where it last connected from. Empty for a seat's link that nobody has opened yet.
    address: str = ""
    # The seat whose secrets it has seen in this game. It cannot take another by itself.
    seen: int | None = None
    present: bool = attrs.field(default=False, init=False)

    @property
    def label(self) -> str:
        return self.name or f"Guest {self.number}"


@attrs.define
class Sitter:
    """Who plays a chair."""

    kind: Kind = SCREEN
    bot: str = "normal"
    # Of its person at the host's screen.
    name: str = attrs.field(default="", converter=clean_name)
    # The number of the guest who has it.
    guest: int | None = None
    # The computer plays it until a phone takes it. Otherwise the game waits for one.
    stand_in: bool = False


@attrs.define
class Lobby:
    """After any change, `changes` has risen, and the room passes it on to the game and the guests."""

    sitters: dict[str, Sitter] = attrs.Factory(dict)
    guests: list[Guest] = attrs.Factory(list)
    invitation: str = attrs.field(factory=lambda: new_secret(), repr=False)
    code: str = attrs.field(factory=lambda: new_code(), repr=False)
    may_watch: bool = True
    chairs: tuple[Chair, ...] = attrs.field(default=(), init=False)
    started: bool = attrs.field(default=False, init=False)
    changes: int = attrs.field(default=0, init=False)
    # Sentences for the host, on who has come and gone.
    news: list[str] = attrs.field(factory=list, init=False)

    # How things stand

    def sitter(self, chair: Chair) -> Sitter:
        return self.sitters[chair.id]

    def chair(self, chair_id: str) -> Chair | None:
        return next((chair for chair in self.chairs if chair.id == chair_id), None)

    def guest_in(self, chair: Chair) -> Guest | None:
        return next((guest for guest in self.guests if guest.number == self.sitter(chair).guest), None)

    def chairs_of(self, guest: Guest) -> tuple[Chair, ...]:
        return tuple(chair for chair in self.chairs if self.sitter(chair).guest == guest.number)

    @property
    def phone_chairs(self) -> tuple[Chair, ...]:
        return tuple(chair for chair in self.chairs if self.sitter(chair).kind == PHONE)

    @property
    def screen_chairs(self) -> tuple[Chair, ...]:
        return tuple(chair for chair in self.chairs if self.sitter(chair).kind == SCREEN)

    @property
    def onlookers(self) -> list[Guest]:
        """The guests who are here and have no chair, whether they watch or have yet to choose."""
        return [guest for guest in self.guests if guest.present and not self.chairs_of(guest)]

    def player(self, chair: Chair) -> tuple[str, str]:
        """As the game has it: `human` or a bot, and the person's name."""
        sitter, guest = self.sitter(chair), self.guest_in(chair)
        if sitter.kind == COMPUTER or (self.started and sitter.stand_in and not guest):
            return sitter.bot, ""
        return HUMAN, guest.name if guest else sitter.name if sitter.kind == SCREEN else ""

    def may_take(self, guest: Guest, chair: Chair) -> bool:
        holder = self.guest_in(chair)
        vacant = self.sitter(chair).kind == PHONE and not (holder and holder.address)
        return vacant and (not self.started or guest.seen in (None, chair.seat))

    # What the host does

    def set_out(self, chairs: Sequence[Chair]) -> None:
        """People keep any chair that is still there."""
        if list(map(attrs.astuple, chairs)) != list(map(attrs.astuple, self.chairs)):
            self.chairs = tuple(chairs)
            self.sitters = {chair.id: self.sitters.get(chair.id) or Sitter() for chair in chairs}
            self.mark_changed()

    def give_to_screen(self, chair: Chair, name: str | None = None) -> None:
        sitter = self._vacate(chair, SCREEN)
        sitter.name = sitter.name if name is None else name

    def give_to_computer(self, chair: Chair, bot: str = "") -> None:
        sitter = self._vacate(chair, COMPUTER)
        sitter.bot = bot or sitter.bot

    def give_to_phone(self, chair: Chair) -> None:
        """In mid-game, a computer that has the chair plays on until a phone takes it."""
        before = self.sitter(chair).kind
        if before != PHONE:
            self._vacate(chair, PHONE).stand_in = self.started and before == COMPUTER

    def make_way_for_phones(self) -> None:
        """If no chair is for a phone: the host's screen keeps one seat, or in mid-game, bots make way."""
        if self.phone_chairs:
            return
        if self.started:
            opened = [chair for chair in self.chairs if self.sitter(chair).kind == COMPUTER]
        else:
            opened = [chair for chair in self.screen_chairs if chair.seat != self.screen_chairs[0].seat]
        for chair in opened:
            self.give_to_phone(chair)

    def seat_afresh(self, *, host_plays: bool) -> None:
        """For another game. The guests stay, and choose among all the chairs but the host's."""
        for chair in self.chairs:
            self.free(chair)
        if host_plays:
            self.give_to_screen(self.chairs[0])

    def give_to_guest(self, chair: Chair, guest: Guest) -> None:
        """A guest's chairs are all of one seat, so they leave any other."""
        for held in self.chairs_of(guest):
            if held.seat != chair.seat:
                self.free(held)
        if self.guest_in(chair) is not guest:
            self._vacate(chair, PHONE).guest = guest.number
        guest.watching, guest.seen = False, chair.seat if self.started else None

    def free(self, chair: Chair) -> None:
        """It waits for another phone."""
        self._vacate(chair, PHONE)

    def reserve(self, chairs: Sequence[Chair]) -> Guest:
        """Make a guest whose link opens these chairs. Until it is opened, any other guest may take them."""
        guest = self._add_guest()
        for chair in chairs:
            self.give_to_guest(chair, guest)
        return guest

    def remove(self, guest: Guest) -> None:
        """The code and the invitation change, so that they cannot simply come back."""
        for chair in self.chairs_of(guest):
            self.free(chair)
        self.guests = [each for each in self.guests if each is not guest]
        self.invitation, self.code = new_secret(), new_code()
        self.mark_changed()

    def allow_watchers(self, allowed: bool) -> None:
        """Those who are watching already may stay."""
        self.may_watch = allowed
        self.mark_changed()

    def change_places(self) -> None:
        """One player of each seat moves to the seat before theirs: a person, if it has any."""
        leaving: list[tuple[Sitter, list[Chair]]] = []
        for seat in dict.fromkeys(chair.seat for chair in self.chairs):
            chairs = [chair for chair in self.chairs if chair.seat == seat]
            mover = self.sitter(min(chairs, key=lambda chair: self.player(chair)[0] != HUMAN))
            leaving.append((mover, [chair for chair in chairs if self.sitter(chair) == mover]))
        for (_, chairs), (mover, _) in zip(leaving, [*leaving[1:], *leaving[:1]], strict=True):
            self.sitters |= {chair.id: attrs.evolve(mover) for chair in chairs}
        self.mark_changed()

    def begin(self, *, stand_ins: bool) -> None:
        """A new game starts. With `stand_ins`, the computer plays each chair that no phone has taken."""
        for chair in self.phone_chairs:
            self.sitter(chair).stand_in = stand_ins and not self.guest_in(chair)
        for guest in self.guests:
            guest.seen = next((chair.seat for chair in self.chairs_of(guest)), None)
        self.started = True
        self.mark_changed()

    def _vacate(self, chair: Chair, kind: Kind) -> Sitter:
        sitter, guest = self.sitter(chair), self.guest_in(chair)
        sitter.kind, sitter.guest, sitter.stand_in = kind, None, False
        if guest and not self.chairs_of(guest):
            guest.watching = self.started and self.may_watch
            if not guest.address:
                self.guests.remove(guest)
        self.mark_changed()
        return sitter

    # What guests do

    def admit(self, name: str, address: str) -> Guest | None:
        """None if there is no room."""
        if len(self.guests) >= MOST_GUESTS:
            gone = [each for each in self.guests if not (each.present or self.chairs_of(each))]
            if not gone:
                return None
            self.guests.remove(gone[0])
        guest = self._add_guest()
        guest.name, guest.address = name, address
        self.tell(f"{guest.label} has joined from {address}.")
        return guest

    def sit(self, guest: Guest, chair: Chair) -> bool:
        if not self.may_take(guest, chair):
            return False
        self.give_to_guest(chair, guest)
        self.tell(f"{guest.label} now plays {chair.name}.")
        return True

    def stand(self, guest: Guest, chair: Chair) -> None:
        if chair in self.chairs_of(guest):
            self.free(chair)
            self.tell(f"{guest.label} no longer plays {chair.name}.")

    def watch(self, guest: Guest) -> bool:
        if not (self.may_watch or guest.watching):
            return False
        for chair in self.chairs_of(guest):
            self.stand(guest, chair)
        if not guest.watching:
            guest.watching = True
            self.tell(f"{guest.label} is watching.")
        return True

    def set_name(self, guest: Guest, name: str) -> None:
        if clean_name(name) != guest.name:
            before, guest.name = guest.label, name
            self.tell(f"{before} is now called {guest.label}.")

    def _add_guest(self) -> Guest:
        taken = {guest.number for guest in self.guests}
        self.guests.append(Guest(new_secret(), next(number for number in count(1) if number not in taken)))
        return self.guests[-1]

    def tell(self, sentence: str) -> None:
        self.news = [*self.news[-MOST_GUESTS:], sentence]
        self.mark_changed()

    def take_news(self) -> list[str]:
        news, self.news = self.news, []
        return news

    def mark_changed(self) -> None:
        self.changes += 1
