"""Every sound is short and soft, and neither clicks nor clips."""

import importlib
from itertools import pairwise

import pytest

from tabletop.audio.synthesis import RATE, synthesise
from tabletop.pieces import sounds
from tabletop.pieces.sounds import Noise, Sound, Tone

GAMES = ("ferox", "feralis", "terrorscape", "raiders")
MODULES = [sounds, *(importlib.import_module(f"rules.{game}.table.sounds") for game in GAMES)]
EVERY_SOUND = [each for module in MODULES for each in vars(module).values() if isinstance(each, Sound)]


def samples_of(sound):
    steps = synthesise(sound)
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


@pytest.mark.parametrize("sound", EVERY_SOUND, ids=lambda sound: sound.name)
def test_a_sound_starts_and_ends_in_silence_and_stays_soft(sound):
    samples = samples_of(sound)
    assert len(samples) <= 2.1 * RATE
    assert 0.1 < max(map(abs, samples)) < 0.45
    assert max(map(abs, (*samples[:3], *samples[-20:]))) < 0.005
    assert abs(sum(samples) / len(samples)) < 0.005


def test_a_tone_has_its_pitch_and_starts_when_it_is_told_to():
    samples = samples_of(Sound("a", (Tone(440, 0.5, at=0.25),)))
    assert not any(samples[: RATE // 4])
    assert sum(before < 0 <= after for before, after in pairwise(samples)) == pytest.approx(220, abs=1)


def test_a_sound_is_the_same_every_time():
    assert samples_of(sounds.DICE) == samples_of(sounds.DICE)


@pytest.mark.parametrize(
    "part",
    [
        Noise(10_000, 0.05, to=20, ring=1000),
        Noise(20, 0.05, to=10_000, ring=-1, swell=5),
        Tone(10_000, 0.00001, swell=1),
        Tone(20, 0.05, level=0, brightness=50, waver=9, swell=-1),
    ],
)
def test_no_part_that_can_be_described_goes_out_of_bounds(part):
    assert all(abs(sample) <= 1 for sample in samples_of(Sound("odd", (part,), peak=7)))


@pytest.mark.parametrize("parts", [(), (Tone(440, 5),), (Tone(440, 1),) * 49])
def test_a_sound_that_is_empty_or_too_long_is_refused_by_name(parts):
    with pytest.raises(ValueError, match="'drone' must have 1 to 48 parts, and last at most 4 s"):
        Sound("drone", parts)
