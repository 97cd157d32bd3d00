"""The process that paints pictures and synthesises sounds for browsers."""

import contextlib
import ctypes
import io
import os
import pickle
import sys
import time
import traceback
import wave
from array import array
from collections.abc import Callable, Generator, Sequence
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, Final, TypeAlias

from tabletop.audio.synthesis import RATE, Samples, synthesise
from tabletop.catalog.workers import start_worker
from tabletop.pieces.shapes import Picture
from tabletop.pieces.sounds import Sound

# It ends with what is left to do, which another thread can.
_Steps: TypeAlias = Generator[None, None, Callable[[], bytes]]
_SLICE_SECONDS: Final = 0.002
_BELOW_NORMAL: Final = 0x4000


class _Work:
    def __init__(self, order: bytes, seconds: float) -> None:
        self.rank, self._steps, self._seconds_left = order[0], _make(order[1:]), seconds

    def advance(self) -> Callable[[], bytes] | None:
        """A little further. Once it is over, it returns what gives the answer."""
        until, before = time.perf_counter() + _SLICE_SECONDS, time.thread_time()
        try:
            while time.perf_counter() < until:
                next(self._steps)
        except StopIteration as end:
            finish: Callable[[], bytes] = end.value
            return finish
        except Exception:
            traceback.print_exc()
            return _nothing
        # Not by the clock, or a busy computer would give up on sound pictures.
        self._seconds_left -= time.thread_time() - before
        if self._seconds_left > 0:
            return None
        self._steps.close()
        return _nothing


def serve(lanes: Sequence[Connection], running: Any, pulse: Any, seconds: float) -> None:
    """Each lane brings one order at a time. Its first byte is its rank, and the lowest is painted first.

    `running` is the lane in hand, so that the right order is blamed for a crash. `pulse` shows life.
    """
    start_worker()
    from tabletop.render.for_browsers import start_offscreen

    _app = start_offscreen()
    _give_way()
    begun: dict[int, _Work] = {}
    encoders: list[Thread] = []
    with contextlib.suppress(OSError, EOFError):
        lanes[0].send_bytes(b"")
        while True:
            pulse.value += 1
            encoders = [each for each in encoders if each.is_alive()]
            ready = wait(lanes, 0 if begun else seconds / 10 if encoders else None)
            begun |= {n: _Work(pipe.recv_bytes(), seconds) for n, pipe in enumerate(lanes) if pipe in ready}
            if not begun:
                continue
            running.value = lane = min(begun, key=lambda lane: begun[lane].rank)
            if finish := begun[lane].advance():
                del begun[lane]
                encoders.append(Thread(target=_answer, args=(lanes[lane], finish), daemon=True))
                encoders[-1].start()
            running.value = -1


def _give_way() -> None:
    """The window comes first, so that the table stays smooth."""
    if sys.platform == "win32":
        system = ctypes.windll.kernel32
        system.SetPriorityClass(ctypes.c_void_p(system.GetCurrentProcess()), _BELOW_NORMAL)
    else:
        os.nice(5)


def _make(order: bytes) -> _Steps:
    from tabletop.render.for_browsers import glyph_svg, painted, webp

    subject, scale = pickle.loads(order)
    if isinstance(subject, Picture):
        image = yield from painted(subject, scale)
        return lambda: webp(image, scale)
    if isinstance(subject, Sound):
        samples = yield from synthesise(subject)
        return lambda: _wav(samples)
    drawing = glyph_svg(subject)
    return lambda: drawing


def _nothing() -> bytes:
    """The answer to an order that cannot be made."""
    return b""


def _answer(pipe: Connection, finish: Callable[[], bytes]) -> None:
    try:
        data = finish()
    except Exception:
        traceback.print_exc()
        data = _nothing()
    with contextlib.suppress(OSError):
        pipe.send_bytes(data)


def _wav(samples: Samples) -> bytes:
    stream = io.BytesIO()
    with wave.Wave_write(stream) as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", [int(32767 * sample) for sample in samples]).tobytes())
    return stream.getvalue()
