"""What a phone is told: the hand, the names of targets, and the words on the button that confirms a move."""

import re
from random import Random

import attrs
import pytest

from tabletop.api import (
    Caption,
    Click,
    Detail,
    Drag,
    Fact,
    Move,
    Outline,
    Picture,
    Piece,
    Prompt,
    Table,
    Text,
    arrange,
)
from tabletop.catalog import find_game
from tabletop.catalog.chairs import chairs_of
from tabletop.controller.move_captions import caption_of, for_phones
from tabletop.controller.outlining import Captions, names_in, outlined
from tabletop.controller.referee import Referee
from tabletop.controller.remote_seat import remote_seat
from tabletop.controller.speech import printed
from tests import sample_games
from tests.controller import arranged
from tests.controller.client import Client, game_of, sit
from tests.manual.inventory import ROOT
from tests.marks import long_but

BUNDLED = ["ferox", "feralis", "terrorscape", "raiders", "free"]
OWN = {
    name: getattr(sample_games, name.upper())
    for name in ("duel", "dare", "market", "delve", "throws", "stairs")
}
OWN |= {name: ROOT / "tests/fixtures/data-format-1/games" / name for name in ("bids", "woods")}
AN_ID = re.compile(r"[{}_]|\w:\w|\bNone\b.")
THE_MOUSE = re.compile(r"\b(drag|drop|click|hover|point at|esc|button below)\b", re.IGNORECASE)


def phone(game, seat=0):
    chairs = [chair for chair in chairs_of(game.setup) if chair.seat == seat]
    return Client(remote_seat(Referee(game, recovers=False), chairs))


def screens(name, seat, seed, count=60):
    """Of one seat that taps at random, against the computer."""
    game = OWN.get(name, name)
    players = ["human" if each == seat else "random" for each in range(len(find_game(game).seats))]
    client, rng = (
        phone(game_of(game, ["human"] * len(players) if name == "free" else players, seed), seat),
        Random(seed),
    )
    for _ in range(count):
        yield client.screen
        if not client.screen.urgent:
            break
        client.act(client.any_action(rng).id)


def seats_of(names):
    return [
        (name, seat) for name in names for seat in range(1 if name in ("raiders", "free", "woods") else 2)
    ]


@pytest.mark.parametrize(("name", "seat"), long_but([("duel", 0)], seats_of([*BUNDLED, *OWN])))
def test_every_move_and_every_piece_that_it_names_has_words(name, seat):
    for screen in screens(name, seat, 3):
        table, controls = screen.table, screen.controls
        outline = table.outline
        assert {*outline.hand, *outline.beacons, *outline.captions} <= {
            each.id for each in table.all_pieces()
        }
        named = {each for move in (*controls.actions, *controls.barred) for each in names_in(move.gesture)}
        captions = [outline.captions[piece.id] for each in named for piece in table.named(each)]
        captions += [Caption(action.title, action.cost) for action in controls.actions]
        captions += [Caption(fact.label, fact.value) for fact in outline.facts]
        for caption in captions:
            said = f"{caption.title} {caption.note}".strip()
            assert caption.title and not AN_ID.search(said) and not THE_MOUSE.search(said), said


@pytest.mark.long
@pytest.mark.parametrize(("name", "seat"), seats_of([*BUNDLED, "market"]))
def test_nothing_of_ours_tells_a_phone_to_use_the_mouse(name, seat):
    said = set()
    for screen in screens(name, seat, 5, 120):
        said |= {screen.text, screen.help, screen.controls.otherwise}
        said |= {f"{each.refusal.text} {each.remedy}" for each in screen.controls.barred}
        for piece in screen.table.all_pieces():
            said |= {
                *printed(piece.picture.shapes),
                *(note.text for note in (piece.detail or Detail("")).notes),
            }
    assert [each for each in said if THE_MOUSE.search(each)] == []


