"""The normal bot: whole seeded games with the shipped content, then single choices with made-up cards."""

from itertools import product
from random import Random

import attrs
import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis.abilities import TARGETS, Ability, Cost
from tabletop.games.feralis.bot import ANSWERERS, fights
from tabletop.games.feralis.bot.position import Position
from tabletop.games.feralis.bot.weights import USUAL

from tabletop.api import PASS, Question
from tabletop.bots.autoplay import seat_bots
from tabletop.engine.playout import play_out
from tests.marks import long

from .fixture import SHIPPED, aesyr, card, do, having, on, rules_for, skill, to
from .harness import THEM, TURNS, US, position

NORMAL = ("normal", "normal")


def games(bots, count, content=SHIPPED, **options):
    rules = rules_for(content, **options)
    return [play_out(rules, seed, seat_bots(bots, rules, seed)) for seed in range(count)]


def choice(play):
    return play.rules.heuristic(play.view(play.seat), play.match.decision, Random(0))


def finish_turn(play):
    """The bot plays both seats until the turn or the game is over."""
    turn = play.state.turn
    while play.question and play.state.turn == turn:
        play.answer(choice(play))
    return play


def settle(play):
    """The bot answers whatever follows from the last action."""
    while play.question and play.question not in TURNS:
        play.answer(choice(play))
    return play


@pytest.mark.parametrize(("seat", "bots"), [(0, ("normal", "random")), (1, ("random", "normal"))])
def test_it_beats_random_from_either_seat(seat, bots):
    assert sum(game.outcome.winners == (seat,) for game in games(bots, 10)) >= 9


@pytest.mark.parametrize("options", [{}, long({"match": "best_of_three", "aesyr": "pick"})])
def test_two_bots_finish_and_either_may_win(options):
    played = games(NORMAL, 6, **options)
    assert all(game.outcome and game.state.turn < 100 for game in played)
    assert {game.outcome.winners for game in played} == {(0,), (1,)}


def test_ids_mean_nothing_to_it():
    def renamed(cards):
        return {f"x{name}": value for name, value in cards.items()}

    decks = {
        name: attrs.evolve(deck, main=renamed(deck.main), side=renamed(deck.side))
        for name, deck in SHIPPED.decks.items()
    }
    content = attrs.evolve(SHIPPED, creatures=renamed(SHIPPED.creatures), decks=decks)
    before, after = games(NORMAL, 3), games(NORMAL, 3, content)
    assert [(g.outcome, g.decisions) for g in before] == [(g.outcome, g.decisions) for g in after]


def test_it_knows_every_question_and_every_verb():
    questions = {value for value in vars(q).values() if isinstance(value, Question)}
    # These follow a manual verb, and the bot never picks one.
    assert questions - set(ANSWERERS) == {q.MANUAL_TARGET, q.MANUAL_AMOUNT, q.MANUAL_BREED, q.MANUAL_LASTING}
    assert set(USUAL) == set(TARGETS)


@pytest.mark.parametrize("verb", TARGETS)
def test_it_copes_with_any_effect_on_any_target(verb):
    for aim in TARGETS[verb][1]:
        if aim == "same":
            continue
        effect = do(verb, 1, aim, into="marall" if verb == "change_breed" else None)
        cards = {"odd": card(on("revealed", effect)), "trick": skill(do("draw") if aim == "self" else effect)}
        both = {
            "skills": "trick",
            "graveyard": "c",
            "abyss": "d",
            "hand": "e",
            "catalysts": (1,),
            "tokens": 1,
        }
        play = position(
            cards, field="a:1", eggs="odd f:2", them={"field": "b!", "eggs": "g:1", **both}, **both
        )
        assert finish_turn(play).state.turn == 6


def test_its_forecast_for_imagined_creatures_agrees_with_the_rules():
    kinds = product((1, 3), ("physical", "shadow"), ("physical", "both"))
    cards = {
        f"k{place}": card(attack=3, constitution=3, speed=speed, body=body, attack_type=attack_type)
        for place, (speed, body, attack_type) in enumerate(kinds)
    }
    play = position(cards, field="k0 k3 k5 k6", them={"field": "k0 k1 k2 k4 k7"})
    at = Position(play.rules.content, play.view(US), US)
    for ally, enemy in product(at.allies, at.enemies):
        assert fights.blows(at, ally.changed("attack", 0), enemy) == fights.blows(at, ally, enemy)


