"""A designer's drawings, from their files to the cards and on to the exports."""

import os

import pytest
from PySide6.QtGui import QColor, QImage

from tabletop.authoring.content_sheets import export_content
from tabletop.authoring.exporting import crowding_in, export_pdf, export_saved_object
from tabletop.authoring.links import follow_link, import_cards
from tabletop.authoring.new_games import write_new_game
from tabletop.authoring.notices import notices
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game, prepare
from tabletop.catalog.gallery import scan_file
from tabletop.errors import InputError
from tabletop.kit.cards import Style
from tabletop.kit.templates import TEMPLATES
from tabletop.pieces import art
from tabletop.pieces.shapes import Picture
from tabletop.render.photos import encoded, read_image
from tabletop.render.printing import PrintJob, card_image
from tabletop.storage import new_game
from tests.exchange.test_svg import svg
from tests.sample_games import DUEL, edited_copy, setup_of

pytestmark = pytest.mark.usefixtures("qapp")
COLORS = ("lime", "magenta", "cyan")


def draw(file, color, more=""):
    """Each time as if it had been saved later."""
    stamp = file.stat().st_mtime_ns + 10**9 if file.exists() else None
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(svg(f'<rect width="360" height="240" fill="{color}"/>{more}'))
    if stamp:
        os.utime(file, ns=(stamp, stamp))


def photo(file, color):
    image = QImage(50, 70, QImage.Format.Format_RGB32)
    image.fill(QColor(color))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(encoded(image, "PNG"))


def colors_in(image):
    """Those of the `COLORS` that show."""
    small = image.scaled(24, 24)
    seen = {small.pixelColor(x, y).getRgb() for x in range(24) for y in range(24)}

    def shows(color):
        return any(all(abs(a - b) < 12 for a, b in zip(each, color, strict=True)) for each in seen)

    return [name for name in COLORS if shows(QColor(name).getRgb())]


def on_card(folder, card, variant=None):
    return colors_in(card_image(setup_of(folder, variant).gallery.card(card).picture, 120, 168))


@pytest.fixture
def source(tmp_path):
    """The Owl names a lime drawing, and the Hare names none."""
    draw(tmp_path / "source" / "owl.svg", "lime")
    (table := tmp_path / "source" / "cards.csv").write_text("name,power,art\nOwl,1,owl.svg\nHare,2,\n")
    return table


@pytest.fixture
def game(source, tmp_path):
    import_cards(Origin(source), tmp_path / "woods")
    draw(tmp_path / "woods" / "art" / "hare.svg", "magenta")
    return tmp_path / "woods"


@pytest.mark.parametrize("template", TEMPLATES)
def test_every_template_shows_the_drawing_that_a_card_names_or_else_the_one_with_its_id(source, template):
    import_cards(Origin(source), game := source.parent / "woods", style=Style(template))
    for card in ("owl", "hare"):
        draw(game / "art" / f"{card}.svg", "magenta")
    assert (on_card(game, "owl"), on_card(game, "hare")) == (["lime"], ["magenta"])


def test_a_game_that_is_given_rules_keeps_its_drawings(game, tmp_path):
    ruled = write_new_game(tmp_path / "ruled", "Ruled", find_game(game)).path
    assert (on_card(ruled, "owl"), on_card(ruled, "hare")) == (["lime"], ["magenta"])


def test_a_look_that_draws_no_cards_still_prints_their_drawings(tmp_path):
    duel = edited_copy(DUEL, tmp_path / "duel", "", "")
    card = next(iter(setup_of(duel).gallery.designs))
    draw(duel / "art" / f"{card}.svg", "lime")
    assert on_card(duel, card) == ["lime"]


def test_the_cards_follow_a_named_drawing_as_it_is_broken_and_mended(game, source):
    assert not follow_link(game)
    draw(source.with_name("owl.svg"), "lime", "<g>")
    news = follow_link(game)
    assert "row 2, column 'art'" in news and "owl.svg:1: This is not well-formed SVG" in news
    assert on_card(game, "owl") == []
    draw(source.with_name("owl.svg"), "cyan")
    assert follow_link(game) == "Changed Owl." and on_card(game, "owl") == ["cyan"]


