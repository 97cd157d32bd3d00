"""Every item and every survivor's ability."""

import pytest
from tabletop.games.terrorscape import questions as q
from tabletop.games.terrorscape.content import KILLER

from tabletop.api import PASS

from .harness import fight, hunt, position


def defence(items, item, who="anna", killer="butcher"):
    """What the item adds to blank dice, and what is left afterwards."""
    play = fight(killer, **{who: f"R3 {items}"}).defend(who, item=item)
    return play.events("rolled")[0]["total"], play[who].items


def can_still_move(play, who="anna"):
    return bool(play.targets(q.MOVE, who))


def test_key():
    play = position(william="R3 lime ammo herbs", search="key").do(q.SEARCH, "william")
    assert (play.view(KILLER).keys, len(play["william"].items), play.state.unreported) == (1, 3, ("R3",))
    assert position(anna="R2", discover="key key").answer(q.END, "anna", "key").view().keys == 1


def test_toolbox():
    assert "radio is in B3" in position(anna="R1 toolbox").refusal(q.USE, "anna", "toolbox")
    assert "killer's room" in position(at="B3", anna="B3 toolbox").refusal(q.USE, "anna", "toolbox")
    play = position(anna="B3 toolbox", marco="B3").use("anna", "toolbox")
    assert (play.state.repair, play.state.unreported, play["anna"].items) == (2, ("B3",), ())
    assert not can_still_move(play)
    assert (q.REPAIR, "marco") not in play.options
    assert position(anna="B3 toolbox", repair=4).use("anna", "toolbox").state.rescue == 5


def test_hatchet():
    assert defence("hatchet", "hatchet") == (1, ())
    play = position(anna="R4 hatchet", blocks="R3-R4 R3-R5").use("anna", "hatchet")
    assert (play.state.blocks, play["anna"].items, can_still_move(play)) == (("R3-R5",), (), True)


def test_whiskey():
    play = position(anna="R1 whiskey", blocks="R1-R2")
    assert play.targets(q.USE, "anna", "whiskey") == {"R2", "G1"}
    play.use("anna", "whiskey", "R2")
    assert (play.state.unreported, play["anna"].items, can_still_move(play)) == (("R2",), (), True)


@pytest.mark.parametrize(("patient", "wounds"), [("anna", [0, 1, 1]), ("marco", [1, 0, 1])])
def test_herbs(patient, wounds):
    play = position(anna="R2 herbs wounds:1", marco="R2 wounds:1 fear:1", sophia="R1 wounds:1")
    assert play.targets(q.USE, "anna", "herbs") == {"anna", "marco"}
    assert play.use("anna", "herbs", patient).each("wounds") == wounds
    assert (play.state.unreported, play["marco"].fear, can_still_move(play)) == (("R2",), 1, False)


def test_lime():
    assert defence("lime", "lime") == (2, ())


def test_ammo():
    assert defence("ammo revolver", "ammo") == (4, ("revolver",))
    assert "Revolver" in fight(anna="R3 ammo").answer("anna").refusal("ammo")


def test_revolver():
    assert "by itself" in fight(anna="R3 revolver").answer("anna").refusal("revolver")


def test_adrenaline():
    play = position(anna="R1 adrenaline", blocks="R1-G1")
    assert play.targets(q.USE, "anna", "adrenaline") == {"R2"}
    play.use("anna", "adrenaline").do(q.MOVE, "anna", "R4")
    assert (play["anna"].room, play.state.discards, play.state.unreported) == ("R4", ("adrenaline",), ())


def test_tranquilizer():
    play = position(anna="R1 tranquilizer fear:2", marco="R1 fear:1").use("anna", "tranquilizer")
    assert (play.each("fear"), play["anna"].items, can_still_move(play)) == ([0, 1, 0], (), True)


def test_shortsword():
    assert defence("shortsword", "shortsword") == (1, ("shortsword",))


@pytest.mark.parametrize("dice", [(), (3, 3)])
def test_longsword(dice):
    assert defence("longsword", "longsword") == (3, ("longsword",))
    assert len(fight(anna="R3 longsword").defend("anna", *dice, item="longsword").killer.hand) == 1


def test_amulet():
    play = hunt(at="R3", hand="chainsaw pursue pursue", anna="R3 amulet", marco="R3").card("chainsaw", "R3")
    assert (play.each("wounds"), play["anna"].items) == ([0, 1, 0], ())
    play = fight(anna="R3 amulet").defend("anna")
    assert (play["anna"].wounds, play["anna"].items) == (1, ("amulet",))


def test_amulet_stops_a_bear_trap_even_in_the_flight_after_an_encounter():
    walking = position("huntress", anna="R4 amulet", traps={"R3": "bear"}).do(q.MOVE, "anna", "R3")
    fleeing = fight("huntress", "R4", anna="R4 amulet", traps={"R3": "bear"}).defend("anna", 3).answer("R3")
    for play in walking, fleeing:
        assert (play["anna"].wounds, play["anna"].items) == (0, ())


