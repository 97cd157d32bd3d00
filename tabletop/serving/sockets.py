"""One browser's socket: what it may say, and the queue of what it is told."""

import asyncio
import contextlib
import json
import threading
from collections import deque
from collections.abc import Callable

from websockets.exceptions import ConnectionClosed

from tabletop.serving import limits
from tabletop.serving.channel import Listener
from tabletop.serving.connections import TcpConnection


class Socket:
    """The room knows it as a `Channel`."""

    def __init__(self, connection: TcpConnection, listener: Listener) -> None:
        self._connection, self._listener = connection, listener
        self._lock = threading.Lock()
        self._queue: deque[str] = deque()
        self._queued = 0
        self._closing = False
        self._stirred = asyncio.Event()
        connection.is_guest = lambda: listener.admitted(self)
        connection.on_flood = lambda: self.refuse("wait", "That was too much at once. Wait a moment.")

    @property
    def address(self) -> str:
        return self._connection.address

    def send(self, text: str) -> None:
        with self._lock:
            if self._closing:
                return
            if self._queued > limits.MOST_QUEUED_LENGTH:
                self._closing = True
                self._queue.clear()
                self._soon(self._connection.drop)
                return
            self._queue.append(text)
            self._queued += len(text)
            if len(self._queue) == 1:
                self._soon(self._stirred.set)

    def close(self) -> None:
        with self._lock:
            if not self._closing:
                self._closing = True
                self._soon(self._part)

    def refuse(self, reason: str, text: str) -> None:
        self.send(json.dumps({"type": "refused", "reason": reason, "text": text}))
        self.close()

    def _soon(self, call: Callable[[], object]) -> None:
        # The server may have stopped.
        with contextlib.suppress(RuntimeError):
            self._connection.loop.call_soon_threadsafe(call)

    def _part(self) -> None:
        self._stirred.set()
        self._connection.loop.call_later(limits.PARTING_SECONDS, self._connection.drop)

    async def run(self) -> None:
        """Until it has closed."""
        writing = asyncio.create_task(self._write())
        hello = self._connection.loop.call_later(limits.HELLO_SECONDS, self._expect_hello)
        try:
            with contextlib.suppress(ConnectionClosed):
                async for message in self._connection:
                    self._hear(message)
        finally:
            with self._lock:
                self._closing = True
                self._queue.clear()
            hello.cancel()
            writing.cancel()
            self._listener.closed(self)

    def _expect_hello(self) -> None:
        if not self._listener.admitted(self):
            self.refuse("wait", "Joining took too long. Try again.")

    def _hear(self, message: str | bytes) -> None:
        if self._closing:
            return
        if not isinstance(message, str):
            self.refuse("message", "The table takes only text messages.")
        elif len(message) > limits.MOST_MESSAGE_LENGTH:
            self.refuse("message", "That message was too long for the table.")
        else:
            self._listener.heard(self, message)

    async def _write(self) -> None:
        try:
            while (text := await self._next()) is not None:
                async with asyncio.timeout(limits.SEND_SECONDS):
                    # Somebody's text may hold half of a surrogate pair, which UTF-8 cannot.
                    await self._connection.send(text.encode(errors="replace"), text=True)
            await self._connection.close()
        except (ConnectionClosed, TimeoutError):
            self._connection.drop()

    async def _next(self) -> str | None:
        while True:
            with self._lock:
                if self._queue:
                    self._queued -= len(self._queue[0])
                    return self._queue.popleft()
                if self._closing:
                    return None
                self._stirred.clear()
            await self._stirred.wait()
