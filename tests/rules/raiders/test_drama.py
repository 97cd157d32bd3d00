"""The art, the big moments, and the story of a finished journey."""

import re
from itertools import combinations

import attrs
import pytest
from tabletop.games.raiders import questions as q
from tabletop.games.raiders.table import RaidersLook, names

from tabletop.api import Drawing, Group, Pill, Text
from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.catalog.gallery import Gallery, scan_file
from tabletop.controller.ending import history_of
from tabletop.pieces.shapes import Photo
from tabletop.storage import new_game
from tests.marks import long
from tests.rules.legibility import flaws

from .harness import GRID, HAVEN, HERE, SETUP, SHIPPED, SOURCES, combat, encounter, only, position

pytestmark = pytest.mark.usefixtures("qapp")
LOOK = SETUP.look
SHORTHAND = re.compile(r"★|→|\bdmg\b|(^|\s)[+-]\d|\d\+")


def within(shapes):
    for shape in shapes:
        yield from within(shape.shapes) if isinstance(shape, Group) else (shape,)


def words(picture):
    return [shape.text for shape in within(picture.shapes) if isinstance(shape, Text | Pill)]


def drawn(drawing):
    return re.search(r"([\w-]+)\.svg$", drawing.file)[1]


def drawings(picture):
    return [drawn(shape) for shape in within(picture.shapes) if isinstance(shape, Drawing)]


def table(play, look=LOOK):
    return look.layout(play.view, 0, play.match.decision)


def cues(play, kind, tell=LOOK.big_moment):
    found = [moment for moment in play.match.moments() if moment.event.kind == kind]
    assert found
    return [tell(each.event, play.rules.view(each.state, 0)) for each in found]


def epilogue(play, start=0):
    return LOOK.epilogue(history_of(play.rules, play.match, list(play.match.moments())[start:]))


def test_every_printed_card_carries_its_own_drawing():
    for name in (*SHIPPED.items, *SHIPPED.raiders):
        assert drawings(LOOK.card(name, position().view).picture) == [name]


def test_a_scan_replaces_an_item_and_an_unhurt_raider(tmp_path):
    scan_file(tmp_path, "rope").parent.mkdir()
    for name in ("rope", "pale"):
        scan_file(tmp_path, name).write_bytes(b"a scan")
    dressed = Gallery(SETUP.rules, LOOK, tmp_path).dress(table(combat(items="rope")))
    scanned = [piece.id for piece in dressed.pieces if Photo in map(type, piece.picture.shapes)]
    assert scanned == ["raider:pale", "held:rope:1"]


def test_every_choice_and_region_has_a_drawing():
    plays = (
        encounter(),
        position(phase="action", bleeding=True, masts=HERE, terrain={HERE: "ruins"}),
    )
    tiles = [piece for play in plays for piece in table(play).pieces if piece.id.startswith("tile:")]
    assert len({name for tile in tiles for name in drawings(tile.picture)}) == len(tiles) == 8
    assert [flaw for tile in tiles for flaw in flaws(tile.picture.shapes)] == []
    for region in SHIPPED.regions:
        play = position()
        play.state.land = attrs.evolve(play.state.land, regions=(region,) * len(SHIPPED.grid.cells))
        assert drawings(table(play).named(names.TRAY)[0].picture) == [f"region-{region}".replace("_", "-")]


def test_a_variants_item_with_no_drawing_has_its_glyph_and_room_for_more_words():
    text = "Discard this after any defense roll to add three more stars to it."
    content = attrs.evolve(SHIPPED, items={"shield": attrs.evolve(SHIPPED.items["rope"], text=text)})
    picture = RaidersLook(content, SOURCES).card("shield", position().view).picture
    assert (drawings(picture), list(flaws(picture.shapes))) == ([], [])
    assert text in words(picture)


