"""One test or more for each ruling on the rules page, named by its number."""

import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from tabletop.api import PASS, YES, Outcome

from .fixture import PINNED, changed
from .harness import crew_turn, natives_turn, new_game

ONLY_RED = {"red": 8}
THRILL = "thrill_of_the_kill"


def test_ruling_27_rain_of_arrows_helps_exposed_tribes_and_a_taunt_comes_last():
    game = natives_turn(
        "make_them_die_slowly", crew="talk_shit", items="rain_of_arrows", warriors={"green": 1}
    )
    game.play("make_them_die_slowly", "talk_shit", "green", YES, roll="miss " * 5)
    assert [die.roller for die in game.state.dice] == ["red", "yellow", "blue", "green", "green"]


def test_ruling_28_an_ignored_roll_still_earns_a_second_attack():
    game = natives_turn("overrun", crew="cry_and_beg")
    assert game.play("overrun", "red", "guide", "cry_and_beg", roll="hit miss").question is q.ATTACK_AGAIN
    game = crew_turn(THRILL, natives="disarm")
    assert game.play(THRILL, "pilot", "disarm", roll="kill miss").question is q.ATTACK_AGAIN


def test_ruling_29_a_second_attack_recounts_its_dice_and_is_the_last():
    game = natives_turn("overrun", exposed="guide", warriors={"red": 2}).play("overrun", roll="hit flee")
    assert (game.answer(YES, roll="hit").wounds, game.card_is_done) == ({"guide": 2}, True)


def test_ruling_29_a_second_attack_needs_an_attacker_and_a_target():
    game = crew_turn(THRILL, hp={"pilot": 1}, warriors=ONLY_RED)
    assert game.play(THRILL, "pilot", roll="kill injury").card_is_done
    game = crew_turn(THRILL, warriors={"red": 1})
    assert game.play(THRILL, "pilot", roll="kill miss").encounter_ended == "no warriors"
    game = natives_turn("overrun", items="rain_of_arrows", warriors={"red": 1, "blue": 1})
    assert game.play("overrun", "red", YES, "guide", roll="hit flee").card_is_done


def test_ruling_30_bargaining_stops_what_is_left_of_a_card_or_an_items_attack():
    def thrill():
        return crew_turn(THRILL, natives="bargaining", warriors=ONLY_RED).play(THRILL, "pilot")

    assert thrill().answer("bargaining").card_is_done
    assert thrill().answer(PASS, YES, "bargaining", roll="kill miss").dead == {"red": 1}
    game = crew_turn(natives="bargaining", gear={"pilot": "kiddie_cocaine"}).use(
        "kiddie_cocaine", "bargaining"
    )
    assert (game.events("rolled"), game.gear) == ([], {"pilot": "kiddie_cocaine"})


def test_ruling_30_bargaining_discards_the_attack_before_the_draw():
    game = crew_turn("fight", natives="bargaining", crew_deck="").play("fight", "pilot", "bargaining")
    assert (game.hand(CREW), game.discard(CREW), game.discard(NATIVES)) == ("fight", "", "bargaining")
    game = crew_turn("zen fight", natives="bargaining", crew_deck="")
    game.play("zen", "fight", "pilot", "bargaining")
    assert (game.hand(CREW), game.discard(CREW), game.card_is_done) == ("fight", "zen", True)


def test_ruling_31_the_stimulant_works_once_and_never_with_a_card():
    game = crew_turn(gear={"pilot": "kiddie_cocaine"}).use("kiddie_cocaine", roll="miss miss")
    assert "once a turn" in game.cannot_use("kiddie_cocaine")
    game = crew_turn("kiddie_cocaine").play("kiddie_cocaine", "pilot")
    assert "played a card" in game.cannot_use("kiddie_cocaine")


def test_ruling_32_the_flamethrower_is_paid_by_the_warrior_and_doubles_mania():
    armed = {"exposed": "pilot", "gear": {"pilot": "flamethrower"}, "warriors": ONLY_RED}
    game = crew_turn("beat_em_to_death", rage=(9, 2), **armed).play("beat_em_to_death", roll="kill")
    assert (game.options, game.answer(1).dead) == ([1, 0], {"red": 1})
    assert crew_turn("mania", **armed).play("mania", roll="injury").dead == {"red": 2}


def test_ruling_33_retribution_reaches_into_cover():
    game = crew_turn("ambush", natives="retribution", survivors="guide journalist", warriors=ONLY_RED)
    assert game.play("ambush", "retribution", roll="kill").wounds["journalist"] == 1


