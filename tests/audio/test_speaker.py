from array import array

import miniaudio
import pytest

from tabletop.audio import speaker
from tabletop.audio.speaker import Mixer, Speaker
from tabletop.audio.synthesis import RATE


def steady(level, count):
    return array("f", [level] * count)


def test_sounds_are_added_up_at_their_own_volumes_until_each_ends():
    mixer = Mixer()
    mixer.add(steady(0.02, 3), 1)
    mixer.add(steady(0.02, 5), 0.5)
    assert list(mixer.take(4)) == pytest.approx([0.03, 0.03, 0.03, 0.01], abs=1e-4)
    assert list(mixer.take(4)) == pytest.approx([0.01], abs=1e-4)
    assert mixer.silent


def test_many_loud_sounds_at_once_do_not_clip():
    mixer = Mixer()
    for _ in range(50):
        mixer.add(steady(0.9, 10), 1)
    assert max(mixer.take(10)) < 1


@pytest.fixture
def own_speaker(monkeypatch):
    monkeypatch.setattr(speaker, "_LINGER_SECONDS", 0.05)
    made = Speaker()
    yield made
    made.close()


def test_with_no_device_there_is_silence_and_no_message(own_speaker, monkeypatch, qtbot, capfd):
    def refuse(*_, **__):
        raise miniaudio.MiniaudioError("cannot init context")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    own_speaker.play(steady(0.1, RATE), 1)
    qtbot.waitUntil(lambda: own_speaker.missing)
    assert capfd.readouterr() == ("", "")


def test_the_device_is_given_the_whole_sound_and_is_let_go_afterwards(own_speaker, monkeypatch, qtbot):
    devices, taken, take = [], [], Mixer.take

    def open_null_device():
        kind = miniaudio.SampleFormat.FLOAT32
        devices.append(miniaudio.PlaybackDevice(kind, 1, RATE, 10, backends=[miniaudio.Backend.NULL]))
        return devices[-1]

    def take_and_note(mixer, count):
        taken.extend(samples := take(mixer, count))
        return samples

    monkeypatch.setattr(speaker, "_open_device", open_null_device)
    monkeypatch.setattr(Mixer, "take", take_and_note)
    for times in (1, 2):
        own_speaker.play(steady(0.1, 1000), 1)
        qtbot.waitUntil(lambda times=times: len(taken) == 1000 * times and not devices[-1].running)
    assert not own_speaker.missing
