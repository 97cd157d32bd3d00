"""How large the widgets are drawn: one factor, from the main window's size and the user's setting.

Sizes are written in units, which are pixels in a window of 1366 by 768 at 100%.

- `theme.label`, `theme.button`, the style sheet and the default font take units, and follow by themselves.
  Never multiply what you give them.
- Give any other size through `zoomed`: `zoomed(row.setContentsMargins, 8, 4, 8, 4)`,
  `zoomed(box.setFont, font(12))` or `zoomed(self.setStyleSheet, "padding: 4px;")`.
- A widget that paints uses `size_in_units` and `painter_in_units`. It is repainted after each change.
- One that places things multiplies by `zoom_of(self)`, and asks to be told with `on_zoom(self._arrange)`.

Qt's own scale factor would do all of this, but it cannot be changed once Qt has started.
"""

import math
import re
from collections.abc import Callable
from typing import Any, Final, TypeVar
from weakref import WeakKeyDictionary

import shiboken6
from PySide6.QtCore import QObject, QSize, QTimer
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.storage.settings import Settings

NATURAL_SIZE: Final = QSize(1366, 768)
LEAST_SIZE: Final = QSize(800, 500)
# The factor moves in twentieths.
_STEPS: Final = 20
_SETTLE_MILLISECONDS: Final = 300

Size = TypeVar("Size", int, QSize, QFont, str)
# For each object, the methods to call after a change, by name, with their arguments in units.
_Calls = WeakKeyDictionary[QObject, dict[str, tuple[Any, ...]]]

_factor = 1.0
_setters: Final[_Calls] = WeakKeyDictionary()
_listeners: Final[_Calls] = WeakKeyDictionary()


def _growth(window: QSize, since: QSize) -> float:
    return max(1, min(window.width() / since.width(), window.height() / since.height()))


def factor_for(window: QSize, setting: float) -> float:
    wanted = min(_growth(window, NATURAL_SIZE) * setting, _growth(window, LEAST_SIZE))
    return math.floor(round(wanted * _STEPS, 6)) / _STEPS


def is_cramped(window: QSize, setting: float) -> bool:
    """Whether the factor falls short of the setting, to leave room for a page."""
    return _growth(window, NATURAL_SIZE) * setting > _growth(window, LEAST_SIZE)


def zoom_of(widget: QWidget) -> float:
    """Pixels to a unit. Dialogs, and widgets that have no parent yet, share the main window's factor."""
    return _factor


def scaled(size: Size) -> Size:
    """From units to pixels. A string is a style sheet."""
    if isinstance(size, str):
        return re.sub(r"(\d+)px", lambda found: f"{scaled(int(found[1]))}px", size)
    if isinstance(size, QFont):
        font = QFont(size)
        font.setPixelSize(scaled(size.pixelSize()))
        return font
    if isinstance(size, QSize):
        return size * _factor
    return round(size * _factor)


def size_in_units(widget: QWidget) -> tuple[float, float]:
    return widget.width() / _factor, widget.height() / _factor


def painter_in_units(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.scale(_factor, _factor)
    return painter


def zoomed(setter: Callable[..., object], *sizes: int | QSize | QFont | str) -> None:
    """Call a Qt object's method with these sizes in pixels, now and after each change."""
    _note(_setters, setter, sizes)
    _call(setter, sizes)


def on_zoom(method: Callable[[], object]) -> None:
    """Call a Qt object's method after each change, once every `zoomed` size is up to date."""
    _note(_listeners, method, ())


def _note(calls: _Calls, method: Any, sizes: tuple[Any, ...]) -> None:
    # By name, since holding the method would keep its object alive.
    calls.setdefault(method.__self__, {})[method.__name__] = sizes


def _call(method: Callable[..., object], sizes: tuple[Any, ...]) -> None:
    method(*map(scaled, sizes))


def set_factor(factor: float) -> None:
    global _factor
    if factor == _factor:
        return
    _factor = factor
    for calls in (_setters, _listeners):
        for owner, methods in list(calls.items()):
            for name, sizes in list(methods.items()):
                if shiboken6.isValid(owner):
                    _call(getattr(owner, name), sizes)
    for window in QApplication.topLevelWidgets():
        window.update()


class WindowZoom(QTimer):
    """Keeps the factor in step with the main window."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settings = settings
        self.timeout.connect(self.refresh)

    @property
    def _window(self) -> QWidget:
        window = self.parent()
        assert isinstance(window, QWidget)
        return window

    def refresh(self) -> None:
        set_factor(factor_for(self._window.size(), self._settings.scale))

    def follow(self, event: QResizeEvent) -> None:
        """A change restyles every widget, so while an edge is being dragged it waits for a pause."""
        window = self._window
        dragged = event.spontaneous() and self.isActive()
        about_to_grow = not window.isVisible() and (window.isMaximized() or window.isFullScreen())
        if not (dragged or about_to_grow):
            self.refresh()
        self.start()
        # A frame that is slow to paint is no pause.
        QTimer.singleShot(0, self, self._wait_afresh)

    def _wait_afresh(self) -> None:
        self.start()