def test_ruling_34_reinforcements_must_match_every_kill():
    game = crew_turn("fight", natives="reinforcements", warriors=ONLY_RED, reserves={"red": 1, "blue": 9})
    [assigned] = [
        w for w in game.play("fight", "pilot", roll="kill kill").windows if w.about == ("assigned",)
    ]
    assert "match every kill" in assigned.refusals["reinforcements"].text


def test_ruling_35_a_spared_warrior_was_never_killed_but_a_revived_one_was():
    game = crew_turn("fight", items="totem tukhua_elder", warriors=ONLY_RED)
    game.play("fight", "pilot", "red", roll="kill miss")
    assert (game.warriors, game.rage) == (ONLY_RED, (9, 2))
    game = crew_turn("fight", natives="refuse_to_die", items="tukhua_elder", warriors=ONLY_RED)
    game.play("fight", "pilot", roll="kill miss")
    assert (game.rage, game.answer("refuse_to_die").dead) == ((10, 1), {})


def test_ruling_36_the_steps_of_an_attack_come_in_order():
    def steps(game):
        return [d.about[0] if d.question is q.RESPOND else d.question.name for d in game.asked[1:]]

    game = crew_turn("fight", natives="engage", gear={"pilot": "pistol"}, items="totem")
    game.play("fight", "pilot", YES, "red", q.DONE, roll="kill miss  miss")
    assert ", ".join(steps(game)) == (
        "action, attacker, declared, reroll, expose now, rolled, victim, assigned, spare, expose now, "
        "killed in attack"
    )
    game = natives_turn("engage", crew="fight", gear={"pilot": "stolen_shield"}, items="blowguns")
    game.play("engage", "red", YES, "pilot", roll="hit miss  flee")
    assert ", ".join(steps(game)) == "action, attacking tribe, declared, reroll, assign hit, assigned"
    assert (game.question, game.warriors["red"], game.answer(YES).warriors["red"]) == (q.SHIELD, 3, 2)


def test_ruling_37_modifiers_add_up_and_stop_at_nothing():
    view = natives_turn(items="moxweti_warlord moxweti_warlord").view(NATIVES)
    assert [view.cost(PINNED.cards[face]) for face in ("make_them_die_slowly", "onslaught")] == [0, 3]
    assert crew_turn("hatchet", items="barrier").expose("script_girl", YES).play("hatchet").rage == (8, 3)
    game = crew_turn("zen fight").expose("script_girl", YES).play("zen", "fight")
    assert [event["cost"] for event in game.events("played")] == [0, 1]


def test_ruling_38_zens_second_card_is_optional_and_can_be_answered():
    assert crew_turn("zen fight").play("zen", q.DONE).hand(CREW) == "fight"
    game = crew_turn("zen fight", natives="strike_fear").play("zen", PASS, "fight", "strike_fear")
    assert (game.events("cancelled"), game.card_is_done) == ([{"card": "fight"}], True)


def test_ruling_39_the_shaman_rests_in_the_crews_turn():
    game = crew_turn(items="kaypalo_shaman", earlier_dead="red")
    assert game.cannot_use("kaypalo_shaman")
    assert game.draw().end().use("kaypalo_shaman").state.dead[0] == ()


def test_ruling_40_a_cancelled_item_displaces_nothing():
    game = natives_turn("snare", crew="steal", items="barrier totem war_paint").play("snare", "steal")
    assert game.items == "barrier totem war_paint"
    game = crew_turn("hatchet", natives="destroy", exposed="guide", gear={"guide": "pistol"})
    assert game.play("hatchet", "destroy").gear == {"guide": "pistol"}


def test_ruling_41_the_dead_are_not_healed_and_blood_needs_two_people():
    game = crew_turn("give_blood", hp={"journalist": 0}).play("give_blood", "guide")
    assert "is dead" in game.refusal("journalist")
    assert "chosen already" in game.refusal("guide")
    assert "two living" in crew_turn("give_blood", survivors="guide").would_waste("give_blood")


def test_ruling_42_one_prisoner_is_enough_to_exchange():
    assert natives_turn("prisoner_exchange", earlier_dead="red").play("prisoner_exchange").state.dead[0] == ()
    game = natives_turn("prisoner_exchange", dead="red", hp={"pilot": 3})
    assert "earlier encounter" in game.would_waste("prisoner_exchange")
    assert (game.play("prisoner_exchange").dead, game.wounds) == ({"red": 1}, {})


def test_ruling_43_the_shield_stops_a_roll_that_the_natives_forced():
    game = natives_turn("play_with_your_food", exposed="guide", gear={"guide": "stolen_shield"})
    assert game.play("play_with_your_food", YES, roll="kill").wounds == {}


