from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tabletop.ui.common.jobs import Job, turns


def test_a_job_that_is_held_takes_no_step_until_it_is_released(qtbot):
    owner, taken = QObject(), []
    going_on, cancelled = Job(owner), Job(owner)
    going_on.start(map(taken.append, "abc"))
    cancelled.start(map(taken.append, "xyz"))
    turns().held.emit()
    cancelled.cancel()
    QApplication.processEvents()
    assert not taken
    turns().released.emit()
    qtbot.waitUntil(lambda: not going_on.running)
    assert taken == [*"abc"]
