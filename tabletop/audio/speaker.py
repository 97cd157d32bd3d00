"""Plays samples on the computer's sound device. With no device, it is silent and says nothing."""

import atexit
import contextlib
import math
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final

from tabletop.audio.synthesis import RATE, Samples

_MOST_VOICES: Final = 6
_PERIOD_MILLISECONDS: Final = 30
# An open device costs some CPU even when it is silent, so it is let go after this long.
_LINGER_SECONDS: Final = 2.0
# Somebody may plug headphones in.
_RETRY_SECONDS: Final = 20.0


class Mixer:
    """One thread adds sounds, and another takes samples."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[Samples, float]] = deque(maxlen=_MOST_VOICES)
        self._playing: list[tuple[memoryview[float], float]] = []

    @property
    def silent(self) -> bool:
        return not (self._waiting or self._playing)

    def add(self, samples: Samples, gain: float) -> None:
        self._waiting.append((samples, gain))

    def clear(self) -> None:
        self._waiting.clear()
        self._playing = []

    def take(self, count: int) -> Samples:
        """Fewer than `count` if the sounds end first. However many there are, they never clip."""
        while self._waiting:
            samples, gain = self._waiting.popleft()
            # To cut an older sound short would click.
            if len(self._playing) < _MOST_VOICES:
                self._playing.append((memoryview(samples), gain))
        voices = [[gain * sample for sample in rest[:count]] for rest, gain in self._playing]
        self._playing = [(rest[count:], gain) for rest, gain in self._playing if len(rest) > count]
        return array("f", map(math.tanh, map(sum, zip_longest(*voices, fillvalue=0.0))))


def _open_device() -> Any:
    """None if there is none."""
    # Imported here, on the speaker's thread, since it takes longer than a frame.
    import miniaudio

    kinds = miniaudio.Backend
    backends = [kinds.WASAPI, kinds.DSOUND, kinds.COREAUDIO, kinds.PULSEAUDIO]
    # With no sound card, ALSA complains on standard error.
    backends += [kinds.ALSA] * any(Path("/dev/snd").glob("pcm*p"))
    with contextlib.suppress(miniaudio.MiniaudioError):
        return miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            1,
            RATE,
            _PERIOD_MILLISECONDS,
            backends=backends,
            app_name="Feral Tabletop",
        )
    return None


class Speaker:
    def __init__(self) -> None:
        self._mixer = Mixer()
        self._wanted, self._closing = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        self._missing_until = 0.0

    @property
    def missing(self) -> bool:
        """Whether there was no device when it last looked, a short while ago."""
        return time.monotonic() < self._missing_until

    def play(self, samples: Samples, gain: float) -> None:
        """Returns at once, since opening a device can take long."""
        if self.missing:
            return
        self._mixer.add(samples, gain)
        self._wanted.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
            self._thread.start()
            atexit.register(self.close)

    def close(self) -> None:
        """The device's own thread must not call into a Python that is shutting down."""
        self._closing.set()
        self._wanted.set()
        if self._thread:
            self._thread.join(_LINGER_SECONDS)

    def _serve(self) -> None:
        while self._wanted.wait() and not self._closing.is_set():
            if not self._play_until_silent():
                self._missing_until = time.monotonic() + _RETRY_SECONDS
                self._wanted.clear()
                self._mixer.clear()

    def _play_until_silent(self) -> bool:
        """Returns whether the device worked."""
        device, stream = _open_device(), self._stream()
        if device is None:
            return False
        from miniaudio import MiniaudioError

        with device, contextlib.suppress(MiniaudioError):
            next(stream)
            device.start(stream)
            while device.running and (self._wanted.is_set() or not self._mixer.silent):
                self._wanted.clear()
                if self._closing.wait(_LINGER_SECONDS):
                    break
            return bool(device.running)
        return False

    def _stream(self) -> Generator[Samples, int, None]:
        count = yield array("f")
        while True:
            count = yield self._mixer.take(count)


SPEAKER: Final = Speaker()
