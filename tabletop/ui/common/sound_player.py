"""Plays sounds as loud as the settings say."""

from collections import deque
from collections.abc import Iterator
from typing import Final

from PySide6.QtCore import QObject

from tabletop.audio.speaker import SPEAKER
from tabletop.audio.synthesis import Samples, synthesise
from tabletop.pieces.sounds import Sound
from tabletop.storage.settings import Settings
from tabletop.ui.common.jobs import Job, in_slices

_MOST_KEPT: Final = 64
_SYNTHESISED: dict[Sound, Samples] = {}


class SoundPlayer(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        # Those that are wanted for the first time, and so are yet to be synthesised.
        self._new: deque[Sound] = deque(maxlen=4)
        self._job = Job(self)

    def play(self, *sounds: Sound) -> None:
        if not self._settings.gain or SPEAKER.missing:
            return
        for sound in sounds:
            if sound in _SYNTHESISED:
                SPEAKER.play(_SYNTHESISED[sound], self._settings.gain)
            elif sound not in self._new:
                self._new.append(sound)
        if self._new and not self._job.running:
            self._job.start(in_slices(self._synthesise()))

    def _synthesise(self) -> Iterator[None]:
        while self._new:
            sound = self._new.popleft()
            if len(_SYNTHESISED) >= _MOST_KEPT:
                _SYNTHESISED.clear()
            _SYNTHESISED[sound] = _SYNTHESISED.get(sound) or (yield from synthesise(sound))
            self.play(sound)
