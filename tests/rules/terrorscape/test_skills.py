"""Every skill at each of its timings, and every level."""

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER, SURVIVORS

from tabletop.api import DONE, NO, YES

from .harness import SHIPPED, fight, hunt, position


def strengths(play):
    return [roll["strength"] for roll in play.events("rolled")]


def sensed(play):
    [event] = play.events("sensed")
    return set(event["rooms"]), set(event["found"])


def reach_level(killer, level, **arrangement):
    return hunt(killer, level=level - 1, deck_size=0, **arrangement).answer(q.END)


def test_pursue_fast():
    play = hunt(at="B5", hand="pursue").card("pursue")
    assert set(play.options) == {"B4", "G5"}
    assert play.answer("G5").killer.room == "G5"


def test_sense_fast():
    play = hunt(hand="sense", marco="G1", sophia="G5", william="R1").card("sense", "G")
    assert sensed(play) == ({"G1", "G2", "G3", "G4", "G5"}, {"marco", "sophia"})


# The Butcher


def test_barricade_slow():
    play = hunt(at="G5", hand="barricade").card("barricade")
    assert set(play.options) == {"G4-G5", "B5-G5"}
    assert play.answer("B5-G5").state.blocks == ("B5-G5",)


def test_chainsaw_special():
    play = hunt(at="R3", hand="chainsaw pursue pursue", anna="R4", marco="R4", sophia="R3").card("chainsaw")
    assert (play.each("fear"), set(play.options)) == ([1, 1, 1], {"R3", "R2", "R4", "R5", "B4"})
    assert (play.answer("R4").each("wounds"), play.state.encounter) == ([1, 1, 0], None)


def test_madness_fast():
    play = hunt(at="R4", hand="madness pursue pursue", anna="R3").card("madness")
    assert play.state.blocks == ("R3-R4",)
    play.do(q.MOVE, "R3").answer(q.SEARCH).defend("anna").stay()
    assert (strengths(play), play.view().strength) == ([7], 5)


def test_stay_slow():
    play = hunt(at="R3", hand="stay pursue pursue pursue sense", blocks="R3-R4").card("stay")
    assert play.state.blocks == ("B4-R3", "R2-R3", "R3-R4", "R3-R5")


def test_stay_never_takes_a_block_from_its_own_room():
    blocks = "R3-R4 G3-G4 G2-G4 G4-G5 G5-B5 R1-G1 R1-R2"
    play = hunt(at="R3", hand="stay pursue pursue pursue sense", blocks=blocks).card("stay")
    assert "R3-R4" not in play.options
    assert len(play.answer("G3-G4", "G2-G4", "G4-G5").state.blocks) == 7


def rage(**arrangement):
    return hunt(at="R4", level=3, hand="brutal_rage pursue", **arrangement).card("brutal_rage", "R5")


def test_brutal_rage_special():
    play = rage(blocks="R3-R4", anna="G2").answer(YES, "G2")
    assert [search["room"] for search in play.events("searched")] == ["R5", "G2"]
    assert play.state.encounter.targets == ("anna",)


def test_brutal_rage_repeats_only_by_choice_after_a_broken_block_and_an_empty_room():
    assert rage().question is q.KILLER_TURN
    assert rage(blocks="R3-R4", anna="R5").question is q.DEFENDER
    assert rage(blocks="R3-R4").answer(NO).question is q.KILLER_TURN


def test_butcher_level_2():
    assert (hunt().view().strength, reach_level("butcher", 2).view().strength) == (5, 6)


def test_butcher_level_3():
    assert "brutal_rage" in reach_level("butcher", 3).killer.hand


def test_butcher_level_4():
    assert list(hunt(level=3).view().uses("chainsaw")) == ["special"]
    play = hunt(level=4, hand="chainsaw pursue pursue").card("chainsaw", "B4", timing="fast")
    assert play.killer.actions == 2


# The Spectre