def test_a_shared_drawing_shows_no_other_file(game, source, tmp_path):
    photo(private := tmp_path / "private.png", "cyan")
    draw(source.with_name("owl.svg"), "lime", f'<image href="{private}" width="360" height="240"/>')
    assert "'owl.svg' is shown without" in follow_link(game) and on_card(game, "owl") == ["lime"]
    assert colors_in(read_image(source.with_name("owl.svg"), 100)) == ["lime"]
    with pytest.raises(InputError, match=r"owl\.png: This is not a picture"):
        read_image(source.with_name("owl.svg").rename(source.with_name("owl.png")), 100)


def test_a_drawing_that_is_a_link_out_of_the_folder_is_neither_shown_nor_exported(game, tmp_path):
    draw(private := tmp_path / "private.svg", "cyan")
    (game / "art" / "hare.svg").unlink()
    (game / "art" / "hare.svg").symlink_to(private)
    assert on_card(game, "hare") == [] and "hare.svg" in notices(find_game(game), None)[0]
    *_, pictures = export_content(setup_of(game), tmp_path / "out.csv")
    assert [file.name for file in pictures.iterdir()] == ["owl.svg"]


def test_a_column_of_backs_is_not_taken_for_the_faces(source, tmp_path):
    draw(source.with_name("back.svg"), "cyan")
    source.write_text("name,back,front\nOwl,back.svg,owl.svg\n")
    import_cards(Origin(source), game := tmp_path / "woods")
    assert on_card(game, "owl") == ["lime"]
    assert colors_in(card_image(setup_of(game).look.back("owl"), 120, 168)) == ["cyan"]


@pytest.fixture
def scanned(game, tmp_path):
    """With a cyan scan of the Hare."""
    photo(scan_file(variant := tmp_path / "mine", "hare"), "cyan")
    (variant / "variant.yaml").write_text(f"game: {find_game(game).id}\n")
    return setup_of(game, variant)


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", pytest.param("out.json", marks=pytest.mark.long)])
def test_an_export_comes_back_with_its_drawings_and_its_scans(scanned, tmp_path, name):
    export = export_saved_object if name.endswith(".json") else export_content
    import_cards(Origin(export(scanned, tmp_path / name)[0]), again := tmp_path / "again")
    assert (on_card(again, "owl"), on_card(again, "hare")) == (["lime"], ["cyan"])


def test_a_print_has_the_drawings_and_the_scans(scanned, tmp_path):
    [pdf] = export_pdf(scanned, tmp_path / "out.pdf", PrintJob())
    start = b"\xff\xd8\xff"
    images = [QImage.fromData(start + rest) for rest in pdf.read_bytes().split(start)[1:]]
    assert [colors_in(image) for image in images] == [["lime"], ["cyan"]]


@pytest.mark.long
@pytest.mark.parametrize("name", ["feralis", "ferox", "raiders", "terrorscape"])
def test_a_bundled_games_cards_are_exported_with_their_art(name, tmp_path):
    cards, *_, _ = export_content(prepare(find_game(name)), tmp_path / "out.csv")
    found = import_cards(Origin(cards), tmp_path / "again").found
    assert found and not [each.card.name for each in found if not each.card.art]


@pytest.mark.long
@pytest.mark.parametrize("name", ["feralis", "ferox", "raiders", "terrorscape"])
def test_no_bundled_cards_printed_words_are_cut(name):
    assert crowding_in(prepare(find_game(name))) == ""


def test_a_printed_card_says_that_its_values_are_stand_ins():
    setup = prepare(find_game("raiders"))
    view = setup.rules.view(new_game(setup, ("human",), 1).match.state, 0)
    assert "Stand-in values" in repr(setup.look.card("flare", view).picture)


@pytest.mark.parametrize("size", [(120, 156), (120, 168), (120, 220)])
def test_a_frames_colour_reaches_the_edge_of_the_bleed_whatever_its_shape(size):
    image = card_image(Picture(*size, (art.frame(*size, "#ff0000"),)), 120, 168, bleed=6)
    corners = [image.pixelColor(x, y) for x in (0, 131) for y in (0, 179)]
    assert all(each.red() > 60 and each.green() < 10 for each in corners)
