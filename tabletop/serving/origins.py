"""Keeps other sites out: the names that the server answers to, and what a browser may do with its answers."""

import socket
from ipaddress import ip_address
from typing import Final

from websockets.datastructures import Headers

from tabletop.serving.addresses import chosen_addresses, in_url, plain_address

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "media-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)


class Origins:
    def __init__(self, address: str, port: int) -> None:
        self._port = port
        bound = ip_address(address)
        self._names: set[str] = set()
        if not bound.is_loopback:
            # A VPN or the home network may know the computer by these. No site on the internet can have them.
            name = socket.gethostname().lower().partition(".")[0]
            self._names |= {name, f"{name}.local"}
        if bound.is_unspecified:
            # Such as the address of the computer that a container runs on.
            self._names |= set(map(in_url, chosen_addresses()))

    def host(self, headers: Headers, reached: str) -> str | None:
        """The request's host, if it is ours. `reached` is the address at which the request arrived.

        A site can point its own name at this computer, but its requests still carry that name.
        """
        reached = plain_address(reached)
        names = {in_url(reached), *self._names, *(["localhost"] if ip_address(reached).is_loopback else [])}
        hosts = {f"{name}:{self._port}" for name in names} | (names if self._port == 80 else set())
        given = headers.get_all("Host")
        return given[0].lower() if len(given) == 1 and given[0].lower() in hosts else None


def same_origin(headers: Headers, host: str) -> bool:
    """A browser always names the page that opens a socket. Without a name, it is some other program."""
    return [each.lower() for each in headers.get_all("Origin")] in ([], [f"http://{host}"])


def safety_headers(host: str | None, kind: str) -> dict[str, str]:
    """For an answer of this type."""
    always = {"X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin"}
    # The rest would do nothing for these, and add a twentieth to what a phone fetches.
    if kind.startswith(("image/webp", "audio/", "font/", "text/javascript", "text/css")):
        return always
    # Older Safaris do not count a socket as 'self', and a policy has no way to write an IPv6 address.
    sockets = "" if host is None else " ws:" if host.startswith("[") else f" ws://{host}"
    return always | {
        "Content-Security-Policy": _POLICY + sockets,
        "Referrer-Policy": "no-referrer",
        "X-Frame-Options": "DENY",
    }
