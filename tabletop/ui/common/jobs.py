"""Work that is spread over turns of the event loop, so that input and animation go on meanwhile."""

import time
from collections.abc import Iterator
from functools import cache
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

# How long small steps may run on before the event loop gets a turn.
SLICE_SECONDS: Final = 0.0005


def in_slices(steps: Iterator[None], seconds: float = SLICE_SECONDS) -> Iterator[None]:
    """Join steps that are too small to deserve a turn each."""
    deadline = time.perf_counter() + seconds
    for _ in steps:
        if time.perf_counter() >= deadline:
            yield
            deadline = time.perf_counter() + seconds


class Turns(QObject):
    """Lets other work have a turn of the event loop with no job's step in it."""

    held = Signal()
    released = Signal()


@cache
def turns() -> Turns:
    return Turns()


class Job(QObject):
    """Runs a generator, as far as its next `yield` in each turn."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[None] | None = None
        self._stepping = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        turns().held.connect(self._hold)
        turns().released.connect(self._release)

    @property
    def running(self) -> bool:
        return self._steps is not None

    @property
    def waiting(self) -> bool:
        """Whether it is between two steps."""
        return self.running and not self._stepping

    def start(self, steps: Iterator[None], milliseconds: int = 0) -> None:
        """Whatever was left of the earlier steps is dropped."""
        self._steps = steps
        self._timer.start(milliseconds)

    def cancel(self) -> None:
        self._steps = None
        self._timer.stop()

    def finish(self) -> None:
        while self.waiting:
            self._step()

    def _hold(self) -> None:
        if not self._timer.interval():
            self._timer.stop()

    def _release(self) -> None:
        if self.waiting and not self._timer.isActive():
            self._timer.start(0)

    def _step(self) -> None:
        steps, more = self._steps, False
        if steps is None or self._stepping:
            return
        self._stepping = True
        try:
            more = next(steps, StopIteration) is None
        finally:
            self._stepping = False
            if self._steps is steps and not more:
                self.cancel()
            elif self._steps is steps or (self.running and not self._timer.isActive()):
                self._timer.start(0)
