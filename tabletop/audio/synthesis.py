"""Synthesises a sound. The same description always gives the same samples."""

import math
from array import array
from collections.abc import Generator, Iterator
from itertools import islice
from operator import add, mul
from random import Random
from typing import Final, TypeAlias

from tabletop.pieces.sounds import Noise, Sound, Tone

RATE: Final = 24_000
# From -1 to 1.
Samples: TypeAlias = "array[float]"

_STEP: Final = 256
# No part starts faster than this, or it would click.
_SHORTEST_SWELL: Final = 0.002
_WAVER_HERTZ: Final = 5.5


def synthesise(sound: Sound) -> Generator[None, None, Samples]:
    """In small steps."""
    mix = array("f", bytes(4 * (round(sound.seconds * RATE) + 2)))
    for place, part in enumerate(sound.parts):
        count, start = int(part.seconds * RATE), int(part.at * RATE)
        wave = _tone(part, count) if isinstance(part, Tone) else _noise(part, count, Random(place))
        shaped = map(mul, wave, _envelope(part, count))
        for first in range(start, start + count, _STEP):
            last = min(first + _STEP, start + count)
            mix[first:last] = array("f", map(add, mix[first:last], islice(shaped, last - first)))
            yield
    loudest, stretches = 0.0, [slice(first, first + 8 * _STEP) for first in range(0, len(mix), 8 * _STEP)]
    for stretch in stretches:
        loudest = max(loudest, *map(abs, mix[stretch]))
        yield
    gain = max(0, min(1, sound.peak)) / (loudest or 1)
    for stretch in stretches:
        mix[stretch] = array("f", [gain * sample for sample in mix[stretch]])
        yield
    return mix


def _envelope(part: Tone | Noise, count: int) -> Iterator[float]:
    """It starts and ends at nothing."""
    rise = min(count // 2 + 1, max(1, int(RATE * max(_SHORTEST_SWELL, part.swell * part.seconds))))
    rise = max(rise, int(count * min(0.9, part.swell)))
    for sample in range(rise):
        yield part.level * math.sin(math.pi / 2 * sample / rise) ** 2
    for sample in range(count - rise):
        yield part.level * (1 - sample / (count - rise)) ** 3


def _tone(tone: Tone, count: int) -> Iterator[float]:
    step, slide = math.tau * tone.pitch / RATE, ((tone.to or tone.pitch) / tone.pitch) ** (1 / max(1, count))
    phase, depth, wavering = 0.0, 2.2 * tone.brightness, math.tau * _WAVER_HERTZ / RATE
    for sample in range(count):
        # Bending a wave by itself gives it overtones.
        yield math.sin(phase + depth * math.sin(phase))
        phase += step * (1 + tone.waver * math.sin(wavering * sample)) if tone.waver else step
        step *= slide


def _noise(noise: Noise, count: int, rng: Random) -> Iterator[float]:
    """White noise through a state-variable band-pass filter, which is stable at any pitch."""
    angle, slide = math.pi * noise.band / RATE, ((noise.to or noise.band) / noise.band) ** (1 / max(1, count))
    damping, band, low = 1 / max(0.5, min(40, noise.ring)), 0.0, 0.0
    # A narrow or a low band lets less through, and should sound no weaker for it.
    gain = math.sqrt(1.5 * damping / angle)
    for _ in range(count):
        tuning = math.tan(angle)
        passed = (band + tuning * (2 * rng.random() - 1 - low)) / (1 + tuning * (tuning + damping))
        band, low = 2 * passed - band, low + 2 * tuning * passed
        yield gain * passed
        angle *= slide
