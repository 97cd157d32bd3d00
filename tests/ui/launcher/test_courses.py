"""The lists of lessons and challenges."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tabletop.catalog import find_game, trust
from tabletop.catalog.challenge_progress import note_solved
from tabletop.catalog.challenges import challenge_files, own_folder_of
from tabletop.render.text import overflows
from tabletop.storage.lessons import note_finished
from tests.marks import long
from tests.sample_games import DUEL
from tests.ui.driver import Driver, answer


@pytest.mark.parametrize("game", ["ferox", long("feralis"), long("terrorscape"), long("raiders")])
def test_every_card_can_be_read_in_full_and_one_is_gold(launch, game):
    door = launch(game)
    for button, page in (
        (door.front.learn, door.launcher.lessons_page),
        (door.front.challenges, door.launcher.challenges_page),
    ):
        door.click(button)
        assert [
            card.exercise.title for card in page.cards if card.exercise.problem or overflows(card.shapes())
        ] == []
        assert [card.gold for card in page.cards] == [True] + [False] * (len(page.cards) - 1)
        door.click(page.back)


@pytest.mark.long
def test_enter_starts_the_first_challenge_that_is_unsolved_and_leaving_comes_back_to_the_list(launch, window):
    first, second, *rest = challenge_files(find_game("feralis"))
    note_solved("feralis", first)
    door = launch("feralis")
    assert door.front.challenges.accessibleDescription() == f"1 of {2 + len(rest)} solved"
    door.click(door.front.challenges)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert window.page.game.challenge.id == second
    Driver(window).key(Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    page = door.launcher.challenges_page
    assert page.isVisible() and [card.exercise.verb for card in page.cards[:2]] == [
        "Play it again",
        "Try again",
    ]


@pytest.mark.long
def test_a_finished_lesson_is_ticked_and_the_next_is_offered(launch, window):
    door = launch()
    door.click(door.front.learn)
    first, second, *_ = (card.exercise.id for card in door.launcher.lessons_page.cards)
    note_finished("ferox", first)
    door.launcher.refresh()
    cards = door.launcher.lessons_page.cards
    assert cards[0].exercise.done and cards[1].gold
    door.click(cards[1])
    assert window.page.game.lesson.id == second


def test_a_game_with_neither_offers_neither_until_its_player_saves_one(launch, window, tabletop_home):
    trust.grant(shutil.copytree(DUEL, tabletop_home / "games" / "duel"))
    door = launch("duel")
    assert door.front.learn.isHidden() and door.front.challenges.isHidden()
    file = own_folder_of(door.launcher.game.folder) / "mine.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("title: [")
    door.launcher.refresh()
    door.click(door.front.challenges)
    [card] = door.launcher.challenges_page.cards
    door.click(card)
    assert "mine.yaml:1" in answer(window, "OK")
    door.click(card.extra)
    answer(window, "Delete it")
    assert not file.exists() and door.launcher.challenges_page.cards == []
