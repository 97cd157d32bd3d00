"""The killer's turn, cards, blocks, stealth, and encounters."""

from itertools import product

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS
from tabletop.games.terrorscape.odds import repel_chance

from tabletop.api import DONE, PASS

from .harness import SHIPPED, fight, hunt, with_numbers

SEVEN_BLOCKS = "G3-G4 G2-G4 G4-G5 G5-B5 R1-G1 R1-R2 B2-B3"


def test_two_basic_actions_each_a_step_or_a_search():
    play = hunt(at="B5")
    assert play.targets(q.MOVE) == {"B4", "G5", "R3", "B1", "B3", "G3", "G4"}
    assert play.answer(q.SEARCH).targets(q.MOVE) == {"B4", "G5"}
    assert play.do(q.MOVE, "B4").options == [q.END]
    assert hunt(at="B5").do(q.MOVE, "R3").options == [q.END]


def test_any_number_of_fast_cards_come_before_the_actions():
    play = hunt(at="B5", hand="pursue pursue pursue").card("pursue", "B4").card("pursue", "R3")
    assert play.killer.actions == 2
    assert "before your actions" in play.answer(q.SEARCH).refusal(q.PLAY, "pursue", "fast")


def test_a_special_card_takes_the_place_of_both_actions():
    assert "both actions" in hunt("spectre", hand="whizz").answer(q.SEARCH).refusal(
        q.PLAY, "whizz", "special"
    )
    play = hunt("spectre", "B2", hand="whizz whizz scream vanish").card("whizz", "B2", DONE)
    assert play.options == [(q.PLAY, "vanish", "slow"), q.END]


def test_one_slow_card_ends_the_turn():
    play = hunt(at="R4", hand="barricade barricade").answer(q.SEARCH, q.SEARCH).card("barricade")
    assert (play.question, play.killer.played) == (q.TEAM_TURN, ("barricade",))


def test_an_attack_card_waits_for_an_encounter():
    assert "encounter" in hunt("werewolf", hand="savage_bite").refusal(q.PLAY, "savage_bite", "attack")


def test_a_cost_is_other_cards_of_the_killers_choice_face_down():
    assert "costs 2 cards" in hunt(hand="madness pursue").refusal(q.PLAY, "madness", "fast")
    play = hunt(hand="madness pursue sense stay").answer((q.PLAY, "madness", "fast"), "stay", "pursue")
    assert (play.killer.hand, play.killer.buried) == (["sense"], ["stay", "pursue"])
    assert play.view(SURVIVORS).played == ("madness",)


def test_the_draw_is_three_and_a_full_hand_discards_the_new_cards():
    play = hunt(hand="pursue pursue sense sense", deck="stay madness chainsaw").end_round()
    assert (play.killer.hand[4:], play.killer.buried) == (["stay"], ["madness", "chainsaw"])


def test_a_level_comes_only_with_needing_a_card_from_an_empty_deck():
    assert hunt(deck_size=3).end_round().killer.level == 1
    killer = hunt(deck_size=2, hand="pursue").card("pursue", "B4").end_round().killer
    assert (killer.level, len(killer.hand), len(killer.deck), killer.played, killer.buried) == (
        2,
        3,
        9,
        (),
        [],
    )


def test_milling_can_bring_a_level():
    play = fight(anna="R3", deck_size=1).defend("anna", 3, 3)
    assert (play.killer.level, len(play.killer.buried)) == (2, 1)


def test_an_unlocked_card_enters_a_full_hand_before_the_discard_is_chosen():
    play = hunt("werewolf", hand="pursue pursue pursue pursue sense", deck_size=0).answer(q.END)
    assert (play.question, set(play.options)) == (q.OVER_LIMIT, {"pursue", "sense", "hyper_hearing"})
    assert play.answer("sense").killer.hand == ["pursue"] * 4 + ["hyper_hearing"]


def test_level_five_is_the_last_and_the_deck_still_turns_over():
    killer = hunt(level=5, deck_size=0).end_round().killer
    assert (killer.level, len(killer.hand), len(killer.deck)) == (5, 3, 10)


def test_strength_stops_at_ten():
    play = fight("murderer", level=4, anna="R3", content=with_numbers(most_strength=6), hand="stalk")
    assert play.defend("anna", card="stalk").events("rolled")[0]["strength"] == 6
    play = hunt("huntress", "R3", level=3, anna="R4", hand="bated_breath pursue axe_throw")
    play.card("bated_breath", "R4").end_team_turn().defend("anna", card="axe_throw")
    assert play.events("rolled")[0]["strength"] == 10


# Blocks and stealth


def test_moving_destroys_only_the_blocks_crossed():
    play = hunt(at="R2", blocks="R2-R3 R3-R4 R3-R5").do(q.MOVE, "R4")
    assert (play.state.blocks, play.killer.actions) == (("R3-R5",), 0)


@pytest.mark.parametrize(("step", "blocks"), [("R3", ()), ("B1", ("R2-R3",))])
def test_the_killer_chooses_between_routes_that_break_different_blocks(step, blocks):
    assert hunt(at="R2", blocks="R2-R3").answer((q.MOVE, "B4"), step).state.blocks == blocks


