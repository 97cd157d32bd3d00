import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tabletop.catalog import trust

CARDS = "name,qty,attack\nOwl,9,1\nHare,6,2\nMole,5,3\n"


@pytest.fixture
def mine(tabletop, qapp):
    Path("cards.csv").write_text(CARDS)
    return tabletop("import", "cards.csv", "--out", "mine", "--json").json


def test_import_makes_a_game_and_importing_again_says_what_changed(tabletop, mine):
    assert mine["cards"][0] == {"id": "owl", "name": "Owl", "copies": 9, "fields": {"attack": "1"}}
    Path("cards.csv").write_text(CARDS.replace("Owl", "Barn Owl"))
    assert "Renamed Owl to Barn Owl" in tabletop("import", "cards.csv", "--out", "mine").out
    assert tabletop("cards", "mine", "--json").json[0]["name"] == "Barn Owl"


def test_import_with_a_game_makes_a_variant(tabletop):
    Path("costs.csv").write_text("name,cost\nFight,9\n")
    assert (
        tabletop("import", "costs.csv", "--game", "ferox", "--out", "dear", "--json").json["cards"][0]["name"]
        == "Fight"
    )
    [fight] = [
        card
        for card in tabletop("cards", "ferox", "--variant", "dear", "--json").json
        if card["id"] == "fight"
    ]
    assert (fight["cost"], fight["source"]["cost"]) == (9, "user")


@pytest.mark.long
@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json"])
def test_export_then_import_keeps_every_card(tabletop, qapp, suffix):
    assert tabletop("export", "raiders", f"out{suffix}").status == 0
    back = tabletop("import", f"out{suffix}", "--out", "back", "--json").json
    before = tabletop("cards", "raiders", "--json").json
    assert Counter((card["name"], card["copies"]) for card in back["cards"]) == Counter(
        (card["name"], card["copies"]) for card in before
    )
    assert not any("picture" in note for note in back["notes"])


def inked(*, down):
    """How many millimetres of the first page the cards cover, along a line a little off its middle."""
    line = ("-x", "1150", "-W", "1") if down else ("-y", "1550", "-H", "1")
    command = ["pdftoppm", "-r", "254", "-l", "1", *line, "-png", "-singlefile", "out.pdf", "line"]
    subprocess.run(command, check=True)
    image = QImage("line.png")
    points = [(x, y) for x in range(image.width()) for y in range(image.height())]
    dark = [x + y for x, y in points if image.pixelColor(x, y).lightness() < 200]
    return (dark[-1] - dark[0] + 1) / 10


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
@pytest.mark.parametrize(
    ("flags", "size", "across", "down"),
    [((), (63.5, 88.9), 3, 3), (("--paper", "letter", "--bleed"), (69.85, 95.25), 3, 2)],
)
def test_a_printed_card_is_poker_size(tabletop, mine, flags, size, across, down):
    assert tabletop("export", "mine", "out.pdf", "--backs", *flags).status == 0
    assert (inked(down=False) / across, inked(down=True) / down) == pytest.approx(size, abs=0.1)
    pages = len(re.findall(rb"/Type /Page\b", Path("out.pdf").read_bytes()))
    assert pages == 2 * -(-20 // (across * down))


def test_backs_are_mirrored_for_duplex():
    from tabletop.render.printing import PageLayout, PrintJob

    plan = PageLayout.of(PrintJob())
    assert plan.cell(0, mirrored=True).right() == pytest.approx(plan.w - plan.cell(0).left())


@pytest.mark.long
def test_a_new_game_is_short_and_at_once_has_everything(tabletop, qapp):
    assert tabletop("new", "bids").status == 0
    assert sum(len(file.read_text().splitlines()) for file in Path("bids").glob("*.py")) < 120
    assert "is sound" in tabletop("check", "bids").out
    result = tabletop(
        "simulate", "bids", "--games", 40, "--bots", "normal,random", "--report", "r.html", "--json"
    ).json
    assert result["errors"] == result["unfinished"] == 0 and "Elephant" in Path("r.html").read_text()
    assert tabletop("screenshot", "bids", "out.png", "--after", 3).status == 0


def test_adding_rules_keeps_the_cards_and_their_link(tabletop, mine):
    assert tabletop("new", "ruled", "--from", "mine").status == 0
    Path("cards.csv").write_text(CARDS + "Newt,1,9\n")
    assert [card["name"] for card in tabletop("cards", "ruled", "--json").json] == [
        "Owl",
        "Hare",
        "Mole",
        "Newt",
    ]
    assert tabletop("simulate", "ruled", "--games", 5, "--json").json["errors"] == 0
    assert "strength: attack" in Path("ruled/content/numbers.yaml").read_text()


def test_a_save_does_not_run_an_untrusted_games_code(tabletop, tabletop_home):
    tabletop("simulate", "duel", "--games", 1, "--save-dir", ".")
    trust.forget(tabletop_home / "games" / "duel")
    result = tabletop("check", "duel-1.tabletop")
    assert result.status == 1 and "not sandboxed" in result.err
