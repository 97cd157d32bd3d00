"""The rules page."""

from tabletop.games.feralis.rules_page import rules_page

from tabletop.api import markdown_text
from tabletop.catalog import prepare

from .fixture import SETUP, SHIPPED, SOURCES

PAGE = rules_page(SHIPPED, SOURCES)


def row(page, start):
    [line] = [line for line in page.splitlines() if line.startswith(f"| {start}")]
    return line.strip("| ").split(" | ")


def test_it_owns_up_to_what_is_ours():
    for words in ("unofficial", "every card here is a stand-in", "2 vs 2", "Ambush against the FAQ"):
        assert words in PAGE


def test_the_house_rules_and_their_numbers_are_marked_as_ours():
    assert "Four players: a house rule" in PAGE and "A head start: a house rule" in PAGE
    assert f"A team starts on {SHIPPED.house_rules.team_life}\\* life" in PAGE
    assert row(PAGE, "A duel")[-1].endswith("\\*")


def test_every_design_has_a_row():
    assert all(row(PAGE, f"**{markdown_text(design.name)}") for design in SHIPPED.creatures.values())
    for section in (SHIPPED.skills, SHIPPED.aesyr):
        assert all(f"\n| {markdown_text(design.name)}" in PAGE for design in section.values())


def test_stand_ins_are_marked_and_the_rulebooks_values_are_not():
    name, _, time, attack, speed, *_ = row(PAGE, "**Elusive Gilmora")
    assert (name, attack, time[-2:], speed[-2:]) == ("**Elusive Gilmora**", "3", "\\*", "\\*")


def test_a_variants_values_have_their_own_mark_and_cannot_add_markup(tmp_path):
    (tmp_path / "variant.yaml").write_text(
        "game: feralis\n"
        "numbers: {life: 30}\n"
        "skills:\n"
        "  vital_transfusion: {ability: {text: '<b>A|B</b> $life'}}\n"
    )
    setup = prepare(SETUP.folder, tmp_path)
    page = rules_page(setup.rules.content, setup.content.sources)
    assert "You start on 30‡ life" in page
    assert row(page, "Vital Transfusion")[3].startswith(markdown_text("<b>A|B</b> $life"))
    assert row(page, "Vital Transfusion")[3].endswith("‡")
