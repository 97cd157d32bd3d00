"""Every word on Terrorscape's table can be read at 1366x768, and nothing covers it."""

from itertools import pairwise

import attrs
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPainterPathStroker
from tabletop.games.terrorscape.table import cards, details, places, scenery

from tabletop.api import DONE
from tabletop.catalog import find_game, prepare
from tabletop.content.sources import Source, Sources
from tabletop.engine.secrecy import Event
from tabletop.pieces.shapes import Drawing, Group, Picture, Pill
from tabletop.pieces.table import PROMPT_TOP
from tabletop.render.text import pill_width
from tabletop.ui.scene import furniture
from tabletop.ui.scene.layer import bounds
from tests.marks import long_but
from tests.rules.legibility import flaws, flaws_in_play

from .harness import PAIRINGS, SETUP, SHIPPED, SOURCES, hunt, position

pytestmark = pytest.mark.usefixtures("qapp")


def test_every_face_holds_its_words():
    described, view = details.Details(SHIPPED, SOURCES), position().view()
    everything = (*SHIPPED.skills, *SHIPPED.items, *SHIPPED.survivors, *SHIPPED.killers, *SHIPPED.traps)
    drawn = [furniture.detail(described.printed(name, view)) for name in everything]
    for face, item in SHIPPED.items.items():
        drawn += [cards.packed_item(face, item), cards.stowed_item(face, item)]
    assert sorted({flaw for picture in drawn for flaw in flaws(picture.shapes)}) == []


@pytest.mark.parametrize(("killer", "plan"), PAIRINGS)
def test_pins_and_the_overlay_hold_their_words_and_stay_on_the_table(killer, plan):
    look, notes = SETUP.look, {"overlay": "on", "pin:william": "G1"}
    for play in (position(killer, map=plan, william="G1"), hunt(killer, map=plan, william="G3")):
        for seat in (0, 1):
            pieces = look.annotate(play.view(seat), seat, notes).pieces
            assert [flaw for piece in pieces for flaw in flaws(piece.picture.shapes)] == []
            marks = [piece for piece in pieces if piece.id.startswith("chance:")]
            assert marks
            assert all(mark.x >= 0 and mark.y + mark.picture.h <= PROMPT_TOP for mark in marks)


def within(shapes):
    for shape in shapes:
        yield from within(shape.shapes) if isinstance(shape, Group) else (shape,)


def test_every_printed_face_has_its_drawing():
    view = position().view()
    for design in SETUP.rules.card_designs():
        shapes = within(SETUP.look.card(design.id, view).picture.shapes)
        assert any(isinstance(shape, Drawing) for shape in shapes), design.id


def test_a_stand_in_is_marked_on_the_printed_face_and_once_on_the_table():
    sources = Sources(
        parts={"items": Sources(parts={"lime": Sources(parts={"defence": Sources(Source.STAND_IN)})})}
    )
    view = position().view()
    for look, marked in (SETUP.look, False), (type(SETUP.look)(SHIPPED, sources), True):
        assert ("Stand-in values" in repr(look.card("lime", view).picture)) == marked
        assert "Stand-in values" not in repr(look.card("hatchet", view).picture)
        assert bool(look.layout(view, 1, None).named("stand-in legend")) == marked


@pytest.mark.parametrize("killer", SHIPPED.killers)
def test_blocks_are_counted_only_for_a_killer_who_can_place_them(killer):
    table = SETUP.look.layout(position(killer).view(), 1, None)
    assert bool(table.named("killer:Blocks used")) == (killer in ("butcher", "murderer"))


@pytest.mark.parametrize("face", ["sense", "deduction", "hunting_instinct", "territorial_awareness"])
def test_a_card_that_senses_says_whom_it_misses(face):
    notes = SETUP.look.card(face, position().view()).notes
    assert any("Anna cannot be sensed." in note.text for note in notes)


@pytest.mark.parametrize("room", ["R3", "R4", "R5", "B3"])
def test_the_fullest_row_of_buttons_is_not_shrunk(room):
    play = position("werewolf", marco=room, discards="adrenaline tranquilizer")
    table = SETUP.look.layout(play.view(1), 1, play.match.decision)
    chips = [piece for piece in table.pieces if piece.id.startswith("chip:marco")]
    assert [(chip.scale, *flaws(chip.picture.shapes)) for chip in chips] == [(1,)] * 4


