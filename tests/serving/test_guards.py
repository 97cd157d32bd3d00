"""Each guard, against a server of the test's own on loopback."""

import contextlib
import logging
import socket
import sys
from random import Random
from types import SimpleNamespace

import pytest
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tabletop.serving import limits
from tabletop.serving.connections import one_too_many
from tabletop.serving.lobby import MOST_GUESTS
from tabletop.serving.origins import Origins, safety_headers
from tests.serving.wire import Served, echoes, is_cut, last_words, refusal, until


@pytest.fixture
def served(capfd):
    with Served() as served:
        yield served
    assert not capfd.readouterr().err


@pytest.fixture
def limit(monkeypatch):
    def change(**values):
        for name, value in values.items():
            monkeypatch.setattr(limits, name, value)

    return change


# Other sites


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("127.0.0.1:PORT", 200),
        ("LocalHost:PORT", 200),
        ("127.0.0.1", 403),
        ("127.0.0.1:1", 403),
        ("other.example:PORT", 403),
        ("127.0.0.1.example:PORT", 403),
        ("127.0.0.1:PORT; script-src *", 403),
        ("", 403),
    ],
)
def test_it_answers_only_to_its_own_name(served, host, status):
    host = host.replace("PORT", str(served.server.port))
    assert served.get("/", Host=host).status == status
    assert (served.get("/socket", Host=host).status == 403) == (status == 403)


@pytest.mark.parametrize(
    ("bound", "reached", "allowed", "refused"),
    [
        (
            "192.0.2.5",
            "192.0.2.5",
            ["192.0.2.5", "den", "den.local"],
            ["localhost", "den.example", "192.0.2.9"],
        ),
        ("0.0.0.0", "192.0.2.5", ["192.0.2.5", "den", "192.0.2.9"], ["localhost", "0.0.0.0", "192.0.2.6"]),
        ("0.0.0.0", "127.0.0.1", ["127.0.0.1", "localhost"], ["other.example"]),
        ("127.0.0.1", "127.0.0.1", ["localhost"], ["den"]),
        ("::", "::ffff:192.0.2.5", ["192.0.2.5"], ["[::]"]),
        ("::", "2001:db8::5", ["[2001:DB8::5]"], ["2001:db8::5", "[::1]"]),
    ],
)
def test_its_names_depend_on_where_it_listens(monkeypatch, bound, reached, allowed, refused):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.example")
    monkeypatch.setenv("TABLETOP_HOST_ADDRESS", "192.0.2.9")
    for port, ending in ((8642, ":8642"), (80, "")):
        origins = Origins(bound, port)
        assert [
            name for name in allowed + refused if origins.host(Headers(Host=name + ending), reached)
        ] == allowed
        assert not origins.host(Headers([("Host", allowed[0] + ending)] * 2), reached)


@pytest.mark.parametrize(
    "origin",
    ["http://other.example", "null", "http://127.0.0.1:1", "https://127.0.0.1:PORT", "http://localhost:PORT"],
)
def test_another_sites_page_gets_no_socket(served, origin):
    with pytest.raises(InvalidStatus, match="403"):
        served.socket(origin=origin.replace("PORT", str(served.server.port)))
    assert served.guest(origin=served.server.url.rstrip("/"))


