"""A server on loopback with a stand-in for the room, and plain clients for it."""

import contextlib
import http.client
import json
import socket
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tabletop.serving.assets import Assets
from tabletop.serving.server import Server

PATIENCE = 60


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return value


class Echo:
    """Admits whoever says hello, and repeats what it hears."""

    def __init__(self):
        self.guests, self.said, self.gone = [], [], []

    def heard(self, channel, text):
        self.said.append(text)
        if text == "hello":
            self.guests.append(channel)
        channel.send(text)

    def closed(self, channel):
        self.gone.append(channel)

    def admitted(self, channel):
        return channel in self.guests


class Served(contextlib.ExitStack):
    def __init__(self, assets=None, address="127.0.0.1", port=0):
        super().__init__()
        if assets is None:
            # Closed, so that no process is started.
            assets = Assets()
            assets.close()
        self.room, self.assets = Echo(), assets
        self.server = Server(self.room, assets, address, port)
        self.callback(self.server.close)

    def get(self, path, method="GET", **headers):
        client = http.client.HTTPConnection(self.server.address, self.server.port, timeout=PATIENCE)
        with contextlib.closing(client):
            client.request(
                method, path, headers={name.replace("_", "-"): each for name, each in headers.items()}
            )
            response = client.getresponse()
            response.body = response.read()
        return response

    def tcp(self, source=None):
        where = self.server.address, self.server.port
        return self.enter_context(socket.create_connection(where, PATIENCE, source and (source, 0)))

    def socket(self, source=None, **options):
        url = self.server.url.replace("http", "ws") + "socket"
        return self.enter_context(connect(url, sock=self.tcp(source), close_timeout=0.05, **options))

    def guest(self, source=None, **options):
        client = self.socket(source, **options)
        assert echoes(client, "hello")
        return client

    def deaf_guest(self):
        """It says hello, and never reads again."""
        client, count = self.tcp(), len(self.room.guests)
        client.sendall(
            f"GET /socket HTTP/1.1\r\nHost: 127.0.0.1:{self.server.port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert client.recv(4096).startswith(b"HTTP/1.1 101")
        client.sendall(b"\x81\x85\0\0\0\0hello")
        until(lambda: len(self.room.guests) > count)
        return client, self.room.guests[-1]


def echoes(client, text="still here"):
    client.send(text)
    return client.recv(PATIENCE) == text


def last_words(client):
    """All that comes before the socket closes."""
    words = []
    with contextlib.suppress(ConnectionClosed):
        while True:
            words.append(client.recv(PATIENCE))
    return words


def refusal(client):
    message = json.loads(last_words(client)[-1])
    assert message["type"] == "refused" and message["text"]
    return message["reason"]


def is_cut(client):
    with contextlib.suppress(ConnectionError):
        while client.recv(65536):
            pass
    return True
