import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces import anchors
from tabletop.storage import new_game
from tabletop.ui.common.reader import Reader
from tabletop.ui.play.transcript import Transcript
from tests.controller.client import log_of
from tests.lessons import GAMES
from tests.ui.driver import LEFT, shown


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_log_line_and_refusal_names_a_section_of_the_rules(window, game):
    setup, named = prepare(find_game(game)), set()
    for seed in range(3):
        played = new_game(setup, ["normal"] * len(setup.folder.seats), seed)
        bots = seat_bots(played.players, setup.rules, seed)
        for _ in range(60):
            advance(played.match, bots, 2)
            named |= {
                each.rule
                for each in (played.match.decision.refusals.values() if played.match.decision else ())
                if each.rule
            }
        named |= {line.narration.rule for line in log_of(played, PUBLIC)}
    page = setup.look.rules_page()
    reader, headings = Reader("", page, window), anchors.headings(page)
    assert "{#" not in reader.page.toPlainText()
    for rule in {*named, *headings}:
        reader.go_to(rule)
        assert line_on_show(reader) == headings[rule]


def line_on_show(reader):
    return reader.page.textCursor().block().text()


def test_clicking_a_log_line_opens_its_rule(window, sit):
    log = sit().page.log.list
    QTest.mouseClick(log.viewport(), LEFT, pos=QPoint(40, 10))
    assert line_on_show(shown(window, Reader)) == "Encounters and drafting"


def test_a_keyword_on_a_card_leads_to_its_place(window, sit):
    driver = sit("feralis", options={"deck_1": "gilmora"})
    card = next(each for each in driver.stage.table.pieces() if each.loose and len(each.detail.notes) > 4)
    driver.view.focus.go_to(card)
    driver.key(Qt.Key.Key_F1)
    assert card.detail.notes[3].terms[0] in line_on_show(shown(window, Reader))


def test_the_table_and_the_log_can_be_read_as_lists(window, sit):
    sit().key(Qt.Key.Key_T, Qt.KeyboardModifier.ControlModifier)
    lists = shown(window, Transcript)
    assert any("Camera Man" in lists.table.item(row).text() for row in range(lists.table.count()))
    QTest.keyClick(lists.log, Qt.Key.Key_Return)
    assert line_on_show(shown(window, Reader)) == "A turn"