def test_scream_fast():
    play = hunt("spectre", "R3", hand="scream", anna="R3", marco="R2", sophia="R1").card("scream")
    assert play.each("fear") == [1, 1, 0]


def whizz_to_r1(**arrangement):
    play = hunt("spectre", "R4", **arrangement).card("whizz", "R1")
    return play.answer(DONE) if play.question is q.KILLER_ROUTE else play


def test_whizz_special():
    play = whizz_to_r1(hand="whizz", anna="R4", marco="R2", sophia="G1")
    assert (play.killer.room, play.each("fear"), play.events("searched")) == ("R1", [1, 1, 0], [])
    assert "5 steps" in hunt("spectre", "B2", hand="whizz").card("whizz").refusal("G3")


def test_whizz_frightens_once_however_often_it_passes():
    play = hunt("spectre", "R4", hand="whizz", anna="R3", marco="R5").card("whizz", "R4", "R5")
    assert ([step["room"] for step in play.events("prowled")], play.each("fear")) == (
        ["R3", "R5", "R3", "R4"],
        [1, 1, 0],
    )


def test_vanish_slow():
    play = hunt("spectre", "B5", hand="vanish pursue", anna="R4", marco="R1").card("vanish")
    assert "R4" not in play.options
    assert play.answer("R3").each("fear") == [0, 0, 0]
    assert play.do(q.MOVE, "marco", "R2").end_team_turn().each("fear") == [1, 1, 0]


def test_trail_fast():
    play = hunt("spectre", hand="trail pursue", anna="G2 fear:1", marco="R4").card("trail")
    assert play.events("located") == [{"who": "anna", "room": "G2"}]


def test_life_drain_special():
    play = hunt("spectre", level=4, hand="life_drain pursue sense", anna="G2 fear:1", marco="R4 fear:2")
    assert (play.card("life_drain").each("wounds"), play.killer.hand) == ([1, 1, 0], [])
    assert hunt("spectre", level=4, hand="life_drain").card("life_drain").killer.played == ("life_drain",)


def test_spectre_level_1():
    play = fight("spectre", anna="R3", marco="R3 fear:1")
    assert (play.each("fear"), play.view().strength) == ([1, 2, 0], 2)


def test_spectre_level_2():
    play = whizz_to_r1(level=2, hand="whizz sense sense", anna="R1").answer(YES).pay()
    assert (play.killer.hand, play.state.encounter.room) == ([], "R1")
    for level, hand in (1, "whizz sense sense"), (2, "whizz sense"):
        assert whizz_to_r1(level=level, hand=hand).question is q.KILLER_TURN


@pytest.mark.parametrize(("answer", "wounds", "held"), [(YES, 1, 0), (NO, 0, 3)])
def test_spectre_level_3(answer, wounds, held):
    play = hunt("spectre", "R3", level=3, hand="scream sense sense sense", anna="R4 fear:2", marco="R4")
    play.card("scream", answer).pay()
    assert (play.each("wounds"), len(play.killer.hand)) == ([wounds, 0, 0], held)


def test_spectre_level_4():
    assert "life_drain" in reach_level("spectre", 4).killer.hand


def test_the_spectres_fear_comes_before_the_level_5_damage():
    kinds = [event.kind for event in fight("spectre", level=5, anna="R3").log(KILLER)]
    assert kinds[-3:] == ["searched", "fear", "hurt"]


# The Murderer


def test_stalk_attack():
    assert strengths(fight("murderer", anna="R3", hand="stalk").defend("anna", card="stalk")) == [5]


def test_stalk_slow():
    play = hunt("murderer", "B2", hand="stalk").card("stalk")
    assert set(play.options) == {"B2", "B3", "B1", "B4"}
    assert set(play.answer("B2").view(SURVIVORS).killer_could_be) == {"B2", "B3", "B1", "B4"}


def test_deduction_fast():
    play = hunt("murderer", hand="deduction pursue", marco="R1", sophia="G1", william="R2").card(
        "deduction", "R1"
    )
    assert set(play.options) == {"R2", "G1"}
    assert sensed(play.answer("G1")) == ({"R1", "G1"}, {"marco", "sophia"})


