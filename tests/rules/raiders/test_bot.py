"""The normal bot."""

from random import Random

import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.bot import ANSWERERS

from tabletop.api import Question
from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out

from .harness import EAST, HAVEN, HERE, combat, encounter, only, position, rules_for


def wins(bot, games, **options):
    rules = rules_for(**options)
    return sum(
        bool(play_out(rules, seed, seat_bots([bot], rules, seed)).outcome.winners) for seed in range(games)
    )


def choice(play):
    return play.rules.heuristic(play.view, play.match.decision, Random(0))


def test_it_answers_every_question():
    assert set(ANSWERERS) == {each for each in vars(q).values() if isinstance(each, Question)}


@pytest.mark.long
def test_it_does_better_than_random_and_better_on_an_easier_road():
    assert (
        wins("random", 30) < 3 < wins("normal", 30, difficulty="hard") < wins("normal", 30, difficulty="easy")
    )


def test_it_enters_an_open_haven_and_signals_at_a_mast():
    assert choice(position(at="A9")) == HAVEN
    assert choice(position(masts=HERE).answer(q.STAY)) == q.SIGNAL


def test_it_does_not_press_on_to_a_certain_death_at_the_gate():
    assert choice(position(at="A9", phase="action", hp=6, food=0, water=0)) == q.RECOVER
    assert choice(position(at="A9", phase="action", hp=30, food=0, water=0)) == HAVEN


def test_the_scout_does_not_step_straight_back_to_the_raiders_on_a_mast():
    play = encounter(traveller="scout", masts=HERE, water=0).answer(q.RUN).commit(3).answer(EAST)
    assert play.question is q.STRIDE
    assert HERE in play.match.decision.options
    assert choice(play) != HERE


def test_it_goes_to_water_when_dry():
    assert choice(position(water=0, terrain={"F3": "spring"})) == "F3"
    assert choice(position(water=12, terrain={"F3": "spring"})) in (EAST, "D3")


def test_it_finishes_off_a_broken_band_but_does_not_fight_a_whole_one_when_hurt():
    assert choice(encounter(raiders=only(marrow=2))) == q.FIGHT
    assert choice(encounter(hp=6)) != q.FIGHT
    assert choice(combat(hp=6)) == q.RUN


def test_it_counts_on_outflanking_a_raider_whom_grit_alone_cannot_hurt():
    assert choice(combat(raiders=only(pale=1), luck=0, resolve=0, gear=0, battery=0)) == (q.AIM, "pale")


@pytest.mark.parametrize("hp", range(2, 31, 4))
def test_it_never_chooses_a_fight_only_to_run_from_it(hp):
    play = encounter(hp=hp, items="scrap_plate scrap_plate", luck=0, resolve=0, gear=0, battery=0)
    assert choice(play) != q.FIGHT or choice(play.answer(q.FIGHT)) != q.RUN


def test_it_stakes_nothing_on_a_run_that_its_smoke_can_makes_certain():
    assert choice(encounter(items="smoke_can", hp=8).answer(q.RUN)) == q.ROLL
    assert choice(encounter(hp=8).answer(q.RUN)) != q.ROLL


def test_it_attacks_the_healer_first():
    assert choice(combat(items="crossbow machete scrap_plate scrap_plate")) == (q.AIM, "marrow")
