"""The normal bot: whole seeded games with the shipped content, then single choices with pinned numbers."""

from random import Random
from statistics import mean, median

import pytest
from tabletop.games.ferox import bot
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES

from benchmarks import ferox_balance
from tabletop.api import PASS, Question
from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out
from tests.marks import long

from .fixture import PINNED, SHIPPED, changed, rules_for
from .harness import Play, crew_turn, natives_turn, new_game

ALL_SCENARIOS = "random,random,random,random"


def games(bots, count, content=SHIPPED, **options):
    rules = rules_for(content, **options)
    return [play_out(rules, seed, seat_bots(bots, rules, seed)) for seed in range(count)]


def choice(play):
    return play.rules.heuristic(play.view(play.seat), play.match.decision, Random(0))


def play_on_while(play, *questions):
    while play.question in questions:
        play.answer(choice(play))
    return play


@pytest.mark.parametrize("decks", ["starter", long("drafted")])
@pytest.mark.parametrize(("seat", "bots"), [(CREW, ("normal", "random")), (NATIVES, ("random", "normal"))])
def test_it_beats_random_from_either_side(seat, bots, decks):
    assert sum(game.outcome.winners == (seat,) for game in games(bots, 20, decks=decks)) >= 17


@pytest.mark.parametrize("options", [{}, long({"decks": "drafted", "scenarios": ALL_SCENARIOS})])
def test_two_bots_finish_and_either_may_win(options):
    played = games(("normal", "normal"), 15, **options)
    assert all(game.outcome and game.state.turn.number < 300 for game in played)
    assert {game.outcome.winners for game in played} == {(CREW,), (NATIVES,)}


def test_the_same_seed_gives_the_same_game():
    first, second = (games(("normal", "normal"), 2, decks="drafted") for _ in range(2))
    assert [game.tape for game in first] == [game.tape for game in second]


def test_it_has_an_answer_of_its_own_to_every_question():
    questions = {value for value in vars(q).values() if isinstance(value, Question)}
    assert questions == {q.MUSTER, q.EXPOSE_NOW, *bot.ANSWERERS, *bot.targets.SCORERS}


def test_the_natives_finish_off_the_last_survivor():
    play = natives_turn("onslaught javelin fortify", survivors="guide", hp={"guide": 1})
    assert choice(play) == (q.PLAY, "javelin")


def test_the_crew_takes_a_certain_rescue():
    play = crew_turn("brawl waste_good_liquor", encounter=6, dead="blue blue blue blue")
    assert choice(play) == (q.PLAY, "waste_good_liquor")


def test_the_last_survivor_does_not_eat_tainted_meat():
    play = crew_turn("tainted_meat", survivors="guide", hp={"guide": 2}, encounter=6, dead="blue " * 4)
    assert choice(play) == q.DRAW


def test_the_guide_steps_out_to_save_an_attacker_and_otherwise_stays_in_cover():
    for hp, left, exposed in (1, 1, {"pilot", "guide"}), (3, 2, {"pilot"}):
        play = crew_turn("fight", exposed="pilot", hp={"pilot": hp, "drug_runner": 1}).watchfully()
        play_on_while(play.play("fight", "pilot", roll="injury miss"), q.EXPOSE_NOW, q.HEAL)
        assert (play.state.hp["pilot"], play.exposed) == (left, exposed)


def test_it_wastes_no_card():
    assert choice(natives_turn("reverse_engineering hack_and_slash", survivors="guide pilot")) == q.DRAW


def test_the_crew_dodges_a_fatal_hit():
    play = natives_turn("engage", crew="dodge", survivors="guide", hp={"guide": 1}, warriors={"red": 1})
    assert choice(play.play("engage", roll="hit")) == "dodge"


def test_a_response_is_kept_for_a_card_that_deserves_it():
    assert choice(natives_turn("premonition", crew="camera_flash").play("premonition")) == PASS
    strong = natives_turn("onslaught", crew="camera_flash", warriors={"red": 2, "blue": 2, "green": 3})
    assert choice(strong.play("onslaught")) == "camera_flash"


def test_hits_go_to_one_member_until_that_one_is_dead():
    play = natives_turn("engage", hp={"guide": 2}, warriors={"green": 3}).play("engage", roll="hit hit hit")
    play_on_while(play, q.ASSIGN_HIT)
    assert (play.state.hp["guide"], play.wounds["pilot"]) == (0, 1)


def test_the_crew_exposes_a_member_for_the_rage_to_attack():
    deadly = changed(PINNED, {"crew_die": ("kill", "kill", "miss")})
    play = crew_turn("fight", rage=(10, 1), survivors="guide pilot drug_runner", content=deadly)
    assert choice(play) == (q.EXPOSE, "drug_runner")


