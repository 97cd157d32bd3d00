"""Stops a game's code that runs on and on, or that tries to end the program.

A thread looks at every other thread's stack a few times a second, so the rules pay nothing for being watched.
"""

import ctypes
import functools
import gc
import inspect
import sys
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, Final

from tabletop.engine import mistakes
from tabletop.engine.runner import Runner

_INTERVAL: Final = 0.2
_GAMES: Final = "tabletop.games."
_GAME_CODE: Final = (_GAMES, "tabletop.kit.")
# While a call waits on a player, a library's import or a debugger, the time is not its own.
_PLAYER: Final = Runner._decide.__code__
_OTHERS: Final = ("importlib.", "_frozen_importlib", "bdb", "pydevd", "_pydevd")

_starting = threading.Lock()
_thread: threading.Thread | None = None


class Stuck(BaseException):
    """Raised within the code that is stuck. A loop that retries after any `Exception` cannot swallow it."""

    def __str__(self) -> str:
        return f"The game's code ran for {mistakes.PATIENCE:g} seconds, as if in an endless loop."


class Quit(mistakes.Mistake):
    """Stands in for SystemExit, on which Qt would close the whole app."""


# All that a game's code may raise. Ctrl+C is not among them.
GAME_ERRORS: Final = (Exception, SystemExit, Stuck)
# Trying again after one of these would take as long, and fail as well.
STALLS: Final = (Stuck, mistakes.Endless)
# The app itself words the cause of these, so it holds no secret of the game.
EXPLAINED: Final = (Stuck, mistakes.Mistake, SystemExit)
_QUITTING: Final = (
    "SystemExit: The game's code tried to end the program. To end a game, have `outcome` say so."
)


def cause_of(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return _QUITTING
    return str(error) if isinstance(error, EXPLAINED) else f"{type(error).__name__}: {error}"


def start() -> None:
    """Watch this process from now on."""
    global _thread
    with _starting:
        if _thread is None or not _thread.is_alive():
            _thread = threading.Thread(target=_watch, name="watchdog", daemon=True)
            _thread.start()


def _watch() -> None:
    # How many looks in a row have found each call under way. A clock would run on while a laptop sleeps.
    ages: dict[FrameType, int] = {}
    never = threading.Event()
    while not never.wait(_INTERVAL):
        ages = _look(ages)


def _look(before: dict[FrameType, int]) -> dict[FrameType, int]:
    ages: dict[FrameType, int] = {}
    for thread, frames in _all_game_calls().items():
        calls = {frame: before.get(frame, -1) + 1 for frame in frames}
        if calls and max(calls.values()) * _INTERVAL >= mistakes.PATIENCE:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stuck))
        ages |= calls
    return ages


def _all_game_calls() -> dict[int, list[FrameType]]:
    # Python 3.11 may collect garbage while it fetches a frame, and crashes if that frame's thread then runs.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return {thread: list(_game_calls(top)) for thread, top in sys._current_frames().items()}
    finally:
        if collecting:
            gc.enable()


def _game_calls(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None and frame.f_code is not _PLAYER:
        module = str(frame.f_globals.get("__name__"))
        if module.startswith(_OTHERS):
            return
        if module.startswith(_GAME_CODE):
            yield frame
        frame = frame.f_back


def fence(own: type) -> None:
    """Have every method by which the app calls a user's class raise Quit in place of SystemExit."""
    theirs = [each for each in own.__mro__ if each.__module__.startswith(_GAMES)]
    hooks = {name for each in own.__mro__ if each not in theirs for name in vars(each) if name[0] != "_"}
    for each in theirs:
        for name in hooks & vars(each).keys():
            method = vars(each)[name]
            function = getattr(method, "__func__", method)
            if inspect.isfunction(function) and not hasattr(function, "fenced"):
                fenced = _fenced(function)
                setattr(each, name, fenced if method is function else type(method)(fenced))


def _fenced(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            return function(*arguments, **named)
        except SystemExit as leaving:
            raise Quit(_QUITTING).with_traceback(leaving.__traceback__) from None

    call.fenced = True  # type: ignore[attr-defined]
    return call
