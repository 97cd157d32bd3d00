"""Each kind of forfeit is warned of when something real is lost, and only then."""

import attrs
import pytest

from tabletop.api import PASS, CardLook, Forfeit, Sources
from tabletop.catalog import find_game, prepare
from tabletop.catalog.challenges import Attempt, Goal
from tabletop.pieces.gestures import Button, Click, Drag
from tabletop.storage import new_game
from tests.controller.arranged import HOT_SEAT, feralis, raiders, terrorscape
from tests.controller.client import sit
from tests.kit.tables import HAND, LIBRARY, TABLE, match_of
from tests.rules.ferox.positions import crew_turn
from tests.rules.raiders.harness import EAST, HERE
from tests.rules.terrorscape.harness import fight, hunt, position
from tests.sample_games import MARKET, edited_copy

END = "End turn"
NEVER = "Yes, and stop warning"


def warning(client, gesture):
    """What is said before a button is pressed, or a piece is clicked or dragged."""
    match gesture:
        case Click(piece):
            client.click(piece)
        case Drag(piece, onto):
            client.drag(piece, onto)
        case label:
            client.push(label)
    return client.screen.help if client.screen.text == "Are you sure?" else ""


ATTACK = Drag("thing:1", "aesyr:1")


@pytest.mark.parametrize(
    ("arrangement", "gesture", "said"),
    [
        ({"field": "a"}, END, "A can still attack."),
        ({"field": "a b", "hand": "c"}, END, "A and B can still attack. You have not incubated a card."),
        ({"field": "tame a!", "skills": "mend"}, END, ""),
        ({"field": "a", "them": {"field": "b!"}}, END, "A can still attack."),
        ({"field": "a", "them": {"field": "brute!"}}, END, ""),
        ({"field": "a", "hand": "c"}, ATTACK, "You have not incubated a card, and cannot after attacking."),
        ({"field": "a", "hand": "c", "eggs": "b:3 b:3 b:3 b:3"}, ATTACK, ""),
        ({"field": "a", "hand": "c", "them": {"life": 2}}, ATTACK, ""),
        (
            {"skills": "mend"},
            Drag("thing:1", "stack"),
            "Mend would do nothing, and then take 3 turns to recharge.",
        ),
        ({"skills": "mend", "life": 19}, Drag("thing:1", "stack"), ""),
        (
            {"eggs": "a:1", "catalysts": (1, 3)},
            Drag("catalyst:0:3", "thing:1"),
            "That counter shows only 1, so your Catalyst 1 would do as well.",
        ),
        ({"eggs": "a:2", "catalysts": (1, 3)}, Drag("catalyst:0:3", "thing:1"), ""),
    ],
)
def test_feralis(arrangement, gesture, said):
    assert warning(sit(feralis(**arrangement)), gesture) == said


@pytest.mark.parametrize(
    ("arrangement", "gesture", "said"),
    [
        ({}, "Draw and end turn", ""),
        ({"gear": {"pilot": "kiddie_cocaine"}}, "Draw and end turn", "Pilot can still attack, with Kiddie"),
        ({"gear": {"pilot": "kiddie_cocaine"}}, "Draw a card", ""),
        ({"gear": {"pilot": "kiddie_cocaine"}, "rage": (10, 1)}, "Draw and end turn", ""),
        ({"gear": {"pilot": "kiddie_cocaine"}}, Click("gear:pilot"), "you must draw, and cannot play Fight"),
        ({}, Drag("crew:camera_man", "front"), "Camera Man has no discarded item to recover."),
        ({"crew_discard": "hatchet"}, Drag("crew:camera_man", "front"), ""),
    ],
)
def test_ferox(arrangement, gesture, said):
    found = warning(sit(crew_turn("fight", **arrangement)), gesture)
    assert said in found if said else not found


@pytest.mark.parametrize(
    ("hand", "said"), [("fight", "You lose 1 rage off a card, unless you play it next."), ("dodge", "")]
)
def test_a_discount_is_missed_only_if_there_is_a_card_to_play(hand, said):
    client = sit(crew_turn(hand))
    client.drag("crew:script_girl", "front")
    assert warning(client, "Draw and end turn") == said


