import attrs
import pytest

from tabletop.catalog.workers import Recipe
from tabletop.lab.batch import Batch, run_batch
from tabletop.lab.record import play_game
from tabletop.lab.tally import Tally
from tabletop.storage import read_save
from tests.sample_games import DUEL, SANDBOX, edited_copy, setup_of

BOTS = ("random", "normal")
ROLL = "        state.fencers[defender].life -= damage\n"


def batch_of(setup, games=12, **changes):
    return attrs.evolve(Batch(Recipe.of(setup), BOTS, games, seed=0), **changes)


def tally_of(batch, jobs=1):
    tally = Tally()
    for record in run_batch(batch, jobs):
        tally.add(record)
    return attrs.evolve(tally, cpu_seconds=0)


def variant(folder, text):
    (folder / "variant.yaml").write_text(f"game: duel\n{text}\n")
    return setup_of(DUEL, folder)


def test_every_game_is_counted_once():
    tally = tally_of(batch_of(setup_of(DUEL, turns="6"), 40))
    assert tally.wins.total() + tally.no_winner == tally.endings.total() == tally.games == 40
    assert tally.no_winner == tally.endings["time"] > 0


@pytest.mark.long
def test_results_do_not_depend_on_jobs_or_on_files_changed_since(tmp_path, monkeypatch):
    batch = batch_of(variant(tmp_path, "life: 3"))
    (tmp_path / "variant.yaml").unlink()
    monkeypatch.setenv("PYTHONHASHSEED", "5")
    assert tally_of(batch, jobs=2) == tally_of(batch, jobs=1)


def test_the_digest_depends_on_seed_bots_and_content(tmp_path):
    batch = batch_of(setup_of(DUEL))
    others = [attrs.evolve(batch, seed=1), attrs.evolve(batch, bots=BOTS[::-1])]
    others.append(batch_of(variant(tmp_path, "life: 7")))
    assert len({tally_of(each).digest for each in [batch, *others]}) == 4


def test_saves_hold_the_games_that_were_counted(tmp_path):
    setup = setup_of(DUEL)
    records = list(run_batch(batch_of(setup, save_dir=tmp_path), jobs=1))
    saves = [read_save(path, setup.folder) for path in sorted(tmp_path.iterdir())]
    assert [(save.match.seed, save.match.outcome) for save in saves] == [(r.seed, r.outcome) for r in records]


def test_a_crash_is_counted_described_and_saved_at_its_last_good_position(tmp_path):
    setup = setup_of(edited_copy(DUEL, tmp_path / "game", ROLL, f"{ROLL}        assert damage < 4, 'ouch'\n"))
    tally = tally_of(batch_of(setup, save_dir=tmp_path))
    assert 0 < tally.errors == 12 - tally.finished < 12
    assert tally.first_crashes[0].error.startswith("AssertionError: ouch (rules.py, line")
    matches = [read_save(path, setup.folder).match for path in tmp_path.glob("*.tabletop")]
    assert [match.decision.question.name for match in matches if match.decision] == ["guard"] * tally.errors


@pytest.mark.long
def test_a_game_that_kills_its_worker_is_the_only_one_lost(tmp_path):
    def dying(name, how):
        source = f"{ROLL}        if damage == 4:\n            {how}\n"
        return batch_of(setup_of(edited_copy(DUEL, tmp_path / name, ROLL, source)), games=3)

    raised = tally_of(dying("raises", "raise SystemExit"))
    killed = tally_of(dying("kills", "__import__('os')._exit(1)"), jobs=2)
    assert 0 < killed.errors < killed.games == 3
    assert killed.digest == raised.digest


def test_a_game_that_never_ends_is_unfinished():
    tally = Tally()
    tally.add(play_game(setup_of(SANDBOX), BOTS, 0, limit=10))
    assert (tally.unfinished, tally.errors, tally.finished) == (1, 0, 0)
