"""The questions that a person is spared, and undo across them."""

from random import Random

import pytest

from tabletop.controller.afterthoughts import open_afterthoughts
from tabletop.controller.foregone import foregone_answer
from tabletop.controller.hints import plainest_move, usual_answer
from tabletop.engine.decisions import PASS
from tabletop.storage.files import from_bytes, to_bytes
from tests.controller.arranged import HOT_SEAT, feralis
from tests.controller.client import sit
from tests.marks import long
from tests.rules.ferox.fixture import changed
from tests.rules.ferox.positions import SURE_DICE, crew_turn, natives_turn

CREW = 0
OFFER = "can be a Defender"


def asked(client):
    choosing = client.connection.seat.choosing
    return (choosing.play.question if choosing else client.match.decision).question.name


def handle(client, name, seat=0):
    return next(each.handle for each in client.state.sides[seat].field if each.design == name)


def defenders(client):
    return [each.design for each in client.state.sides[0].field if each.defender]


def defend(client, name):
    client.drag("token:0", f"thing:{handle(client, name)}")


# Ferox


def test_a_draw_is_one_click_and_one_undo():
    client = sit(crew_turn("fight"))
    turn = client.state.turn.number
    client.push("Draw and end turn")
    assert (client.state.turn.number, len(client.state.sides[CREW].hand)) == (turn + 2, 2)
    client.undo()
    assert (client.state.turn.number, len(client.state.sides[CREW].hand)) == (turn, 1)
    client.redo()
    assert client.state.turn.number == turn + 2


def test_a_player_can_still_see_the_card_before_exposing_anybody():
    client = sit(crew_turn("fight"))
    client.push("Draw a card")
    client.drag("crew:drug_runner", "front")
    assert (asked(client), client.state.rage[CREW]) == ("rest of turn", 7)


def test_a_draw_that_ends_the_turn_still_asks_what_to_discard():
    client = sit(crew_turn("dodge dodge dodge run run"))
    client.push("Draw and end turn")
    assert asked(client) == "hand limit"


def test_a_player_who_shares_the_screen_gets_to_look_at_the_card():
    client = sit(crew_turn("fight", HOT_SEAT))
    client.lift_curtain()
    client.push("Draw and end turn")
    assert (asked(client), client.screen.hand_over) == ("rest of turn", None)


@pytest.mark.parametrize(
    ("hand", "every_stop", "asks"),
    [("fight fight", False, False), ("fight fight run", False, True), ("fight", True, True)],
)
def test_an_ability_is_confirmed_only_if_it_could_overfill_the_hand(hand, every_stop, asks):
    client = sit(crew_turn(hand), every_stop=every_stop)
    client.drag("crew:journalist", "front")
    assert (asked(client) == "use ability") == asks


def test_a_draw_that_would_shuffle_the_discards_away_is_confirmed():
    client = sit(crew_turn("scavenge", crew_deck="fight", crew_discard="dodge"))
    client.drag("crew:journalist", "front")
    assert asked(client) == "use ability"


@pytest.mark.parametrize(
    ("arrangement", "asks"),
    [
        ({"warriors": {"red": 3}}, False),
        ({"warriors": {"red": 1, "green": 1}}, False),
        ({}, True),
        ({"encounter": 6, "dead": "red " * 9}, False),
        ({"encounter": 5, "dead": "red " * 9}, True),
    ],
    ids=["one tribe", "all die", "a real choice", "any would win", "the game goes on"],
)
def test_kills_are_chosen_only_where_they_differ(arrangement, asks):
    client = sit(crew_turn("fight", **arrangement))
    client.drag("hand:fight", "crew:pilot")
    assert ("to die" in client.screen.text) == asks


def test_kills_that_the_natives_could_undo_are_chosen_even_at_the_end():
    content = changed(SURE_DICE, rescue_point={"skulls": 2})
    client = sit(crew_turn("fight", content=content, encounter=6, natives="engage"))
    client.drag("hand:fight", "crew:pilot")
    assert "to die" in client.screen.text


def test_kills_in_the_natives_turn_are_chosen_even_at_the_end():
    game = natives_turn("overrun", crew="eye_for_an_eye", encounter=6, dead="red " * 9)
    match = game.match
    match.answer(("play", "overrun"))
    while match.decision.question.name != "victim":
        match.answer(next((key for key in match.decision.options if key != PASS), PASS))
    assert foregone_answer(game, match.state, match.decision) is None


