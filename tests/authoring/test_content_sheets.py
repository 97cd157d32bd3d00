import csv

import openpyxl
import pytest

from tabletop.authoring.content_sheets import SheetChanges, export_content
from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.links import import_cards
from tabletop.authoring.listing import list_values
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game, prepare
from tabletop.content import Source
from tabletop.errors import InputError
from tabletop.exchange.sheets import read_sheets
from tabletop.lab.record import play_game
from tests.marks import long


def imported(game, *files, replace=False):
    draft = VariantDraft(find_game(game))
    changes = SheetChanges(draft, [sheet for file in files if file.is_file() for sheet in read_sheets(file)])
    changes.apply(replace=replace)
    return draft, changes.notes


def sheet(tmp_path, text):
    (tmp_path / "cards.csv").write_text(text, encoding="utf-8")
    return tmp_path / "cards.csv"


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("game", [long("ferox"), long("feralis"), long("terrorscape"), "raiders"])
def test_content_comes_back_unchanged_and_its_stand_ins_stay_marked(tmp_path, game, suffix):
    draft, notes = imported(
        game, *export_content(prepare(find_game(game)), tmp_path / f"out{suffix}"), replace=True
    )
    assert (draft.revision.overrides, draft.revision.removed, notes) == ({}, frozenset(), [])


@pytest.mark.long
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_name_stays_text_and_survives_the_round_trip(tmp_path, suffix):
    draft = VariantDraft(find_game("ferox"))
    names = ["<b>x</b>", "=1+1", "'=1+1", "@home", "-2", "007", "no", 'a,"b";\nc', "Ёж 名前"]
    cards = dict(zip(list(draft.content.value.cards)[: len(names)], names, strict=True))
    for card, name in cards.items():
        draft.assign(("cards", card, "name"), name)
    draft.assign(("numbers", "opening_hand"), "4")
    files = export_content(prepare(draft.game, draft.folder), tmp_path / f"out{suffix}")
    if suffix == ".xlsx":
        assert all(cell.data_type != "f" for row in openpyxl.load_workbook(files[0])["cards"] for cell in row)
    else:
        with files[0].open(encoding="utf-8-sig", newline="") as file:
            assert not any(row[1].startswith(tuple("=+-@")) for row in csv.reader(file))
    back, _ = imported("ferox", *files)
    renamed = {card: {"name": name} for card, name in cards.items()}
    assert back.revision.overrides == {"cards": renamed, "numbers": {"opening_hand": 4}}


def test_a_few_columns_change_cards_by_name(tmp_path):
    draft, notes = imported("ferox", sheet(tmp_path, "Card Name;Cost;Artist\nFIGHT;7,0;Me\n"))
    assert draft.revision.overrides == {"cards": {"fight": {"cost": 7}}}
    assert draft.content.sources.of("cards", "fight", "cost") is Source.USER
    assert "column 'Artist'" in notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,cost\nFight,lots\n", "row 2, column 'cost': Expected a whole number"),
        ("name,cost\nFight,1\n\nFight,2\n", "row 4: This card is listed already, at cards.csv, row 2"),
        ("name,cost\nFihgt,1\n", "row 2: There is no 'fihgt' in cards. Did you mean 'fight'"),
        ("name,cost\n,1\n", "row 2: This row has neither a name nor an id"),
        ("cost,copies\n1,1\n", "No column is headed 'name' or 'id'"),
        ("name,cost\n", "no rows below"),
        ("path,value\nnumbers.openin_hand,4\n", "Did you mean 'numbers.opening_hand'"),
    ],
)
def test_a_bad_cell_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        imported("ferox", sheet(tmp_path, text))


def test_the_whole_feralis_set_is_replaced_and_can_be_played(tmp_path):
    fields = [
        f"{side} {field}"
        for side in ("Call", "Awakening")
        for field in ("time", "attack", "speed", "constitution")
    ]
    rows = [f"Beast {number},{breed},1,2,2,2,2,3,3,3" for number in range(12) for breed in ["gilmora"]]
    draft, _ = imported(
        "feralis", sheet(tmp_path, "\n".join([f"name,breed,{','.join(fields)}", *rows])), replace=True
    )
    setup = prepare(draft.game, draft.folder)
    assert list(setup.content.value.creatures) == [f"beast_{number}" for number in range(12)]
    assert play_game(setup, ["normal", "normal"], 1).outcome


def test_of_two_columns_for_one_field_the_closer_is_read(tmp_path):
    draft, notes = imported("ferox", sheet(tmp_path, "name,text,description\nFight,Hit.,A sketch\n"))
    assert draft.revision.overrides == {"cards": {"fight": {"text": "Hit."}}}
    assert "column 'description': It means the same as 'text'" in notes[0]


def test_new_cards_whose_names_give_one_id_are_numbered(tmp_path):
    changes = SheetChanges(
        VariantDraft(find_game("ferox")), read_sheets(sheet(tmp_path, "name\n梟\n猫\n犬\n"))
    )
    assert [path[1] for path in changes.listed] == ["card", "card_2", "card_3"]


def test_an_imported_games_own_columns_are_values_of_their_own(tmp_path):
    import_cards(Origin(sheet(tmp_path, "name,attack\nOwl,1\n")), tmp_path / "game")
    draft, notes = imported(tmp_path / "game", sheet(tmp_path, "name,Attack\nOwl,5\n"))
    assert [(each.field, each.text) for each in list_values(draft.revision) if each.standard] == [
        ("attack", "5")
    ] and not notes
