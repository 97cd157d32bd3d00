"""Every word on the Raiders table can be read at 1366x768."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPainterPathStroker
from tabletop.games.raiders.table.details import Details

from tabletop.api import colors
from tabletop.catalog import find_game, prepare
from tabletop.controller.hints import in_words, move_names
from tabletop.ui.scene import furniture
from tabletop.ui.scene.layer import bounds
from tests.marks import long
from tests.rules.legibility import flaws, flaws_in_play

from .harness import EAST, GRID, HERE, SETUP, SHIPPED, SOURCES, encounter, only, position

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_face_holds_its_words():
    details, view = Details(SHIPPED, SOURCES), position().view
    shown = [*map(details.item, SHIPPED.items), *(details.raider(name, view) for name in SHIPPED.raiders)]
    pictures = [picture for detail in shown for picture in (detail.picture, furniture.detail(detail))]
    assert sorted({flaw for picture in pictures for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize("phase", ["travel", "action"])
@pytest.mark.parametrize("place", [{"masts": HERE}, {"terrain": {HERE: "pylons"}, "territory": HERE}])
@pytest.mark.parametrize("status", ["active", "hunting"])
def test_the_most_crowded_day_holds_its_words(phase, place, status):
    woes = {"bleeding": True, "food": 0, "water": 0, "resolve": 0, "hp": 20, "camped": True}
    play = position(phase=phase, status=status, token="E9", masts_needed=1, **woes, **place)
    table = SETUP.look.layout(play.view, 0, play.match.decision)
    pictures = [piece.picture for piece in table.all_pieces()]
    pictures += [furniture.detail(piece.detail) for piece in table.all_pieces() if piece.detail]
    assert sorted({flaw for picture in pictures for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize(
    ("bot", "start", "seeds"),
    [
        ("normal", "journey", [0]),
        ("random", "encounter", [0]),
        long("normal", "journey", range(1, 3)),
        long("random", "encounter", range(1, 12)),
    ],
)
def test_every_table_prompt_and_log_line_holds_its_words(bot, start, seeds):
    assert flaws_in_play(prepare(find_game("raiders"), options={"start": start}), seeds, bot) == []


def shown(play):
    decision = play.match.decision
    return SETUP.look.layout(play.view, 0, decision), SETUP.look.prompt(play.view, decision)


def words(piece):
    return " ".join(shape.text for shape in piece.picture.shapes if hasattr(shape, "text"))


def test_a_hint_names_a_hex_by_its_direction():
    table, prompt = shown(position(terrain={EAST: "scrub"}))
    assert {in_words(move, table) for move in prompt.moves if move.key == EAST} == {
        "Choose Scrub to the east",
        "Move Figure to Scrub to the east",
    }
    assert move_names(prompt, table)[EAST] == "Walk east to the Scrub"


@pytest.mark.parametrize(("hp", "tag"), [(3, "Fatal"), (19, "-5 HP")])
def test_a_steps_cost_keeps_off_any_route(hp, tag):
    play = position(terrain={EAST: "dunes"}, water=0, hp=hp)
    play.state.route = (EAST, HERE)
    table, prompt = shown(play)
    assert {move.hint for move in prompt.moves if move.key == EAST} == {tag}
    hexes = {cell: table.named(f"hex:{cell}")[0] for cell in (EAST, *GRID.neighbours[EAST])}
    steps = QPainterPath()
    for one, other in combinations(hexes, 2):
        if other in GRID.neighbours[one]:
            steps.moveTo(QPointF(*hexes[one].center))
            steps.lineTo(QPointF(*hexes[other].center))
    pen, chip = QPainterPathStroker(), QPainterPath()
    pen.setWidth(2.8)
    chip.addRoundedRect(bounds(furniture.hint(tag, hexes[EAST])), 9, 9)
    assert not pen.createStroke(steps).intersects(chip)
    assert furniture.hint(tag, hexes[EAST]).picture.shapes[0].fill == colors.REFUSED


@pytest.mark.parametrize("count", [5, 6, 7, 8, 9, 16])
def test_no_item_on_the_shelf_covers_another(count):
    faces = list(SHIPPED.items)
    for start in 0, count, len(faces) - count:
        table, _ = shown(position(items=" ".join((faces * 2)[start : start + count])))
        cards = [piece for piece in table.pieces if piece.id.startswith("held:")]
        assert len(cards) == count
        assert not any(bounds(one).intersects(bounds(other)) for one, other in combinations(cards, 2))
        assert [flaw for card in cards for flaw in flaws(card.picture.shapes)] == []


@pytest.mark.parametrize(
    ("gear", "hp", "warning"), [(6, 9, "may shrink"), (0, 9, "costs 5 HP"), (0, 3, "kills you")]
)
def test_bandaging_says_what_it_costs(gear, hp, warning):
    table, _ = shown(position(phase="action", bleeding=True, gear=gear, hp=hp))
    assert warning in words(table.named("tile:bandage")[0])


@pytest.mark.parametrize(("living", "warned"), [("marrow", True), ("pale", False)])
def test_running_warns_of_the_healer(living, warned):
    [tile] = shown(encounter(raiders=only(living)))[0].named("tile:run")
    assert ("will heal" in tile.detail.notes[0].text) == warned


def test_the_score_counts_the_deed_apart_from_its_points():
    assert ("1 raider killed", "3 points") in SETUP.look.figures(position(raiders={"pale": 0}).view, ())


def test_no_terrain_wears_the_sign_of_a_die_that_it_has_nothing_to_do_with():
    signs = {"battery": ("flash", "battery", "lightning"), "water": ("water",), "luck": ("clover",)}
    for ground, (die, glyphs) in product(SHIPPED.terrains.values(), signs.items()):
        assert not ground.glyph.startswith(glyphs) or ground.raises == die


@pytest.mark.parametrize(
    ("items", "answers", "row"),
    [
        ("smoke_can boots", (), "Spending Smoke Can 100%"),
        ("smoke_can boots", ("run",), "Spending Smoke Can 100%"),
        ("firebomb machete", ("fight", ("aim", "tarmac")), "Spending Firebomb"),
        ("firebomb firebomb machete", ("fight", ("aim", "tarmac"), "luck"), "Spending Boosts"),
    ],
)
def test_the_odds_count_an_item_that_can_be_spent_after_the_roll(items, answers, row):
    [panel] = shown(encounter(items=items, answered=True).answer(*answers))[0].named("forecast")
    assert row in words(panel) and not list(flaws(panel.picture.shapes))
    [panel] = shown(encounter(items="flare", answered=True).answer(*answers))[0].named("forecast")
    assert "Spending" not in words(panel)


@pytest.mark.parametrize("status", ["unseen", "active"])
def test_a_climbs_forecast_counts_the_smoke_can(status):
    play = position(terrain={EAST: "ridge"}, territory=EAST, status=status, token=EAST, items="smoke_can")
    panel = next(move.trail[0] for move in shown(play)[1].moves if move.key == EAST)
    assert "Spending Smoke Can 100%" in words(panel) and not list(flaws(panel.picture.shapes))
