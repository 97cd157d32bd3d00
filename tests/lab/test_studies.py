import json
import subprocess
import sys

import attrs
import pytest

from tabletop.authoring.draft import VariantDraft
from tabletop.catalog import find_game, prepare
from tabletop.catalog.workers import Recipe
from tabletop.lab.batch import Batch, Crew, run_together
from tabletop.lab.publishing import publish
from tabletop.lab.report import NOTHING_FOUND
from tabletop.lab.studies import Comparison, Dial, Survey, Sweep
from tests.sample_games import DUEL

HERE = Crew(1, None)


def batch(setup, games, seed=0, bots="normal"):
    return Batch(Recipe.of(setup), (bots,) * len(setup.folder.seats), games, seed, tracks=True)


def conduct(study, crew=HERE):
    for records in run_together(study.batches, crew):
        study.add(records)
    return study.document()


def variant(game, **values):
    draft = VariantDraft(find_game(game))
    for path, text in values.items():
        draft.assign(tuple(path.split(".")), text)
    return prepare(draft.game, draft.folder)


@pytest.mark.long
def test_a_planted_strong_card_and_a_useless_one_are_flagged_and_names_stay_text(tmp_path):
    strong, useless = "creatures.shoal_gilmora", "creatures.pearl_gilmora"
    values = {f"{strong}.call.{field}": "30" for field in ("attack", "speed", "constitution")}
    values |= {f"{strong}.call.time": "0", f"{strong}.name": "<b>x</b>", f"{useless}.name": "=1+1"}
    values |= {
        f"{useless}.{side}.{field}": text for side in ("call", "awakening") for field, text in USELESS.items()
    }
    planted = variant("feralis", **values)
    setup = prepare(planted.folder, planted.variant_folder, {"deck_1": "gilmora", "deck_2": "gilmora"})
    document = conduct(Survey(setup, batch(setup, 250)))
    assert any(each.startswith("<b>x</b> is strong") for each in document.findings)
    assert any(each.startswith(("=1+1 is dead weight", "=1+1 is weak")) for each in document.findings)
    publish(document, tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;x&lt;/b&gt;" in page and "<b>x" not in page and "<svg" in page and "http" not in page
    assert "\n'=1+1," in (tmp_path / "report.csv").read_text(encoding="utf-8-sig")
    assert "=1+1" in [card["name"] for card in json.loads((tmp_path / "report.json").read_text())["cards"]]


USELESS = {"time": "6", "attack": "0", "speed": "0", "constitution": "1", "abilities": "[]"}


@pytest.mark.long
def test_a_game_against_itself_on_other_seeds_seldom_has_a_finding():
    setup = prepare(find_game(DUEL))
    records = [record for (record,) in run_together([batch(setup, 4000)], HERE)]
    false = 0
    for first in range(0, len(records), 100):
        study = Comparison(setup, setup, batch(setup, 50))
        for pair in zip(records[first : first + 50], records[first + 50 : first + 100], strict=True):
            study.add(pair)
        false += "No difference" not in study.document().findings[0]
    # Of 40 comparisons at the 5% level, more than 5 would come once in 70 runs.
    assert false <= 5


def test_a_comparison_finds_a_real_change_and_none_in_the_same_game():
    base = prepare(find_game(DUEL))
    assert "longer" in " ".join(
        conduct(Comparison(base, variant(DUEL, life="12"), batch(base, 100))).findings
    )
    same = conduct(Comparison(base, base, batch(base, 50)))
    assert same.data["difference"]["red"]["value"] == 0
    assert same.data["base"]["digest"] == same.data["variant"]["digest"]


def test_a_comparison_of_one_seed_gives_no_interval_for_length(tmp_path):
    base = prepare(find_game(DUEL))
    publish(conduct(Comparison(base, base, batch(base, 1))), tmp_path / "one.html")
    length = json.loads((tmp_path / "one.json").read_text())["length_difference"]
    assert length == {"value": 0, "low": None, "high": None, "p": 1}
    assert (tmp_path / "one.html").read_text(encoding="utf-8").count(">unknown<") == 2


def test_a_sweep_names_the_setting_nearest_its_target():
    setup = prepare(find_game(DUEL))
    dials = [Dial.read("life", "2, 90"), Dial.read("cards.jab.power", "1,2")]
    document = conduct(Sweep(setup, dials, 0, 0.0, batch(setup, 20)))
    assert document.data["nearest"]["life"] == "90" and len(document.data["settings"]) == 4


def test_too_few_games_give_no_findings():
    setup = prepare(find_game("ferox"))
    assert conduct(Survey(setup, batch(setup, 4))).findings == (NOTHING_FOUND,)


@pytest.mark.long
def test_a_cancelled_run_keeps_what_is_done():
    setup = prepare(find_game(DUEL))
    study = Survey(setup, batch(setup, 1_000_000))
    assert 40 <= conduct(study, Crew(1, cancelled=lambda: study.done >= 40)).data["games"] < 1000


_CLUSTER = """
import os, signal, sys
from distributed import LocalCluster
from tabletop.catalog import find_game, prepare
from tabletop.lab.batch import Batch, run_together
from tabletop.lab.cluster import cluster_crew
from tabletop.lab.tally import Tally
from tabletop.catalog.workers import Recipe

if __name__ == "__main__":
    batch, tally = Batch(Recipe.of(prepare(find_game("ferox"))), ("random", "random"), 240, 0), Tally()
    options = dict(host="127.0.0.1", dashboard_address=None, worker_dashboard_address=None, scheduler_port=0)
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        with cluster_crew(cluster.scheduler_address) as crew:
            for (record,) in run_together([batch], crew):
                tally.add(record)
                if tally.games == 40:
                    os.kill(cluster.workers[0].pid, signal.SIGTERM)
    print(tally.games, tally.errors, tally.digest)
"""


@pytest.mark.long
def test_a_cluster_that_loses_a_worker_gives_the_same_digest(tmp_path):
    (tmp_path / "cluster.py").write_text(_CLUSTER)
    done = subprocess.run(
        [sys.executable, tmp_path / "cluster.py"], capture_output=True, text=True, timeout=200
    )
    setup = prepare(find_game("ferox"))
    study = Survey(setup, attrs.evolve(batch(setup, 240, bots="random"), tracks=False))
    assert done.stdout.split() == ["240", "0", conduct(study).data["digest"]], done.stderr


def test_partners_count_as_one_team_in_the_report_and_keep_their_own_entries_in_the_data():
    setup = prepare(find_game("feralis"), options={"players": "4"})
    uneven = Batch(Recipe.of(setup), ("normal", "random") * 2, 8, 0)
    document = conduct(Survey(setup, uneven))
    assert document.findings[0].startswith("Player 1 and Player 3 are ahead, winning 100%")
    assert [row[:2] for row in document.sections[0].rows] == [
        ("Player 1 and Player 3", 8),
        ("Player 2 and Player 4", 0),
    ]
    assert list(document.data["wins"].values()) == [8, 0, 8, 0]
    compared = conduct(Comparison(setup, setup, attrs.evolve(uneven, games=2)))
    assert (len(compared.sections[0].rows), len(compared.data["difference"])) == (2, 4)
