import json
import shutil
from itertools import islice
from pathlib import Path
from random import Random

import attrs
import pytest

from tabletop.bots.autoplay import advance, replay, seat_bots
from tabletop.catalog import find_game, trust
from tabletop.engine.changes import Answered
from tabletop.engine.decisions import PASS
from tabletop.storage import Manners, new_game, read_save, write_save
from tabletop.storage.container import read_contents
from tabletop.storage.files import from_bytes, to_bytes
from tests.marks import long
from tests.sample_games import DUEL, SANDBOX, module_of, played, setup_of
from tests.storage.playing import position, wander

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


@pytest.mark.parametrize("seed", [0, long(1)])
@pytest.mark.parametrize("folder", [DUEL, SANDBOX, "ferox"])
def test_saving_now_and_then_changes_nothing_that_follows(folder, seed):
    game = played(setup_of(folder), 0, seed)
    changes, twin = [], reopened(game)
    game.match.watcher = changes.append
    saves = Random(seed).sample(range(200), 5)
    for number, _ in enumerate(islice(wander(game.match, seed), 200)):
        twin.match.apply(changes[-1])
        if number in saves:
            twin = reopened(twin)
        assert (twin.notice, position(twin.match)) == ("", position(game.match))
    assert to_bytes(twin) == to_bytes(game)


def test_a_save_keeps_its_manners_and_failing_answers(game):
    assert reopened(game).failing is None
    for failing in (), (Answered(1, "play", ("card", 3), True),):
        opened = reopened(attrs.evolve(game, manners=Manners(True, False, False), failing=failing))
        assert (opened.manners, opened.failing) == (Manners(True, False, False), failing)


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


def test_a_ferox_autosave_in_the_first_format_still_opens_and_plays_on():
    # The save holds its own numbers, so tuning today's does not touch it.
    path = FIXTURES / "ferox-format-1.tabletop"
    game, journal = read_save(path), read_contents(path.read_bytes()).journal
    assert (game.notice, list(game.match.point)) == ("", json.loads(journal[-1])[-1])
    assert (game.players, game.manners.casual) == (("human", "normal"), True)
    assert game.match.choices and game.match.decision and len(game.match.moments()) > 50
    advance(game.match, seat_bots(["normal", "normal"], game.setup.rules, 0))
    assert game.match.outcome


def test_an_installed_game_is_found_by_its_id(game, path, tabletop_home):
    write_save(game, path)
    trust.grant(shutil.copytree(DUEL, tabletop_home / "games" / "any name"))
    assert read_save(path).setup.folder.path.name == "any name"


@pytest.mark.parametrize("edit", [None, "game: duel\nlife: 3\n", "life: ["])
def test_a_save_outlives_its_variant(edit, tmp_path):
    variant = tmp_path / "variant.yaml"
    variant.write_text("game: duel\nname: Tough\nlife: 40\n")
    game = played(setup_of(DUEL, tmp_path), 9)
    data = to_bytes(game)
    variant.unlink() if edit is None else variant.write_text(edit)
    opened = from_bytes(data, game.setup.folder)
    content = opened.setup.content
    assert (content.variant, content.value.life, content.sources.of("life")) == ("Tough", 40, "user")
    assert opened.match.segments == game.match.segments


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
    opened = reopened(game)
    assert "turned out differently" in opened.notice
    assert opened.match.segments[:-1] == game.match.segments[:-1]
