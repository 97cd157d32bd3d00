"""A game saved under the first rulings opens whole, and finishes under them."""

from pathlib import Path

import pytest
from tabletop.games.ferox.content import CREW

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.engine.decisions import IllegalAnswer
from tabletop.engine.match import Match
from tabletop.storage import read_save

from .harness import Play, crew_turn, natives_turn

SAVES = Path(__file__).parents[2] / "fixtures" / "ferox-first-rulings"
# The point, the number of events and the question that the release found: as saved, then at the bookmark.
RELEASED = {
    "drafted": [((37, 2), 56, "rout"), ((81, 1), 126, "turn")],
    "starter": [((39, 3), 65, "roll next"), ((49, 1), 75, "opening crew")],
    "between-encounters": [((48, 0), 72, "opening crew"), ((52, 1), 83, "turn")],
}


def standing(match):
    return match.point, len(match.moments()), match.decision.question.name


@pytest.mark.parametrize("name", RELEASED)
def test_a_save_its_journal_and_its_bookmark_still_fit(name):
    game = read_save(SAVES / f"{name}.tabletop")
    assert (game.notice, standing(game.match)) == ("", RELEASED[name][0])
    with pytest.raises(IllegalAnswer):
        new = Match(game.match.rules, 2, game.match.seed)
        for answer in game.match.answers().values():
            new.apply(answer)
    Playtest(Referee(game)).go_to("mark")
    assert standing(game.match) == RELEASED[name][1]
    advance(game.match, seat_bots(["normal"] * 2, game.match.rules, 0))
    assert game.match.outcome and not game.match.state.revised


def begun_earlier(game):
    state = game.state.copy()
    state.revised = False
    return Play(game.rules, state)


def test_a_card_goes_on_after_the_encounters_end():
    game = begun_earlier(natives_turn("battle_plan engage scouts_return", warriors={"red": 1}))
    game.play("battle_plan", "engage", "scouts_return", "blue", "blue", roll="flee")
    assert (game.encounter_ended, game.warriors) == (None, {"blue": 2})


def test_bargaining_draws_first():
    game = begun_earlier(crew_turn("fight", natives="bargaining", crew_deck=""))
    assert game.play("fight", "pilot", "bargaining").discard(CREW) == "fight"


def test_items_are_always_on_and_nobody_is_exposed_in_mid_card():
    game = begun_earlier(crew_turn("fight", gear={"pilot": "fuckin_ludes"})).watchfully().play("fight")
    assert game.options == ["guide", "pilot"]
    assert game.answer("pilot", roll="injury injury").card_is_done
    game = begun_earlier(natives_turn("engage", items="war_paint rain_of_arrows", warriors={"red": 1}))
    assert game.play("engage", roll="flee flee").warriors == {"red": 1}


def test_a_wasted_card_is_refused():
    assert "wounded" in begun_earlier(crew_turn("local_cuisine")).cannot_play("local_cuisine")


def test_the_knife_needs_damage():
    game = begun_earlier(
        natives_turn("engage", crew="dodge", exposed="pilot", gear={"pilot": "hunting_knife"})
    )
    assert game.play("engage", "red", "dodge", roll="hit miss").card_is_done


def test_up_to_means_at_least_one():
    assert begun_earlier(crew_turn("voice_of_a_god")).play("voice_of_a_god", "red").options == [2, 1]
    assert begun_earlier(crew_turn("plan_b run")).play("plan_b").hand(CREW) == "fight"
    assert begun_earlier(natives_turn("signal_fire")).play("signal_fire").options == ["red", "green"]