def test_the_window_is_sent_no_outline_and_keeps_its_own_words():
    screen = sit(arranged.raiders()).screen
    assert screen.table.outline is None and screen.help.startswith("Drag your figure")
    assert not any(action.cost for action in screen.controls.actions)
    assert phone(arranged.raiders()).screen.help.startswith("Choose a lit hex.")


@pytest.mark.long
def test_a_drop_that_plays_a_card_at_a_target_names_both_the_move_and_the_rage_that_is_left():
    attacks = [
        (action, screen)
        for screen in screens("ferox", 0, 1)
        for action in screen.controls.actions
        if re.fullmatch("hand:fight crew:.*", " ".join(names_in(action.gesture)))
    ]
    assert attacks
    for action, screen in attacks:
        outline = screen.table.outline
        [rage] = (int(fact.value.removesuffix(" rage")) for fact in outline.facts if fact.label == "Yours")
        price = int(action.aside[1].removeprefix("Pay "))
        assert action.title == f"Attack with the {outline.captions[action.gesture.onto].title}"
        assert action.cost == f"Pay {price} rage, leaving {rage - price}"
        assert screen.table.named("hand:fight")[0].id in outline.hand


@pytest.mark.long
@pytest.mark.parametrize("name", ["ferox", "feralis", "terrorscape", "free"])
def test_a_watcher_holds_no_cards_and_is_never_called_you(name):
    outline = phone(game_of(name, ("human", "human")), seat=None).screen.table.outline
    assert outline.hand == () and not any("Your" in fact.label for fact in outline.facts)


@pytest.mark.long
def test_a_survivors_phone_holds_only_that_survivors_items_and_follows_the_killer():
    game = game_of("terrorscape", ("normal", "human"), options={"survivors": "sophia,marco,anna"})
    referee = Referee(game, recovers=False)
    for chair in (each for each in game.chairs if each.part is not None):
        table = Client(remote_seat(referee, [chair])).screen.table
        outline, survivor = table.outline, game.match.state.team[chair.part]
        held = [piece.tags[0] for name in outline.hand for piece in table.named(name)]
        assert held == [f"item:{survivor.id}:{face}" for face in survivor.items]
        assert (outline.facts[0].label, outline.facts[0].value) == (chair.name, "Healthy")
        assert outline.beacons == ("killer", f"figure:{survivor.id}") and outline.board


# The defaults

CARD = Picture(100, 140)


def table_of(*pieces, **outline):
    return outlined(Table(pieces, CARD), Outline(**outline))


def said(table, *moves, **prompt):
    prompt = Prompt("", moves=moves, **prompt)
    captions = Captions(table, [move.gesture for move in moves])
    return [attrs.astuple(caption_of([(prompt, move)], captions)) for move in moves]


def card(id, title, x=0, y=570, **more):
    return Piece(id, CARD, x, y, detail=Detail(title), **more)


def test_the_hand_is_what_is_loose_on_the_shelf_or_else_the_cards_there():
    others = (
        card("played", "Imp", y=100, loose=True),
        Piece("deck", CARD, 0, 570),
        card("board", "Board", carried=CARD),
    )
    held = card("b", "Bolt", 300), card("a", "Axe", 200)
    assert table_of(*others, *held).outline.hand == ("a", "b")
    assert table_of(*others, *held, card("c", "Cat", loose=True)).outline.hand == ("c",)
    assert table_of(*others, *held, hand=()).outline.hand == ()


def test_what_is_not_on_the_table_is_left_out_and_a_tag_will_do_for_a_caption():
    outline = table_of(
        card("a", "Axe", tags=("weapon",)),
        hand=("gone", "a"),
        beacons=("gone",),
        facts=(Fact("Gold", 3, piece="gone"),),
        captions={"weapon": Caption("", "Sharp"), "gone": Caption("Gone")},
    ).outline
    assert outline == Outline(("a",), {"a": Caption("Axe", "Sharp")}, (Fact("Gold", "3"),))


