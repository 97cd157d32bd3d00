"""Every Item does what its text says."""

import pytest
from tabletop.games.raiders import questions as q

from tabletop.api import DONE

from .harness import EAST, HAVEN, HERE, combat, encounter, only, position


def stars(play):
    return play.events("committed", "stars")


def test_machete():
    assert stars(combat(items="machete machete").attack("marrow", 1).commit(0)) == [5, 0]


def test_crossbow():
    assert combat(items="crossbow").attack("marrow", 1).band.hp["marrow"] == 2


@pytest.mark.parametrize(("die", "total"), [("battery", 7), ("gear", 1)])
def test_nail_gun(die, total):
    assert stars(combat(items="nail_gun").answer((q.AIM, "marrow"), die, q.ROLL)) == [total]


def test_scrap_plate():
    play = combat(items="scrap_plate").attack("marrow", 0).answer(q.ROLL_FOR_ALL)
    assert play.events("retaliated", "damage") == [2, 0, 1, 0, 0]


def test_boots():
    play = encounter(items="boots").answer(q.RUN).commit(2)
    assert (stars(play), play.question) == ([3], q.ESCAPE_TO)
    assert stars(combat(items="boots", raiders=only("pale")).attack("pale", 1).commit(2)) == [1, 3]


def test_crowbar():
    assert stars(position(items="crowbar", terrain={HERE: "scrub"}).answer(q.STAY, q.SCAVENGE).commit(1)) == [
        2
    ]


def test_antenna():
    play = position(items="antenna", masts=HERE).answer(q.STAY, q.SIGNAL).commit(2)
    assert (stars(play), play.state.signalled) == ([4], (HERE,))


def sizes_after_a_two_and_a_one(item, die):
    def after(roll):
        play = encounter(items=item).rolls(**{die: roll}).answer(q.PAY, die)
        return play.state.dice[die]

    return after(2), after(1)


def test_water_filter():
    assert sizes_after_a_two_and_a_one("water_filter", "water") == (8, 6)
    assert sizes_after_a_two_and_a_one("water_filter", "food") == (6, 6)


def test_toolkit():
    assert sizes_after_a_two_and_a_one("toolkit", "gear") == (8, 6)


def test_salt_box():
    assert sizes_after_a_two_and_a_one("salt_box", "food") == (8, 6)


@pytest.mark.parametrize(("lacking", "hp"), [({}, 13), ({"gear": 0}, 13), ({"water": 0}, 7)])
def test_bedroll(lacking, hp):
    assert position(items="bedroll", hp=10, **lacking).pass_the_day().state.hp == hp


def test_rope():
    play = position(items="rope", terrain={EAST: "ridge"}).answer(EAST)
    assert (play.state.at, stars(play)) == (EAST, [])


def test_gold_teeth():
    scores = [
        sum(position(at="A9", items=items).answer(HAVEN).view.score.values()) for items in ("", "gold_teeth")
    ]
    assert scores[1] - scores[0] == 8


def test_firebomb():
    play = combat(items="firebomb").attack("empty_hand", 2).answer("firebomb")
    assert (play.band.hp["empty_hand"], play.state.discards) == (10, ("firebomb",))
    assert combat(items="firebomb").attack("empty_hand", 2).answer(DONE).state.items == ("firebomb",)
    assert combat(items="firebomb").attack("marrow", 8).question is q.STAKE


def test_smoke_can():
    play = encounter(items="smoke_can").answer(q.RUN).commit(0).answer("smoke_can")
    assert (play.question, play.state.discards) == (q.ESCAPE_TO, ("smoke_can",))


def test_a_boost_goes_to_its_own_roll_against_pale():
    play = combat(items="smoke_can firebomb", raiders=only("pale", "fever")).attack("pale", 0).commit(0)
    assert play.options == ["smoke_can", DONE]
    assert play.answer("smoke_can").options == ["firebomb", DONE]
    play.answer("firebomb")
    assert [play.events("struck", field) for field in ("stars", "defense", "damage")] == [[6], [0], [5]]


def test_flare():
    play = position(items="flare", masts=HERE).answer(q.STAY, q.SIGNAL).commit(0).answer("flare")
    assert (play.state.signalled, play.state.items) == ((HERE,), ())


def test_field_dressing():
    play = combat(items="field_dressing", hp=10, bleeding=True).answer((q.USE, "field_dressing"))
    assert (play.state.hp, play.state.bleeding, play.question) == (14, False, q.ATTACK)
    assert "unhurt" in position(items="field_dressing").refusal(q.USE, "field_dressing")


def grows(item, die):
    assert "as large as it gets" in position(items=item, **{die: 12}).refusal(q.USE, item)
    play = position(items=item, **{die: 0}).answer((q.USE, item))
    return (play.state.dice[die], play.state.discards, play.question) == (6, (item,), q.TRAVEL)


def test_tinned_meat():
    assert grows("tinned_meat", "food")


def test_full_canteen():
    assert grows("full_canteen", "water")


def test_spare_cells():
    assert grows("spare_cells", "battery")


def test_photograph():
    assert grows("photograph", "resolve")


def test_decoy():
    play = position(items="decoy", status="hunting", token=EAST).answer((q.USE, "decoy")).pass_the_day()
    assert (play.band.at, play.question) == (EAST, q.TRAVEL)
    assert play.pass_the_day().question is q.ENCOUNTER
    assert "No raiders" in position(items="decoy").refusal(q.USE, "decoy")


def test_a_decoy_comes_too_late_for_raiders_who_arrive_in_the_night():
    play = position(items="decoy", status="hunting", token=EAST).pass_the_day()
    assert "already moved" in play.refusal(q.USE, "decoy")


def test_a_decoy_is_said_to_work_only_on_raiders_who_would_have_moved():
    def works(play):
        assert (play.state.day, play.state.decoy) == (2, False)
        return any(moment.event.kind == "decoyed" for moment in play.match.moments())

    assert works(position(decoy=True, status="hunting", token=EAST).pass_the_day())
    assert not works(encounter(items="decoy").answer((q.USE, "decoy"), q.PAY, q.LARGEST, q.RECOVER))
