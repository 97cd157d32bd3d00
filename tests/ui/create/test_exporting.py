"""Exporting from the window, which goes on working meanwhile."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from tabletop.ui.create.own_games.export_dialog import ExportDialog
from tests.sample_games import DUEL, setup_of
from tests.ui.driver import answer, choose, press

pytestmark = pytest.mark.long


@pytest.fixture(params=[("PDF", "cards.pdf"), ("Simulator", "cards.json")], ids=["pdf", "simulator"])
def begun(request, window, tmp_path, monkeypatch):
    """A dialog that is part of the way through replacing an earlier export, and that file."""
    kind, name = request.param
    (out := tmp_path / "out" / name).parent.mkdir()
    out.write_text("the last export")
    monkeypatch.setattr("tabletop.ui.common.files.ask_to_write", lambda *asked: asked[-1](out))
    dialog = ExportDialog(setup_of(DUEL), window)
    dialog.show()
    choose(dialog.kind, kind)
    press(dialog.go)
    while not dialog.bar.value():
        QApplication.processEvents()
    assert dialog.bar.isVisible() and dialog.bar.value() < dialog.bar.maximum()
    return dialog, out


def wait_for_a_message(qtbot, window):
    qtbot.waitUntil(lambda: any(box.isVisible() for box in window.findChildren(QMessageBox)), timeout=30_000)


@pytest.mark.parametrize(
    "stop", [lambda dialog: press(dialog.stop), lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Escape)]
)
def test_a_cancelled_export_writes_nothing(begun, stop):
    dialog, out = begun
    stop(dialog)
    for _ in range(50):
        QApplication.processEvents()
    assert list(out.parent.iterdir()) == [out] and out.read_text() == "the last export"


def test_an_export_can_be_made_after_one_is_cancelled(begun, qtbot, window):
    dialog, out = begun
    press(dialog.stop)
    press(dialog.go)
    wait_for_a_message(qtbot, window)
    assert answer(window, "OK").startswith(f"Wrote {out.name}") and out.read_bytes() != b"the last export"


def test_an_export_that_cannot_be_written_says_so_and_can_be_tried_again(begun, qtbot, window):
    dialog, out = begun
    out.unlink()
    out.mkdir()
    wait_for_a_message(qtbot, window)
    assert out.name in answer(window, "OK") and list(out.parent.iterdir()) == [out]
    assert dialog.go.isVisible() and not dialog.bar.isVisible()
