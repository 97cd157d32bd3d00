import codecs
import csv
import io
import json

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtGui import QColor, QImage

from tabletop.authoring.links import follow_link, import_cards
from tabletop.authoring.meanings import guess_meanings, read_cards
from tabletop.authoring.origins import Origin, read_stock
from tabletop.catalog import find_game, prepare
from tabletop.errors import InputError
from tabletop.pieces.shapes import Box

ROWS = [["Name", "Qty", "Power", "Text"], ["Öwl", "3", "1.5", 'Say "who",\nthen fly'], ["Hare", "2", "3", ""]]
EXPECTED = [
    ("Öwl", 3, {"power": "1.5", "text": 'Say "who",\nthen fly'}),
    ("Hare", 2, {"power": "3", "text": ""}),
]


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def as_xlsx(**tabs):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def read(folder, data, name="cards.csv"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    stock = read_stock(Origin(folder / name))
    cards, notes = read_cards(stock, guess_meanings(stock.sheet))
    return [(card.name, card.copies, cells) for card, _, cells in cards], notes


def picture(path, w=50, h=70):
    image = QImage(w, h, QImage.Format.Format_RGB32)
    image.fill(QColor.fromHsv(len(path.name) * 20 % 360, 200, 200))
    path.parent.mkdir(exist_ok=True)
    image.save(str(path))


SAVINGS = {
    "plain.csv": as_csv(ROWS, lineterminator="\n"),
    "marked.csv": as_csv(ROWS).encode("utf-8-sig"),
    "windows.csv": as_csv(ROWS).encode("cp1252"),
    "unicode.txt": codecs.BOM_UTF16_LE + as_csv(ROWS, delimiter="\t").encode("utf-16-le"),
    "german.csv": as_csv(ROWS, delimiter=";").replace("1.5", "1,5").replace(";3;", ";3,0;"),
    "declared.csv": "sep=;\r\n" + as_csv(ROWS, delimiter=";"),
    "quoted.csv": as_csv([[*row, "", ""] for row in ROWS], quoting=csv.QUOTE_ALL),
    "titled.csv": as_csv([["My game, version 2"], [], ROWS[0], ["", "", "", ""], *ROWS[1:]]),
    "untidy.tsv": as_csv([[" NAME ", "qty", "POWER ", " text"], *ROWS[1:]], delimiter="\t"),
    "repeated.csv": as_csv(
        [[row[0], *row[2:]] for row in (ROWS[0], *[ROWS[1]] * 2, *[ROWS[2]] * 2, ROWS[1])]
    ),
    "book.xlsx": as_xlsx(cards=[["Title"], ROWS[0], ["Öwl", 3.0, 1.5, ROWS[1][3]], ["Hare", 2, 3.0, None]]),
}


@pytest.mark.parametrize("name", SAVINGS)
def test_every_ordinary_way_of_saving_gives_the_same_cards(tmp_path, name):
    assert read(tmp_path, SAVINGS[name], name)[0] == EXPECTED


CELLS = st.text(st.sampled_from('abé名 ,;|"\n=<'), max_size=8).map(str.strip)


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(CELLS, st.integers(0, 9)), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_any_table_is_read_as_it_was_written(tmp_path, rows, separator, encoding):
    table = [
        ["name", "copies", "text"],
        *([f"c{place}", copies, text] for place, (text, copies) in enumerate(rows)),
    ]
    cards, _ = read(tmp_path, as_csv(table, delimiter=separator).encode(encoding))
    assert cards == [(name, copies, {"text": text}) for name, copies, text in table[1:]]


@settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.binary(max_size=60) | st.text('name,qty;"\n\t3x#<>{}[]:', max_size=60),
    st.sampled_from([".csv", ".xlsx", ".txt", ".json", ".png"]),
)
def test_any_bytes_give_cards_or_a_message_that_names_the_file(tmp_path, data, suffix):
    try:
        assert read(tmp_path, data, f"any{suffix}")[0]
    except InputError as error:
        assert f"any{suffix}" in str(error)


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        ("type,power\nOwl,1\nHare,2\n", ["Owl", "Hare"], "column 'type': This is taken to hold the names"),
        ("attack,defence\n1,2\n3,4\n", ["Card 1", "Card 2"], "No column holds names"),
        ("name,power\n ,1\nOwl,2\n", ["Card 1", "Owl"], "row 2, column 'name': There is no name"),
        ("Nom,power\nOwl,1\nOwl,2\n", ["Owl", "Owl"], "row 3, column 'Nom': Row 2 has this name too"),
        ("Owl,3\nHare,2\n", ["Owl", "Hare"], "row 1: No headings were found"),
        ("name,qty\nOwl,\n", ["Owl"], "row 2, column 'qty': This is blank"),
        ("name,art\nOwl,owl.png\n", ["Owl"], "row 2, column 'art': The picture 'owl.png' is missing"),
    ],
)
def test_what_is_guessed_or_missing_is_named_and_no_row_is_dropped(tmp_path, text, names, note):
    cards, notes = read(tmp_path, text)
    assert [card[0] for card in cards] == names and note in "\n".join(notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,qty\nOwl,2.5\n", "row 2, column 'qty': Copies are a whole number from 0 to 1,000, not '2.5'"),
        ("name,qty\nOwl,999999999\n", "row 2, column 'qty'"),
        ('name,text\nOwl,"who\nHare,hop\n', "row 2: A quotation mark"),
        pytest.param("name\n" + "a\n" * 30_000, "at most 20,000 rows", id="rows"),
        pytest.param(
            "name,qty\n" + "".join(f"c{n},1000\n" for n in range(51)), "at most 50,000 cards", id="copies"
        ),
    ],
)
def test_bad_tables_are_refused_by_row_and_column(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_each_tab_of_a_workbook_is_a_deck(tmp_path):
    cards, notes = read(
        tmp_path,
        as_xlsx(Birds=[["name"], ["Owl"]], Beasts=[["Name", "qty"], ["Hare", 2]], Notes=[["x", "y"], [1, 2]]),
        "a.xlsx",
    )
    assert (
        cards == [("Owl", 1, {"deck": "Birds"}), ("Hare", 2, {"deck": "Beasts"})]
        and "sheet 'Notes'" in notes[0]
    )


def test_deck_lists(tmp_path):
    text = (
        "// Mine\nDeck\n3 Owl, the Wise (ABC) 12\nHare x2 #quick\nAgent #7\n2x Fire // "
        "Ice\n\nSideboard\nx4 Mole\n"
    )
    expected = [
        ("Owl, the Wise", 3, ""),
        ("Hare", 2, ""),
        ("Agent #7", 1, ""),
        ("Fire // Ice", 2, ""),
        ("Mole", 4, "Sideboard"),
    ]
    assert [
        (name, copies, cells["deck"]) for name, copies, cells in read(tmp_path, text, "a.txt")[0]
    ] == expected
    cod = '<cockatrice_deck><zone name="main"><card number="3" name="Owl"/></zone></cockatrice_deck>'
    assert read(tmp_path, cod, "a.cod")[0] == [("Owl", 3, {"deck": ""})]


def test_a_folder_of_images_and_a_card_sheet(tmp_path):
    for name in ("card 10.png", "card 2 x3.jpg", "back.png"):
        picture(tmp_path / "in" / name)
    cards = import_cards(Origin(tmp_path / "in"), tmp_path / "game").cards.values()
    assert [(card.name, card.copies) for card in cards] == [("card 2", 3), ("card 10", 1)]
    assert all((tmp_path / "game" / art.file).is_file() for card in cards for art in (card.art, card.back))
    picture(tmp_path / "sheet.png", 500, 490)
    cards = list(import_cards(Origin(tmp_path / "sheet.png"), tmp_path / "other").cards.values())
    assert len(cards) == 69 and (cards[12].art.across, cards[12].art.down, cards[12].art.cell) == (10, 7, 12)


def test_a_saved_object_never_fetches_and_uses_the_files_beside_it(tmp_path):
    sheets = {
        "1": {"FaceURL": "https://example.invalid/a/faces.png", "BackURL": "https://example.invalid/back.png"}
    }
    deck = {"Name": "Deck", "DeckIDs": [100, 103, 100], "CustomDeck": sheets, "LuaScript": "boom()"}
    picture(tmp_path / "faces.png")
    cards, notes = read(
        tmp_path,
        json.dumps({"ObjectStates": [{"Name": "Bag", "ContainedObjects": [deck, {"Name": "Die_6"}]}]}),
        "a.json",
    )
    assert [card[:2] for card in cards] == [("Card 1", 2), ("Card 2", 1)]
    assert "1 Die_6" in notes[0] and "as 'back.png'" in notes[1] and len(notes) == 2


def test_deep_nesting_is_refused(tmp_path):
    nested = {"Name": "Card"}
    for _ in range(30):
        nested = {"Name": "Bag", "ContainedObjects": [nested]}
    with pytest.raises(InputError, match="nested 20 deep"):
        read(tmp_path, json.dumps({"ObjectStates": [nested]}), "a.json")


@pytest.mark.parametrize("name", ["../secret.png", "..\\secret.png", "{outside}", "link.png"])
def test_a_path_in_shared_data_cannot_lead_outside_its_folder(tmp_path, name):
    picture(tmp_path / "secret.png")
    (tmp_path / "in").mkdir()
    if name == "link.png":
        try:
            (tmp_path / "in" / name).symlink_to(tmp_path / "secret.png")
        except OSError:
            pytest.skip("this system makes no links")
    name = name.format(outside=tmp_path / "secret.png")
    assert "outside" in read(tmp_path / "in", f"name,art\nOwl,{name}\n")[1][0]
    look = prepare(find_game("free")).look
    look.folder = tmp_path / "in"
    assert look.photo(name, Box(0, 0, 1, 1)) is None


def test_odd_words_reach_the_game_as_they_were_typed(tmp_path):
    rows = [
        ["name", "source", "a: b"],
        ["source", "=1+1", "<b>x</b>"],
        ["no", "007", "é 名 \u2028."],
        ["名前", "{x}", "#"],
        ["名", "", ""],
    ]
    (tmp_path / "a.csv").write_text(as_csv(rows), encoding="utf-8")
    written = import_cards(Origin(tmp_path / "a.csv"), tmp_path / "game").cards
    assert prepare(find_game(tmp_path / "game")).content.value.cards == written and len(written) == 4


def test_sorting_renaming_adding_and_deleting_keep_each_cards_id(tmp_path):
    file, game = tmp_path / "a.csv", tmp_path / "game"
    file.write_text(
        "name,power,kind,text\nOwl,1,bird,Hoot\nHare,2,beast,Hop\nMole,3,beast,Dig\nVole,9,beast,Hide\n"
    )
    import_cards(Origin(file), game)
    assert follow_link(game) == ""
    file.write_text(
        "name,power,kind,text\nNewt,0,pond,Swim\nMarmot,4,beast,Dig\nHare,5,beast,Hop\nGreat Owl,1,"
        "bird,Hoot\n"
    )
    news = follow_link(game)
    assert (
        news
        == "Renamed Mole to Marmot and Owl to Great Owl. Changed Marmot and Hare. Added Newt. Removed Vole."
    )
    assert list(find_game(game).load().value.cards) == ["newt", "mole", "hare", "owl"]


def test_an_import_never_writes_over_other_files(tmp_path):
    (tmp_path / "a.csv").write_text("name\nOwl\n")
    with pytest.raises(InputError, match="not empty"):
        import_cards(Origin(tmp_path / "a.csv"), tmp_path)


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("Deck,Goblins,v2\nname,qty,hp\nOwl,2,1\n", {"Owl": 2}, "row 1: 'Deck Goblins v2' is above"),
        ("Title:,Mine\nAuthor:,Me\n\nname,qty\nOwl,2\n", {"Owl": 2}, "row 2: 'Author: Me' is above"),
        ("Rules\nmonster,hp\nOwl,2\n", {"Owl": 1}, "row 1: 'Rules' is above"),
        ("Mine, v2\nname\nOwl\nHare\n", {"Owl": 1, "Hare": 1}, "row 1: 'Mine, v2' is above"),
        ("name\nRex, the Bold\nOwl, Card\n", {"Rex, the Bold": 1, "Owl, Card": 1}, ""),
        ("Rex, Jr\nOwl\nHare\n", {"Rex, Jr": 1, "Owl": 1, "Hare": 1}, "No headings"),
        ("Zap,Energy,3\nOwl,Beast,2\n", {"Zap": 1, "Owl": 1}, "No headings"),
        ("unit,is,gives\nOwl,a,b\nZap,Card,Energy\n", {"Owl": 1, "Zap": 1}, ""),
        ("Owl;1,5\nHare;2,5\n", {"Owl": 1, "Hare": 1}, "No headings"),
        ("Owl,bird\nHare,beast\n", {"Hare": 1}, "row 1: This row is taken to hold the headings"),
        ("name,qty\nOwl,2\nHare,3\nTotal,5\n", {"Owl": 2, "Hare": 3}, "row 4: This row adds up"),
        ("name,qty\nOwl,2\nTotal,1\n", {"Owl": 2, "Total": 1}, "row 3: This row looks like a total"),
        ("name,qty\nOwl,2\nname,qty\nHare,3\n", {"Owl": 2, "Hare": 3}, "row 3: This row repeats"),
        ("hp,note\n1,\n2,rare\n3,\n", {"Card 1": 1, "Card 2": 1, "Card 3": 1}, "No column holds names"),
        ("name,text\nRex, Jr,hi\n", {"Rex": 1}, "row 2: This row has more cells"),
        ('name,text\nOwl,"Hoot\nHare,say "x"\n', {"Owl": 1}, "row 2: A cell starts with a quotation mark"),
        ("name\tgold\nOwl\t1,200\n", {"Owl": 1}, "row 2, column 'gold': '1,200' is kept as text"),
        ("name,# of copies\nOwl,3\n", {"Owl": 3}, ""),
        ("Name (EN),Qty (total)\nOwl,3\n", {"Owl": 3}, ""),
        ("name,qty,count\nOwl,2,3\n", {"Owl": 2}, "column 'qty': This is taken to hold the number"),
        ("name,amount\nOwl,2.5\n", {"Owl": 1}, ""),
    ],
)
def test_untidy_tables(tmp_path, text, expected, note):
    cards, notes = read(tmp_path, text)
    assert {name: copies for name, copies, _ in cards} == expected and note in "\n".join(notes)


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("2 Agent 47\n3 1984\n", {"Agent 47": 2, "1984": 3}, ""),
        ("// name, deck\n2 Fire, Energy\n", {"Fire, Energy": 2}, ""),
        ("2 x Owl\n3xHare\n2 X Wing\n- 4 Mole\n", {"Owl": 2, "Hare": 3, "X Wing": 2, "Mole": 4}, ""),
        ("Owl\t3\n2,Hare\nMole;4\n", {"Owl": 3, "Hare": 2, "Mole": 4}, ""),
        ("2 Imp (Red)\nImp (Blue) x3\n1 Owl (m21) 12\n", {"Imp (Red)": 2, "Imp (Blue)": 3, "Owl": 1}, ""),
        ("Birds (2)\n2 Owl\nSpells:\n1 Zap\n", {"Owl": 2, "Zap": 1}, "line 3: 'Spells:' is taken to be a"),
        ("Mine\n2 Owl\n1 Hare\n", {"Mine": 1, "Owl": 2, "Hare": 1}, "line 1: 'Mine' has no count"),
        ("Owl\nHare\n7 Seas\n", {"Owl": 1, "Hare": 1, "Seas": 7}, "line 3: '7 Seas' is read as a count"),
        ("Deck 2\n2 Owl\n", {"Owl": 2}, "line 1: 'Deck 2' is taken to be a heading"),
        ("Name\nOwl\n", {"Owl": 1}, ""),
        ("2 Owl\nSB:\n1 Hare\n", {"Owl": 2, "Hare": 1}, ""),
    ],
)
def test_untidy_lists(tmp_path, text, expected, note):
    cards, notes = read(tmp_path, text, "a.txt")
    assert {name: copies for name, copies, _ in cards} == expected and note in "\n".join(notes)