def test_a_crowded_room_shows_most_of_every_face():
    team = dict.fromkeys(("anna", "marco", "johnson"), "R3")
    play = position("huntress", "R3", traps={"R3": "net"}, noise="R3", snares=(("R3", "trap_parts"),), **team)
    table = SETUP.look.layout(play.view(1), 1, None)
    lefts = [table.named(name)[0].x for name in (*(f"figure:{who}" for who in team), "killer")]
    assert min(after - before for before, after in pairwise(lefts)) >= 27
    [room] = table.named("room:R3")
    for kind in ("trap", "noise", "snare"):
        assert bounds(room).contains(bounds(table.named(f"{kind}:R3")[0]).center())


def test_more_keys_than_are_needed_are_only_counted():
    assert SETUP.look.figures(position(keys=6).view(), ())[0] == ("Keys", "6")


def test_a_number_of_one_is_singular():
    view = position().view()
    assert (
        SETUP.look.card("howl", view).notes[0].text == "Survivors within 2 steps gain fear. Then move 1 step."
    )


def pill_area(piece):
    [pill] = piece.picture.shapes
    return QRectF(
        piece.x + pill.x - pill_width(pill) / 2, piece.y + pill.y - pill.h / 2, pill_width(pill), pill.h
    )


def kept_clear(view):
    """Every room's name and tag, every door, and every way where it shows between its rooms."""
    board, table, clear = view.board, SETUP.look.layout(view, 0, None), {}
    floors = QPainterPath()
    for name in board.rooms:
        [room] = table.named(f"room:{name}")
        floors.addRect(bounds(room))
        clear[name] = QRectF(room.x, room.y, places.WIDTH, places.NAME_HEIGHT)
        for tag in (shape for shape in room.picture.shapes if isinstance(shape, Pill)):
            clear[f"tag of {name}"] = pill_area(attrs.evolve(room, picture=Picture(0, 0, (tag,))))
    for door in board.doors:
        clear[f"door {door}"] = bounds(table.named(f"door:{door}")[0]).adjusted(8, 8, -8, -8)
    stroker = QPainterPathStroker()
    stroker.setWidth(8)
    for name in (*board.plan.doors, *board.plan.paths, *board.plan.killer_passages):
        start, end = scenery.span(board, name)
        way = QPainterPath(QPointF(*start))
        way.lineTo(*end)
        clear[f"way {name}"] = stroker.createStroke(way).subtracted(floors)
    return table, clear


@pytest.mark.parametrize("plan", SHIPPED.maps)
def test_chips_floaters_and_hints_cover_no_name_door_or_path(plan):
    # After some quiet rounds anybody could be anywhere, and so can a killer who has reset the traps.
    play = position("huntress", "G3", map=plan, level=2, hand="traps_reset sense sense pursue")
    view = play.end_round().end_round().end_team_turn().card("traps_reset", "G3", DONE).view(1)
    table, clear = kept_clear(view)
    marks = SETUP.look.annotate(view, 1, {"overlay": "on"}).pieces
    areas = {mark.id: bounds(mark) for mark in marks if mark.id.startswith(("chance:", "lurking:"))}
    for kind in ("chance:", "lurking:"):
        assert {name.rpartition(":")[2] for name in areas if name.startswith(kind)} == {*view.board.rooms}
    for found in ((), ("anna",)):
        sensed = Event("sensed", 0, {"rooms": view.board.rooms, "found": found})
        for floater in SETUP.look.narrate(sensed, view).floaters:
            [room] = table.named(floater.piece)
            assert floater.stays
            areas[f"{floater.text} in {room.id}"] = pill_area(furniture.floater(floater, room))
            areas[f"hint in {room.id}"] = bounds(furniture.hint("2 steps, trap", room))
    assert [
        (name, what) for name, area in areas.items() for what in clear if clear[what].intersects(area)
    ] == []


@pytest.mark.parametrize("plan", SHIPPED.maps)
def test_tags_and_passages_lie_on_the_map_and_clear_of_the_ways(plan):
    table, clear = kept_clear(position(map=plan).view())
    areas = {name: area for name, area in clear.items() if name.startswith("tag")}
    areas |= {
        piece.id: bounds(piece).adjusted(4, 4, -4, -4) for piece in table.pieces if piece.id[:8] == "passage:"
    }
    assert all(QRectF(0, 0, 946, PROMPT_TOP).contains(area) for area in areas.values())
    assert [
        (name, what)
        for name, area in areas.items()
        for what in clear
        if what != name and clear[what].intersects(area)
    ] == []


EACH_KILLER = list(zip(SHIPPED.killers, [*SHIPPED.maps] * 3, strict=False))


@pytest.mark.parametrize(("killer", "plan"), long_but(EACH_KILLER[:1], EACH_KILLER))
def test_every_table_prompt_and_log_line_holds_its_words(killer, plan):
    setup = prepare(find_game("terrorscape"), options={"killer": killer, "map": plan})
    assert flaws_in_play(setup, range(2)) == []
