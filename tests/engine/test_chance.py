from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tabletop.engine.chance import KeyedChance, derive_seed
from tabletop.engine.game import Game
from tabletop.engine.tape import ROLL, TapeEntry

DIE = range(1000)


def rolls(game, stream, count=5):
    return [game.roll(stream, DIE) for _ in range(count)]


def game_with(seed=1, tape=()):
    return Game(None, None, KeyedChance(seed), tape=tape)


@given(st.integers(), st.text(), st.integers(0, 99), st.integers(0, 80))
def test_a_shuffle_is_a_permutation_fixed_by_its_key(seed, stream, count, size):
    order = KeyedChance(seed).order(stream, count, size)
    assert sorted(order) == list(range(size))
    assert order == KeyedChance(seed).order(stream, count, size)


def test_dice_and_shuffles_are_fair():
    chance = KeyedChance(0)
    faces = Counter(chance.roll("die", count, 6) for count in range(6000))
    orders = Counter(chance.order("pile", count, 3) for count in range(6000))
    for outcomes in faces, orders:
        assert len(outcomes) == 6
        assert all(900 < count < 1100 for count in outcomes.values())


def test_one_stream_does_not_disturb_another():
    busy = game_with()
    assert rolls(busy, "red") != rolls(game_with(), "blue")
    assert rolls(busy, "blue") == rolls(game_with(), "blue")


def test_a_forced_roll_leaves_later_rolls_alone():
    forced = rolls(game_with(tape=[TapeEntry(ROLL, "red", 7)]), "red")
    assert forced == [7, *rolls(game_with(), "red")[1:]]


def test_a_tape_overrules_the_seed():
    first, pile = game_with(seed=1), list(range(20))
    first.shuffle("pile", pile)
    rolled = rolls(first, "red")
    second, same_pile = game_with(seed=2, tape=first.tape), list(range(20))
    second.shuffle("pile", same_pile)
    assert (same_pile, rolls(second, "red")) == (pile, rolled)


def test_derived_seeds_differ_by_seed_and_purpose():
    assert len({derive_seed(seed, f"game {number}") for seed in range(30) for number in range(30)}) == 900
