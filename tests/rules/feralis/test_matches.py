"""Best of three, sideboards, and picking an Aesyr and skills at the table."""

import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.content import Starter

from tabletop.api import NO, YES

from .fixture import DECK, aesyr, content_with, do, on, skill
from .harness import THEM, US, Play, first_turn, new_game

CARDS = {
    "win": aesyr(on("one_shot", do("lose_life", 20)), catalysts=(2, 1)),
    "ruin": aesyr(on("one_shot", do("lose_life", 20, "both"))),
    "slow": skill(do("draw"), time=6),
    "kind": skill(do("draw"), type="grace"),
}


def series(god="win"):
    decks = {
        "stock": Starter(name="Stock", aesyr=god, skills=("bolt",), main=DECK, side={"a": 1, "marall": 2})
    }
    return first_turn(content_with(CARDS, decks=decks), match="best_of_three")


def won_by(play: Play, seat):
    if play.seat != seat:
        play.end()
    return play.answer(q.ONE_SHOT, "pass")


def next_game(play, *choice):
    return play.answer(q.DONE, q.DONE, *choice, q.DONE, q.DONE)


@pytest.mark.parametrize(("choice", "starter"), [(YES, THEM), (NO, US)])
def test_the_loser_chooses_who_starts_and_the_table_is_laid_afresh(choice, starter):
    play = won_by(series(), US).answer(q.DONE, q.DONE)
    assert (play.question, play.seat) == (q.GO_FIRST, THEM)
    play.answer(choice, q.DONE, q.DONE)
    assert (play.seat, play.state.turn, play.life, play.us.one_shot_used) == (starter, 1, (20, 20), False)


def test_two_wins_take_the_match():
    play = won_by(next_game(won_by(series(), US), YES), US)
    assert (play.match.outcome, play.state.results) == (((US,), "series"), (US, US))


def test_a_win_each_goes_to_a_third_game():
    play = won_by(next_game(won_by(series(), US), YES), THEM)
    assert won_by(next_game(play, YES), THEM).match.outcome.winners == (THEM,)


def test_after_a_draw_nobody_chooses_and_three_draws_are_a_drawn_match():
    play = won_by(series("ruin"), US)
    for _ in range(2):
        won_by(next_game(play), US)
    assert (play.match.outcome, play.was_asked(q.GO_FIRST)) == (((), "drawn"), [])


def test_sideboarding_must_end_in_a_legal_deck_which_is_then_played():
    play = won_by(series(), US).answer((q.OUT, "g"))
    assert "this has 19" in play.refusal(q.DONE)
    assert "4 A" in play.answer((q.IN, "a")).refusal(q.DONE)
    next_game(play.answer((q.OUT, "a"), (q.IN, "marall")), YES)
    assert play.us.sideboard == ("a", "g", "marall")
    assert sorted(play.us.deck + [held.face for held in play.us.hand]) == list(play.us.roster)
    assert "marall" in play.us.roster
    assert "marall" not in play.them.roster


def test_swaps_are_secret_and_can_be_dropped():
    play = won_by(series(), US)
    roster, seen = play.us.roster, play.view(THEM).sides
    assert play.answer((q.OUT, "g"), (q.IN, "marall")).view(THEM).sides == seen
    assert play.answer(q.UNCHANGED).us.roster == roster


def test_each_player_picks_an_aesyr_and_skills_that_fit_it():
    play = new_game(content_with(CARDS), aesyr="pick")
    first = play.seat
    play.answer("win", "slow")
    assert "may total 9" in play.refusal("slow")
    assert "no free symbol" in play.refusal("kind")
    play.answer("bolt").answer("idle", q.DONE)
    ours, theirs = play.state.sides[first], play.state.sides[1 - first]
    assert (ours.aesyr, ours.catalysts, play.charges(first)) == ("win", (1, 2), [6, 3])
    assert (theirs.aesyr, theirs.skills, play.question) == ("idle", [], q.MULLIGAN)