def test_tabs_may_use_different_words_or_have_no_column_of_names(tmp_path):
    book = as_xlsx(A=[["name", "qty", "deck"], ["Owl", 2]], B=[["Title", "Count"], ["Hare", 3]])
    assert read(tmp_path, book, "a.xlsx")[0] == [("Owl", 2, {"deck": "A"}), ("Hare", 3, {"deck": "B"})]
    book = as_xlsx(About=[["Read me"]], Cards=[["monster", "count"], ["Hare", 3]])
    assert read(tmp_path, book, "a.xlsx")[0] == [("Hare", 3, {})]


def test_limits_hold_for_blank_rows_long_cells_all_tabs_and_xml(tmp_path, monkeypatch):
    monkeypatch.setattr("tabletop.exchange.sheets.LAST_ROW", 10)
    monkeypatch.setattr("tabletop.exchange.sheets.MOST_ROWS", 3)
    for name, data, message in (
        ("a.csv", "\n" * 20, "row 12: A table has at most"),
        ("a.csv", "name\n" + "a" * 200_000, "row 2: A cell holds at most"),
        ("a.xlsx", as_xlsx(A=ROWS, B=ROWS), "3 rows in all"),
        ("a.cod", "<cockatrice_deck>" + "<card/>" * 50_000, "at most 20,000 cards"),
    ):
        with pytest.raises(InputError, match=message):
            read(tmp_path, data, name)


def test_a_saved_object_names_what_it_leaves_out(tmp_path):
    card = {"Name": "Card", "Nickname": "Owl\ud800", "States": {"2": {"Name": "Card"}}}
    deck = {"Name": "Deck", "DeckIDs": [100, 101], "ContainedObjects": [card]}
    cards, notes = read(tmp_path, json.dumps({"ObjectStates": [deck]}), "a.json")
    assert cards[0][0] == "Owl?" and "1 ids with no card in their deck, 1 other states" in notes[0]
    with pytest.raises(InputError, match="not: 1 Die_6"):
        read(tmp_path, json.dumps({"ObjectStates": [{"Name": "Die_6"}]}), "a.json")
