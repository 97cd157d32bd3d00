"""Listens on one port, on a thread of its own, for the page, its pictures and its socket."""

import asyncio
import contextlib
import errno
import logging
import socket
import sys
import threading
import traceback
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any, Final

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from tabletop.errors import InputError
from tabletop.serving import limits
from tabletop.serving.addresses import in_url, local_addresses
from tabletop.serving.assets import Assets
from tabletop.serving.channel import Listener
from tabletop.serving.connections import TcpConnection, one_too_many
from tabletop.serving.origins import Origins, safety_headers, same_origin
from tabletop.serving.pauses import PausingLoop
from tabletop.serving.site import Site, in_words
from tabletop.serving.sockets import Socket

# The library would log requests and messages, which hold tokens. This logger belongs to no tree, and is off.
_NO_LOG: Final = logging.Logger("tabletop.serving", logging.CRITICAL + 1)


class Server:
    def __init__(self, listener: Listener, assets: Assets, address: str, port: int) -> None:
        """Port 0 takes a free one. Raises InputError if it cannot listen."""
        self._listener = listener
        self._site = Site(assets)
        with contextlib.ExitStack() as unless_it_works:
            self._socket = unless_it_works.enter_context(_bind(address, port))
            self.address: str = self._socket.getsockname()[0]
            self.port: int = self._socket.getsockname()[1]
            self._origins = Origins(self.address, self.port)
            self.url = f"http://{in_url(_reachable(self.address))}:{self.port}/"
            unless_it_works.pop_all()
        self._connections: set[TcpConnection] = set()
        self._sockets: dict[TcpConnection, Socket] = {}
        # Not Windows' usual loop, which stops listening for good if a connection fails as it is accepted.
        self._loop = PausingLoop()
        self._loop.set_exception_handler(lambda _, context: _report(context.get("exception")))
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="server", daemon=True)
        self._thread.start()
        assets.painter.start()

    def close(self) -> None:
        """Sends what is queued first, but does not wait long for a browser that is not reading."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._closing.set)
        if threading.current_thread() is not self._thread:
            self._thread.join(limits.CLOSING_SECONDS + 2)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        def connection(*arguments: Any, **options: Any) -> TcpConnection:
            return TcpConnection(self._connections, *arguments, **options)

        server = await serve(
            self._converse,
            sock=self._socket,
            backlog=limits.BACKLOG,
            create_connection=connection,  # type: ignore[arg-type]
            process_request=self._answer,
            server_header=None,
            open_timeout=limits.ANSWER_SECONDS,
            close_timeout=limits.SEND_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            max_size=limits.MOST_MESSAGE_BYTES,
            logger=_NO_LOG,
        )
        await self._closing.wait()
        server.close(close_connections=False)
        for each in self._sockets.values():
            each.close()
        for stranger in self._connections - self._sockets.keys():
            stranger.drop()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), limits.CLOSING_SECONDS)
        for late in list(self._connections):
            late.drop()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), limits.CLOSING_SECONDS)

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets it become a socket."""
        assert isinstance(connection, TcpConnection)
        host = self._origins.host(request.headers, connection.local_address[0])
        path = request.path.partition("?")[0]
        if host is None:
            answer = in_words(HTTPStatus.FORBIDDEN, "Open the address that the host's screen shows.")
        elif not same_origin(request.headers, host):
            answer = in_words(HTTPStatus.FORBIDDEN, "Only the table's own page may ask for this.")
        elif request.method not in ("GET", "HEAD"):
            answer = in_words(HTTPStatus.METHOD_NOT_ALLOWED, "The table's files can only be read.")
        elif path == "/socket":
            # The library waits this long for the other end to hang up, even after a ping has gone unanswered.
            connection.close_timeout = limits.PARTING_SECONDS
            return None
        else:
            answer = await self._site.answer(connection, path, request.headers)
        safety = safety_headers(host, answer.headers.get("Content-Type", ""))
        headers = Headers({**answer.headers, **safety, "Connection": "close"})
        if answer.status is not HTTPStatus.NOT_MODIFIED:
            headers["Content-Length"] = str(len(answer.body))
        body = b"" if request.method == "HEAD" else answer.body
        return Response(answer.status.value, answer.status.phrase, headers, body)

    async def _converse(self, connection: ServerConnection) -> None:
        assert isinstance(connection, TcpConnection)
        self._sockets[connection] = channel = Socket(connection, self._listener)
        try:
            if extra := one_too_many(
                self._sockets, connection, limits.MOST_SOCKETS, limits.MOST_SOCKETS_EACH
            ):
                self._sockets.pop(extra).refuse("full", "The table has too many visitors. Try again soon.")
            await channel.run()
        except Exception as error:
            _report(error)
            connection.drop()
        finally:
            self._sockets.pop(connection, None)


def _report(error: BaseException | None) -> None:
    """Without its message, which might quote a token. Connections fail all the time, so they are left out."""
    if error is not None and not isinstance(error, OSError) and sys.stderr:
        trace = "".join(traceback.format_tb(error.__traceback__))
        print(f"{trace}{type(error).__name__} in the server", file=sys.stderr)


def _bind(address: str, port: int) -> socket.socket:
    try:
        wanted = ip_address("127.0.0.1" if address == "localhost" else address)
    except ValueError:
        raise InputError(f"'{address}' is not an IP address. Give one such as 192.168.1.20.") from None
    if not 0 <= port <= 65535:
        raise InputError(f"There is no port {port}. Choose one from 1024 to 65535.")
    family = socket.AF_INET6 if wanted.version == 6 else socket.AF_INET
    both = wanted.version == 6 and wanted.is_unspecified and socket.has_dualstack_ipv6()
    try:
        # It lets a port be taken again while the connections of a killed host linger.
        return socket.create_server((str(wanted), port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = f"Another program is using port {port}. Close it, or choose another port."
        elif error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            reason = f"This computer does not have the address {address}. Check that it is on that network."
        elif isinstance(error, PermissionError):
            reason = f"This computer does not let the app use port {port}. Choose another, above 1023."
        else:
            reason = f"The app cannot listen at {in_url(address)}:{port}: {error.strerror}."
        raise InputError(reason) from None


def _reachable(address: str) -> str:
    """One to put in a link, if the server listens on them all."""
    if not ip_address(address).is_unspecified:
        return address
    usable = (each.address for each in local_addresses() if ":" in address or ":" not in each.address)
    return next(usable, "127.0.0.1")