def test_the_crew_keeps_its_best_and_its_wounded_in_cover_at_first():
    rules = rules_for()
    state = rules.new_state()
    state.hp["camera_man"] = 1
    play = Play(rules, state)
    assert not play_on_while(play, q.OPENING_CREW).exposed & {"camera_man", "guide", "drug_runner"}


def test_the_natives_muster_every_die_and_more_warriors_than_skulls():
    play = play_on_while(new_game(), q.OPENING_CREW, q.MUSTER)
    assert all(play.warriors[name] >= tribe.dice for name, tribe in PINNED.tribes.items())
    assert sum(play.warriors.values()) > play.view(NATIVES).skulls_left


def mustered(*, stage, rage, hand):
    rules = rules_for(SHIPPED)
    state = play_on_while(new_game(SHIPPED), q.OPENING_CREW).state.copy()
    state.stage, state.rage = stage, [11 - rage, rage]
    state.sides[NATIVES].hand = [card._replace(face=hand) for card in state.sides[NATIVES].hand]
    return play_on_while(Play(rules, state), q.MUSTER)


def test_the_natives_hold_their_best_tribes_back_until_they_can_strike():
    assert set(mustered(stage=0, rage=6, hand="totem").warriors) == {"blue"}
    assert set(mustered(stage=0, rage=2, hand="engage").warriors) == {"blue"}
    for ready in mustered(stage=0, rage=6, hand="engage"), mustered(stage=0, rage=10, hand="totem"):
        assert [ready.warriors[name] for name in ("red", "yellow", "green")] == [2, 1, 3]


def test_the_natives_keep_nobody_back_in_the_last_encounter():
    assert not any(mustered(stage=5, rage=2, hand="totem").state.reserves.values())


def test_the_crew_leaves_its_frail_fighters_in_cover_while_it_has_no_attack():
    play = crew_turn("dodge", exposed="camera_man script_girl", content=SHIPPED, crew_deck="dodge run steal")
    play_on_while(play, q.TURN, q.USE_ABILITY)
    assert not play.exposed & {"guide", "drug_runner"}


@pytest.mark.long
def test_the_natives_attack_on_well_over_a_quarter_of_their_turns():
    played = ferox_balance.play("Starter", ferox_balance.NORMAL, 20, seed=1)
    assert mean(attacked for game in played for attacked in game.attacked) > 0.28
    assert median(game.longest_lull() for game in played) <= 7


@pytest.mark.parametrize(("reds", "deck", "played"), [(0, 4, True), (1, 4, False), (0, 0, False)])
def test_the_shaman_is_for_a_dead_tribe_that_could_attack_from_the_reserves(reds, deck, played):
    play = natives_turn(
        "kaypalo_shaman",
        content=SHIPPED,
        rage=(9, 2),
        natives_deck="make_them_die_slowly " * deck + "engage",
        warriors={"blue": 8},
        earlier_dead="red " * (SHIPPED.tribes["red"].warriors - reds),
    )
    assert (choice(play) == (q.PLAY, "kaypalo_shaman")) is played


def test_the_crew_bribes_with_cards_that_it_can_spare():
    def chosen(hand):
        return choice(
            crew_turn(
                hand, content=SHIPPED, survivors="guide pilot", rage=(11, 0), warriors={"red": 2, "blue": 8}
            )
        )

    assert chosen("bribe hatchet jimmy_rig") == (q.PLAY, "bribe")
    assert chosen("bribe brawl brawl") == q.DRAW


def test_a_response_that_is_seldom_of_use_is_spent_on_a_small_gain():
    play = crew_turn(
        "fight", natives="reinforcements", content=SHIPPED, warriors={"green": 6, "blue": 9}, encounter=6
    )
    play.play("fight", "pilot", roll="kill miss")
    while play.seat == NATIVES:
        play.answer(PASS)
    play.answer("green")
    assert choice(play) == "reinforcements"


def test_cards_are_judged_by_their_numbers_and_not_their_names():
    assert choice(natives_turn("javelin", content=changed(PINNED, javelin={"cost": 6}))) == q.DRAW
    renamed = changed(PINNED, fortify={"effect": "javelin", "damage": 3})
    assert choice(natives_turn("javelin fortify", content=renamed)) == (q.PLAY, "fortify")


def test_it_grows_bolder_when_nothing_happens():
    play = natives_turn("javelin", content=changed(PINNED, javelin={"cost": 6}))
    play.state.quiet_turns = 40
    assert choice(play) == (q.PLAY, "javelin")
