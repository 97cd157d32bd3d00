"""Seeded random games, checked at every decision, with ordinary content and with extreme variants."""

from collections import Counter
from itertools import islice
from random import Random

import attrs
import pytest
from tabletop.games.ferox import questions as q
from tabletop.games.ferox.content import CREW, NATIVES
from tabletop.games.ferox.effects import EFFECTS
from tabletop.games.ferox.state import encounter_is_over
from tabletop.games.ferox.view import View

from tabletop.engine.chance import KeyedChance
from tabletop.engine.game import Game

from .fixture import PINNED, changed, rules_for

FACTS = [name for name, member in vars(View).items() if isinstance(member, property)]
WILD = {"decks": "drafted", "scenarios": "random,random", "stalemate": "on"}


def play(rules, seed, check, steps=3000):
    """Play at random, and call `check` before each answer."""
    rng = Random(seed)

    def policy(state, decision):
        check(state, decision)
        return rng.choice(decision.options)

    game = Game(rules.new_state(), rules.content, KeyedChance(seed), policy=policy)
    while steps and not rules.outcome(game.state):
        rules.step(game)
        steps -= 1
    return game.state


def watch(rules, seed, listen):
    """Play a whole game at random, and call `listen` after each event."""
    rng = Random(seed)
    game = Game(
        rules.new_state(),
        rules.content,
        KeyedChance(seed),
        policy=lambda state, decision: rng.choice(decision.options),
        listener=lambda event, read: listen(game, event),
    )
    while not rules.outcome(game.state):
        rules.step(game)


class Invariants:
    def __init__(self, rules):
        self.rules = rules
        self.census = rules.census(rules.new_state())
        self.answered_in = None

    def __call__(self, state, decision):
        content = self.rules.content
        assert sum(state.rage) == content.numbers.rage
        assert min(*state.rage, *state.warriors.values(), *state.reserves.values()) >= 0
        assert all(0 <= hp <= content.crew[name].hp for name, hp in state.hp.items())
        assert set(state.gear) <= set(state.exposed) <= set(state.living())
        assert len(state.items) <= content.numbers.item_slots
        if decision.question is q.RESPOND:
            assert decision.seat != state.turn.seat
            assert self.answered_in != state.turn.number
        if state.turn.responded:
            self.answered_in = state.turn.number
        if decision.question in (q.TURN, q.REST_OF_TURN):
            assert state.exposed
            assert state.exposed_tribes()
            assert not (state.resolving or state.attack or state.marked or state.fallen or state.turn.stopped)
        if decision.question is q.OPENING_CREW:
            assert self.rules.census(state) == self.census


@pytest.mark.parametrize("options", [{}, WILD], ids=["standard", "wild"])
def test_the_invariants_hold_throughout(options):
    rules = rules_for(**options)
    for seed in range(15):
        assert rules.outcome(play(rules, seed, Invariants(rules)))


def test_a_turn_leaves_its_player_within_the_hand_limit_and_the_other_with_some_rage():
    rules, turns = rules_for(changed(PINNED, {"hand_limit": 2}), **WILD), Counter()

    def listen(game, event):
        state = game.state
        if event.kind == "mustered":
            turns["this encounter"] = 0
        elif event.kind == "turn":
            if turns["this encounter"]:
                assert len(state.sides[1 - event.seat].hand) <= 2
                assert state.rage[event.seat] > 0
            turns.update(["this encounter", "all"])

    for seed in range(10):
        watch(rules, seed, listen)
    assert turns["all"] > 200


@pytest.mark.long
def test_nothing_begins_once_the_encounter_is_over():
    rules, begun = (
        rules_for(changed(PINNED, **{name: {"skulls": 2} for name in PINNED.encounters}), **WILD),
        [],
    )

    def listen(game, event):
        is_response = event.kind == "played" and PINNED.cards[event.data["card"]].kind == "response"
        if event.kind in ("played", "declared", "used", "exposed") and not is_response:
            begun.append(encounter_is_over(game))

    for seed in range(150):
        watch(rules, seed, listen)
    assert set(begun) == {False}


def knowledge(rules, state, seat):
    view, concealed = rules.view(state, seat), state.copy()
    rules.conceal(concealed, seat)
    return concealed, [getattr(view, fact) for fact in FACTS], rules.census(state)