@pytest.mark.parametrize(
    ("response", "last_target", "asks"),
    [("dodge", "guide", False), ("dodge", "pilot", True), ("ricochet", "guide", True)],
)
def test_the_hit_to_ignore_is_chosen_only_where_hits_differ(response, last_target, asks):
    game = natives_turn("assault", HOT_SEAT, crew=response, warriors={"red": 1, "green": 1})
    client = sit(game, open_hands=True)
    client.drag("hand:assault", "tribe:red")
    for piece in "tribe:green", "crew:guide", f"crew:{last_target}":
        client.click(piece)
    client.drag(f"hand:{response}", "table")
    assert (asked(client) == "ignore hit") == asks
    assert client.state.hp["guide"] == (4 if asks else 3)


def test_one_click_takes_every_kill_from_the_deadliest_tribe():
    client = sit(crew_turn("fight", warriors={"red": 2, "green": 4}))
    client.drag("hand:fight", "crew:pilot")
    client.push("Kill 2\N{NO-BREAK SPACE}Moxweti")
    assert client.state.dead[1] == ("red", "red")


@pytest.mark.parametrize(
    ("held", "die", "warriors", "stops"),
    [
        ("disarm", "kill", {"red": 3}, True),
        ("disarm", "injury", {"red": 3}, False),
        ("burn_your_dead", "kill", {"red": 3, "green": 1}, True),
        ("burn_your_dead", "kill", {"red": 3}, False),
        ("burn_your_dead", "kill", {"red": 1, "green": 1}, False),
    ],
)
def test_a_response_that_would_gain_nothing_does_not_stop_play(held, die, warriors, stops):
    content = changed(SURE_DICE, {"crew_die": (die,)})
    client = sit(crew_turn("fight", HOT_SEAT, content, natives=held, warriors=warriors), open_hands=True)
    client.drag("hand:fight", "crew:pilot")
    assert (client.screen.text == "Respond?") == stops


def test_the_natives_may_pick_the_dead_when_not_every_kill_may_be_paid_for():
    game = crew_turn("beat_em_to_death", HOT_SEAT, natives="burn_your_dead", warriors={"red": 1, "green": 1})
    client = sit(game, open_hands=True)
    client.drag("hand:beat_em_to_death", "crew:pilot")
    assert client.screen.text == "Respond?"


# Feralis


def test_a_hatch_asks_nothing_and_the_token_can_be_dragged_afterwards():
    client = sit(feralis(eggs="a:0", field="b", tokens=2))
    assert (asked(client), OFFER in client.screen.help) == ("main", True)
    assert [onto for onto, _ in client.screen.controls.drags(client.named("token:0")[0])] == [
        f"thing:{handle(client, 'a')}"
    ]
    defend(client, "a")
    assert (defenders(client), client.state.sides[0].tokens, asked(client)) == (["a"], 1, "main")
    assert OFFER not in client.screen.help


def test_a_late_defender_leaves_the_same_history_as_one_named_at_once():
    late, prompt = (
        sit(feralis(eggs="a:0", hand="c", field="b", tokens=1), every_stop=s) for s in (False, True)
    )
    prompt.push("Make it a Defender")
    for client in (late, prompt):
        client.drag("hand:c", "incubator:0")
        client.click("tray:awakening")
    defend(late, "a")
    assert (late.match.answers(), late.state) == (prompt.match.answers(), prompt.state)


def test_a_target_that_was_chosen_in_between_is_not_asked_for_again():
    client = sit(feralis(eggs="stinger:0", hand="c", tokens=1, them={"field": "a b"}))
    client.click(f"thing:{handle(client, 'b', 1)}")
    defend(client, "stinger")
    assert (defenders(client), asked(client)) == (["stinger"], "main")
    assert [each.damage for each in client.state.sides[1].field] == [0, 1]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_two_hatchlings_can_be_made_defenders_in_either_order(order):
    client = sit(feralis(eggs="a:0 b:0", hand="c", tokens=2))
    for name in order:
        defend(client, name)
    assert defenders(client) == ["a", "b"]


def test_undo_takes_back_a_late_defender_and_offers_it_again():
    client = sit(feralis(eggs="a:0", hand="c", tokens=1))
    defend(client, "a")
    client.undo()
    assert (defenders(client), OFFER in client.screen.help) == ([], True)