def test_it_takes_a_free_kill():
    cards = {"quick": card(speed=5), "glass": card(attack=5, constitution=2)}
    assert finish_turn(position(cards, field="quick", them={"field": "glass+"})).field(THEM) == ""


def test_it_wins_rather_than_trades():
    play = position(field="a b", them={"field": "frail+", "life": 4})
    assert finish_turn(play).them.life == 0


def test_it_does_not_throw_a_creature_at_a_stronger_defender():
    assert choice(position(field="a+", them={"field": "brute!"})) == q.END


def test_the_smaller_attacker_clears_the_way_for_the_winning_blow():
    play = position(field="brute a", them={"field": "frail!", "life": 9})
    assert finish_turn(play).them.life == 0


@pytest.mark.parametrize(
    "ours",
    [
        {"eggs": "b:2", "catalysts": (2,)},
        {"skills": "boost"},
        {"skills": "boost:1", "catalysts": (1,)},
        {"aesyr": "smiter"},
    ],
)
def test_it_finds_the_last_points_of_damage(ours):
    cards = {
        "boost": skill(do("attack", 2, "ally", until_end_of_turn=True)),
        "smiter": aesyr(on("one_shot", do("lose_life", 2))),
    }
    assert finish_turn(position(cards, field="a", them={"life": 4}, **ours)).them.life == 0


def test_it_ambushes_to_stay_alive():
    play = position(field="a", them={"life": 2, "eggs": "b:2", "catalysts": (2,), "tokens": 1})
    settle(play.attack("a"))
    assert (play.them.life, play.field(THEM)) == (2, "b!")


@pytest.mark.parametrize(("life", "enemy_life", "freed"), [(20, 20, True), (6, 20, False), (6, 11, True)])
def test_it_frees_its_own_defender_when_that_is_safe_or_wins(life, enemy_life, freed):
    cards = {"fierce": card(on("revealed", do("fierce")))}
    them = {"field": "a b c", "life": enemy_life}
    play = position(cards, eggs="fierce", field="brute!", life=life, them=them)
    assert choice(play) == (play.handle("brute") if freed else q.DONE)


def test_it_does_not_ambush_a_jumper():
    them = {"eggs": "b:2", "catalysts": (2,), "tokens": 1}
    assert choice(position({"hop": having("jumper")}, field="hop", them=them).attack("hop")) == PASS


def test_it_counters_a_deadly_skill_and_lets_a_small_one_go():
    them = {"field": "brute", "skills": "deny"}
    assert settle(position(skills="doom", them=them).use("doom")).field(THEM) == "brute"
    assert (
        choice(position({"sip": skill(do("gain_life"))}, skills="sip", life=10, them=them).use("sip")) == PASS
    )


def test_it_aims_harm_at_the_best_enemy():
    play = position(field="a", skills="doom", them={"field": "b brute"})
    assert settle(play.answer(choice(play))).field(THEM) == "b"


def test_it_keeps_a_skill_that_would_do_nothing():
    assert choice(position(skills="mend")) == q.END


@pytest.mark.parametrize(("enemy", "life", "left"), [("brute", 20, 18), ("a", 3, 3)])
def test_it_pays_a_cost_only_when_it_is_worth_it(enemy, life, left):
    ability = on("revealed", to("destroy", "enemy"), cost=Cost(do="lose_life", amount=2))
    play = position({"killer": card(ability)}, eggs="killer", life=life, them={"field": enemy})
    assert settle(play).us.life == left


@pytest.mark.parametrize(("awakening", "egg"), [({"time": 6}, "x:2"), ({"time": 2, "attack": 9}, "x+:2")])
def test_it_incubates_the_better_face(awakening, egg):
    assert finish_turn(position({"x": card(awakening=awakening)}, hand="x frail")).eggs(US) == egg


def test_it_applies_nothing_by_hand():
    ability = Ability(when="revealed", manual=True, text="Dance.")
    play = position({"odd": card(ability)}, eggs="odd")
    assert (play.question, choice(play)) == (q.MANUAL_VERB, q.DONE)