@pytest.mark.parametrize("options", [{}, WILD, {"decks": "natives_draft"}], ids=["standard", "wild", "mixed"])
def test_imagining_keeps_the_census_and_all_that_the_seat_knows(options):
    rules, rng, redeals = rules_for(**options), Random(0), []

    def check(state, decision):
        if rng.random() < 0.1:
            seat, dream = rng.choice((CREW, NATIVES)), state.copy()
            rules.imagine(dream, seat, rng)
            assert knowledge(rules, dream, seat) == knowledge(rules, state, seat)
            redeals.append(dream != state)

    for seed in range(4):
        play(rules, seed, check)
    assert sum(redeals) > 50


def test_cards_shuffled_under_a_deck_stay_there_in_a_redeal():
    rules, rng, checked = rules_for(**WILD), Random(0), []

    def check(state, decision):
        for owner, side in enumerate(state.sides):
            if side.buried and rng.random() < 0.2:
                dream = state.copy()
                rules.imagine(dream, rng.choice((CREW, NATIVES)), rng)
                for deck in (iter(side.deck), iter(dream.sides[owner].deck)):
                    assert (
                        tuple(tuple(sorted(islice(deck, len(pile)))) for pile in side.buried) == side.buried
                    )
                assert rules.census(dream) == rules.census(state)
                checked.append(owner)

    for seed in range(30):
        play(rules, seed, check)
    assert len(checked) > 20


def test_play_goes_on_soundly_from_a_redeal_in_the_middle_of_any_card():
    """This would fail if rule code kept another seat's secret in a local variable across a question."""
    rules, rng = rules_for(**WILD), Random(0)
    for seed in range(4):
        invariants = Invariants(rules)

        def check(state, decision, invariants=invariants):
            if state.resolving:
                rules.imagine(state, decision.seat, rng)
            invariants(state, decision)

        assert rules.census(play(rules, seed, check)) == invariants.census


def extreme_variant(rng):
    """Valid content with numbers at the ends of their ranges."""

    def pick(**choices):
        return {name: rng.choice(values) for name, values in choices.items()}

    def card(design):
        least = EFFECTS[design.effect].least_amount
        numbers = pick(amount=(least, 1, 30), damage=(0, 1, 30), healing=(0, 30), fee=(0, 1, 30), dice=(1, 4))
        return numbers | pick(cost=(0, 0, 0, 1, 30), copies=(0, 1, 1, 8)) | {"starter": 0}

    cards = {face: card(design) for face, design in PINNED.cards.items()}
    sizes = [sum(cards[face]["copies"] for face in set(deck)) for deck in PINNED.decks]
    size, start = max(sizes) + 30, rng.choice((1, 30))
    for face, have in zip(("fight", "engage"), sizes, strict=True):
        cards[face] |= {"copies": cards[face]["copies"] + size - have, "starter": start, "cost": 0}
    numbers = pick(
        film_crew_rage=(0, 14),
        natives_rage=(1, 15),
        opening_hand=(0, 10),
        encounter_draft=(0, 5, 5),
        opening_crew=(1, 6),
        hand_limit=(1, 15),
        item_slots=(1, 3),
        crew_dice=(1, 4),
        middle_encounters=(2, 4),
        stalemate_turns=(2, 30),
        crew_die=(("kill",), ("injury",), ("miss",), PINNED.numbers.crew_die),
    )
    dies = (("hit",), ("flee",), ("miss",), ("hit", "miss", "flee"))
    content = changed(
        PINNED,
        numbers | {"deck_size": size, "starting_deck": start},
        **cards,
        **{name: pick(hp=(1, 20), dice=(1, 4), amount=(0, 30)) for name in PINNED.crew},
        **{name: pick(warriors=(1, 30), dice=(1, 4), die=dies) for name in PINNED.tribes},
        **{name: pick(skulls=(1, 30), extra_cards=(0, 10)) for name in PINNED.encounters},
    )
    crew = rng.sample(list(content.crew), rng.choice((1, 2, 6)))
    return attrs.evolve(content, crew={name: content.crew[name] for name in crew})


@pytest.mark.parametrize("seed", range(20))
def test_extreme_variants_play_without_a_fault(seed):
    content = extreme_variant(Random(seed))
    assert list(content.flaws()) == []
    for decks in ("starter", "drafted"):
        rules = rules_for(content, **WILD | {"decks": decks})
        invariants = Invariants(rules)
        assert rules.census(play(rules, seed, invariants, steps=400)) == invariants.census