def test_the_offer_ends_with_the_main_phase_and_does_not_come_back():
    client = sit(feralis(eggs="a:0", field="b", tokens=1))
    client.drag(f"thing:{handle(client, 'b')}", "aesyr:1")
    assert OFFER not in client.screen.help
    client.drag(f"thing:{handle(client, 'a')}", "aesyr:1")
    assert (client.state.turn, OFFER in client.screen.help) == (7, False)


@long
def test_the_offer_outlasts_a_save():
    client = sit("feralis")
    while OFFER not in client.screen.help:
        segment = client.connection.seat.choosing.play.preview
        move = plainest_move(
            client.connection.seat.choosing.prompt, usual_answer(client.match.rules, segment)
        )
        client.do(move.gesture)
    assert OFFER in sit(from_bytes(to_bytes(client.game), client.game.setup.folder)).screen.help


def test_a_player_who_could_lose_next_turn_is_asked_outright():
    assert asked(sit(feralis(eggs="a:0", tokens=1, life=9, them={"field": "brute"}))) == "defend"


@pytest.mark.parametrize(("egg", "question"), [("a:0", "main"), ("seer:0", "defend")])
def test_fair_play_asks_before_anything_that_could_not_be_taken_back(egg, question):
    assert asked(sit(feralis(HOT_SEAT, eggs=egg, hand="c", tokens=1))) == question


@pytest.mark.parametrize(
    ("egg", "casual", "warned"), [("b:2", False, True), ("b:3", False, False), ("b:2", True, False)]
)
def test_fair_play_warns_before_a_move_that_ends_the_offer_early(egg, casual, warned):
    game = feralis(HOT_SEAT, eggs=f"a:0 {egg}", hand="c", tokens=1, catalysts=(2,))
    client = sit(game, open_hands=True, casual=casual)
    catalyst = next(each for each in client.screen.controls.actions if "catalyst" in repr(each.gesture))
    client.drag(catalyst.gesture.piece, f"thing:{client.state.sides[0].incubator[0].card.handle}")
    assert (client.screen.help == "After this, it is too late to make A a Defender.") == warned
    if warned:
        client.push("Go back")
    defend(client, "a")
    assert defenders(client) == ["a"]


@long
@pytest.mark.parametrize("players", [HOT_SEAT, ("human", "normal")])
def test_in_fair_play_the_offer_never_ends_unannounced_within_the_main_phase(players):
    offers = 0
    for seed in range(6):
        client, rng = sit("feralis", players=players, seed=seed, casual=False, open_hands=True), Random(seed)
        standing, warned = {}, set()
        for _ in range(150):
            if client.screen.over:
                break
            state = client.state
            if "too late to make" in client.screen.help:
                warned.add(state.turn)
            elif asked(client) == "main" and state.sides[state.active].tokens and state.turn not in warned:
                plain = {each.handle for each in state.sides[state.active].field if not each.defender}
                offered = {
                    each.about[0] for _, each in open_afterthoughts(client.game, client.referee.history)
                }
                assert standing.get(state.turn, set()) & plain <= offered, (seed, state.turn)
                standing[state.turn] = offered
                offers += len(offered)
            actions = [each for each in client.screen.controls.actions if "stop warning" not in repr(each)]
            client.act(rng.choice(actions).id)
    assert offers


def test_between_people_the_opponent_still_gets_to_counter_a_late_defender():
    client = sit(feralis(HOT_SEAT, eggs="a:0", hand="c", tokens=1, them={"skills": "deny"}), open_hands=True)
    defend(client, "a")
    assert (client.match.decision.seat, client.state.stack[-1].kind) == (1, "defend")


@pytest.mark.parametrize(
    ("eggs", "players", "asks"),
    [
        ("a:0 b:0", ("human", "normal"), False),
        ("a:0 stinger:0", ("human", "normal"), True),
        ("a:0 b:0", HOT_SEAT, True),
        ("a:0 a:0", HOT_SEAT, True),
    ],
)
def test_the_order_of_hatching_is_asked_if_it_matters_or_if_skipping_it_would_tell(eggs, players, asks):
    assert (asked(sit(feralis(players, eggs=eggs, hand="c"))) == "enter first") == asks


@pytest.mark.parametrize(("theirs", "asks"), [("a a", False), ("a a:1", True), ("a a+", True), ("a b", True)])
def test_a_target_is_chosen_only_among_creatures_that_differ(theirs, asks):
    client = sit(feralis(skills="bolt", hand="c", them={"field": theirs}))
    client.drag(f"thing:{client.state.sides[0].skills[0].handle}", "stack")
    assert ("choose what" in client.screen.text) == asks
