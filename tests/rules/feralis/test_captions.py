"""The plain words on a face say what the card does, and leave out nothing that matters."""

import re
from random import Random

import pytest
from tabletop.games.feralis import text
from tabletop.games.feralis.abilities import WITH_AMOUNT, Cost
from tabletop.games.feralis.content import ICONS
from tabletop.games.feralis.table import captions
from tabletop.games.feralis.table.retelling import Players

from tabletop.api import lines_taken
from tabletop.catalog import find_game, prepare

from .fixture import do, on
from .random_cards import random_ability, random_content

CONTENT = random_content(0)
PLAYERS = Players("Player 2", "Player 1")
JARGON = "|".join(name.split()[0] for name, _ in text.KEYWORDS.values()) + "|Expel"


def said(ability):
    return " ".join(captions.brief(CONTENT, ability).split())


@pytest.fixture(scope="module")
def abilities():
    rng = Random(1)
    return [each for _ in range(800) if not (each := random_ability(rng, ICONS, True)).manual]


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (on("revealed", do("reverse", 2)), "an enemy hatches 2 turns later"),
        (on("revealed", do("enhance")), "one of yours hatches 1 turn sooner"),
        (on("revealed", do("damage", 3, "all_enemies")), "deal 3 damage to each enemy creature"),
        (on("revealed", do("fierce")), "you may make a Defender stop defending"),
        (on("played", do("fierce")), "make a Defender stop defending"),
        (on("passive", do("silence")), "opponent cannot use Catalysts"),
        (on("rage", do("silence")), "opponent cannot use Catalysts until their next turn ends"),
        (on("perish", do("shard", 2, "opponent")), "opponent regains a Catalyst that cuts a wait by 2"),
        (on("passive", do("jumper", 1, "other_allies")), "each other ally ignores Defenders"),
        (on("rage", do("attack", 2), do("constitution", 1)), "+2 Attack and +1 Constitution"),
        (
            on("rage", do("attack", 2), cost=Cost(do="lose_life", amount=3)),
            "you may pay 3 life for +2 Attack",
        ),
        (on("revealed", do("sacrifice"), do("draw")), "sacrifice an ally if you can, then you draw a card"),
        (on("killer", do("evolve")), "this awakens"),
        (on("killer", do("heal", 3)), "this heals 3 damage"),
        (on("killer", do("attack", 2)), "+2 Attack"),
        (on("played", do("counter", 1, "attack")), "cancel an enemy attack"),
        (on("rage", do("draw"), text="You gain it for each one."), "You gain it for each one."),
    ],
)
def test_an_ability_is_put_in_plain_words(ability, words):
    assert said(ability) == words


def test_no_amount_cost_condition_or_duration_is_left_out(abilities):
    for ability in abilities:
        words, full = said(ability), text.ability(CONTENT, ability)
        amounts = {str(abs(effect.amount)) for effect in ability.effects if effect.do in WITH_AMOUNT}
        assert amounts - {"1"} <= set(re.findall(r"\d+", words)), words
        assert words.count("until end of turn") == full.count("until end of turn")
        assert words.count(" per ") == sum(bool(e.per) or e.do == "scavenger" for e in ability.effects)
        assert not ability.cost or f"you may {text.cost(ability.cost)}" in words
        assert not ability.condition or words.startswith(("if ", "with "))
        assert not re.search(JARGON, words), words


def test_abilities_that_differ_never_read_the_same(abilities):
    meanings = {}
    for ability in abilities:
        full = text.ability(CONTENT, ability)
        assert meanings.setdefault((ability.when, said(ability)), full) == full


def test_words_that_do_not_fit_are_replaced_whole():
    words = "deal 1 damage to each enemy creature"
    assert [captions.within(words, 126, most) for most in (1, 2)] == [captions.TOO_LONG, words]


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (on("revealed", do("reverse", 2)), "A creature of Player 1's hatches 2 turns later."),
        (
            on("revealed", do("lose_life", 2, "opponent"), do("draw")),
            "Player 1 loses 2 life, then Player 2 draws a card.",
        ),
        (on("revealed", do("search")), "Player 2 shows and takes a card from their deck."),
        (
            on("revealed", do("sacrifice"), do("draw")),
            "Sacrifices a creature of Player 2's if possible, then Player 2 draws a card.",
        ),
        (
            on("played", do("destroy", 1, "enemy"), cost=Cost(do="lose_life", amount=2)),
            "Player 2 pays 2 life: destroys a creature of Player 1's.",
        ),
        (on("rage", do("draw"), text="You gain it."), "For Player 2: “You gain it.”"),
    ],
)
def test_another_players_ability_names_the_players(ability, words):
    assert " ".join(captions.sentence(CONTENT, ability, PLAYERS).split()) == words


def test_another_players_ability_never_speaks_to_the_reader(abilities):
    for ability in abilities:
        words = captions.sentence(CONTENT, ability, PLAYERS)
        assert not re.search(r"\b(you|yours?|ally|allied|enemy|opponent)\b|[{}]", words, re.IGNORECASE), words


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (on("revealed", do("gain_life", 2)), "enemy {opponent} gains 2 life."),
        (on("revealed", do("lose_life", 2, "opponent")), "You lose 2 life."),
        (on("rage", do("silence")), "You cannot use Catalysts until your next turn ends."),
        (on("revealed", do("damage", 3, "all_enemies")), "Deals 3 damage to each creature of yours."),
    ],
)
def test_the_opponent_is_you_and_a_name_is_left_as_typed(ability, words):
    assert " ".join(captions.sentence(CONTENT, ability, Players("enemy {opponent}", None)).split()) == words


def test_an_opponents_leech_feeds_the_opponent():
    content, players = prepare(find_game("feralis")).rules.content, Players("Tom", None)
    leech = content.creatures["leech_marall"]
    for face in (leech.call, leech.awakening):
        assert "Tom gains" in captions.paragraph(captions.of_face(content, face, players), players)


def test_few_cards_in_hand_have_more_than_four_lines():
    content = prepare(find_game("feralis")).rules.content

    def lines(face):
        return lines_taken(captions.paragraph(captions.of_face(content, face)), 194)

    wordy = {name for name, card in content.creatures.items() if lines(card.call) + lines(card.awakening) > 4}
    assert wordy <= {"glutton_skreel", "tyrant_valkun"}
