"""Keeps the server's thread from holding up the window's, with which it shares the interpreter."""

import asyncio
import time
from collections.abc import Callable
from contextvars import Context
from typing import Final, TypeVarTuple

_Ts = TypeVarTuple("_Ts")
_STRETCH_SECONDS: Final = 0.0003
_PAUSE_SECONDS: Final = 0.0003


class PausingLoop(asyncio.SelectorEventLoop):
    """After each short stretch of work it sleeps, so that a burst of requests is spread over many frames."""

    _paused = 0.0

    def call_soon(
        self, callback: Callable[[*_Ts], object], *args: *_Ts, context: Context | None = None
    ) -> asyncio.Handle:
        # Every step of a request schedules the next.
        if time.perf_counter() - self._paused > _STRETCH_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            self._paused = time.perf_counter()
        return super().call_soon(callback, *args, context=context)