def test_the_map_is_wide_until_an_encounter_and_the_raiders_show_once_seen():
    unseen, seen, met = map(table, (position(), position(status="active", token="E9"), combat()))
    assert not unseen.named("raider:fever")
    assert words(seen.named("raider:fever")[0].picture) == ["13 HP"]
    assert "Deals 3 damage" in words(met.named("raider:fever")[0].picture)
    widths = [each.named("table")[0].picture.w for each in (unseen, seen, met)]
    assert widths[0] == widths[1] > 1.5 * widths[2]


def test_one_mark_says_that_values_are_stand_ins_and_the_enlarged_card_says_which():
    pieces = table(encounter(items="rope")).pieces
    assert [piece.id for piece in pieces if "asterisk" in repr(piece.picture)] == ["stand-in legend"]
    assert "effect" in LOOK.card("rope", position().view).notes[-1].text


def test_a_full_pack_is_spread_so_that_no_item_covers_another():
    items = "rope boots machete crowbar crossbow firebomb flare antenna"
    pieces = table(position(phase="action", items=items).answer(q.RECOVER)).pieces
    shown = [piece for piece in pieces if piece.id.startswith("held:") or piece.id == "forecast"]
    assert len(shown) == 8
    for one, other in combinations(shown, 2):
        assert abs(one.x - other.x) >= one.picture.w or abs(one.y - other.y) >= one.picture.h


def test_a_likely_kill_is_staged_and_gives_nothing_away_until_its_outcome():
    def attack(roll):
        play = combat(raiders={"marrow": 3}).rolls(grit=roll, luck=roll)
        return cues(play.answer((q.AIM, "marrow"), "luck", q.ROLL), "committed")[0]

    missed, killed = attack(3), attack(7)
    assert (missed.title, missed.text, missed.color) == (killed.title, killed.text, killed.color)
    assert (missed.outcome, killed.outcome) == ("2 stars. 1 short of a kill.", "6 stars. Marrow falls!")
    assert (missed.right.falls, killed.right.falls) == (False, True)
    assert [words(die.picture) for die in killed.pieces if die.rolled] == [["7"], ["7"]]


def test_a_routine_round_stays_on_the_table_with_lunges():
    play = combat().attack("empty_hand", 3).answer(q.ROLL_FOR_ALL)
    assert set(cues(play, "committed")) == {None}
    [struck], [strike, *_] = (cues(play, kind, LOOK.narrate) for kind in ("struck", "retaliated"))
    assert attrs.astuple(struck.lunges[0]) == ("traveller", "raider:empty_hand")
    assert attrs.astuple(strike.lunges[0]) == ("raider:fever", "traveller")


def test_a_raiders_card_turns_over_when_it_dies():
    play = combat(raiders={"marrow": 1})
    before = table(play).named("raider:marrow")[0].side
    assert table(play.attack("marrow", 2)).named("raider:marrow")[0].side != before


def test_the_dice_of_a_finished_fight_leave_the_tray():
    play = combat(raiders=only(marrow=1)).attack("marrow", 2)
    assert not [piece for piece in LOOK.layout(play.view, 0, None).pieces if piece.rolled]


@pytest.mark.parametrize("difficulty", SHIPPED.difficulties)
def test_setting_out_shows_the_road_that_was_chosen(difficulty):
    setup = prepare(find_game("raiders"), options={"difficulty": difficulty})
    first = new_game(setup, ["human"], 0).match.moments()[0]
    road = setup.look.big_moment(first.event, setup.rules.view(first.state, 0)).right
    assert (road.name, drawn(road.drawing)) == (SHIPPED.difficulties[difficulty].name, f"road-{difficulty}")