def test_a_move_is_named_after_its_gesture_and_its_pieces():
    sign = Piece("p:7", Picture(40, 40, (Text("3", 0, 0, 9, 9), Text("Old Mill", 0, 0, 9, 9))), 0, 0)
    table = table_of(
        card("c:1", "Bolt"),
        sign,
        arrange.zone("zone:discard_pile:0", 0, 0, 90, 90),
        arrange.zone("felt", 0, 0, 1100, 500),
    )
    assert said(
        table,
        Move(Drag("c:1", "felt"), 1, aside=("purse", "Pay 2")),
        Move(Drag("c:1", "zone:discard_pile:0"), 2, "Gain 1"),
        Move(Click("p:7"), 3),
        Move(Click("c:1"), 1, takes_back=True),
    ) == [
        ("Play Bolt", "Pay 2"),
        ("Move Bolt to Discard pile", "Gain 1"),
        ("Choose Old Mill", ""),
        ("Put back Bolt", ""),
    ]


def test_the_looks_own_words_come_first_and_then_hints():
    table, moves = (
        table_of(card("c", "Bolt")),
        (Move(Click("c"), 1, "2 damage"), Move(Click("c"), 1, takes_back=True)),
    )
    named = {"move_name": lambda move, title: f"Cast {title} ({move.hint})"}
    assert said(table, *moves, **named) == [("Cast Bolt", "2 damage"), ("Put back Bolt", "")]
    assert said(table, moves[0], **named, move_caption=lambda *_: Caption("", "1 mana")) == [
        ("Cast Bolt", "1 mana")
    ]
    assert said(table, moves[0], **named, move_caption=lambda *_: Caption("Zap")) == [("Zap", "")]


def test_a_drop_that_makes_two_moves_names_its_target():
    table = table_of(card("c", "Bolt"), card("m", "Imp", y=100), arrange.zone("table", 0, 0, 9, 9))
    first, second = Move(Drag("c", "table"), 1, "Pay 1"), Move(Click("m", target=True), 2, "Dies")
    captions = Captions(table, [first.gesture, Drag("c", "m")])
    steps = [(Prompt("", moves=(move,)), move) for move in (first, second)]
    assert caption_of(steps, captions) == Caption("Play Bolt on Imp", "Pay 1")


def test_twins_are_told_apart_unless_either_will_do():
    imps = [card(f"imp:{n}", "Imp", 400 - 200 * n, 100, tags=("imp",)) for n in range(2)]
    table = table_of(*imps, card("a", "Axe", 0), card("b", "Axe", 200))
    clicks = [Move(Click(name), name) for name in ("imp:0", "imp:1", "a", "b")]
    titles = [title for title, _ in said(table, *clicks)]
    assert titles == ["Choose Imp (on the right)", "Choose Imp (on the left)", "Choose Axe", "Choose Axe"]
    assert (
        Captions(table, [move.gesture for move in clicks]).table.outline.captions["imp:1"].note
        == "On the left"
    )
    assert said(table, Move(Click("imp"), 0)) == [("Choose Imp", "")]


def test_a_bare_cell_is_placed_among_all_of_the_cells():
    table = table_of(*(arrange.zone(f"cell:{n}", n % 3 * 90, n // 3 * 90, 80, 80) for n in range(9)))
    assert said(table, Move(Click("cell:5"), 5)) == [("Choose Cell (row 2, column 3)", "")]


def test_a_games_own_words_are_kept_and_only_added_to():
    drag, click = (Move(Drag("a", "b"), 1),), (Move(Click("a"), 1),)
    asked = for_phones(Prompt("Drag the Drag Queen.", "Now.", drag))
    assert (asked.text, asked.help) == (
        "Drag the Drag Queen.",
        "Now. Or choose a piece, and then its target.",
    )
    assert for_phones(Prompt("Drop a card.", "", click)).help == ""
    asked = for_phones(Prompt("Drag it.", "Or click.", drag, phone_text="Play it.", phone_help=""))
    assert (asked.text, asked.help) == ("Play it.", "")