@pytest.mark.parametrize("path", ["/", "/icon.svg", "/missing"])
def test_whatever_can_be_opened_as_a_page_carries_the_policy(served, path):
    headers = served.get(path).headers
    policy = dict(part.split(" ", 1) for part in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("connect-src") == f"'self' ws://127.0.0.1:{served.server.port}"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert headers["X-Content-Type-Options"] == "nosniff" and headers["Referrer-Policy"] == "no-referrer"
    assert headers["Cross-Origin-Resource-Policy"] == "same-origin" and "Server" not in headers
    assert "[" not in safety_headers("[::1]:80", "text/html")["Content-Security-Policy"]
    script = served.get("/main.js").headers
    assert (script["X-Content-Type-Options"], script["Cross-Origin-Resource-Policy"]) == (
        "nosniff",
        "same-origin",
    )


# What a socket may say


@pytest.mark.parametrize(
    "message", [b"hello", "x" * (limits.MOST_MESSAGE_LENGTH + 1)], ids=["binary", "long"]
)
def test_a_wrong_kind_of_message_is_refused(served, message):
    client = served.guest()
    assert echoes(client, "x" * limits.MOST_MESSAGE_LENGTH)
    client.send(message)
    assert refusal(client) == "message" and len(served.room.said) == 2


@pytest.mark.parametrize("compression", ["deflate", None])
def test_a_huge_message_is_not_read(served, compression):
    client = served.guest(compression=compression)
    with contextlib.suppress(ConnectionClosed):
        client.send("x" * 3_000_000)
    assert not last_words(client) and served.room.said == ["hello"]


@pytest.mark.parametrize("how", ["send", "ping"])
def test_a_flood_is_told_to_wait(served, limit, how):
    limit(MESSAGES_A_SECOND=0, PARTING_SECONDS=0.2)
    flooder, other = served.guest(), served.guest()
    with contextlib.suppress(ConnectionClosed):
        for number in range(limits.MESSAGES_AT_ONCE):
            getattr(flooder, how)(str(number))
    assert refusal(flooder) == "wait" and echoes(other)
    assert len(served.room.said) <= limits.MESSAGES_AT_ONCE + 2


@pytest.mark.long
def test_thirty_messages_a_second_pass_for_good(served, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: len(served.room.said) / 30)
    monkeypatch.setattr("tabletop.serving.connections.time", clock)
    client = served.guest()
    assert all(echoes(client) for _ in range(4 * limits.MESSAGES_AT_ONCE))


def test_a_socket_must_say_hello_soon(served, limit):
    limit(HELLO_SECONDS=0.01)
    asked = []
    served.room.admitted = lambda channel: asked.append(channel) or channel is asked[0]
    guest = served.socket()
    until(lambda: asked)
    assert refusal(served.socket()) == "wait" and echoes(guest)


def test_a_connection_must_ask_soon(served, limit):
    guest = served.guest()
    limit(REQUEST_SECONDS=0.05)
    slow = served.tcp()
    slow.sendall(b"GET / HT")
    assert is_cut(slow) and echoes(guest)


def test_nonsense_harms_nobody(served, limit):
    guest, rng = served.guest(), Random(1)
    request = f"GET / HTTP/1.1\r\nHost: 127.0.0.1:{served.server.port}\r\n".encode()
    samples = [
        b"\x16\x03\x01" + rng.randbytes(500),
        request + b"Cookie: " + b"x" * 100_000,
        request + b"A: b\r\n" * 500,
        request + b"Content-Length: 5\r\n\r\nhello",
        request + b"\r\n" + b"\x89\x80\0\0\0\0" * 3,
        request + b"\r\n" + b"\x88\x80\0\0\0\0",
        request + b"\r\n" + request + b"\r\n",
        *(request[: rng.randrange(60)] + rng.randbytes(40) + b"\r\n\r\n" for _ in range(20)),
    ]
    clients = [served.tcp() for _ in samples]
    for client, sample in zip(clients, samples, strict=True):
        with contextlib.suppress(OSError):
            client.sendall(sample)
            client.shutdown(socket.SHUT_WR)
    assert all(map(is_cut, clients)) and echoes(guest) and served.get("/").status == 200


# Crowds


def test_strangers_sockets_make_way_for_a_guest(served, limit):
    limit(MOST_SOCKETS=4)
    seated = served.guest()
    strangers = [served.socket() for _ in range(6)]
    returning = served.guest()
    assert [refusal(each) for each in strangers[:4]] == ["full"] * 4
    assert echoes(seated) and echoes(returning)


def test_a_table_full_of_guests_turns_the_next_away(served, limit):
    assert MOST_GUESTS < limits.MOST_SOCKETS_EACH
    limit(MOST_SOCKETS_EACH=2)
    guests = [served.guest(), served.guest()]
    assert refusal(served.socket()) == "full" and all(map(echoes, guests))


def test_idle_connections_make_way_for_a_guest(served, limit):
    limit(MOST_CONNECTIONS_EACH=20)
    seated = served.guest()
    idle = [served.tcp() for _ in range(limits.MOST_CONNECTIONS_EACH + 10)]
    assert all(map(is_cut, idle[:10]))
    assert served.get("/").status == 200 and served.guest() and echoes(seated)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_greediest_address_makes_way_first(served, limit):
    limit(MOST_CONNECTIONS=6)
    patient = served.socket()
    greedy = [served.tcp("127.0.0.2") for _ in range(12)]
    assert all(map(is_cut, greedy[:7])) and echoes(patient, "hello")


@pytest.mark.parametrize("seed", range(5))
def test_a_crowd_stays_within_its_limits_and_loses_no_guest(seed):
    rng, crowd = Random(seed), []
    for since in range(300):
        newcomer = SimpleNamespace(address=rng.choice("aaabbc"), since=since, is_guest=lambda: False)
        crowd.append(newcomer)
        if extra := one_too_many(crowd, newcomer, 12, 7):
            assert not extra.is_guest()
            crowd.remove(extra)
        if rng.random() < 0.05:
            rng.choice(crowd).is_guest = lambda: True
        assert len(crowd) <= 12 and sum(each.address == newcomer.address for each in crowd) <= 7


# Browsers that do not listen


def test_a_guest_who_never_reads_is_dropped_and_stalls_nobody(served):
    (_client, deaf), other = served.deaf_guest(), served.guest()
    for _ in range(60):
        deaf.send("x" * 1_000_000)
    assert echoes(other) and until(lambda: served.room.gone) == [deaf]


def test_a_message_that_cannot_be_sent_drops_its_socket(served, limit):
    limit(SEND_SECONDS=0.1, MOST_QUEUED_LENGTH=10**9)
    _client, deaf = served.deaf_guest()
    deaf.send("x" * 30_000_000)
    assert until(lambda: served.room.gone) == [deaf]


def test_a_dead_socket_is_noticed(limit):
    limit(PING_SECONDS=0.02, PONG_SECONDS=0.2, PARTING_SECONDS=0.02)
    with Served() as served:
        _client, dead = served.deaf_guest()
        assert until(lambda: served.room.gone) == [dead]


def test_no_token_is_logged(served, caplog, capfd):
    caplog.set_level(logging.DEBUG)

    def fail(channel, text):
        raise ValueError(text)

    token = "".join(reversed("terces"))
    served.get(f"/assets/{token}/{token}.wav")
    client = served.guest(logger=logging.Logger("client", logging.CRITICAL))
    served.room.heard = fail
    client.send(token)
    assert not last_words(client) and until(lambda: served.room.gone)
    printed = capfd.readouterr()
    assert "ValueError" in printed.err and token not in printed.out + printed.err + caplog.text