def test_ruling_44_each_copy_of_an_item_acts():
    game = natives_turn("jumtxe_machinist", items="jumtxe_machinist").play("jumtxe_machinist")
    assert game.use("jumtxe_machinist").use("jumtxe_machinist").hand(NATIVES) == "engage engage"
    assert natives_turn(items="snare snare").draw().end(roll="kill miss").items == "snare"
    game = crew_turn("waste_good_liquor", items="totem totem")
    assert game.play("waste_good_liquor", "red", "red", "red").dead == {}


def test_ruling_45_discards_are_public_and_stay_known_when_recovered():
    game = crew_turn("scavenge zen", crew_discard="run").play("scavenge")
    seen = game.view(NATIVES).side(CREW)
    assert [card.face for card in seen.discard + seen.hand] == ["scavenge", "", "run"]


def test_ruling_46_a_draft_is_secret():
    game = new_game(decks="drafted")
    assert game.view(NATIVES).side(CREW).offer == ("", "")
    drafted = next(m.event for m in game.draft().match.moments() if m.event.kind == "drafted")
    assert (drafted.seen_by(NATIVES).secret, drafted.data) == (None, {})
    state = game.state.copy()
    game.rules.conceal(state, NATIVES)
    assert state.sides[CREW].rejected == [""] * 10


def test_ruling_41_a_lone_survivor_is_warned_and_only_bleeds():
    game = crew_turn("give_blood", survivors="pilot")
    assert "bleeds for nothing" in game.would_waste("give_blood")
    assert game.play("give_blood").state.hp["pilot"] == 3


def test_ruling_47_an_attack_needs_an_attacker():
    for turn, card, first in (crew_turn, "brawl", "guide"), (natives_turn, "onslaught", "red"):
        game = turn(card).play(card)
        assert q.DONE not in game.options
        assert q.DONE in game.answer(first).options


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("scouts_return", [q.DONE]),
        ("signal_fire", [q.DONE]),
        ("voice_of_a_god", ["red", 0]),
        ("torment_the_wildlife", [0]),
        ("bribe", ["red", q.DONE]),
        ("plan_b", [q.DONE]),
    ],
)
def test_ruling_47_up_to_may_be_none(card, answers):
    seat = PINNED.cards[card].seat
    game = (crew_turn, natives_turn)[seat](f"{card} {card}").play(card, *answers)
    assert (game.card_is_done, game.hand(seat), game.warriors) == (True, card, {"red": 3, "green": 3})


def test_ruling_47_tormenting_the_wildlife_may_only_provoke():
    game = crew_turn("torment_the_wildlife", warriors={"green": 2, "blue": 1})
    assert game.play("torment_the_wildlife", 0, roll="flee").warriors == {"green": 2}


def test_ruling_48_a_ritual_must_be_followed_by_a_card_if_any_can_be_played():
    assert "must play a card" in natives_turn("ritual totem snare").play("ritual", "red").refusal(q.DONE)
    assert natives_turn("ritual reverse_engineering").play("ritual", "red", q.DONE).card_is_done
    assert natives_turn("ritual disarm witch_dust").play("ritual", "red").card_is_done


def test_ruling_49_the_film_crew_orders_its_rolls():
    game = crew_turn("swarm").play("swarm", "pilot", roll="miss miss")
    assert [event["rollers"] for event in game.events("rolled")] == [("pilot",), ("guide",)]


def test_ruling_50_the_house_rule_ends_an_encounter_after_enough_bloodless_turns():
    def after(turns, stalemate):
        game = natives_turn("javelin", content=changed(PINNED, {"stalemate_turns": 3}), stalemate=stalemate)
        game.draw().end().draw().end().play("javelin", "guide").end()
        for _ in range(turns):
            game.draw().end()
        return game.encounter_ended

    assert [after(2, "on"), after(3, "on"), after(3, "off")] == [None, "stalemate", None]


def test_ruling_51_either_side_may_concede_in_the_middle_of_a_card():
    for loser, winner in ((CREW, NATIVES), (NATIVES, CREW)):
        game = crew_turn("fight").play("fight")
        game.match.concede(loser)
        assert game.match.outcome == Outcome((winner,), "conceded")
        assert "game is over" in game.refusal("guide")


def test_ruling_52_eye_for_an_eye_may_stop_short():
    game = natives_turn("engage", crew="eye_for_an_eye", warriors={"red": 2})
    game.play("engage", "guide", "pilot", "eye_for_an_eye", "red", q.DONE, roll="hit hit")
    assert (game.dead, game.card_is_done) == ({"red": 1}, True)
    game = natives_turn("engage", crew="eye_for_an_eye", exposed="pilot", warriors={"red": 1})
    game.play("engage", "eye_for_an_eye", q.DONE, roll="hit")
    assert (game.dead, game.card_is_done) == ({}, True)
