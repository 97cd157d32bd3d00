"""The travellers and their knacks, the short game's plights, the map of the day, and older saves."""

from pathlib import Path

import attrs
import pytest
from tabletop.games.raiders import questions as q

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import prepare
from tabletop.engine.match import Match
from tabletop.storage import new_game, read_save, write_save
from tabletop.storage.record.describing import entry_for
from tabletop.storage.updating import with_todays_content

from .harness import EAST, FULL_HP, HERE, SETUP, SHIPPED, combat, encounter, only, rules_for

OLD_SAVE = Path(__file__).parents[2] / "fixtures" / "saves-format-1" / "raiders-mid-game.tabletop"
CHRISTMAS = {"map": "2031-12-25"}


def start(seed=1, content=SHIPPED, **options):
    return Match(rules_for(content, **options), 1, seed).state


@pytest.mark.parametrize("name", SHIPPED.travellers)
def test_a_traveller_starts_with_their_own_health_dice_and_kit(name):
    plain, state, who = start(), start(traveller=name), SHIPPED.travellers[name]
    assert state.hp == state.most_hp == plain.hp + who.hp
    assert state.items[: len(who.kit)] == who.kit and len(state.items) == max(len(plain.items), len(who.kit))
    rung = SHIPPED.dice.rung
    changes = {die: rung(sides) - rung(plain.dice[die]) for die, sides in state.dice.items()}
    assert {die: sizes for die, sizes in changes.items() if sizes} == who.dice


def test_the_scout_flees_further_and_sleeps_though_hunted():
    play = encounter(traveller="scout").answer(q.RUN).commit(3).answer(EAST, "E5", q.RECOVER)
    assert (play.state.at, play.band.status) == ("E5", "hunting")
    assert play.events("tested", "die") == ["food", "water"]


def test_the_veterans_spare_stars_wound_but_never_kill():
    def after_defending(stars, hp=10, traveller="veteran"):
        play = combat(traveller=traveller, raiders=only(tarmac=hp)).attack("tarmac", 0).commit(stars)
        return play.band.hp["tarmac"]

    most = SHIPPED.travellers["veteran"].amount
    assert [after_defending(stars) for stars in (1, 2, 9)] == [10, 9, 10 - most]
    assert (after_defending(3, hp=1), after_defending(3, traveller="traveller")) == (1, 10)


def test_raiders_whom_the_tinker_has_paid_cannot_be_woken_for_a_time():
    def status_after(nights, traveller="tinker"):
        play = encounter(traveller=traveller, territory="E2", items="rope boots")
        play.answer((q.GIVE, "rope"), (q.GIVE, "boots"), q.PAY, q.LARGEST, q.RECOVER)
        for _ in range(nights - 1):
            play.pass_the_day()
        assert play.state.at == HERE
        return play.answer("E2").band.status

    days = SHIPPED.travellers["tinker"].amount
    assert (status_after(days), status_after(days + 1)) == ("inactive", "active")
    assert status_after(1, "traveller") == "active"


@pytest.mark.parametrize("name", SHIPPED.plights)
def test_a_plight_sets_the_short_game_and_earlier_deaths_score_nothing(name):
    plight = SHIPPED.plights[name]
    content = attrs.evolve(SHIPPED, plights={name: plight})
    state = start(content=content, start="encounter")
    assert (state.plight, state.last_day) == (name, SHIPPED.ambush.days + plight.days)
    assert state.hp == state.most_hp - plight.hurt and {*plight.kit} <= {*state.items}
    for raider, hp in FULL_HP.items():
        assert state.band.hp.get(raider, 0) == max(0, hp - plight.wounds.get(raider, 0))
    assert rules_for(content).seat_scores(state) == (0,)


def test_the_short_game_varies_from_deal_to_deal():
    assert len({start(seed, start="encounter").plight for seed in range(12)}) > 3


def test_a_date_has_one_map_whatever_the_seed():
    assert start(1, **CHRISTMAS).land == start(2, **CHRISTMAS).land != start(1, map="2031-12-26").land
    one, other = (start(seed, start="encounter", **CHRISTMAS) for seed in (1, 2))
    assert (one.plight, one.at) == (other.plight, other.at)


def test_a_date_has_one_seed_and_a_new_map_has_a_new_one():
    def seed(**options):
        return prepare(SETUP.folder, options=options).new_seed()

    assert seed(**CHRISTMAS) == seed(**CHRISTMAS) != seed(map="2031-12-26")
    assert seed() != seed()


def test_a_save_and_the_record_keep_the_date(tmp_path):
    setup = prepare(SETUP.folder, options=CHRISTMAS)
    write_save(new_game(setup, ["normal"], setup.new_seed()), tmp_path / "day.tabletop")
    game = read_save(tmp_path / "day.tabletop")
    advance(game.match, seat_bots(["normal"], game.setup.rules, 1))
    assert game.match.state.date == "2031-12-25"
    assert "Map of the day (2031-12-25)" in entry_for(game, "day", 0).setting


def test_a_save_from_before_events_plays_on_with_none_and_its_own_numbers(tmp_path):
    write_save(read_save(OLD_SAVE), tmp_path / "again.tabletop")
    for game in read_save(OLD_SAVE), read_save(tmp_path / "again.tabletop"):
        content = game.setup.rules.content
        assert (content.events, content.plights, list(content.travellers)) == ({}, {}, ["traveller"])
        assert (content.difficulties["medium"].hp, content.items["machete"].copies) == (19, 2)
        assert with_todays_content(game) is None
        advance(game.match, seat_bots(["normal"], game.setup.rules, 1))
        assert game.match.outcome and game.match.state.events_met == ()
