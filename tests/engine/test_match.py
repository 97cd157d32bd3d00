from itertools import islice
from random import Random

import pytest

from tabletop.engine.changes import Answered, Conceded, MatchPoint, Rewound
from tabletop.engine.decisions import PASS, IllegalAnswer, Outcome
from tests.sample_games import DUEL, SANDBOX, module_of, played, setup_of
from tests.storage.playing import wander


@pytest.fixture
def match():
    return played(setup_of(DUEL), 0).match


def reach(match, question):
    while match.decision.question.name != question:
        match.answer(match.decision.options[0])


def test_a_new_match_runs_to_its_first_decision(match):
    assert (match.decision.seat, match.decision.question.name, match.outcome) == (0, "play", None)
    assert [len(fencer.hand) for fencer in match.state.fencers] == [3, 3]


def test_an_answer_returns_only_what_follows_it(match):
    reach(match, "aim")
    before = match.moments()
    following = match.answer("high")
    assert [moment.event.kind for moment in following] == ["aimed"]
    assert match.moments() == before + following


def test_a_refused_answer_gives_the_rules_reason_and_changes_nothing(match):
    reach(match, "respond")
    before = match.segments[:]
    with pytest.raises(IllegalAnswer, match="cannot be played now"):
        match.answer(next(iter(match.decision.refusals)))
    with pytest.raises(IllegalAnswer, match="not one of the choices"):
        match.answer("nonsense")
    with pytest.raises(IllegalAnswer, match="another seat"):
        match.answer(PASS, seat=1 - match.decision.seat)
    assert match.segments == before


def test_an_error_in_the_next_segment_leaves_the_match_as_it_was(match, monkeypatch):
    rules = module_of(DUEL, "rules")
    draw = rules.draw
    monkeypatch.setattr(rules, "draw", lambda game, seat: 1 / 0 if seat else draw(game, seat))
    segments, state = match.segments[:], match.state.copy()
    with pytest.raises(ZeroDivisionError):
        match.answer(PASS)
    assert (match.segments, match.state) == (segments, state)


def test_trying_an_answer_changes_nothing_and_cannot_buy_a_new_roll(match):
    reach(match, "aim")
    match.answer("high")
    match.answer(PASS)
    paused = match.segments[-1]
    tried = match.extend(paused, "low")
    assert match.segments[-1] is paused
    assert tried.tape[-1].name == "die"
    match.answer("low")
    assert tried in match.segments


def test_conceding_gives_the_game_to_the_other_seat(match):
    match.concede(0)
    assert (match.decision, match.outcome) == (None, Outcome((1,), "conceded"))
    with pytest.raises(IllegalAnswer, match="over"):
        match.answer(PASS)
    with pytest.raises(IllegalAnswer, match="over"):
        match.concede(1)


def test_any_seat_may_answer_an_open_decision():
    match = played(setup_of(SANDBOX), 0).match
    assert (match.decision.options, match.decision.open_to) == ((), (0, 1))
    match.answer((1, 2), seat=1)
    match.answer((3, 4), seat=0)
    assert match.state.visits == {(1, 2): 1, (3, 4): 0}


@pytest.mark.parametrize(("key", "seat"), [((9, 9), 0), ("a1", 1), ((1, 1), 2)])
def test_an_open_decision_refuses_a_bad_answer_or_seat(key, seat):
    match = played(setup_of(SANDBOX), 2).match
    before = match.segments[:]
    with pytest.raises(IllegalAnswer):
        match.answer(key, seat)
    assert match.segments == before


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("folder", [DUEL, SANDBOX, "ferox"])
def test_going_back_to_any_decision_and_forward_again_changes_nothing(folder, seed):
    match = played(setup_of(folder), 0, seed).match
    earlier = {}
    for _ in islice(wander(match, seed, rewinds=0), 150):
        if match.decision is None:
            break
        earlier[match.point] = match.copy()
    whole = match.copy()
    for point in Random(seed).sample(list(earlier), min(8, len(earlier))):
        changes = match.changes_since(point)
        match.rewind(point)
        assert (match.segments, match.choices) == (earlier[point].segments, earlier[point].choices)
        for change in changes:
            match.apply(change)
        assert (match.segments, match.choices, match.outcome) == (
            whole.segments,
            whole.choices,
            whole.outcome,
        )


def test_a_watcher_hears_each_change_but_not_a_refusal_or_a_copys(match):
    heard, start = [], match.point
    match.watcher = heard.append
    match.copy().answer(PASS)
    with pytest.raises(IllegalAnswer):
        match.answer("nonsense")
    match.answer(PASS, chosen=True)
    match.concede(1)
    match.rewind(start)
    assert heard == [Answered(0, "play", PASS, True), Conceded(1), Rewound(start)]
    assert (match.outcome, match.choices) == (None, [])


@pytest.mark.parametrize(
    "change",
    [Answered(0, "guard", PASS), Rewound(MatchPoint(99, 0)), Rewound(MatchPoint(1, -1)), Conceded(2)],
)
def test_a_recorded_change_that_does_not_fit_is_refused(match, change):
    before = match.segments[:]
    with pytest.raises(IllegalAnswer):
        match.apply(change)
    assert (match.segments, match.outcome) == (before, None)
