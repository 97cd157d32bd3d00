"""The search, on a tiny game of known odds and on real positions."""

from random import Random

import attrs
import pytest
from tabletop.games.raiders import questions as q

from tabletop.api import Outcome, Question, Rules
from tabletop.bots import make_bot
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.bots.search import Query, search
from tabletop.catalog import find_game, prepare
from tabletop.engine.forks import Forks
from tabletop.engine.match import Match
from tabletop.engine.playout import consult, play_out
from tabletop.storage import new_game
from tests.rules.raiders.harness import HAVEN, position
from tests.sample_games import DUEL, setup_of

PICK = Question("pick")
# Each door's chance of winning, in tenths. The twin is the good door by another name.
DOORS = {"poor": 2, "fair": 5, "good": 8, "twin": 8, "trap": 0}


@attrs.define
class State:
    prize: str = "left"
    won: bool | None = None
    odds: int = 0

    def copy(self):
        return attrs.evolve(self)


class Doors(Rules):
    """One choice and one roll, with no heuristic and no appraisal."""

    seat_count = 1
    new_state = staticmethod(State)

    def step(self, game):
        game.state.odds = DOORS[game.ask(0, PICK, list(DOORS))]
        game.state.won = game.roll("die", range(10)) < game.state.odds

    def outcome(self, state):
        return None if state.won is None else Outcome((0,) * state.won, "")

    def view(self, state, viewer):
        return None

    def imagine(self, state, seat, rng):
        state.prize = rng.choice(["left", "right"])

    conceal = census = None


class Guess(Doors):
    """The prize is always on the left, but the player cannot know that."""

    def step(self, game):
        game.state.won = game.ask(0, PICK, ["left", "right"]) == game.state.prize


def searched(rules, query, forks):
    segment = Match(rules, 1, 0).segments[-1]
    return search(Forks.at(rules, segment), query, Random(0), lambda done: done >= forks)


def test_it_finds_the_best_option_with_no_help_and_merges_its_twin():
    findings = searched(Doors(None, {}), Query("fair"), 200)
    assert DOORS[findings.best] == 8
    assert len({"good", "twin"} & findings.merged.keys()) == 1
    assert findings.trials["trap"].worlds < findings.trials[findings.best].worlds


def test_it_keeps_to_its_budget_and_to_the_usual_answer_until_it_knows_better():
    findings = searched(Doors(None, {}), Query("fair"), 3)
    assert (findings.iterations, findings.best) == (3, "fair")


def test_its_chances_come_near_the_true_ones():
    ranking = searched(Doors(None, {}), Query("fair", finalists=3), 1500).ranking()
    assert ranking[0].chance == pytest.approx(0.8, abs=0.12)
    assert dict(ranking)["fair"] == pytest.approx(0.5, abs=0.06)


def test_it_cannot_find_what_the_seat_does_not_know():
    chances = dict(searched(Guess(None, {}), Query("right", keep=("left",)), 800).ranking())
    assert chances == pytest.approx({"left": 0.5, "right": 0.5}, abs=0.07)


def test_findings_from_two_workers_add_up():
    one, other = (searched(Doors(None, {}), Query("fair"), 20) for _ in range(2))
    worlds = one.baseline.worlds
    one.add(other)
    assert (one.iterations, one.baseline.worlds) == (40, 2 * worlds)


@pytest.mark.long
def test_hard_beats_random_in_a_game_with_no_heuristic(monkeypatch):
    rules = setup_of(DUEL, turns="24").rules
    monkeypatch.setattr(type(rules), "heuristic", Rules.heuristic)
    results = [
        play_out(rules, seed, seat_bots(["hard", "random"], rules, seed, 30)).outcome for seed in range(12)
    ]
    assert sum(each.winners == (0,) for each in results) > 2 * sum(each.winners == (1,) for each in results)


def test_hard_overrules_a_heuristic_that_would_throw_the_game_away(monkeypatch):
    play = position(at="A9", day=5, last_day=5).answer(q.STAY)
    monkeypatch.setattr(play.rules, "heuristic", lambda view, decision, rng: decision.options[0])
    assert consult(make_bot("hard", play.rules, 0, 0), play.rules, play.match.segments[-1]) == HAVEN


@pytest.mark.long
@pytest.mark.parametrize("game", ["ferox", "feralis", "terrorscape", "raiders"])
def test_searching_bots_play_the_same_straight_through_and_in_a_match(game):
    setup = prepare(find_game(game))
    players = ["hard", "easy"][: len(setup.folder.seats)]
    match = new_game(setup, players, 3).match
    advance(match, seat_bots(players, setup.rules, 3, iterations=4), 25)
    tape = [entry for segment in match.segments for entry in segment.tape]
    straight = play_out(
        setup.rules, 3, seat_bots(players, setup.rules, 3, iterations=4), limit=len(tape)
    ).tape
    assert straight[: len(tape)] == tape


@pytest.mark.long
@pytest.mark.parametrize("game", ["ferox", "feralis", "terrorscape", "raiders"])
def test_each_appraisal_favours_the_winner_late_in_a_game(game):
    setup, leads = prepare(find_game(game)), []
    rules = setup.rules
    for seed in range(6):
        match = new_game(setup, ["normal"] * rules.seat_count, seed).match
        advance(match, seat_bots(["normal"] * rules.seat_count, rules, seed))
        starts = {rules.clock(each.start.state): each.start.state for each in reversed(match.segments)}
        first = rules.chances(starts[max(starts)])[0]
        leads.append(first if 0 in match.outcome.winners else 1 - first)
    assert sum(leads) / len(leads) > 0.6
