import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.bots.autoplay import replay, seat_bots
from tabletop.engine.decisions import Question
from tabletop.engine.forks import Forks
from tabletop.engine.match import Match
from tabletop.engine.playout import play_out
from tests.sample_games import DUEL, SANDBOX, played, setup_of

RULES = setup_of(DUEL).rules


def random_bots(rules=RULES, seed=0):
    return seat_bots(["random", "random"], rules, seed)


@settings(max_examples=25, deadline=None)
@given(st.integers())
def test_a_playout_and_a_match_take_the_same_course(seed):
    playout = play_out(RULES, seed, random_bots(seed=seed))
    match = Match(RULES, 2, seed)
    replay(match, playout.tape)
    assert (match.state, match.outcome) == (playout.state, playout.outcome)
    assert [entry for segment in match.segments for entry in segment.tape] == playout.tape


def test_forced_questions_are_neither_put_to_a_player_nor_counted():
    asked = []

    def player(view, decision):
        asked.append(len(decision.options))
        return decision.options[-1 if decision.question.window else 0]

    playout = play_out(RULES, 1, [player, player])
    assert min(asked) >= 2
    assert playout.decisions == len(asked) < sum(entry.seat >= 0 for entry in playout.tape)


def test_a_game_with_no_ending_stops_at_the_limit():
    rules = setup_of(SANDBOX).rules
    playout = play_out(rules, 0, random_bots(rules), limit=40)
    assert (playout.outcome, playout.decisions) == (None, 40)


@pytest.fixture
def responding():
    """A match paused in mid-segment, just after a secret answer."""
    match = played(setup_of(DUEL), 0).match
    while not match.decision.question.window:
        match.answer(match.decision.options[0])
    return match


def test_a_rollout_redeals_only_what_the_deciding_seat_cannot_see(responding):
    seat, segment = responding.decision.seat, responding.segments[-1]
    worlds = [Forks.at(RULES, segment).play(seed, RULES.sample, limit=0).state for seed in range(20)]
    assert {world.aim for world in worlds} == {"high", "low"}
    assert all(world.fencers[seat].hand == responding.state.fencers[seat].hand for world in worlds)


def test_a_rollout_finishes_without_touching_the_match_or_returning_its_secrets(responding):
    segment = responding.segments[-1]
    before = segment.start.state.copy(), segment.end.state.copy()
    playout = Forks.at(RULES, segment).play(0, RULES.sample)
    assert playout.outcome
    assert playout.tape[0].name == "respond"
    assert (segment.start.state, segment.end.state) == before


def test_a_rollout_redeals_once_at_the_pending_decision_even_if_it_is_forced(monkeypatch):
    match = played(setup_of(DUEL), 0).match
    while not match.decision.forced:
        match.answer(match.decision.options[0])
    redeals = []
    monkeypatch.setattr(RULES, "imagine", lambda state, seat, rng: redeals.append((state.copy(), seat)))
    Forks.at(RULES, match.segments[-1]).play(0, RULES.sample)
    assert redeals == [(match.state, match.decision.seat)]


def test_forced_questions_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(RULES, "step", lambda game: game.ask(0, Question("wait"), ["yes"]))
    playout = play_out(RULES, 0, random_bots(), limit=5)
    assert (playout.outcome, playout.decisions, len(playout.tape)) == (None, 0, 5)


def test_a_player_is_given_the_same_decision_as_in_a_match():
    asked = []
    play_out(RULES, 0, [lambda view, decision: asked.append(decision) or decision.options[0]] * 2)
    match = Match(RULES, 2, 0)
    while match.decision.forced:
        match.answer(match.decision.options[0])
    assert asked[0]._replace(options=tuple(asked[0].options)) == match.decision._replace(refusals={})
