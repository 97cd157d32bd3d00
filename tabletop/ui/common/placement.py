"""The windows' sizes and places, and the main one's from one run to the next."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tabletop.storage.settings import Settings, read_settings, write_setting
from tabletop.ui.common.zoom import LEAST_SIZE, NATURAL_SIZE, factor_for, set_factor, zoomed

# Room above the window's contents for its title bar.
_TITLE_BAR: Final = 32
# What a dialog leaves of the window behind it.
_AROUND_DIALOG: Final = QSize(40, 30)
# A property of the window, since on X11 Qt forgets its place once it has gone from maximized to full screen.
_BEFORE_FULL_SCREEN: Final = "before full screen"
_State = Qt.WindowState


class _DialogSizer(QObject):
    def resize(self, wanted: QSize) -> None:
        dialog = self.parent()
        assert isinstance(dialog, QWidget)
        behind = (dialog.parentWidget() or dialog).window().geometry()
        area = QRect(QPoint(), wanted.boundedTo(behind.size() - _AROUND_DIALOG))
        area.moveCenter(dialog.geometry().center())
        if not dialog.isVisible():
            dialog.resize(area.size())
        elif not dialog.isMaximized():
            dialog.setGeometry(on_a_screen(area, [dialog.screen().availableGeometry()]))


def size_dialog(dialog: QWidget, w: int, h: int) -> None:
    """So many units at any zoom, as far as the window behind it has room."""
    zoomed(_DialogSizer(dialog).resize, QSize(w, h))


def on_a_screen(wanted: QRect, screens: Sequence[QRect]) -> QRect:
    """Wholly on the screen that it most overlaps, or else on the first."""
    room = max(screens, key=lambda screen: (screen & wanted).width() * (screen & wanted).height())
    room = room.adjusted(0, _TITLE_BAR, 0, 0)
    size = wanted.size().boundedTo(room.size())
    x = max(room.left(), min(wanted.x(), room.right() + 1 - size.width()))
    y = max(room.top(), min(wanted.y(), room.bottom() + 1 - size.height()))
    return QRect(x, y, size.width(), size.height())


def put_where_it_was(window: QWidget, settings: Settings) -> None:
    """Before its first page is made, so that the page is made at the right zoom."""
    screens = [screen.availableGeometry() for screen in QGuiApplication.screens()]
    room = window.screen().availableGeometry()
    window.setMinimumSize(LEAST_SIZE.boundedTo(room.size()))
    if settings.geometry:
        wanted = QRect(*(round(each * settings.scale) for each in settings.geometry))
        maximized = settings.maximized
    else:
        wanted = QRect(0, 0, NATURAL_SIZE.width(), NATURAL_SIZE.height())
        wanted.moveCenter(room.center())
        maximized = room.width() <= wanted.width() or room.height() < wanted.height() + _TITLE_BAR
    wanted.setSize(wanted.size().expandedTo(LEAST_SIZE))
    window.setGeometry(on_a_screen(wanted, screens))
    size = window.size()
    if maximized:
        window.setWindowState(_State.WindowMaximized)
        size = room.size() - QSize(0, _TITLE_BAR)
    if settings.full_screen:
        toggle_full_screen(window)
        size = window.screen().size()
    set_factor(factor_for(size, settings.scale))


def _place(window: QWidget) -> tuple[QRect, bool]:
    """Its area as a plain window, and whether it is maximized."""
    area = window.normalGeometry() if window.normalGeometry().isValid() else window.geometry()
    earlier, was_maximized = window.property(_BEFORE_FULL_SCREEN) or (area, window.isMaximized())
    if window.isFullScreen():
        return earlier, was_maximized
    return earlier if was_maximized and window.isMaximized() else area, window.isMaximized()


def toggle_full_screen(window: QWidget) -> None:
    area, maximized = _place(window)
    window.setProperty(_BEFORE_FULL_SCREEN, [area, maximized])
    state = _State.WindowMaximized if maximized else _State.WindowNoState
    window.setWindowState(state if window.isFullScreen() else state | _State.WindowFullScreen)


def remember(window: QWidget) -> None:
    (area, maximized), scale = _place(window), read_settings().scale
    sides = area.x(), area.y(), area.width(), area.height()
    write_setting("geometry", [round(each / scale) for each in sides])
    write_setting("maximized", maximized)
    write_setting("full_screen", window.isFullScreen())