def test_notice_fast():
    assert hunt("murderer", hand="notice pursue", anna="G3").card("notice").each("fear") == [1, 1, 1]


def test_lurk_slow():
    play = hunt("murderer", hand="lurk pursue", anna="G2").card("lurk", "R3").end_team_turn()
    assert (play.question, play.answer("anna").each("fear")) == (q.MENACE, [1, 0, 0])


@pytest.mark.parametrize(("room", "outcome"), [("R4 amulet", ((KILLER,), "death")), ("G1", None)])
def test_death_blossom_slow(room, outcome):
    play = hunt("murderer", level=3, hand="death_blossom pursue pursue", anna=room).card(
        "death_blossom", "R3"
    )
    assert play.match.outcome is None
    assert play.end_team_turn().match.outcome == outcome


@pytest.mark.parametrize(("level", "strength"), [(1, 4), (2, 7)])
def test_murderer_level_2(level, strength):
    play = hunt("murderer", level=level, hand="stalk", anna="R3", marco="R3").card("stalk", "R3")
    assert strengths(play.end_team_turn().defend("anna").defend("marco")) == [strength] * 2


def test_the_murderers_ambush_is_only_for_the_search_on_reappearing():
    play = hunt("murderer", level=2, hand="stalk", anna="R4").card("stalk", "R3").end_team_turn()
    assert strengths(play.do(q.MOVE, "R4").answer(q.SEARCH).defend("anna")) == [4]


def test_murderer_level_3():
    assert "death_blossom" in reach_level("murderer", 3).killer.hand


def test_murderer_level_4():
    doors = ("B2-B3", "G3-G4", "R1-R2", "R3-R4")
    play = reach_level("murderer", 4).answer(*doors)
    assert (play.state.blocks, play.view().strength, play.question) == (doors, 6, q.TEAM_TURN)


# The Werewolf


def test_howl_fast():
    play = hunt("werewolf", "B5", hand="howl pursue pursue", anna="R3", marco="R4").card("howl")
    assert set(play.options) == {"B4", "G5"}
    assert play.answer("B4").each("fear") == [1, 0, 0]


def test_savage_bite_attack():
    assert strengths(fight("werewolf", anna="R3", hand="savage_bite").defend("anna", card="savage_bite")) == [
        8
    ]


def test_blood_hunt_fast():
    assert "injured" in hunt("werewolf", hand="blood_hunt").refusal(q.PLAY, "blood_hunt", "fast")
    play = hunt("werewolf", "B2", hand="blood_hunt", anna="R1 wounds:1").card("blood_hunt")
    assert set(play.options) == {"B1", "B4", "B2"}


def test_territorial_awareness_fast():
    play = hunt("werewolf", hand="territorial_awareness", marco="G4", sophia="B3")
    assert sensed(play.card("territorial_awareness", timing="fast")) == ({"R3", "B2", "G4"}, {"marco"})


def test_territorial_awareness_slow():
    play = hunt("werewolf", "B2", hand="territorial_awareness").card("territorial_awareness", timing="slow")
    assert set(play.options) == {"B2", "B3", "B1", "B4", "R2", "R3", "B5"}
    assert play.answer("R2").view(SURVIVORS).killer_room == ""


def test_hyper_hearing_fast():
    play = hunt(
        "werewolf", "R4", level=2, hand="hyper_hearing sense sense pursue", noise="B2", blocks="B2-B3"
    )
    killer = play.card("hyper_hearing").killer
    assert (killer.room, killer.hand, killer.actions, play.state.blocks) == ("B2", [], 2, ())


def test_werewolf_level_1():
    assert (q.BOX, "anna") in position("werewolf", anna="B4").options


def test_werewolf_level_2():
    assert "hyper_hearing" in reach_level("werewolf", 2).killer.hand