def test_only_a_door_takes_a_block_and_only_one():
    assert "no door" in hunt(at="B4", blocks="R3-B4", hand="barricade").refusal(q.PLAY, "barricade", "slow")


def test_with_all_seven_blocks_out_one_is_moved():
    play = hunt(at="R4", blocks=SEVEN_BLOCKS, hand="barricade").card("barricade")
    assert (play.question, len(play.options)) == (q.TAKE_BLOCK, 7)
    blocks = play.answer("R1-R2").state.blocks
    assert (len(blocks), "R3-R4" in blocks, "R1-R2" in blocks) == (7, True, False)


def test_stealth_is_secret_leaves_blocks_and_ends_with_a_free_search():
    play = hunt("murderer", "R2", blocks="R2-R3", hand="stalk").card("stalk", "R4")
    view = play.view(SURVIVORS)
    assert (view.killer_room, view.last_seen, view.blocks) == ("", "R2", ("R2-R3",))
    assert play.end_team_turn().view(SURVIVORS).killer_room == "R4"
    assert (play.events("searched"), play.killer.actions) == ([{"room": "R4", "found": ()}], 2)


def test_range_ignores_blocks_and_secret_passages():
    play = hunt("spectre", "R5", blocks="R3-R5", hand="scream", anna="R3", marco="B2", william="R5")
    assert play.card("scream").each("fear") == [1, 0, 1]


def test_fear_past_two_gives_the_survivor_away_at_once():
    play = hunt("spectre", "R3", hand="scream", anna="R4 fear:2", marco="R5 fear:1").card("scream")
    assert (play.each("fear"), play.view(KILLER).noise) == ([2, 2, 0], ("R4",))
    assert play.events("panic") == [{"who": "anna", "room": "R4"}]


# Encounters


@pytest.mark.parametrize(("dice", "wounds", "milled"), [((3, 1, 1, 0), 0, 2), ((3, 1, 0, 0), 1, 0)])
def test_matching_the_strength_repels_and_mills_two(dice, wounds, milled):
    play = fight(anna="R3").defend("anna", *dice)
    assert (play["anna"].wounds, len(play.killer.buried), play.question) == (wounds, milled, q.FLEE)


@pytest.mark.parametrize("fear", [0, 1, 2])
def test_each_fear_takes_a_die(fear):
    assert len(fight(anna=f"R3 fear:{fear}").defend("anna").state.encounter.attack.dice) == 4 - fear


def test_each_target_is_attacked_once_until_one_repels():
    play = fight(anna="R3", marco="R3", sophia="R3").defend("marco")
    assert (play.seat, play.options) == (SURVIVORS, ["anna", "sophia"])
    assert (play.defend("sophia", 3, 3).question, play.each("wounds")) == (q.FLEE, [0, 1, 0])
    assert fight(anna="R3", marco="R3").defend("anna").defend("marco").each("wounds") == [1, 1, 0]


def test_one_attack_card_comes_before_the_defender_and_lasts_one_attack():
    play = fight("werewolf", anna="R3", marco="R3", hand="savage_bite savage_bite pursue")
    assert (play.seat, play.options) == (KILLER, ["savage_bite", PASS])
    play.defend("anna", card="savage_bite").defend("marco")
    assert [roll["strength"] for roll in play.events("rolled")] == [8, 6]


def test_a_defender_uses_one_item_of_their_own():
    play = fight(anna="R3 lime hatchet herbs", marco="R3 shortsword").answer("anna")
    assert play.options == ["lime", "hatchet", PASS]
    assert play.dice(0, 0, 0, 0).answer("lime").events("rolled")[0]["total"] == 2


def test_every_target_may_flee_one_step_but_not_through_a_block():
    play = fight(anna="R3", marco="R3", blocks="R3-R4").defend("anna", 3, 3)
    assert set(play.options) == {"R2", "R5", "B4", DONE}
    assert play.answer(DONE, "B4").each("room") == ["R3", "B4", "R1"]


def test_an_encounter_cancels_all_of_the_turn_but_the_draw():
    play = fight(anna="R3", hand="barricade").defend("anna").stay()
    assert (play.question, len(play.killer.hand), play.state.encounter) == (q.TEAM_TURN, 4, None)


@pytest.mark.parametrize(
    ("who", "item", "worth"),
    [
        ("anna", "", sum),
        ("william", "", lambda dice: sum(dice) + 1),
        ("william", "lime", lambda dice: sum(dice) + 2),
        ("anna", "silver_bullets", lambda dice: 5 * sum(map(bool, dice))),
    ],
)
def test_the_odds_agree_with_every_roll(who, item, worth):
    rolls = list(product(SHIPPED.numbers.die, repeat=3))
    wins = sum(worth(dice) >= 6 for dice in rolls)
    assert repel_chance(SHIPPED, who, 1, item, 6) == pytest.approx(wins / len(rolls))
