import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from tabletop.pieces.shapes import Box, Picture
from tabletop.serving import painter as painting
from tabletop.serving.orders import Order
from tabletop.serving.painter import Painter
from tests.serving.wire import PATIENCE, Served, until

pytestmark = pytest.mark.long
# Its shadow is a thousand million strokes.
ENDLESS = Picture(10, 10, (Box(0, 0, 10, 10, shadow=10**9),))


def card(number):
    return Picture(40 + number, 60, (Box(0, 0, 40, 60, fill="#305070"),))


@pytest.fixture
def painter():
    painter = Painter()
    yield painter
    painter.close()


def made(painter, picture, scale=1):
    return painter.fetch(Order(picture, scale)).result(PATIENCE)


def test_each_picture_is_made_once_and_guesses_are_made_small_first(painter, monkeypatch):
    begun, make = [], painter._make
    monkeypatch.setattr(painter, "_make", lambda *job: begun.append(job[-1]) or make(*job))
    painter.prepare([card(1), card(2)])
    painter.prepare([card(3), card(1)])
    painter.fetch(Order(card(9), 4)).cancel()
    twice = [painter.fetch(Order(card(4), 2)) for _ in range(2)]
    assert painter.pid is None
    painter.start()
    until(lambda: not painter.busy)
    begun.remove(Order(card(4), 2))
    assert begun == [Order(card(number), scale) for scale in (1, 2) for number in (1, 2, 3)]
    assert twice[0].result() == twice[1].result() != b""
    assert painter.fetch(Order(card(3), 2)).done()


def test_a_large_picture_interrupts_a_guess_and_a_small_one_interrupts_both(painter):
    painter.start()
    painter.prepare([ENDLESS])
    assert all(made(painter, card(number), 4) for number in range(10))
    large = painter.fetch(Order(ENDLESS, 2))
    assert all(made(painter, card(number)) for number in range(10)) and not large.done()
    pid = painter.pid
    painter.close()
    assert large.result(PATIENCE) == b"" and made(painter, card(20)) == b""
    assert pid not in [each.pid for each in multiprocessing.active_children()]


def test_an_endless_picture_is_given_up_for_good(painter, monkeypatch):
    monkeypatch.setattr(painting, "PATIENCE_SECONDS", 0.5)
    painter.start()
    until(lambda: painter.pid)
    monkeypatch.setattr(painting, "PATIENCE_SECONDS", PATIENCE)
    assert made(painter, ENDLESS) == b"" and made(painter, card(1))
    assert painter.fetch(Order(ENDLESS)).done()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot suspend a process by a signal")
def test_a_process_that_hangs_is_replaced(painter, monkeypatch):
    painter.start()
    assert made(painter, card(0))
    until(lambda: painter._worker.running.value == -1)
    os.kill(first := painter.pid, signal.SIGSTOP)
    monkeypatch.setattr(painting, "PATIENCE_SECONDS", 0.1)
    stop = painting._Worker.stop

    def stop_and_be_patient(worker):
        monkeypatch.setattr(painting, "PATIENCE_SECONDS", PATIENCE)
        stop(worker)

    monkeypatch.setattr(painting._Worker, "stop", stop_and_be_patient)
    assert made(painter, card(1)) and painter.pid != first


def test_a_process_that_dies_is_replaced(painter):
    painter.start()
    for number in range(3):
        assert made(painter, card(number))
        os.kill(painter.pid, signal.SIGTERM)
    assert made(painter, card(3), 2)


def test_the_cache_is_bounded_and_keeps_the_latest(painter, monkeypatch):
    monkeypatch.setattr(painting, "MOST_CACHED_BYTES", 5000)
    painter.start()
    for number in range(30):
        assert made(painter, card(number)) and made(painter, card(0))
    painter.prepare(map(card, range(30, 60)))
    until(lambda: not painter.busy)
    assert sum(map(len, painter._cache.values())) < 5000
    assert painter.fetch(Order(card(0))).done() and Order(card(1)).key not in painter._cache


HOST = """
import sys
from tabletop.serving.assets import Assets
from tabletop.serving.orders import Order
from tests.serving.wire import Served

served = Served(Assets())
assert served.get("/glyphs/skull.svg").status == 200 and "PySide6" not in sys.modules
print(served.server.port, flush=True)
sys.stdin.read()
"""


def test_a_killed_host_leaves_no_process_and_frees_its_port():
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", HOST], env=environment | {"QT_QPA_PLATFORM": "xcb"}, **pipes
    ) as host:
        port = int(host.stdout.readline())
        host.kill()
        host.wait()
        with Served(port=port) as again:
            assert again.guest()
        # The painter shares this pipe, which ends only when every process that has it has gone.
        assert host.communicate(timeout=PATIENCE)[0] == b""
