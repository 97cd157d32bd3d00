"""Both sides' items. Each test is named after its design."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import NO, YES

from .fixture import PINNED
from .harness import crew_turn, natives_turn

ONLY_RED = {"red": 8}


@pytest.mark.parametrize("item", [face for face, card in PINNED.cards.items() if card.kind == "item"])
def test_an_item_goes_into_play(item):
    if PINNED.cards[item].seat == NATIVES:
        assert natives_turn(item).play(item).items == item
    else:
        game = crew_turn(item).play(item)
        assert "in cover" in game.refusal("journalist")
        assert game.answer("pilot").gear == {"pilot": item}


def test_an_item_helps_only_its_holder_and_goes_when_they_die():
    game = crew_turn("fight", gear={"guide": "pistol"}).play("fight", "pilot", roll="miss miss")
    assert game.card_is_done
    game = natives_turn("javelin", gear={"guide": "pistol"}, hp={"guide": 1}).play("javelin", "guide")
    assert (game.gear, game.discard(CREW)) == ({}, "pistol")


# The Film Crew's


def test_cursed_flesh_scares_one_of_each_tribe_that_hits_the_holder():
    game = natives_turn("assault", gear={"guide": "cursed_flesh"}, exposed="guide")
    game.play("assault", "red", "green", YES, YES, roll="hit hit  hit miss miss")
    assert (game.warriors, game.wounds) == ({"red": 2, "green": 2}, {"guide": 3})


def test_cursed_flesh_works_on_a_dodged_hit_and_despite_war_paint():
    game = natives_turn("engage", crew="dodge", gear={"guide": "cursed_flesh"}, items="war_paint")
    game.play("engage", "red", "guide", "dodge", YES, roll="hit miss")
    assert (game.warriors["red"], game.wounds) == (2, {})


def test_first_aid_kit_heals_the_holder_once_a_turn_from_the_turn_it_is_played():
    game = crew_turn("first_aid_kit", hp={"guide": 1}).play("first_aid_kit", "guide").use("first_aid_kit")
    assert (game.wounds, game.rage) == ({"guide": 2}, (9, 2))
    assert "once a turn" in game.cannot_use("first_aid_kit")
    assert game.end().draw().end().use("first_aid_kit").wounds == {"guide": 1}
    assert "full health" in crew_turn(gear={"guide": "first_aid_kit"}).cannot_use("first_aid_kit")


def test_flamethrower_rolls_one_die_that_kills_two():
    game = crew_turn("fight", gear={"guide": "flamethrower"}).play("fight", "guide", roll="kill")
    assert game.answer("red", "green").dead == {"red": 1, "green": 1}


def test_fuckin_ludes_ignores_injuries():
    game = crew_turn("fight", gear={"pilot": "fuckin_ludes"}).play(
        "fight", "pilot", YES, roll="injury injury"
    )
    assert (game.wounds, game.card_is_done) == ({}, True)


def test_hatchet_may_reroll_an_injury():
    def rolled(card):
        game = crew_turn(card, gear={"pilot": "hatchet"}, warriors=ONLY_RED)
        return game.play(card, "pilot", roll="injury miss")

    game = rolled("fight").answer(YES, roll="kill")
    assert (game.dead, game.wounds) == ({"red": 1}, {})
    assert rolled("mania").answer(NO).dead == {"red": 1}


def test_hunting_knife_may_strike_back_after_the_flees():
    def attacked():
        game = natives_turn("engage", gear={"pilot": "hunting_knife"})
        return game.play("engage", "red", "pilot", roll="hit flee")

    assert attacked().warriors["red"] == 2
    assert attacked().answer(YES, "green", roll="kill miss").dead == {"green": 1}
    assert attacked().answer(NO).card_is_done


def test_kiddie_cocaine_attacks_for_two_rage_and_commits_you_to_drawing():
    game = crew_turn("hide", gear={"pilot": "kiddie_cocaine"}).use("kiddie_cocaine", "red", roll="kill miss")
    assert (game.dead, game.rage) == ({"red": 1}, (8, 3))
    assert "must draw" in game.cannot_play("hide")
    assert "play a card or draw" in game.refusal(q.END)


@pytest.mark.parametrize(
    ("card", "holder", "dice", "adds_a_die"),
    [("fight", "pilot", 3, True), ("fight", "guide", 3, False), ("swarm", "guide", 2, True)],
)
def test_machete_adds_a_die_up_to_three(card, holder, dice, adds_a_die):
    game = crew_turn(card, exposed=holder, gear={holder: "machete"})
    game.play(card, *[YES] * adds_a_die, roll="miss " * dice)
    assert len(game.state.dice) == dice


def test_pistol_rerolls_every_miss_once():
    game = crew_turn("fight", gear={"guide": "pistol"}, warriors=ONLY_RED)
    game.play("fight", "guide", YES, roll="miss kill miss  miss kill")
    assert (game.dead, game.card_is_done) == ({"red": 2}, True)


def test_stolen_shield_stops_one_hit_and_is_discarded():
    def attacked():
        game = natives_turn("engage", exposed="guide", gear={"guide": "stolen_shield"})
        return game.play("engage", "red", roll="hit hit")

    used, kept = attacked().answer(YES), attacked().answer(NO)
    assert (used.wounds, used.discard(CREW)) == ({"guide": 1}, "stolen_shield")
    assert (kept.wounds, kept.gear) == ({"guide": 2}, {"guide": "stolen_shield"})


def test_stolen_shield_works_in_either_turn_but_not_on_the_crews_own_doing():
    shield = {"exposed": "pilot", "gear": {"pilot": "stolen_shield"}, "warriors": ONLY_RED}
    game = crew_turn("fight", natives="retribution", **shield)
    assert game.play("fight", "retribution", YES, roll="kill miss").wounds == {}
    assert crew_turn("fight", **shield).play("fight", roll="injury miss").wounds == {"pilot": 1}
    assert crew_turn("tainted_meat", **shield).play("tainted_meat").wounds == {"pilot": 2}


# The Natives'


def test_barrier_adds_one_to_crew_items():
    assert crew_turn("hatchet", items="barrier").play("hatchet").rage == (9, 2)
    assert "costs 3" in crew_turn("hatchet", items="barrier", rage=(9, 2)).cannot_play("hatchet")


def test_blowguns_reroll_every_tribes_misses_once():
    game = natives_turn("assault", items="blowguns", exposed="guide", warriors={"red": 2, "blue": 1})
    game.play("assault", "red", "blue", YES, roll="hit miss miss  hit miss")
    assert (game.wounds, game.card_is_done) == ({"guide": 2}, True)


def test_jumtxe_machinist_draws_for_one_rage_once_a_turn():
    game = natives_turn(items="jumtxe_machinist").draw().use("jumtxe_machinist")
    assert (game.hand(NATIVES), game.rage) == ("engage engage", (5, 6))
    assert "once a turn" in game.cannot_use("jumtxe_machinist")
    assert "costs 1" in natives_turn(items="jumtxe_machinist", rage=(0, 11)).cannot_use("jumtxe_machinist")


def test_kaypalo_shaman_revives_one_earlier_dead_for_four_rage():
    game = natives_turn(items="kaypalo_shaman", earlier_dead="blue blue", dead="red").use("kaypalo_shaman")
    assert (game.state.dead[:2], game.state.reserves["blue"], game.rage) == (
        [("blue",), ("red",)],
        11,
        (2, 9),
    )
    assert "No dead" in natives_turn(items="kaypalo_shaman", dead="red").cannot_use("kaypalo_shaman")


def test_moxweti_warlord_takes_one_off_attacks():
    assert natives_turn("onslaught", items="moxweti_warlord").play("onslaught").rage == (2, 9)
    assert natives_turn("fortify", items="moxweti_warlord").play("fortify").rage == (5, 6)


def test_rain_of_arrows_rolls_every_die_that_a_tribe_owns():
    game = natives_turn("assault", items="rain_of_arrows", warriors={"red": 1, "green": 1})
    assert len(game.play("assault", "red", "green", YES, roll="miss " * 5).state.dice) == 5


def test_snare_bars_attack_cards_until_a_kill_is_rolled():
    game = natives_turn("snare", crew="zen fight").play("snare").end(roll="injury")
    assert (game.wounds, "Snare" in game.cannot_play("fight")) == ({}, True)
    game.draw().end().draw().end(roll="kill")
    assert (game.discard(NATIVES), game.dead, (q.PLAY, "fight") in game.options) == ("snare", {}, True)


def test_snare_bars_an_attack_that_follows_another_card():
    assert "Snare" in crew_turn("zen fight hide", items="snare").play("zen").refusal("fight")


def test_totem_spares_one_warrior_from_the_opponent_but_not_from_the_natives():
    game = crew_turn("waste_good_liquor", items="totem").play("waste_good_liquor", "red", "red")
    assert (game.dead, game.discard(NATIVES)) == ({"red": 1}, "totem")
    game = crew_turn("waste_good_liquor", items="totem").play("waste_good_liquor", "red", q.DONE)
    assert (game.dead, game.items) == ({"red": 2}, "totem")
    game = natives_turn("sacrifice", items="totem").play("sacrifice", "red", "guide")
    assert (game.dead, game.items) == ({"red": 1}, "totem")


def test_tukhua_elder_takes_rage_for_kills_in_attacks_alone():
    elder = {"items": "tukhua_elder", "warriors": ONLY_RED, "rage": (2, 9)}
    assert crew_turn("fight", **elder).play("fight", "pilot", roll="kill kill").rage == (7, 4)
    assert crew_turn("waste_good_liquor", **elder).play("waste_good_liquor").rage == (3, 8)
    game = natives_turn("engage", crew="ricochet", **elder)
    assert game.play("engage", "guide", "ricochet", roll="hit miss").rage == (2, 9)


def test_war_paint_ignores_rolled_flees_but_not_cards():
    assert (
        natives_turn("engage", items="war_paint").play("engage", "red", roll="flee flee").warriors["red"] == 3
    )
    assert (
        crew_turn("voice_of_a_god", items="war_paint").play("voice_of_a_god", "red", 2).warriors["red"] == 1
    )