@pytest.mark.parametrize(
    ("finish", "title", "headline", "story"),
    [
        (
            lambda: position(at="A9", day=18, raiders={"pale": 0}).answer(HAVEN),
            "The haven",
            "",
            "The Traveller reached the haven with 2 days to spare and 30 HP left, having killed 1 raider.",
        ),
        (
            lambda: position(at="A9", day=20, raiders={"pale": 0}).answer(HAVEN),
            "The haven",
            "",
            "The Traveller reached the haven on the last day, with 30 HP left, having killed 1 raider.",
        ),
        (
            lambda: position(at="A9", day=20).pass_the_day(),
            "The storm",
            "The storm wins",
            "It caught the Traveller on day 20, 1 hex from the haven.",
        ),
        (
            lambda: position(hp=1, water=0, masts="A1").pass_the_day(),
            "You die",
            "The wasteland wins",
            "The Traveller died of thirst on day 1, with 1 mast still to signal from.",
        ),
        (
            lambda: combat(hp=4, masts="A1 A2").attack("marrow", 0).take_the_hits(),
            "You die",
            "The raiders win",
            "Tarmac cut the Traveller down on day 1, with 2 masts still to signal from.",
        ),
    ],
)
def test_each_ending_is_staged_and_told(finish, title, headline, story):
    play = finish()
    told = epilogue(play)
    assert (cues(play, "ended")[0].title, told.headline, told.story) == (title, headline, story)
    assert play.match.moments()[told.turning_points[-1].event].event.kind == "ended"
    # A very long game's history may start anywhere.
    assert epilogue(play, -1).exhibits


@pytest.mark.parametrize(
    ("start", "seed"), [("encounter", 1), long("encounter", 4), *(long("journey", seed) for seed in range(6))]
)
def test_a_whole_journey_is_told_in_plain_words_that_fit(start, seed):
    setup = prepare(find_game("raiders"), options={"start": start})
    match, look = new_game(setup, ["normal"], seed).match, setup.look
    bots, pictures, said = seat_bots(["normal"], setup.rules, seed), set(), set()
    while decision := match.decision:
        view = setup.rules.view(match.state, 0)
        prompt, pieces = look.prompt(view, decision), look.layout(view, 0, decision).pieces
        said |= {prompt.text, prompt.help}
        # A hex has room only for a tag, such as "-4 HP".
        said |= {move.hint for move in prompt.moves if move.key not in GRID.cells}
        said |= {note.text for piece in pieces if piece.detail for note in piece.detail.notes}
        pictures |= {piece.picture for piece in pieces}
        advance(match, bots, 1)
    for moment in match.moments():
        view = setup.rules.view(moment.state, 0)
        told, shown = look.narrate(moment.event, view), look.layout(view, 0, None)
        said |= {told.title, told.text, *(floater.text for floater in told.floaters)}
        pictures |= {piece.picture for piece in shown.pieces}
        assert all(shown.named(floater.piece) for floater in told.floaters)
        assert all(shown.named(lunge.piece) and shown.named(lunge.at) for lunge in told.lunges)
    story = look.epilogue(history_of(setup.rules, match, list(match.moments())))
    pictures.add(story.exhibits[0].picture)
    assert 2 <= len(story.turning_points) <= 4
    assert all(point.drawing for point in story.turning_points)
    assert [flaw for picture in pictures for flaw in flaws(picture.shapes)] == []
    said |= {text for picture in pictures for text in words(picture)}
    assert [text for text in said if SHORTHAND.search(text)] == []


def test_defending_against_all_shows_and_tells_every_roll():
    play = combat().attack("tarmac", 1).answer(q.ROLL_FOR_ALL)
    rolls = [each for each in play.match.moments() if each.event.data.get("kind") == "defense"]
    assert len(rolls) > 2
    for moment in rolls:
        view, raider = play.rules.view(moment.state, 0), SHIPPED.raiders[moment.event.data["target"]].name
        told, table = LOOK.narrate(moment.event, view), LOOK.layout(view, 0, None)
        assert told.title.startswith(f"Defense against {raider}: ")
        assert told.text.endswith(f" from Grit (rolled {view.rolls[0].value}).") and told.seconds >= 1
        assert any(piece.rolled for piece in table.pieces)
        assert f"DEFENSE AGAINST {raider.upper()}" in repr(table.named(names.TRAY)[0].picture).upper()