def test_firecracker():
    play = position(anna="B3 firecracker").use("anna", "firecracker")
    assert not play.view(KILLER).firecracker
    view = play.do(q.REPAIR, "anna").end_team_turn().view(KILLER)
    assert (view.firecracker, view.noise) == (True, ())
    assert not play.end_round().end_team_turn().state.firecracker


def test_flashlight():
    assert "No secret passage" in position(anna="R1 flashlight").refusal(q.USE, "anna", "flashlight")
    play = position(anna="G3 flashlight").use("anna", "flashlight")
    assert (play["anna"].room, play["anna"].items, can_still_move(play)) == ("B1", ("flashlight",), False)


def test_secret_map():
    play = position(map="mansion", anna="G5 secret_map", marco="G5", william="G5", keys=5)
    assert play.end_round().state.ending == "hidden_exit"


def test_trap_parts():
    play = position(at="R3", anna="R3 trap_parts lime", marco="R3").use("anna", "trap_parts")
    assert (play.log(KILLER), can_still_move(play)) == ([], False)
    play.end_team_turn().answer(q.SEARCH).defend("anna", item="lime").defend("marco")
    assert [roll["total"] for roll in play.events("rolled")] == [4, 0]


def test_trap_parts_help_only_in_their_own_room():
    play = fight(anna="R3", snares=(("R4", "trap_parts"),)).defend("anna")
    assert (play.events("rolled")[0]["total"], len(play.state.snares)) == (0, 1)


def test_med_kit():
    play = position(marco="R2", anna="R2 wounds:1 fear:2").use("marco", "med_kit")
    assert (play["anna"].wounds, play["anna"].fear, play["marco"].items) == (0, 0, ())
    assert (play.state.unreported, can_still_move(play, "marco")) == ((), False)
    play = position(marco="R2", anna="R2 wounds:1").do(q.GIVE, "marco", "med_kit", "anna")
    assert "Only Marco" in play.refusal(q.USE, "anna", "med_kit")


def test_camera():
    play = position(sophia="R2").use("sophia", "camera").do(q.MOVE, "sophia", "R4")
    assert (play.state.unreported, play["sophia"].items) == (("R2",), ())
    play = position(sophia="R2", anna="R2").do(q.GIVE, "sophia", "camera", "anna")
    assert "Only Sophia" in play.refusal(q.USE, "anna", "camera")


def test_silver_dagger():
    assert defence("silver_dagger", "silver_dagger", killer="werewolf") == (5, ())


def test_silver_bullets():
    assert defence("revolver silver_bullets", "silver_bullets", killer="werewolf") == (0, ("revolver",))


# The survivors


def test_anna_unsensed():
    play = hunt(hand="sense", anna="G1", marco="G1").card("sense", "G")
    assert play.events("sensed")[0]["found"] == ("marco",)
    assert "G1" in play.view(KILLER).whereabouts["anna"]


def test_anna_quiet_search():
    assert position(anna="R3", search="key").do(q.SEARCH, "anna").state.unreported == ()
    assert position(anna="R3", discover="toolbox").end_team_turn().state.noise == ("R3",)


def test_william_bare_defence():
    assert defence("lime", PASS, "william") == (1, ("lime",))
    assert defence("lime", "lime", "william") == (2, ())


def test_william_sprint():
    play = position(william="B2", anna="B2", blocks="R3-B4")
    assert play.targets(q.SPRINT, "william") == {"B3", "B1", "B4", "R2", "B5"}
    assert not play.targets(q.SPRINT, "anna")
    assert (play.do(q.SPRINT, "william", "R2").state.unreported, can_still_move(play, "william")) == (
        ("R2",),
        False,
    )


def test_marco_starts_with():
    assert position(marco="R1")["marco"].items == ("med_kit",)


def test_marco_salvages():
    play = position(marco="R1", anna="R1", discards="adrenaline tranquilizer lime")
    assert (play.targets(q.SALVAGE, "marco"), play.targets(q.SALVAGE, "anna")) == (
        {"adrenaline", "tranquilizer"},
        set(),
    )
    play.do(q.SALVAGE, "marco", "adrenaline")
    assert (play["marco"].items, play.state.discards) == (("med_kit", "adrenaline"), ("tranquilizer", "lime"))
    assert not can_still_move(play, "marco")


def test_sophia_starts_with():
    assert position(sophia="R1")["sophia"].items == ("camera",)


def test_sophia_finds_passages():
    play = position(sophia="B1", anna="B1")
    assert not play.targets(q.CROSS, "anna")
    assert (play.do(q.CROSS, "sophia", "G3")["sophia"].room, can_still_move(play, "sophia")) == ("G3", False)
    assert can_still_move(position(sophia="B1 flashlight").use("sophia", "flashlight"), "sophia")


@pytest.mark.parametrize(("held", "question"), [("", q.TEAM_TURN), ("lime", q.DROP)])
def test_johnson_slots(held, question):
    play = position(johnson=f"R3 ammo ammo ammo herbs herbs {held}", search="hatchet")
    assert play.do(q.SEARCH, "johnson").question is question


def test_johnson_tool_bonus():
    assert position(johnson="B3 toolbox").use("johnson", "toolbox").state.repair == 3
    assert position(johnson="B3").do(q.REPAIR, "johnson").state.repair == 1
