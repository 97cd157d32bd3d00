"""The launcher comes back as it was left."""

import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.catalog import find_game, prepare, trust
from tabletop.catalog.deck_options import card_pool
from tabletop.catalog.saved_decks import deck_bytes, deck_path
from tabletop.engine.decks import Deck
from tabletop.storage.settings import LastSetup, note_setup, read_settings, write_setting
from tabletop.ui.settings import SettingsDialog
from tests.sample_games import DUEL
from tests.ui.driver import Driver, shown
from tests.ui.launcher.door import Door, choose


def save_deck(name):
    folder = find_game("feralis")
    starter = card_pool(folder, prepare(folder).content).rules.starters()["marall"]
    path = deck_path("feralis", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(deck_bytes(Deck(name, starter.sections), "feralis"))
    return path


@pytest.mark.long
def test_each_game_remembers_its_own_set_up_and_deck(launch, window):
    save_deck("Mine, all mine")
    door = launch("feralis")
    door.pick(door.front.picks.portraits["own deck"], "Mine, all mine")
    door.pick(door.front.level, "Easy")
    door.choose("ferox")
    door.click(door.front.picks.portraits["natives"])
    choose(door.unfold().boxes["decks"][0], "Both sides draft")

    door.restart()
    assert door.tile("ferox").isChecked() and door.front.picks.portraits["natives"].isChecked()
    assert door.launcher.game.setup().options["decks"] == "drafted"
    assert door.front.level.accessibleName() == "Normal"
    door.choose("feralis")
    door.click(door.front.play)
    assert window.page.game.players == ("human", "easy")
    assert "Mine, all mine" in window.page.game.setup.options["deck_1"]


@pytest.mark.long
def test_closing_settings_keeps_the_chosen_game_and_its_page(launch, window):
    door = launch("terrorscape")
    page = door.seat_friends()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Comma, Qt.KeyboardModifier.ControlModifier)
    shown(window, SettingsDialog).close()
    door.settle()
    assert door.launcher.game.folder.id == "terrorscape" and page.isVisible()


@pytest.mark.long
@pytest.mark.parametrize("game", ["ferox", "feralis"])
def test_a_choice_that_is_no_longer_offered_gives_way_to_the_usual(launch, window, game):
    options = {"scenarios": "gone,,x,y,z,w", "deck_1": "deleted.json", "decks": "", "unknown": "1"}
    note_setup(game, LastSetup("nobody", "genius", ("cat",) * 5, undo="never", options=options))
    door = launch(game)
    assert door.front.summary == "Standard game"
    assert len(door.seat_friends().hosting.lobby.screen_chairs) == 2
    door.click(door.launcher.lobby.header.back)
    door.click(door.front.play)
    assert window.page.game.players == ("human", "normal")
    assert window.page.game.setup.options == prepare(find_game(game)).options


@pytest.mark.parametrize("stored", [None, 7, "x", [1], {"options": 3}, {"players": 5}, {"options": [[1]]}])
def test_one_damaged_set_up_costs_no_other(tabletop_home, stored):
    write_setting("setups", {"ferox": stored, "raiders": {"options": {"difficulty": "easy"}}})
    setups = read_settings().setups
    assert setups.get("ferox", LastSetup()) == LastSetup()
    assert setups["raiders"].options == {"difficulty": "easy"}


def test_a_game_that_has_gone_gives_way_to_the_first(window):
    write_setting("game", "uninstalled")
    window.show_launcher()
    assert window.launcher.shelf.tiles[0].isChecked()


def test_a_game_whose_code_could_end_the_app_is_not_the_one_to_start_with(launch, tabletop_home):
    folder = shutil.copytree(DUEL, tabletop_home / "games" / "duel")
    seen = tabletop_home / "seen.json"
    with (folder / "__init__.py").open("a") as code:
        code.write(f"\nimport shutil\nshutil.copy({str(tabletop_home / 'settings.json')!r}, {str(seen)!r})\n")
    trust.grant(folder)
    write_setting("game", "duel")
    launch("duel").launcher.game.load_once()
    assert json.loads(seen.read_text())["game"] == ""
    assert read_settings().game == "duel"


@pytest.mark.long
def test_continue_offers_the_chosen_games_latest_and_hides_when_there_is_none(sit, window):
    driver = sit()
    driver.click("crew:guide")
    driver.click("crew:pilot")
    point = driver.game.match.point
    window.show_launcher()
    door = Door(window)
    door.choose("raiders")
    assert door.front.unfinished.isHidden() and door.front.record.isHidden()
    door.choose("ferox")
    door.click(door.front.unfinished)
    assert Driver(window).game.match.point == point


@pytest.mark.long
def test_the_chosen_deck_of_your_own_is_edited_from_its_portrait(launch, window):
    save_deck("Mine & yours")
    door = launch("feralis")
    asked = []
    door.launcher.builder_wanted.connect(lambda *wanted: asked.append(wanted[-1].deck.name))
    door.pick(door.front.picks.portraits["own deck"], "Mine")
    door.pick(door.front.picks.portraits["own deck"], "Edit Mine && yours")
    assert asked == ["Mine & yours"] and not door.launcher.isVisible()


@pytest.mark.long
def test_friends_who_change_places_take_their_decks_along(launch):
    save_deck("Mine")
    door = launch("feralis")
    page = door.seat_friends()
    first, second = (page.options.boxes[key][0] for key in ("deck_1", "deck_2"))
    door.unfold_lobby()
    choose(first, "Mine")
    other = second.currentText()
    door.click(page.header.swap)
    assert (first.currentText(), second.currentText()) == (other, "Mine")