LOCKED = "After this, it is too late to play Pursue this turn."


@pytest.mark.parametrize(
    ("hand", "gesture", "said"),
    [
        ("pursue", "Search B5", LOCKED),
        ("pursue", Drag("killer", "room:B4"), LOCKED),
        ("barricade", "Search B5", ""),
        ("madness", "Search B5", ""),
        (
            "barricade",
            Drag("hand:barricade", "table"),
            "You have 2 actions left. A slow card ends your turn.",
        ),
        ("pursue barricade barricade chainsaw", Drag("hand:chainsaw", "table"), LOCKED),
        ("pursue barricade chainsaw", Drag("hand:chainsaw", "table"), ""),
        ("pursue sense", Drag("hand:pursue", "table"), ""),
        ("pursue", END, "You have not moved or searched this turn."),
    ],
)
def test_the_killer(hand, gesture, said):
    assert warning(sit(terrorscape(hunt(hand=hand))), gesture) == said


def test_keeping_a_fast_card_is_so_often_right_that_it_is_warned_of_once_a_game(monkeypatch):
    client = sit(terrorscape(hunt(hand="pursue")))
    assert warning(client, "Search B5") == LOCKED
    cautions, moves = client.referee.cautions, client.connection.seat.choosing.doubted
    cautions.accept(0, [Forfeit("locked fast cards", ""), Forfeit("unused action", "")])
    monkeypatch.setattr(cautions, "_turn", lambda _: 99)
    each_turn = attrs.evolve(moves[0], forfeits=(Forfeit("unused action", "Later."),))
    assert [each.text for each in cautions.unread(0, [*moves, each_turn])] == ["Later."]


def test_a_challenge_gives_no_warning_since_that_would_be_a_clue():
    game = terrorscape(hunt(hand="pursue"))
    game.challenge = Attempt("one", "One", 0, Goal(), 0)
    assert warning(sit(game), "Search B5") == ""


SUITCASE = "Anna can still open the suitcase, which takes no action."


@pytest.mark.parametrize(
    ("arrangement", "gesture", "said"),
    [
        ({"anna": "R4"}, Drag("figure:anna", "room:R3"), SUITCASE),
        ({"anna": "R4", "william": "R4"}, Drag("figure:anna", "room:R3"), ""),
        ({"anna": "R4"}, Drag("figure:william", "room:R2"), ""),
        (
            {"keys": 5},
            Drag("figure:anna", "room:R2"),
            "If all stay here through the killer's turn, you escape.",
        ),
        ({"keys": 5}, "Go on to Discover", ""),
        ({"keys": 4}, Drag("figure:anna", "room:R2"), ""),
        ({}, "Go on to Discover", "Johnson, William and Anna will rest instead of acting."),
    ],
)
def test_the_survivors(arrangement, gesture, said):
    assert warning(sit(terrorscape(position(**arrangement))), gesture) == said


def test_keeping_anything_else_discards_a_key():
    play = position(discover="key hatchet").answer("end", "anna")
    assert warning(sit(terrorscape(play)), Click("offered:hatchet")) == "The Key will be discarded."
    assert warning(sit(terrorscape(play)), Click("offered:key")) == ""


@pytest.mark.parametrize(("anna", "warned"), [("R3 wounds:1 lime", True), ("R3 lime", False)])
def test_a_throw_for_a_life_with_an_item_left_over(anna, warned):
    play = fight(anna=anna)
    while play.match.decision.question.name != "defence item":
        play.match.answer(play.match.decision.options[0])
    said = warning(sit(terrorscape(play)), "Throw 4 dice with no item")
    assert said.startswith("The Lime Powder would raise the chance from") == warned


STEP = Click(f"hex:{EAST}")


