"""Cards that an owner enters: the documented example, manual abilities, and mistakes."""

import re
from pathlib import Path
from typing import get_args

import attrs
import pytest
from tabletop.games.feralis import questions as q
from tabletop.games.feralis import text
from tabletop.games.feralis.abilities import Condition, Cost, Count, Target, Verb, When
from tabletop.games.feralis.content import Starter

from tabletop.api import NO, YES
from tabletop.catalog import prepare

from .fixture import DECK, SETUP, aesyr, card, content_with, do, on, skill, to
from .harness import THEM, US, first_turn, position

GUIDE = (Path(__file__).parents[3] / "docs/designers/feralis-cards.md").read_text(encoding="utf-8")
BY_HAND = {"manual": True, "text": "Do as it says."}


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("variant")
    (folder / "variant.yaml").write_text(re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    return {"bog": prepare(SETUP.folder, folder).rules.content.creatures["bog_skreel"]}


def test_the_guide_names_the_whole_vocabulary():
    for kind in (When, Verb, Target, Count, attrs.fields(Cost).do.type):
        assert all(f"`{word}`" in GUIDE for word in get_args(kind))


def test_the_example_reads_and_plays_as_the_guide_says(example):
    assert text.face(content_with(example), example["bog"].call) in " ".join(GUIDE.split())
    play = position(example, eggs="bog:0", hand="a", them={"field": "b"}).answer(YES)
    assert (play.stats("b"), play.pile(US, "graveyard")) == ((2, 1, 3), "a")


def test_a_manual_ability_stops_play_and_is_applied_by_its_owner(example):
    play = position(example, eggs="bog+:0", them={"field": "b c"})
    assert play.match.decision.about == ("The slowest enemy creature gets -2 Attack.",)
    play.answer("attack", "creature", -2, YES, "b").answer("speed", "all_enemies", 3, NO, q.DONE)
    assert (play.stats("b"), play.stats("c")) == ((0, 5, 5), (2, 5, 5))
    assert play.end().stats("b") == (0, 2, 5)


@pytest.mark.parametrize("verb", get_args(Verb))
def test_any_verb_can_be_applied_by_hand_even_with_nothing_to_target(verb):
    play = position({"it": skill(**BY_HAND)}, skills="it").use("it", verb)
    while play.question is not q.MANUAL_VERB:
        play.answer(play.options[0])
    assert play.answer(q.DONE).question is q.MAIN


def test_a_manual_passive_is_shown_as_its_face_turns_up():
    passive = on("passive", **BY_HAND)
    cards = {"a": card(passive, awakening={"abilities": (passive,)}), "rise": skill(to("evolve", "ally"))}
    play = position(cards, eggs="a:0", skills="rise").answer(q.DONE).use("rise", q.DONE)
    assert play.end(2).was_asked(q.MANUAL_VERB) == [US, US]


def test_an_aesyrs_manual_passive_is_shown_as_the_game_begins():
    decks = {"stock": Starter(name="Stock", aesyr="it", main=DECK)}
    play = first_turn(content_with({"it": aesyr(on("passive", **BY_HAND))}, decks=decks))
    assert sorted(play.answer(q.DONE, q.DONE).was_asked(q.MANUAL_VERB)) == [US, THEM]


def entering(*effects, **more):
    return card(on("revealed", *effects, **more))


@pytest.mark.parametrize(
    ("entry", "mend"),
    [
        (card(on("one_shot", do("draw"))), "'when' must be"),
        (entering(), "one or more effects"),
        (entering(manual=True), "needs its 'text'"),
        (entering(to("draw", "enemy")), "cannot target"),
        (entering(to("damage", "same")), "must follow"),
        (entering(do("damage", -1)), "negative"),
        (entering(do("damage", 0)), "does nothing"),
        (entering(do("destroy", 2)), "takes no 'amount'"),
        (entering(do("jumper", per="hand")), "takes no 'amount'"),
        (entering(do("draw", breed="marall")), "cannot narrow"),
        (entering(do("draw", per="hand", breed="marall")), "counted by breed"),
        (entering(do("search", breed="maral")), "Did you mean 'marall'"),
        (entering(do("change_breed")), "needs 'into'"),
        (entering(do("draw", until_end_of_turn=True)), "end with the turn"),
        (entering(do("draw"), condition=Condition(count="life", at_least=0)), "give 'at_least'"),
        (entering(do("draw"), condition=Condition(count="life", at_least=3, at_most=2)), "never hold"),
        (card(on("perish", do("heal"))), "no longer there"),
        (card(on("perish", do("draw"), cost=Cost(do="sacrifice_self"))), "never pay"),
        (card(on("passive", do("draw"))), "can only be"),
        (card(on("passive", to("attack", "enemy"))), "cannot pick"),
        (skill(do("heal")), "only a creature"),
        (skill(do("draw", per="fought")), "only a creature"),
    ],
)
def test_data_that_could_not_work_is_refused(entry, mend):
    flaw = next(content_with({"it": entry}).flaws())
    assert flaw.path[1] == "it"
    assert mend in flaw.message


def test_an_illegal_starter_deck_is_refused():
    [flaw] = content_with(numbers={"deck_size": 21}).flaws()
    assert flaw.path == ("decks", "stock")
