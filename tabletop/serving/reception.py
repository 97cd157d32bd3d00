"""The guests' sockets: who is on each, and what each is sent. It hands their moves to the room."""

from collections import deque
from collections.abc import Callable
from typing import Final

import attrs

from tabletop.pieces.sounds import YOUR_TURN
from tabletop.serving.admission import Admission, TurnedAway
from tabletop.serving.assets import Album, Assets
from tabletop.serving.channel import Channel
from tabletop.serving.guest_seat import GuestSeat
from tabletop.serving.lobby import Guest, Lobby
from tabletop.serving.messages import Hello, Message, Ping, read_message, write_message

_MALFORMED: Final = TurnedAway("message", "The host did not understand this page. Reload it.")
_REPLACED: Final = TurnedAway("replaced", "Your seat is now open in another tab, or on another device.")
_REMOVED: Final = TurnedAway("removed", "The host has taken you off this table.")
_CLOSED: Final = TurnedAway("closed", "The host has left the table.")


@attrs.define(eq=False)
class Visit:
    """All that is kept for a guest while the room is open."""

    guest: Guest
    album: Album
    channel: Channel | None = None
    seat: GuestSeat | None = None
    # The latest description of the room that this channel was sent.
    told: str = ""

    def send(self, *messages: str) -> None:
        for message in messages if self.channel else ():
            assert self.channel is not None
            self.channel.send(message)


class Reception:
    """The server's thread only fills its inbox. All else happens on the referee's thread."""

    def __init__(self, lobby: Lobby, assets: Assets, wake: Callable[[], None]) -> None:
        self._lobby, self._assets, self._wake = lobby, assets, wake
        self.admission = Admission(lobby)
        self.visits: dict[Guest, Visit] = {}
        self._on: dict[Channel, Visit] = {}
        # Channels that have been told to go, and whose last words are not heard.
        self._dismissed: set[Channel] = set()
        # With no text, the channel has closed.
        self._inbox: deque[tuple[Channel, str | None]] = deque()

    # On the server's thread

    def heard(self, channel: Channel, text: str) -> None:
        # Answered here, so that a host who is busy for a moment is not taken for gone.
        if channel in self._on and isinstance(read_message(text), Ping):
            channel.send(write_message("pong"))
            return
        self._inbox.append((channel, text))
        self._wake()

    def closed(self, channel: Channel) -> None:
        self._inbox.append((channel, None))
        self._wake()

    def admitted(self, channel: Channel) -> bool:
        return channel in self._on

    # On the referee's thread

    @property
    def busy(self) -> bool:
        return bool(self._inbox)

    def take(self) -> tuple[Visit, Message] | None:
        """Deal with one thing in the inbox. Returns it, if it is a guest's message for the room."""
        channel, text = self._inbox.popleft()
        if text is None:
            self._hang_up(channel)
            self._dismissed.discard(channel)
        elif channel not in self._dismissed:
            message, visit = read_message(text), self._on.get(channel)
            if isinstance(message, Hello) and not visit:
                self._greet(channel, message)
            elif visit and message and not isinstance(message, Hello):
                return visit, message
            else:
                self._dismiss(channel, _MALFORMED)
        return None

    def _greet(self, channel: Channel, hello: Hello) -> None:
        lobby, guest = self._lobby, self.admission.let_in(hello, channel.address)
        if isinstance(guest, TurnedAway):
            self._dismiss(channel, guest)
            return
        if guest not in self.visits:
            self.visits[guest] = Visit(guest, self._assets.open_album(guest.token))
        visit = self.visits[guest]
        if visit.channel:
            self._dismiss(visit.channel, _REPLACED)
        if guest.address != channel.address:
            guest.name, guest.address = guest.name or hello.name, channel.address
            lobby.tell(f"{guest.label} has joined from {guest.address}.")
        guest.present, visit.channel, visit.told, self._on[channel] = True, channel, "", visit
        lobby.mark_changed()
        assets, chime = f"/assets/{visit.album.key}/", visit.album.keep(YOUR_TURN)
        visit.send(write_message("welcome", token=guest.token, assets=assets, chime=chime))
        if visit.seat:
            visit.seat.come_back()

    def _dismiss(self, channel: Channel, why: TurnedAway) -> None:
        channel.send(write_message("refused", reason=why.reason, text=why.text))
        channel.close()
        self._dismissed.add(channel)
        self._hang_up(channel)

    def _hang_up(self, channel: Channel) -> None:
        if visit := self._on.pop(channel, None):
            visit.channel, visit.guest.present = None, False
            self._lobby.mark_changed()

    def see_off_the_removed(self) -> None:
        for guest in [guest for guest in self.visits if guest not in self._lobby.guests]:
            visit = self.visits.pop(guest)
            if visit.channel:
                self._dismiss(visit.channel, _REMOVED)
            if visit.seat:
                visit.seat.close()
            self._assets.close_album(visit.album)

    def see_everybody_off(self) -> None:
        """They keep their chairs."""
        for channel in list(self._on):
            self._dismiss(channel, _CLOSED)