@pytest.mark.parametrize(
    ("arrangement", "gesture", "said"),
    [
        ({"masts": HERE}, STEP, "You have not signalled from this mast, and the haven is shut."),
        ({"masts": HERE, "masts_needed": 0}, STEP, ""),
        ({"phase": "action", "food": 0, "hp": 9}, STEP, "You would not live to see tomorrow."),
        (
            {"phase": "action", "bleeding": True, "hp": 1, "gear": 8},
            STEP,
            "You would not live to see tomorrow.",
        ),
        ({"phase": "action", "food": 0, "hp": 3}, STEP, ""),
        (
            {"phase": "action", "terrain": {HERE: "ruins"}},
            Click("tile:recover"),
            "You have nothing to recover, and could still scavenge.",
        ),
        ({"phase": "action", "terrain": {HERE: "ruins"}, "hp": 20}, Click("tile:recover"), ""),
        ({"phase": "action"}, Click("tile:recover"), ""),
    ],
)
def test_raiders(arrangement, gesture, said):
    assert warning(sit(raiders(**arrangement)), gesture) == said


def test_a_kit_game_warns_in_a_line(tmp_path):
    line = '(GO_HOME, PRESS_ON), warn={GO_HOME: "Your <b>night</b> ends.", PRESS_ON: ""}'
    folder = edited_copy(MARKET, tmp_path / "market", "(GO_HOME, PRESS_ON)", line, file="__init__.py")
    setup = prepare(find_game(folder))
    client = sit(new_game(setup, ("human", *["normal"] * (len(setup.folder.seats) - 1)), 1))
    while "Go home" not in client.buttons:
        client.act(client.screen.controls.actions[0].id)
    assert warning(client, "Go home") == "Your <b>night</b> ends."
    client.push("Go back")
    assert warning(client, "Press on") == ""


# Once


def test_going_back_changes_nothing_and_warns_again():
    client = sit(feralis(field="a"))
    before = client.match.point
    for _ in range(2):
        assert warning(client, END)
        client.push("Go back")
    assert client.match.point == before


def test_a_warning_that_was_accepted_is_not_repeated_until_the_next_turn():
    client = sit(feralis(field="a b", hand="c"))
    assert warning(client, ATTACK)
    client.push("Do it anyway")
    assert client.state.sides[1].life == 18
    client.undo()
    assert (warning(client, ATTACK), client.state.sides[1].life) == ("", 18)
    assert warning(client, END) == "B can still attack."
    client.push(END)
    assert warning(client, ATTACK)


def test_a_silenced_kind_stays_silent_and_the_others_do_not():
    client = sit(feralis(field="a b", hand="c"))
    warning(client, ATTACK)
    client.push(NEVER)
    assert client.state.sides[1].life == 18
    warning(client, END)
    client.push(END)
    assert (client.state.turn, warning(client, ATTACK)) == (7, "")
    assert warning(client, END)


def test_a_move_that_loses_the_game_cannot_be_silenced():
    client = sit(terrorscape(position(discover_size=0, keys=0)))
    client.referee.cautions.silenced.append("terrorscape/unused action")
    assert "loses the game" in warning(client, "Go on to Discover")
    assert NEVER not in client.buttons


def test_one_persons_acceptance_does_not_speak_for_the_other():
    client = sit(feralis(HOT_SEAT, field="a", them={"field": "b"}), open_hands=True)
    warning(client, END)
    client.do(Button(END))
    assert warning(client, END) == "B can still attack."


def _passing(warn, cards=1):
    def script(dealer):
        dealer.draw(LIBRARY, HAND, 0, count=cards)
        dealer.play(0, HAND, TABLE, "Play a card.", optional=True, id="lead", warn=warn)

    match = match_of(script)
    look = CardLook(match.rules.content, Sources({}))
    return look.prompt(match.rules.view(match.state, 0), match.decision).moves[-1]


def test_a_kit_games_pass_warns_only_if_a_card_could_be_played():
    assert _passing({PASS: "It costs."}).forfeits == (Forfeit("lead pass", "It costs."),)
    assert _passing({PASS: "It costs."}, cards=0).forfeits == ()


def test_a_kit_warning_for_no_such_card_is_an_error():
    with pytest.raises(ValueError, match="'l11' is neither a card's id nor PASS"):
        _passing({"l11": "It costs."})
