"""What is claimed from a search's samples, and what is not."""

from random import Random

import pytest

from tabletop.bots.evidence import Prospect, beats, standings
from tabletop.bots.search import Query
from tests.bots.findings import findings_of
from tests.bots.test_search import DOORS, Doors, searched


def wins(rng, chance, worlds):
    return [float(rng.random() < chance) for _ in range(worlds)]


@pytest.mark.parametrize("worlds", [3, 6, 12, 40])
def test_among_equal_moves_luck_seldom_makes_one_the_best(worlds):
    rng, crowned = Random(worlds), 0
    for _ in range(200):
        findings = findings_of({key: wins(rng, 0.5, worlds) for key in "abcd"})
        _, *others = standings(findings, 3, "abcd")
        crowned += all(each.beaten for each in others)
    assert crowned <= 4


def test_a_small_gap_is_clear_when_the_luck_is_shared():
    luck = [Random(world).uniform(0.2, 0.8) for world in range(30)]
    ahead = [each + 0.03 for each in luck]
    assert beats(findings_of({"a": luck, "b": ahead}), "b", "a")
    assert not beats(findings_of({"a": luck, "b": ahead[::-1]}), "b", "a")
    assert not beats(findings_of({"a": luck, "b": [each + 0.005 for each in luck]}), "b", "a")


def test_close_moves_share_a_figure_and_a_beaten_one_has_its_own():
    findings = findings_of({"a": [0.6, 0.4] * 20, "b": [0.36, 0.6] * 20, "c": [0.3, 0.1] * 20})
    shown = [(each.key, str(each.chance), each.beaten) for each in standings(findings, 3, "abc")]
    assert shown == [("a", "50%", False), ("b", "50%", False), ("c", "20%", True)]


@pytest.mark.parametrize(
    ("estimate", "worlds", "shown"),
    [(1, 2, ">75%"), (0, 18, "<5%"), (1, 5000, ">99%"), (0.004, 400, "<1%"), (0.62, 8, "62%")],
)
def test_a_chance_is_no_surer_than_its_worlds_allow(estimate, worlds, shown):
    assert str(Prospect(estimate, worlds)) == shown


def test_the_chances_shown_come_near_the_true_ones():
    findings = searched(Doors(None, {}), Query("fair", finalists=3, explain=True), 1200)
    ranked = standings(findings, 3, DOORS)
    assert [each.beaten for each in ranked] == [DOORS[each.key] < max(DOORS.values()) for each in ranked]
    for key, chance, _ in ranked:
        assert chance.estimate == pytest.approx(DOORS[key] / 10, abs=0.07)


class Lookalikes(Doors):
    """With an appraisal, two doors look the same whenever the die treats them alike."""

    def lookahead(self, decision):
        return 1

    def outcome(self, state):
        return None

    def clock(self, state):
        return state.won is not None

    def chances(self, state):
        return [float(state.won)]


def test_options_that_were_alike_by_luck_are_parted_again():
    rules = Lookalikes(None, {})
    plain, explained = (
        searched(rules, Query("fair", finalists=3, explain=each), 200) for each in (False, True)
    )
    assert any(DOORS[key] != DOORS[same] for key, same in plain.merged.items())
    assert all(DOORS[key] == DOORS[same] for key, same in explained.merged.items())
