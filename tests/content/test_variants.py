import sys

import pytest

from tabletop.content import Source
from tests.content.sample import CARDS, load, problems, write


def test_mappings_merge_and_lists_replace(tmp_path):
    content = load(tmp_path, variant="name: Owned copy\ncards: {fight: {cost: 4, tags: [new]}}")
    fight = content.value.cards["fight"]
    assert (content.variant, fight.name, fight.cost, fight.tags) == ("Owned copy", "Fight", 4, ("new",))
    assert content.sources.of("cards", "fight", "cost") is Source.USER
    assert content.sources.of("cards", "fight", "copies") is Source.STAND_IN


def test_a_variant_adds_and_removes_entries_from_any_of_its_files(tmp_path):
    files = {
        "variant.yaml": "game: sample\nremove: [cards.jimmy_rig]",
        "content/cards.yml": "source: rulebook\ncards: {rest: {name: Rest, cost: 0, copies: 2}}",
        "limits.yaml": "limits: {hand: 3}\ndice:",
    }
    content = load(tmp_path, variant=files)
    assert list(content.value.cards) == ["fight", "flee", "rest"]
    assert (content.variant, content.value.limits.hand, list(content.value.dice)) == ("mine", 3, ["red"])
    assert set(content.sources.within("cards", "rest").values()) == {Source.USER}


def test_an_entry_that_is_removed_and_given_again_starts_afresh_in_its_place(tmp_path):
    variant = "remove: cards.fight\ncards: {fight: {name: Brawl, cost: 1, copies: 3}}"
    key, card = next(iter(load(tmp_path, variant=variant).value.cards.items()))
    assert (key, card.name, card.tags) == ("fight", "Brawl", ())


@pytest.mark.parametrize(
    ("variant", "start", "words"),
    [
        ("cards:\n  figth:\n    cost: 2", "variant.yaml:3: cards.figth:", "Did you mean 'fight'?"),
        ("cards:\n  fight:\n    cost: lots", "variant.yaml:4: cards.fight.cost:", "whole number"),
        ("remove:\n  - cards.figth", "variant.yaml:3: remove:", "Did you mean 'fight'?"),
        ("remove: [fight]", "variant.yaml:2: remove:", "Did you mean 'cards.fight'?"),
        ("remove: [starter.fight]", "variant.yaml:2: remove:", "whole new value"),
        ("remove: [cards.fight.name]", "variant.yaml:1: cards.fight.name:", "missing"),
        ("format: 2", "variant.yaml:2: format:", "reads format 1"),
        ("crads: {}", "variant.yaml:2: crads:", "Did you mean 'cards'?"),
        ("starter:\n  - fight\n  - fly", "variant.yaml:4: starter.1:", "no card 'fly'"),
        ("cards:\n  flee: {cost: 2}\n  fight: {copies: 2}", "variant.yaml:4: cards.fight.copies:", "5 cards"),
        ("limits: {hand: 1}\nremove:\n  - cards.jimmy_rig", "variant.yaml:4: cards.jimmy_rig:", "4 cards"),
        ("cards:\n  rest: {name: Rest, cost: 1}", "variant.yaml:3: cards.rest:", "7 cards"),
    ],
)
def test_a_variants_mistake_points_at_the_variant(tmp_path, variant, start, words):
    [line] = problems(tmp_path, variant=variant)
    assert line.startswith(start)
    assert words in line


def test_in_a_whole_copied_file_the_changed_line_is_blamed(tmp_path):
    files = {"variant.yaml": "game: sample", "copy.yaml": CARDS.replace("copies: 2", "copies: 1")}
    assert problems(tmp_path, variant=files) == [
        "copy.yaml:11: cards.jimmy_rig.copies: The deck has 5 cards, not 6."
    ]


def test_a_variant_is_not_blamed_for_the_games_own_flaw(tmp_path):
    [line] = problems(tmp_path, cards=CARDS.replace("copies: 2", "copies: 1"), variant="limits: {hand: 1}")
    assert line.startswith("rules.yaml:4:")


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
def test_a_link_cannot_lead_out_of_a_variant(tmp_path):
    write(tmp_path, {"private.yaml": "diary: secret"})
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/link.yaml").symlink_to(tmp_path / "private.yaml")
    [line] = problems(tmp_path, variant="name: Linked")
    assert "leads out" in line
