"""One test or more for each ruling on the rules page, named by its number."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import NO, PASS, YES, Outcome
from tabletop.engine.playout import play_out

from .fixture import PINNED, changed, rules_for
from .harness import crew_turn, natives_turn, new_game

LAST_SKULL = "blue " * 5


def test_ruling_01_exposing_no_warrior_skips_the_encounter():
    game = new_game().answer("guide", "pilot", q.DONE)
    assert (game.encounter_ended, game.state.stage, game.events("turn")) == ("no warriors", 1, [])


def test_ruling_02_exactly_two_open_or_else_the_lone_survivor():
    assert new_game().answer("guide", "pilot").question is q.MUSTER
    game = natives_turn("engage", survivors="guide", warriors={"red": 1}).play("engage", roll="flee").draft()
    assert (game.exposed, game.question) == ({"guide"}, q.MUSTER)


def test_ruling_03_the_crew_exposes_first_and_openly():
    game = new_game()
    assert game.seat == CREW
    assert (game.answer("guide", "pilot").seat, game.view(NATIVES).exposed) == (NATIVES, ("guide", "pilot"))


def test_ruling_04_a_replacement_has_an_ability_only_in_the_crews_turn():
    doomed = {"exposed": "pilot", "hp": {"pilot": 1}}
    game = natives_turn("javelin", **doomed).play("javelin", "journalist")
    assert (game.exposed, game.hand(CREW), game.card_is_done) == ({"journalist"}, "", True)
    game = crew_turn("fight", **doomed).play("fight", "journalist", YES, roll="injury miss")
    assert (game.exposed, game.hand(CREW)) == ({"journalist"}, "fight fight")


def test_ruling_05_the_only_exposed_member_cannot_run():
    game = natives_turn("engage", crew="run talk_shit", exposed="guide").play("engage", "red")
    assert "two exposed" in game.refusal("run")


def test_ruling_06_the_only_exposed_member_may_hide_and_come_straight_back():
    game = crew_turn("hide", exposed="journalist").play("hide", "journalist", YES)
    assert (game.exposed, game.hand(CREW)) == ({"journalist"}, "fight fight")


def test_ruling_07_content_that_could_tie_is_refused():
    [flaw] = changed(PINNED, {"natives_rage": 5}).flaws()
    assert "Make it odd" in flaw.message


def test_ruling_08_the_leader_pays_for_every_discard_as_far_as_the_rage_goes():
    assert crew_turn("fight " * 7, rage=(5, 6)).draw().end().rage == (8, 3)
    assert crew_turn("fight " * 12, rage=(5, 6)).draw().end().rage == (11, 0)


def test_ruling_09_the_natives_win_if_both_sides_die_together():
    game = crew_turn("tainted_meat", survivors="guide", hp={"guide": 2}, warriors={"red": 1}, reserves={})
    assert game.play("tainted_meat").match.outcome == Outcome((NATIVES,), "crew dead")


def test_ruling_10_a_fatal_roll_still_kills():
    game = crew_turn("fight", hp={"pilot": 1}).play("fight", "pilot", "red", roll="injury kill")
    assert (game.state.hp["pilot"], game.dead) == (0, {"red": 1})


def test_ruling_11_a_battle_plan_stops_when_its_first_card_ends_the_encounter():
    game = natives_turn("battle_plan engage scouts_return", warriors={"red": 1})
    assert game.play("battle_plan", "engage", roll="flee").encounter_ended == "no warriors"
    last = {"encounter": 6, "survivors": "pilot", "hp": {"pilot": 1}, "warriors": {"red": 1}}
    game = natives_turn("battle_plan engage javelin", **last).play("battle_plan", "engage", roll="flee")
    assert game.match.outcome == Outcome((CREW,), "rescued")


def test_ruling_11_no_card_follows_a_ritual_that_fills_the_last_skull():
    game = natives_turn("ritual javelin", dead=LAST_SKULL)
    assert "outlast" in game.would_waste("ritual")
    assert (game.play("ritual", "red").encounter_ended, game.wounds) == ("skulls", {})


def test_ruling_11_a_sacrifice_that_fills_the_last_skull_still_does_its_damage():
    game = natives_turn("sacrifice", dead=LAST_SKULL).play("sacrifice", "red", "pilot")
    assert (game.encounter_ended, game.wounds) == ("skulls", {"pilot": 1})


def test_ruling_11_no_second_attack_follows_the_last_skull():
    game = crew_turn("thrill_of_the_kill", dead=LAST_SKULL)
    assert game.play("thrill_of_the_kill", "pilot", "red", roll="kill miss").encounter_ended == "skulls"
    game = natives_turn("overrun", crew="ricochet", exposed="pilot", dead=LAST_SKULL)
    game.play("overrun", "red", "ricochet", roll="hit hit")
    assert (game.encounter_ended, game.wounds) == ("skulls", {"pilot": 1})


def test_ruling_11_no_counter_follows_the_last_skull():
    game = natives_turn(
        "engage", crew="ricochet", exposed="pilot", gear={"pilot": "hunting_knife"}, dead=LAST_SKULL
    )
    assert game.play("engage", "red", "ricochet", roll="hit hit").encounter_ended == "skulls"


def test_ruling_11_nobody_steps_out_after_the_last_skull():
    game = crew_turn("fight", exposed="pilot", hp={"pilot": 1}, dead=LAST_SKULL)
    game.play("fight", "red", roll="kill injury")
    assert (game.encounter_ended, game.events("exposed")) == ("skulls", [])


def test_ruling_11_a_warrior_who_refuses_to_die_keeps_the_encounter_going():
    game = crew_turn("thrill_of_the_kill", natives="refuse_to_die", dead=LAST_SKULL)
    game.play("thrill_of_the_kill", "pilot", "red", "refuse_to_die", roll="kill miss")
    assert game.question is q.ATTACK_AGAIN


def test_ruling_11_a_counter_that_ends_the_encounter_is_the_last_word():
    knife = {
        "exposed": "pilot",
        "gear": {"pilot": "hunting_knife"},
        "warriors": {"red": 3},
        "dead": LAST_SKULL,
    }
    game = natives_turn("overrun", **knife).play("overrun", YES, roll="hit miss  kill miss")
    assert game.encounter_ended == "skulls"
    game = natives_turn("battle_plan engage hide_your_numbers", **knife)
    assert game.play("battle_plan", "engage", YES, roll="hit miss  kill miss").encounter_ended == "skulls"


def test_ruling_12_a_turn_cut_short_gives_up_the_eleventh_token_and_discards_free():
    free = changed(PINNED, waste_good_liquor={"cost": 0})
    game = crew_turn("waste_good_liquor " * 8, rage=(0, 11), dead=LAST_SKULL, content=free)
    game.play("waste_good_liquor", "red")
    assert (game.rage, game.question, len(game.state.sides[CREW].discard)) == ((1, 10), q.DRAFT, 8)


def test_ruling_13_nothing_stops_two_sides_who_only_draw():
    def idle(view, decision):
        if decision.question is q.MUSTER and any(view.warriors.values()):
            return q.DONE
        return PASS if decision.question is q.RESPOND else decision.options[0]

    playout = play_out(rules_for(), 0, [idle, idle], limit=1000)
    assert (playout.outcome, playout.state.stage) == (None, 0)
    assert playout.state.quiet_turns > 200


def test_ruling_14_discards_are_reshuffled_late_and_an_empty_draw_counts():
    game = crew_turn(crew_deck="hide", crew_discard="run").draw()
    assert (game.deck(CREW), game.discard(CREW)) == ("", "run")
    assert game.end().draw().end().draw().hand(CREW) == "hide run"
    assert q.END in crew_turn(crew_deck="").draw().options


def test_ruling_15_windows_open_whatever_the_hand_holds():
    def windows(hand, *passes):
        game = natives_turn("engage", crew=hand).play("engage", "red", "guide", *passes, roll="hit miss")
        return [window.about for window in game.windows]

    assert windows("fight") == windows("dodge", PASS) == [("action", "engage"), ("declared",), ("assigned",)]
    assert windows("") == []


@pytest.mark.parametrize("card", ["scavenge", "witch_dust", "balls_out", "last_ditch"])
def test_ruling_16_a_card_cannot_fetch_itself(card):
    seat = PINNED.cards[card].seat
    game = (crew_turn, natives_turn)[seat](card, crew_discard="run hide", natives_discard="totem snare")
    assert card not in game.play(card).options
    while not game.card_is_done:
        game.answer(game.options[0])
    assert card in game.discard(seat).split()


BANNED_WHEN_IDLE = {
    *("jump_in", "pick_your_battles", "scavenge", "torch_the_village", "torment_the_wildlife"),
    *("earn_their_trust", "hide_your_numbers", "ravenous", "smoke_them_out", "witch_dust", "kaypalo_shaman"),
}


@pytest.mark.parametrize("face", [face for face, card in PINNED.cards.items() if card.kind != "response"])
def test_ruling_17_on_a_bare_table_only_the_rulebooks_bans_hold(face):
    seat = PINNED.cards[face].seat
    bare = {
        "survivors": "guide",
        "warriors": {"yellow": 2},
        "reserves": {},
        "crew_deck": "",
        "natives_deck": "",
    }
    game = (crew_turn, natives_turn)[seat](face, encounter=1, **bare)
    assert ((q.PLAY, face) not in game.options) == (face in BANNED_WHEN_IDLE)
    if face not in BANNED_WHEN_IDLE and game.would_waste(face):
        assert (game.play(face).card_is_done, game.discard(seat)) == (True, face)
        assert game.events("played") == [{"card": face, "cost": game.view(seat).cost(PINNED.cards[face])}]


def test_ruling_17_a_card_with_nothing_to_do_draws_a_warning():
    assert "crew item" in natives_turn("reverse_engineering").would_waste("reverse_engineering")
    assert "wounded" in crew_turn("local_cuisine").would_waste("local_cuisine")
    assert crew_turn("jimmy_rig", crew_deck="run").play("jimmy_rig").hand(CREW) == "run"


def test_ruling_17_a_battle_plan_needs_a_card_that_can_follow():
    for other in "blowguns", "reverse_engineering", "battle_plan":
        game = natives_turn(f"battle_plan {other}", rage=(6, 5) if other != "blowguns" else (5, 6))
        assert "could play after paying" in game.would_waste("battle_plan")
    game = natives_turn("battle_plan battle_plan totem")
    assert game.play("battle_plan", "battle_plan", "totem").items == "totem"


def test_ruling_17_zen_needs_a_card_that_can_follow():
    assert "could play after paying" in crew_turn("zen fight hatchet", items="snare").would_waste("zen")
    # Bribe needs a card to discard, and Zen will have left the hand.
    assert "could play after paying" in crew_turn("zen bribe").would_waste("zen")


def test_ruling_17_what_follows_zen_is_judged_by_the_rage_left_after_paying():
    # Zen costs 1 and takes 2 off a Fight, which costs 3.
    game = crew_turn("zen fight", rage=(10, 1))
    assert "could play after paying" in game.would_waste("zen")
    assert (game.rage, game.hand(CREW)) == ((10, 1), "fight zen")
    assert not game.expose("script_girl", YES).would_waste("zen")
    assert not crew_turn("zen fight", rage=(9, 2)).would_waste("zen")


def test_ruling_18_a_warrior_who_fled_can_return():
    game = natives_turn("engage scouts_return", reserves={}).play("engage", "red", roll="flee miss")
    assert game.end().draw().end().play("scouts_return", "red").warriors["red"] == 3


def test_ruling_19_any_death_can_fill_the_last_skull():
    games = [
        natives_turn("ritual", dead=LAST_SKULL).play("ritual", "red"),
        natives_turn("sacrifice", dead=LAST_SKULL).play("sacrifice", "red", "guide"),
        crew_turn("torch_the_village", dead=LAST_SKULL).play("torch_the_village", "red"),
        crew_turn("play_politics", dead=LAST_SKULL).play("play_politics", "red", roll="hit miss"),
    ]
    assert [game.encounter_ended for game in games] == ["skulls"] * 4


def test_ruling_20_surplus_kills_and_flees_are_lost():
    game = crew_turn("play_politics", warriors={"green": 3, "red": 1})
    assert game.play("play_politics", "green", roll="hit hit hit").dead == {"red": 1}
    game = natives_turn("make_them_die_slowly", crew="ricochet", warriors={"red": 1})
    assert game.play("make_them_die_slowly", "guide", "ricochet", roll="miss hit miss miss").dead == {}
    game = natives_turn("engage", items="rain_of_arrows", warriors={"green": 1, "red": 1})
    assert game.play("engage", "green", YES, roll="flee flee flee").state.reserves["green"] == 12


def test_ruling_21_a_swap_shrinks_to_fit_and_uses_the_reserves_as_they_stood():
    game = crew_turn("pick_your_battles", warriors={"red": 1}).play("pick_your_battles", "blue")
    assert (game.warriors, game.card_is_done) == ({"blue": 1}, True)
    for turn, card in ((crew_turn, "pick_your_battles"), (natives_turn, "signal_fire")):
        game = turn(card, reserves={"blue": 1}).play(card, "red")
        assert (game.warriors, game.card_is_done) == ({"red": 2, "blue": 1, "green": 3}, True)


def test_ruling_22_a_lone_tribe_feuds_with_nobody():
    game = crew_turn("play_politics", warriors={"red": 3}).play("play_politics", roll="hit flee")
    assert (game.dead, game.warriors) == ({}, {"red": 2})


def test_ruling_23_the_natives_items_work_in_a_feud_except_for_the_elder():
    game = crew_turn(
        "play_politics", items="blowguns rain_of_arrows war_paint", warriors={"green": 1, "red": 3}
    )
    game.play("play_politics", "green", YES, YES, YES, roll="hit flee miss  hit")
    assert game.warriors == {"green": 1, "red": 1}
    game = crew_turn("play_politics", items="totem tukhua_elder")
    game.play("play_politics", "red", "green", roll="hit hit")
    assert (game.dead, game.rage) == ({"green": 1}, (7, 4))


def test_ruling_24_the_crew_cannot_respond_to_an_attack_that_it_provoked():
    game = crew_turn(
        "torment_the_wildlife dodge run",
        warriors={"green": 1, "blue": 1},
        items="blowguns",
        gear={"guide": "stolen_shield"},
    ).play("torment_the_wildlife", 1, YES, roll="miss hit")
    assert (game.question, game.seat) == (q.ASSIGN_HIT, NATIVES)
    assert (game.answer("guide", YES).wounds, game.windows) == ({}, [])


def test_ruling_25_the_knife_needs_an_assigned_hit_and_answers_each_attack():
    knife = {"exposed": "pilot", "gear": {"pilot": "hunting_knife"}, "warriors": {"yellow": 3}}
    game = natives_turn("engage", crew="dodge", **knife).play("engage", "dodge", YES, roll="hit  kill miss")
    assert (game.wounds, game.dead) == ({}, {"yellow": 1})
    assert natives_turn("engage", **knife).play("engage", roll="miss").card_is_done
    assert natives_turn("engage", hp={"pilot": 1}, **knife).play("engage", roll="hit").question is q.STEP_UP
    game = natives_turn("overrun", **knife).play("overrun", YES, roll="hit  kill miss")
    assert game.answer(YES, YES, roll="hit  kill miss").dead == {"yellow": 2}


def test_ruling_26_blowguns_and_war_paint_are_choices():
    for paint, left in (YES, 3), (NO, 2):
        game = natives_turn("engage", items="blowguns war_paint")
        game.play("engage", "red", NO, paint, roll="miss flee")
        assert (game.events("rerolled"), game.warriors["red"], game.card_is_done) == ([], left, True)


def test_ruling_26_the_natives_can_flee_an_encounter_in_spite_of_war_paint():
    game = natives_turn("engage", items="war_paint", warriors={"red": 1})
    assert game.play("engage", NO, roll="flee").encounter_ended == "no warriors"


def test_ruling_26_extra_dice_can_be_declined():
    game = natives_turn("engage", items="rain_of_arrows", warriors={"green": 1})
    assert game.play("engage", NO, roll="miss").card_is_done
    game = crew_turn("fight", gear={"pilot": "machete"})
    assert game.play("fight", "pilot", NO, roll="miss miss").card_is_done


def test_ruling_26_ludes_and_cursed_flesh_can_be_declined():
    game = crew_turn("fight", gear={"pilot": "fuckin_ludes"}).play("fight", "pilot", NO, roll="injury miss")
    assert game.wounds == {"pilot": 1}
    game = natives_turn("engage", gear={"pilot": "cursed_flesh"})
    assert game.play("engage", "red", "pilot", NO, roll="hit miss").warriors["red"] == 3


def test_ruling_26_an_item_that_would_change_nothing_is_not_asked_about():
    games = [
        natives_turn("engage", items="rain_of_arrows war_paint").play("engage", "red", roll="miss miss"),
        natives_turn("us_or_them", items="war_paint").play("us_or_them", "red", roll="flee miss"),
        crew_turn("fight", gear={"guide": "machete"}).play("fight", "guide", roll="miss miss miss"),
        crew_turn("mainline_that_shit", gear={"pilot": "fuckin_ludes"}).play(
            "mainline_that_shit", "pilot", roll="injury miss"
        ),
    ]
    assert all(game.card_is_done for game in games)


def test_ruling_26_rage_can_be_turned_down_when_the_leader_will_pay_for_discards():
    def after_discards(warlord):
        game = natives_turn("engage " * 8, items="moxweti_warlord")
        return game.play("engage", warlord, "red", roll="miss miss").end().rage

    assert (after_discards(YES), after_discards(NO)) == ((4, 7), (5, 6))
    game = crew_turn("fight " * 7, items="tukhua_elder")
    assert game.play("fight", "pilot", "red", NO, roll="kill miss").rage == (9, 2)
