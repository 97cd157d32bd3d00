"""Saves of a game whose numbers or format have changed since."""

import shutil

import pytest

from tabletop.catalog import find_game
from tabletop.engine.decisions import PASS
from tabletop.errors import InputError
from tabletop.storage import with_todays_content
from tabletop.storage.files import from_bytes, to_bytes
from tests.sample_games import DUEL, edited_copy, played, setup_of

MIGRATIONS = """
    version = 2

    @classmethod
    def migrate_state(cls, state, version):
        for fencer in state["fencers"]:
            fencer["vigour"] = fencer.pop("li" + "fe")
        return state

    @classmethod
    def migrate_content(cls, content, version):
        assert version == 1
        content["vigour"] = content.pop("li" + "fe")
        return content
"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DUEL, tmp_path / "duel")


@pytest.fixture
def variant(tabletop_home):
    file = tabletop_home / "variants" / "duel" / "tough" / "variant.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("game: duel\nname: Tough\nlife: 40\ncards: {lunge: {power: 7}}\nremove: [cards.parry]")
    return file


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def numbers(folder):
    return next((folder / "content").iterdir())


def powers(game):
    return [card.power for card in game.setup.content.value.cards.values()]


def test_a_game_migrates_its_older_saves_and_refuses_its_newer_ones(variant, tmp_path):
    newer = edited_copy(DUEL, tmp_path / "newer", "class Duel(Rules):", f"class Duel(Rules):{MIGRATIONS}")
    for file in newer / "rules.py", numbers(newer):
        edit(file, "life", "vigour")
    old = played(setup_of(DUEL, "Tough"), 20)
    game = from_bytes(to_bytes(old), find_game(newer))
    content = game.setup.content
    assert (game.notice, content.value.vigour, content.base["vigour"], powers(game)) == ("", 40, 6, [1, 7])
    lives = [moment.state.fencers[0].life for moment in old.match.moments()]
    assert [moment.state.fencers[0].vigour for moment in game.match.moments()] == lives
    assert from_bytes(to_bytes(game), find_game(newer)).match.segments == game.match.segments
    with pytest.raises(InputError, match="newer version of Duel"):
        from_bytes(to_bytes(game), find_game(DUEL))


def test_a_field_added_since_takes_todays_value_and_not_its_default(game, tmp_path):
    newer = edited_copy(DUEL, tmp_path / "newer", "Design]\n", "Design]\n    reach: int = 1\n")
    edit(numbers(newer), "life:", "reach: 5\nlife:")
    assert from_bytes(to_bytes(game), find_game(newer)).setup.content.value.reach == 5
    numbers(newer).write_text("life: [")
    assert from_bytes(to_bytes(game), find_game(newer)).setup.content.value.reach == 1


def test_a_save_opens_while_todays_content_is_broken(folder):
    game = played(setup_of(folder), 9)
    numbers(folder).write_text("life: [")
    assert from_bytes(to_bytes(game), game.setup.folder).match.segments == game.match.segments
    assert with_todays_content(game) is None


def test_new_numbers_are_offered_and_leave_history_alone(folder):
    game = played(setup_of(folder), 9)
    assert with_todays_content(game) is None
    edit(numbers(folder), "power: 1", "power: 5")
    updated = with_todays_content(game)
    assert (powers(game), powers(updated), updated.notice) == ([1, 2, 0], [5, 2, 0], "")
    assert updated.match.segments[:-1] == game.match.segments[:-1]
    assert updated.match.rules is updated.setup.rules
    assert with_todays_content(from_bytes(to_bytes(updated), game.setup.folder)) is None


def test_other_components_or_a_finished_game_get_no_offer(folder):
    game, finished = played(setup_of(folder), 9), played(setup_of(folder), 1000)
    edit(numbers(folder), "power: 1", "power: 5")
    assert with_todays_content(finished) is None
    edit(numbers(folder), "copies: 4", "copies: 5")
    assert with_todays_content(game) is None


def test_an_action_that_the_new_numbers_change_starts_again(tmp_path):
    aim = "    state.aim = game.ask("
    cost = f"    state.fencers[state.attacker].life -= game.content.cards[face].power\n{aim}"
    folder = edited_copy(DUEL, tmp_path / "costly", aim, cost)
    game = played(setup_of(folder), 0)
    start = game.match.point
    game.match.answer(next(key for key in game.match.decision.options if key != PASS), chosen=True)
    edit(numbers(folder), "power: 1", "power: 3")
    edit(numbers(folder), "power: 2", "power: 3")
    updated = with_todays_content(game)
    assert "starts again" in updated.notice
    assert (updated.match.point, updated.match.choices) == (start, [])


def test_a_variant_is_read_again_or_else_its_saved_overrides_are_kept(folder, variant):
    game = played(setup_of(folder, "Tough"), 9)
    assert with_todays_content(game) is None
    edit(variant, "power: 7", "power: 8")
    assert powers(with_todays_content(game)) == [1, 8]
    shutil.rmtree(variant.parent)
    assert with_todays_content(game) is None
    edit(numbers(folder), "power: 1", "power: 5")
    edit(numbers(folder), "stand-in", "rulebook")
    updated = with_todays_content(game)
    content = updated.setup.content
    assert (powers(updated), content.variant, content.value.life) == ([5, 7], "Tough", 40)
    assert [content.sources.of("cards", card, "power") for card in ("jab", "lunge")] == ["rulebook", "user"]
