"""What the room and the server know of each other."""

from typing import Protocol


class Channel(Protocol):
    """One browser's socket. Any thread may use it, and neither method ever waits."""

    @property
    def address(self) -> str:
        """The browser's IP address."""

    def send(self, text: str) -> None: ...

    def close(self) -> None:
        """Once what has been sent has gone."""


class Listener(Protocol):
    """The server calls these on its own thread."""

    def heard(self, channel: Channel, text: str) -> None: ...

    def closed(self, channel: Channel) -> None: ...

    def admitted(self, channel: Channel) -> bool:
        """Whether its `hello` has let it in."""
