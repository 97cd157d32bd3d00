import os
import shutil
from pathlib import Path

import pytest

from tabletop.catalog import find_game
from tabletop.engine.decisions import PASS
from tabletop.errors import InputError
from tabletop.lab.autoplay import advance, replay, seat_bots
from tabletop.storage import new_game, read_save, write_save
from tabletop.storage.files import from_bytes, to_bytes
from tests.sample_games import DUEL, SANDBOX, module_of, played, setup_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def reopened(game):
    return from_bytes(to_bytes(game), game.setup.folder)


@pytest.mark.parametrize("folder", [DUEL, SANDBOX])
def test_saving_at_every_decision_changes_nothing(folder):
    setup = setup_of(folder)
    whole = played(setup, 25, seed=3)
    game = new_game(setup, whole.players, 3)
    for entry in (entry for segment in whole.match.segments for entry in segment.tape):
        game = reopened(game)
        assert not game.notice
        replay(game.match, [entry])
    assert game.match.segments == whole.match.segments


def test_a_save_keeps_its_players_options_seed_and_concession():
    game = new_game(setup_of(DUEL, turns="6"), ["human", "normal"], -(2**70))
    game.match.concede(1)
    opened = reopened(game)
    assert (opened.players, opened.setup.options) == (("human", "normal"), {"turns": "6"})
    assert (opened.match.seed, opened.match.outcome) == (-(2**70), game.match.outcome)


def test_a_save_in_the_first_format_still_opens_and_plays_on():
    game = read_save(FIXTURES / "duel-format-1.tabletop", find_game(DUEL))
    assert (game.notice, game.match.segments) == ("", played(game.setup, 9).match.segments)
    advance(game.match, seat_bots(game.players, game.setup.rules, 0))
    assert game.match.outcome


def test_an_installed_game_is_found_by_its_id(game, path, tabletop_home):
    write_save(game, path)
    shutil.copytree(DUEL, tabletop_home / "games" / "any name")
    assert read_save(path).setup.folder.path.name == "any name"


def test_a_save_outlives_its_variant(tmp_path):
    (tmp_path / "variant.yaml").write_text("game: duel\nname: Tough\nlife: 40\n")
    game = played(setup_of(DUEL, tmp_path), 3)
    (tmp_path / "variant.yaml").unlink()
    content = reopened(game).setup.content
    assert (content.variant, content.value.life, content.sources.of("life")) == ("Tough", 40, "user")


def test_a_finished_game_opens_without_running_the_rules(monkeypatch):
    game = played(setup_of(DUEL), 1000)
    monkeypatch.setattr(type(game.setup.rules), "step", None)
    assert reopened(game).match.segments == game.match.segments


def paused_at_guard():
    game = played(setup_of(DUEL), 9)
    while game.match.decision.question.name != "guard":
        decision = game.match.decision
        game.match.answer(PASS if decision.question.window else decision.options[0])
    return game


def test_after_a_question_is_added_play_resumes_at_the_last_answer_that_fits(monkeypatch):
    game, rules = paused_at_guard(), module_of(DUEL, "rules")
    monkeypatch.setattr(rules, "respond", lambda game, seat: game.confirm(seat, rules.Question("flinch")))
    opened = reopened(game)
    assert "resumes a little earlier" in opened.notice
    assert opened.match.decision.question.name == "flinch"
    assert opened.match.segments[-1].tape == game.match.segments[-1].tape[:-1]
    assert opened.match.segments[:-1] == game.match.segments[:-1]


def test_a_changed_effect_in_the_action_under_way_is_noticed(monkeypatch):
    game, rules = paused_at_guard(), module_of(DUEL, "rules")
    respond = rules.respond

    def tiring(game, seat):
        game.state.fencers[seat].life -= 1
        return respond(game, seat)

    monkeypatch.setattr(rules, "respond", tiring)
    assert "turned out differently" in reopened(game).notice


def test_a_failed_write_leaves_the_old_save_and_no_litter(game, path, monkeypatch):
    path.write_bytes(b"the old save")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="disk is full"):
        write_save(game, path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"the old save"]
