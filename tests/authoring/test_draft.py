import zipfile

import pytest

from tabletop.authoring.draft import VariantDraft, install_variant
from tabletop.authoring.listing import list_values
from tabletop.catalog import find_game, prepare, variant_files
from tabletop.content import Source
from tabletop.errors import InputError
from tests.sample_games import DUEL

GAMES = ["ferox", "feralis", "terrorscape", "raiders"]
COST = ("cards", "fight", "cost")


def changed(draft):
    return {
        value.path: (value.standard, value.text)
        for value in list_values(draft.revision)
        if value.standard is not None
    }


def test_the_first_edit_makes_a_variant_that_the_game_loads():
    draft = VariantDraft(find_game("ferox"))
    was = draft.content.value.cards["fight"].cost
    draft.assign(COST, "7")
    loaded = draft.game.load("My variant")
    assert loaded.value.cards["fight"].cost == 7
    assert loaded.sources.of(*COST) is Source.USER
    assert changed(draft) == {COST: (str(was), "7")}


def test_typing_a_stand_in_again_confirms_it_and_reverting_marks_it_again():
    draft = VariantDraft(find_game("ferox"))
    value = next(
        each
        for each in list_values(draft.revision)
        if each.source is Source.STAND_IN and each.field == "cost"
    )
    draft.assign(value.path, value.text)
    assert draft.game.load(draft.folder).sources.of(*value.path) is Source.USER
    draft.revert([value.path])
    assert draft.game.load(draft.folder).sources.of(*value.path) is Source.STAND_IN


def test_undo_and_redo_reach_the_file():
    draft = VariantDraft(find_game(DUEL))
    for life in "89":
        draft.assign(("life",), life)
    draft.undo()
    assert draft.game.load(draft.folder).value.life == 8
    draft.redo()
    assert draft.game.load(draft.folder).value.life == 9


@pytest.mark.parametrize(
    ("text", "cause"), [("many", "whole number"), ("-4", "at least"), ("", "whole number")]
)
def test_a_value_that_does_not_fit_changes_nothing(text, cause):
    draft = VariantDraft(find_game("ferox"))
    with pytest.raises(InputError, match=cause):
        draft.assign(COST, text)
    assert draft.folder is None and not draft.can_undo


def test_values_that_do_not_fit_each_other_yet_are_kept_and_reported():
    draft = VariantDraft(find_game("feralis"))
    size = draft.content.value.numbers.deck_size
    draft.assign(("numbers", "deck_size"), str(size + 1))
    assert "starter deck is not legal" in VariantDraft(draft.game, draft.folder).revision.flaws[0].message
    draft.assign(("numbers", "deck_size"), str(size))
    assert not draft.revision.flaws


@pytest.mark.parametrize("game", GAMES)
def test_every_value_reads_back_as_it_is_shown(game):
    from tabletop.content import schema
    from tabletop.content.editing import read_typed

    draft = VariantDraft(find_game(game))
    before = draft.revision.plain
    values = list_values(draft.revision)
    draft.change(
        {
            each.path: read_typed(each.text, schema.type_at(draft.kind, each.path), each.path)
            for each in values
        }
    )
    assert VariantDraft(draft.game, draft.folder).revision.plain == before
    assert {each.source for each in list_values(draft.revision)} == {Source.USER}


@pytest.mark.parametrize("game", GAMES)
def test_every_card_has_a_face(game):
    gallery = prepare(find_game(game)).gallery
    assert all(gallery.card(card).picture.shapes for card in gallery.designs)


def test_a_feralis_card_is_added_with_an_ability_and_removed_from_the_starter_decks():
    draft = VariantDraft(find_game("feralis"))
    entry = draft.add_copy(("creatures", "tide_gilmora"), "Sea Hare")
    draft.assign((*entry, "call", "abilities"), "{when: revealed, effects: [{do: enhance, amount: 2}]}")
    draft.change({("creatures", "tide_gilmora"): None})
    content = draft.game.load(draft.folder).value
    assert content.creatures["sea_hare"].call.abilities[0].effects[0].amount == 2
    assert "tide_gilmora" not in content.decks["gilmora"].main
    assert changed(draft)["creatures", "tide_gilmora"] == ("In the game", "Removed")


def test_an_outside_edit_is_taken_up_and_a_broken_one_leaves_the_last_good_content():
    draft = VariantDraft(find_game(DUEL))
    draft.assign(("life",), "8")
    file = draft.folder / "variant.yaml"
    file.write_text("game: duel\nlife: 11\n")
    draft.reload()
    assert draft.content.value.life == 11
    file.write_text("game: duel\nlife: lots\n")
    draft.reload()
    assert draft.content.value.life == 11 and "variant.yaml:2" in draft.problem


def test_files_that_a_person_wrote_are_backed_up_before_they_are_rewritten(tmp_path):
    (tmp_path / "variant.yaml").write_text("game: duel  # mine\n")
    (tmp_path / "more.yaml").write_text("cards: {jab: {power: 5}}\n")
    draft = VariantDraft(find_game(DUEL), tmp_path)
    draft.assign(("life",), "9")
    content = draft.game.load(tmp_path).value
    assert (content.life, content.cards["jab"].power) == (9, 5)
    [backup] = tmp_path.glob("before editing*")
    assert "# mine" in (backup / "variant.yaml").read_text() and (backup / "more.yaml").exists()


def test_a_variant_is_shared_as_one_file(tmp_path):
    draft = VariantDraft(find_game("ferox"))
    draft.assign(COST, "7")
    file = tmp_path / f"mine{variant_files.SUFFIX}"
    file.write_bytes(variant_files.packed(draft.folder))
    assert draft.game.load(file).value.cards["fight"].cost == 7
    game, folder = install_variant(file)
    assert folder != draft.folder and game.load(folder).value.cards["fight"].cost == 7


@pytest.mark.parametrize(
    "name", ["../out.yaml", "/out.yaml", "..\\out.yaml", "C:out.yaml", "rules.py", "scans/../../x.image"]
)
def test_a_shared_variant_holds_nothing_else(tmp_path, name):
    file = tmp_path / f"bad{variant_files.SUFFIX}"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("variant.yaml", "game: ferox")
        archive.writestr(name, "")
    with pytest.raises(InputError, match="no part of a variant"):
        install_variant(file)
