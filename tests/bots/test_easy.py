"""The `easy` bot: what it does in a game that says nothing of it, and in the bundled games."""

from typing import ClassVar

import pytest

from tabletop.api import Measure, Outcome, Question, Rules
from tabletop.bots import make_bot
from tabletop.bots.autoplay import seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.engine.match import Match
from tabletop.engine.playout import consult, play_out
from tests.bots.idle import idle_among, moves_of
from tests.sample_games import GUILDS, MARKET, STAIRS, setup_of

WORK = Question("work")


class Farm(list):
    """The day, the coins, the debts and the seeds."""

    def copy(self):
        return Farm(self)


class Farming(Rules):
    """Seeds pay best, but only at the end. Whoever then has 8 coins more than their debts has won."""

    seat_count, days = 1, 4
    jobs: ClassVar = {
        "sow": (0, 0, 1),
        "sell": (2, 0, 0),
        "beg": (0.5, 0, 0),
        "nap": (0, 0, 0),
        "borrow": (0, 3, 0),
    }

    def new_state(self):
        return Farm([0, 0, 0, 0])

    def step(self, game):
        state, job = game.state, game.ask(0, WORK, list(self.jobs))
        state[:] = [now + more for now, more in zip(state, (1, *self.jobs[job]), strict=True)]
        if state[0] == self.days:
            state[1] += 3 * state[3]

    def outcome(self, state):
        return Outcome((0,) * (state[1] - state[2] >= 8), "harvest") if state[0] == self.days else None

    def view(self, state, viewer):
        return tuple(state)

    def conceal(self, state, seat): ...

    def imagine(self, state, seat, rng): ...

    def census(self, state):
        return {}

    def measures(self, state, decision):
        return {Measure("earns {n}", good=True): state[1], Measure("owes {n}", good=False): state[2]}

    def heuristic(self, view, decision, rng):
        return "sow"


def answers(rules, *earlier):
    match = Match(rules, rules.seat_count, 0)
    for key in earlier:
        match.answer(key)
    return {consult(make_bot("easy", rules, seed, 0), rules, match.segments[-1]) for seed in range(20)}


def test_it_takes_a_good_gain_now_where_normal_would_invest():
    assert answers(Farming(None, {})) == {"sell"}


def test_it_takes_a_win_before_any_gain():
    assert answers(Farming(None, {}), "sow", "beg", "sell") == {"sow"}


def test_with_no_gain_in_sight_it_plays_as_normal_does(monkeypatch):
    monkeypatch.setattr(Farming, "jobs", {job: Farming.jobs[job] for job in ("nap", "sow", "borrow")})
    assert answers(Farming(None, {})) == {"sow"}


def test_a_game_may_say_what_a_beginner_does_or_leave_a_question_to_the_app(monkeypatch):
    monkeypatch.setattr(
        Farming, "short_sighted", lambda rules, view, decision, rng: None if view[0] else "beg"
    )
    assert answers(Farming(None, {})) == {"beg"}
    assert answers(Farming(None, {}), "beg") == {"sell"}


def test_it_finds_out_for_itself_that_a_kit_games_counter_is_worth_having():
    rules = setup_of(STAIRS).rules
    match = Match(rules, 2, 0)
    heights = {key: rules.content.cards[key[1]].number("height") for key in match.decision.options}
    middling = sorted(heights, key=heights.get)[len(heights) // 2]
    match.answer(middling)
    chosen = {consult(make_bot("easy", rules, seed, 1), rules, match.segments[-1]) for seed in range(10)}
    assert all(rules.content.cards[key[1]].number("height") > heights[middling] for key in chosen)


def test_a_fault_in_a_practice_game_does_not_stop_the_real_one(monkeypatch):
    monkeypatch.setattr(Farming, "measures", lambda rules, state, decision: {Measure("earns {n}"): state[1]})
    monkeypatch.setattr(Farming, "heuristic", lambda rules, view, decision, rng: 1 / 0 if view[0] else "sow")
    assert answers(Farming(None, {})) == {"sow"}


@pytest.mark.long
@pytest.mark.parametrize("game", [GUILDS, MARKET], ids=lambda path: path.name)
def test_it_is_weaker_than_a_kit_games_own_normal(game):
    rules, wins = setup_of(game).rules, 0
    for seed in range(30):
        seat = seed % rules.seat_count
        players = ["easy" if each == seat else "normal" for each in range(rules.seat_count)]
        wins += play_out(rules, seed, seat_bots(players, rules, seed)).outcome.winners == (seat,)
    assert 0 < wins < 30 / rules.seat_count


SETUPS = [
    ("ferox", {}),
    ("ferox", {"decks": "drafted"}),
    ("feralis", {}),
    ("feralis", {"players": "4"}),
    *(
        ("terrorscape", {"killer": each})
        for each in ("werewolf", "huntress", "butcher", "spectre", "murderer")
    ),
    ("raiders", {}),
    ("raiders", {"start": "encounter"}),
]


def idle_kinds(game, options, bot, seeds):
    rules = prepare(find_game(game), options=options).rules
    games = (moves_of(rules, [bot] * rules.seat_count, seed) for seed in seeds)
    return {kind for moves in games for _, kind in idle_among(game, rules, moves)}


@pytest.mark.long
@pytest.mark.parametrize(("game", "options"), SETUPS, ids=str)
def test_it_never_makes_a_move_that_achieves_nothing(game, options):
    assert idle_kinds(game, options, "easy", range(20 if game == "raiders" else 5)) == set()


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("ferox", {"takes rage and gains none", "plays a card to no effect"}),
        ("feralis", {"spends a Catalyst that readies nothing", "strikes a blow that can do no damage"}),
        ("terrorscape", {"walks there and back", "searches a room that is known to be empty"}),
        ("raiders", {"recovers at full health", "walks there and back"}),
    ],
)
def test_the_judges_catch_random_play(game, kinds):
    assert idle_kinds(game, {}, "random", range(30 if game in ("ferox", "raiders") else 6)) >= kinds
