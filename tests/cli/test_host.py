"""`tabletop host`, in a process of its own, on loopback."""

import contextlib
import json
import signal
import socket
import subprocess
import sys
import time
from functools import partial
from random import Random
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tabletop.paths import RULES_DIR
from tabletop.serving.headless import HeadlessHost
from tabletop.storage import read_save, slots
from tests.sample_games import DUEL
from tests.serving.guests import Page, game_for

PATIENCE = 60


class Browser(Page):
    def __init__(self, closing, link):
        super().__init__()
        parts = urlsplit(link)
        kind, _, secret = parts.fragment.partition("=")
        opening = connect(f"ws://{parts.netloc}/socket", proxy=None, max_size=None, close_timeout=0)
        self.socket = closing.enter_context(opening)
        self.say("hello", **{"token" if kind == "seat" else "invitation": secret})
        self.until(lambda: self.screen if kind == "seat" else self.room)

    def say(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, condition):
        while not condition():
            self.read(self.socket.recv(PATIENCE))

    def is_asked(self):
        return not self.screen["playing"] and (self.screen["urgent"] or self.screen["over"])

    def move(self, rng):
        self.until(self.is_asked)
        point = self.screen["point"]
        self.say("act", point=point, action=self.any_action(rng))
        return point

    def play(self, rng):
        point = self.move(rng)
        self.until(lambda: self.screen["point"] != point and self.is_asked())


@pytest.fixture
def browser():
    with contextlib.ExitStack() as closing:
        yield partial(Browser, closing)


@pytest.fixture
def host():
    processes = []

    def start(*words, anew=True):
        command = [sys.executable, "-m", "tabletop", "host", *map(str, words), *["--port", "0"] * anew]
        processes.append(subprocess.Popen(command, cwd=RULES_DIR.parent, stdout=subprocess.PIPE, text=True))
        return processes[-1], json.loads(processes[-1].stdout.readline())

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.long
def test_a_users_game_is_played_to_its_end_and_an_interruption_stops_the_listening(host, browser):
    process, links = host(DUEL, "--seats", "remote,normal", "--bind", "127.0.0.1", "--seed", 1)
    [link], rng = links["seats"].values(), Random(1)
    player, watcher = browser(link), browser(links["url"])
    watcher.say("watch")
    while not player.screen["over"]:
        player.play(rng)
    watcher.until(lambda: watcher.result)
    assert player.result and watcher.log and not watcher.screen["hand"]
    process.send_signal(signal.SIGINT if sys.platform != "win32" else signal.SIGTERM)
    player.until(lambda: player.refused)
    assert (player.refused, process.wait(PATIENCE), process.stdout.read()) == ("closed", 0, "")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(link).port))


@pytest.mark.long
@pytest.mark.parametrize(
    ("seats", "linked"),
    [
        ("remote,remote", ["killer", "survivors"]),
        ("normal,remote,easy,remote", ["survivors.1", "survivors.3"]),
    ],
)
def test_a_shared_seat_takes_one_player_or_one_for_each_part(host, browser, seats, linked):
    _, links = host("terrorscape", "--seats", seats)
    assert list(links["seats"]) == linked
    for name, link in links["seats"].items():
        assert all(chair["id"].startswith(name) for chair in browser(link).room["chairs"] if chair["yours"])


@pytest.mark.long
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_host_stops_even_if_it_is_asked_where_errors_are_ignored(monkeypatch, request, stop):
    class Garbage:
        def __del__(self):
            signal.raise_signal(stop)

    def work(seconds):
        turns.append(seconds)
        assert len(turns) == 1
        Garbage()

    for each in (signal.SIGINT, signal.SIGTERM):
        request.addfinalizer(partial(signal.signal, each, signal.getsignal(each)))
    host, turns = HeadlessHost(game_for(DUEL), print), []
    host.open("127.0.0.1", 0)
    monkeypatch.setattr(host.room, "work", work)
    host.serve()
    assert host.room.server is None


@pytest.mark.long
def test_a_host_that_is_killed_at_any_moment_continues_with_all_that_a_player_had_seen(host, browser):
    process, links = host("ferox", "--seats", "remote,normal", "--seed", 5)
    [link], rng, seen = links["seats"].values(), Random(5), []
    for _ in range(5):
        player = browser(link)
        player.until(player.is_asked)
        assert player.log[: len(seen)] == seen
        for _ in range(rng.randrange(8)):
            player.play(rng)
        player.move(rng)
        time.sleep(rng.random() / 50)
        process.kill()
        process.wait()
        with contextlib.suppress(ConnectionClosed):
            player.until(lambda: False)
        seen = player.log
        process, again = host("ferox", "--continue", anew=False)
        assert again == links
    [slot] = slots.unfinished_games()
    assert seen and read_save(slot.path).match.choices


@pytest.mark.long
def test_a_flood_or_an_oversized_message_drops_only_its_sender(host, browser):
    _, links = host(DUEL, "--seats", "remote,normal")
    [link] = links["seats"].values()
    player, flooder, talker = browser(link), browser(links["url"]), browser(links["url"])
    with pytest.raises(ConnectionClosed):
        talker.say("name", name="x" * 1_000_000)
        talker.until(lambda: False)
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            flooder.say("rules")
        flooder.until(lambda: False)
    player.play(Random(1))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["duel", "--seats", "human,normal"], "Choose from: remote, random"),
        (["free", "--seats", "remote,normal"], "Choose from: remote."),
        (["terrorscape", "--seats", "remote"], "killer, survivors; or killer, survivors.1, survivors.2"),
        (["duel", "--continue"], "no unfinished game"),
        (["duel", "--continue", "--seed", "0"], "takes only --bind and --port"),
    ],
)
def test_bad_input_is_explained(tabletop, words, message):
    status, out, err = tabletop("host", *words)
    assert (status, out) == (1, "") and message in err


def test_a_port_that_is_taken_is_explained_and_leaves_no_game_behind(tabletop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, out, err = tabletop("host", "duel", "--port", port)
    assert (status, out, slots.unfinished_games()) == (1, "", []) and str(port) in err
