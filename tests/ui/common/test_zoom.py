import gc
import weakref

import pytest
from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QApplication, QCheckBox, QHBoxLayout, QWidget

from tabletop.ui.common import theme, zoom


@pytest.mark.parametrize(
    ("size", "setting", "factor"),
    [
        ((1366, 768), 1, 1),
        ((1280, 650), 1, 1),
        ((640, 400), 1, 1),
        ((1920, 1080), 1, 1.4),
        ((2560, 1440), 1, 1.85),
        ((3440, 768), 1, 1),
        ((1366, 768), 0.8, 0.8),
        ((1366, 768), 1.25, 1.25),
        ((1366, 768), 2, 1.5),
        ((1920, 1080), 1.25, 1.75),
        ((800, 500), 2, 1),
    ],
)
def test_the_factor_grows_with_the_window_and_the_setting_but_leaves_room(size, setting, factor):
    assert zoom.factor_for(QSize(*size), setting) == factor


def test_sizes_in_units_follow_the_window_there_and_back(window):
    def sizes():
        QApplication.processEvents()
        fonts = (each.font().pixelSize() for each in (label, button, box))
        return *fonts, button.iconSize().width(), row.contentsMargins().left()

    page, label, button, box = QWidget(), theme.label("A", 20), theme.button("B", "eye"), QCheckBox("C")
    row = QHBoxLayout(page)
    zoom.zoomed(row.setContentsMargins, 8, 0, 0, 0)
    for widget in (label, button, box):
        row.addWidget(widget)
    window.addWidget(page)
    window.resize(2732, 1536)
    assert (zoom.zoom_of(label), sizes()) == (2, (40, 26, 28, 32, 16))
    window.resize(1366, 768)
    assert sizes() == (20, 13, 14, 16, 8)


def test_following_keeps_no_widget_alive_and_outlasts_a_deleted_one(window):
    forgotten, deleted = weakref.ref(theme.label("A")), theme.label("B")
    deleted.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    window.resize(2732, 1536)
    assert forgotten() is None and zoom.zoom_of(window) == 2


def test_while_an_edge_is_dragged_the_factor_waits_for_a_pause(window, qtbot):
    window.zoom.start(60_000)
    # As the system does it.
    window.windowHandle().resize(2732, 1536)
    qtbot.waitUntil(lambda: window.width() == 2732)
    assert zoom.zoom_of(window) == 1
    window.zoom.setInterval(0)
    qtbot.waitUntil(lambda: zoom.zoom_of(window) == 2)
