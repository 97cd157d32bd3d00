"""Keeps errors out of Qt. PySide crashes if one handler raises while another is running or next in line."""

import functools
import inspect
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from tabletop.catalog.watchdog import GAME_ERRORS

T = TypeVar("T")


def guarded(widget: type[T]) -> type[T]:
    """Have a class's event handlers report their errors to `sys.excepthook` rather than raise them."""
    for name, method in list(vars(widget).items()):
        if name.endswith(("Event", "event")) and inspect.isfunction(method):
            setattr(widget, name, _reporting(method))
    return widget


def _reporting(handler: Callable[[Any, Any], object]) -> Callable[[Any, Any], object]:
    @functools.wraps(handler)
    def handle(widget: Any, event: Any) -> object:
        try:
            return handler(widget, event)
        except GAME_ERRORS as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return False

    return handle