def test_werewolf_level_3():
    assert (hunt("werewolf", level=2).view().strength, reach_level("werewolf", 3).view().strength) == (6, 7)


def test_werewolf_level_4():
    def prowling():
        return hunt("werewolf", "B5", level=4, hand="territorial_awareness", anna="R3", marco="R4")

    assert prowling().end_round().each("fear") == [1, 0, 0]
    assert prowling().card("territorial_awareness", "B5", timing="slow").each("fear") == [0, 0, 0]
    assert fight("werewolf", level=4, anna="R3").defend("anna").stay().each("fear") == [0, 0, 0]


def test_the_werewolf_spreads_fear_in_the_turn_in_which_it_reappears():
    play = hunt("werewolf", "B5", level=4, hand="territorial_awareness", anna="R3")
    assert play.card("territorial_awareness", "B5", timing="slow").end_round().each("fear") == [1, 0, 0]


# The Huntress


def test_tracking_fast():
    play = hunt("huntress", "B5", hand="tracking pursue", anna="R4").card("tracking", "anna")
    assert (play.events("tracked"), play.killer.actions) == ([{"who": "anna", "steps": 3}], 2)
    play = hunt("huntress", "R4", level=4, hand="tracking", anna="R4").card("tracking")
    assert (play.question, play.events("tracked"), play.killer.room) == (q.ATTACK_CARD, [], "R4")


def test_hunting_instinct_fast():
    play = hunt("huntress", hand="hunting_instinct pursue", marco="G1").card("hunting_instinct", "G1")
    assert sensed(play) == ({"G1"}, {"marco"})


def test_axe_throw_attack():
    assert "costs 1 card" in fight("huntress", anna="R3", hand="axe_throw").refusal("axe_throw")
    play = fight("huntress", anna="R3", hand="axe_throw pursue").defend("anna", card="axe_throw")
    assert (strengths(play), play.killer.hand) == ([7], [])


def test_bated_breath_special():
    play = hunt("huntress", hand="bated_breath pursue pursue", deck="sense", anna="R4").card("bated_breath")
    assert (play.killer.hand, "R4" in play.options) == (["sense"], False)
    play.answer("R3").end_team_turn().do(q.MOVE, "R4").answer(q.SEARCH).defend("anna").stay()
    assert (strengths(play), play.view().strength) == ([6], 3)


def test_traps_reset_special():
    play = hunt("huntress", level=2, hand="traps_reset pursue pursue pursue").card("traps_reset", "R4")
    play.answer(("bear", "G1"), ("skull", "G2"), ("net", "G3"), ("net", "G4"))
    assert (play.question, len(play.view(SURVIVORS).killer_could_be)) == (q.TEAM_TURN, 15)


def test_huntress_level_1():
    assert position("huntress", phase="setup").question is q.LAY_TRAP


def test_huntress_level_2():
    assert "traps_reset" in reach_level("huntress", 2).killer.hand


def test_huntress_level_3():
    view = hunt("huntress", level=3).view()
    assert [view.cost(face) for face in ("pursue", "tracking", "bated_breath", "traps_reset")] == [0, 0, 1, 2]
    play = fight("huntress", level=3, anna="R3", hand="axe_throw")
    assert strengths(play.defend("anna", card="axe_throw")) == [7]


def test_huntress_level_4():
    assert hunt("huntress", level=3, hand="tracking").card("tracking", "anna").question is q.KILLER_TURN
    play = hunt("huntress", "B5", level=4, hand="tracking").card("tracking", "anna")
    assert set(play.options) == {"B5", "B4", "G5"}


@pytest.mark.parametrize("killer", SHIPPED.killers)
def test_every_killers_level_5(killer):
    assert fight(killer, level=4, anna="R3").each("wounds") == [0, 0, 0]
    assert fight(killer, level=5, anna="R3 amulet", marco="R3").each("wounds") == [1, 1, 0]
    assert fight(killer, level=5, anna="R3 wounds:1").match.outcome == ((KILLER,), "death")
