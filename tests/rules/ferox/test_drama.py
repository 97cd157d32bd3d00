"""Ferox's big moments, lunges, drafts, prints and endings."""

from itertools import pairwise

import attrs
import pytest
from tabletop.games.ferox.table import FeroxLook

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog.gallery import Gallery, scan_file
from tabletop.controller.ending import history_of
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.drama import History
from tabletop.pieces.shapes import Photo, Pill, Text
from tabletop.pieces.table import WIDTH, Lunge
from tabletop.storage import new_game
from tabletop.ui.scene import furniture
from tabletop.ui.scene.moment_layout import staged
from tests.rules.ferox.fixture import SETUP, SOURCES, changed
from tests.rules.ferox.positions import SURE_DICE, crew_turn, natives_turn
from tests.rules.legibility import flaws, texts

CREW, NATIVES = 0, 1
LOOK, RULES = SETUP.look, SETUP.rules


def told(game, *answers):
    """For each kind of event that follows, its narrations and big moments, as the crew sees them."""
    match, look, found = game.match, game.setup.look, {}
    bots = seat_bots(["random"] * 2, game.setup.rules, 0)
    for answer in answers:
        match.answer(answer)
    while match.state.resolving and match.decision:
        advance(match, bots, 1)
    for moment in match.moments():
        event, view = moment.event, game.setup.rules.view(moment.state, CREW)
        found.setdefault(event.kind, []).append((look.narrate(event, view), look.big_moment(event, view)))
    return found


def test_a_crew_attack_shows_its_dice_and_the_attacker_lunges():
    found = told(crew_turn("fight"), ("play", "fight"), "pilot")
    [(_, moment)] = found["rolled"]
    assert (moment.left.strikes, len(moment.pieces), moment.outcome) == (True, 2, "Pilot kills 2 warriors.")
    assert [lunge.piece for lunge in found["killed"][0][0].lunges] == ["crew:pilot"]


@pytest.mark.parametrize(
    ("card", "gear", "outcome"),
    [
        ("fight", {}, "Pilot loses 2 health."),
        ("mania", {}, "Pilot kills 2 warriors."),
        ("mania", {"pilot": "flamethrower"}, "Pilot kills 2 warriors."),
        ("mainline_that_shit", {}, "Pilot kills nobody."),
        ("fight", {"pilot": "fuckin_ludes"}, "Pilot may ignore 2 injuries."),
    ],
)
def test_the_outcome_follows_the_card_and_the_item(card, gear, outcome):
    content = changed(SURE_DICE, {"crew_die": ("injury",)})
    found = told(crew_turn(card, content=content, gear=gear), ("play", card), "pilot")
    assert found["rolled"][0][1].outcome == outcome


def test_an_attack_claims_no_more_kills_than_there_are_warriors():
    found = told(crew_turn("fight", warriors={"red": 1}), ("play", "fight"), "pilot")
    assert found["rolled"][0][1].outcome == "Pilot kills 1 warrior."


@pytest.mark.parametrize(("items", "flight"), [("", "1 warrior flees"), ("war_paint", "1 warrior may flee")])
def test_only_exposed_warriors_are_said_to_flee(items, flight):
    content = changed(SURE_DICE, **{tribe: {"die": ("flee",)} for tribe in SURE_DICE.tribes})
    game = natives_turn("make_them_die_slowly", content=content, warriors={"red": 2}, items=items)
    found = told(game, ("play", "make_them_die_slowly"))
    assert found["rolled"][0][1].outcome == f"Nobody is hit. {flight}."


def test_a_tribe_lunges_at_the_one_it_hurts():
    found = told(natives_turn("engage", exposed="pilot"), ("play", "engage"), "red")
    assert found["hurt"][0][0].lunges == (Lunge("tribe:red", "crew:pilot"),)


def test_a_death_names_the_tribe_and_no_blow_follows_it():
    found = told(natives_turn("engage", exposed="pilot", hp={"pilot": 1}), ("play", "engage"), "red")
    [(narration, moment)] = found["hurt"]
    assert not narration.lunges and not narration.floaters
    assert (moment.title, moment.text, moment.left.falls) == ("Pilot dies", "Killed by the Moxweti.", True)
    assert found["rolled"][0][1].right.strikes


@pytest.mark.parametrize(("exposed", "drawing"), [("pilot", "pilot.svg"), ("pilot guide", "crew.svg")])
def test_an_attack_shows_a_face_only_if_nobody_else_can_be_hit(exposed, drawing):
    found = told(natives_turn("engage", exposed=exposed), ("play", "engage"), "red")
    assert found["rolled"][0][1].left.drawing.file.endswith(drawing)


@pytest.mark.parametrize("gear", [{}, {"pilot": "hatchet"}])
def test_a_floating_number_crosses_no_item_and_is_gone_before_the_crew_shift(gear):
    found = told(natives_turn("engage", exposed="pilot", gear=gear), ("play", "engage"), "red")
    [(narration, _)] = found["hurt"]
    assert narration.floaters[0].stays == bool(gear)


def test_the_hits_that_kill_leave_the_word_dead_clear():
    game = natives_turn("engage", exposed="pilot", hp={"pilot": 1})
    told(game, ("play", "engage"), "red")
    [death] = [moment for moment in game.match.moments() if moment.event.kind == "hurt"]
    table = game.setup.look.layout(game.setup.rules.view(death.state, CREW), CREW, None)
    [card], dice = table.named("crew:pilot"), [piece for piece in table.pieces if piece.rolled]
    [word] = [shape for shape in card.picture.shapes if isinstance(shape, Pill)]
    assert max(die.y + die.picture.h for die in dice) < card.y + word.y - word.h / 2


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("name", ["crew:pilot", "tribe:red", "hand:hide", "hand:dodge", "gear:pilot"])
def test_a_hints_rank_covers_no_name(name):
    game = crew_turn("hide dodge", gear={"pilot": "hatchet"})
    [card] = game.setup.look.layout(game.setup.rules.view(game.match.state, CREW), CREW, None).named(name)
    chip = furniture.rank("2nd 50%", card, 0)
    title = next(words for words in texts(card.picture.shapes) if words.typeface == "heading")
    assert chip.y + chip.picture.h <= card.y + title.y or card.y + title.y + title.h <= chip.y


def test_each_deck_is_printed_with_a_back_of_its_own():
    look = natives_turn("engage").setup.look
    assert look.back("fight") == look.back("pistol") != look.back("engage") != look.back("crash_site")


def test_a_roll_that_is_no_attack_stays_on_the_table():
    found = told(natives_turn("play_with_your_food"), ("play", "play_with_your_food"))
    assert {moment for _, moment in found["rolled"]} == {None}


def test_only_the_drafter_sees_the_cards_on_offer():
    match = new_game(SETUP, ["random"] * 2, 0).match
    bots = seat_bots(["random"] * 2, RULES, 0)
    while not match.state.sides[CREW].offer:
        advance(match, bots, 1)

    def offered(viewer):
        pieces = LOOK.layout(RULES.view(match.state, viewer), CREW, None).pieces
        return [piece.detail and piece.detail.title for piece in pieces if piece.id.startswith("offer:")]

    assert offered(CREW) == [RULES.content.cards[face].name for face in match.state.sides[CREW].offer]
    assert offered(NATIVES) == offered(PUBLIC) == [None, None]


def test_a_printed_face_says_which_values_are_stand_ins():
    def marks(card):
        return [
            each.text for each in texts(SETUP.gallery.card(card).picture.shapes) if "Stand-in" in each.text
        ]

    assert [marks(card) for card in ("fight", "brawl", "guide")] == [
        [],
        ["Stand-in: effect, cost"],
        ["Stand-in: health"],
    ]


@pytest.mark.parametrize("count", range(1, 12))
def test_no_card_in_hand_covers_the_words_of_another_or_a_pile(count):
    game = crew_turn("brawl " * count)
    table = game.setup.look.layout(game.setup.rules.view(game.match.state, CREW), CREW, None)
    cards = table.named("hand:brawl")
    piles = [pile for kind in ("draw", "discard", "drafting") for pile in table.named(f"{kind} pile:{CREW}")]
    assert len(cards) == count and cards[-1].x + cards[-1].picture.w <= WIDTH
    assert max(pile.x + pile.picture.w for pile in piles) < cards[0].x
    for card, above in pairwise(cards):
        [words] = [shape for shape in card.picture.shapes if isinstance(shape, Text)]
        assert card.x + words.x + words.w <= above.x


@pytest.mark.parametrize("others", [0, 7, 10])
def test_a_scan_replaces_a_card_in_hand(tmp_path, others):
    game = crew_turn("brawl" + " fight" * others)
    scan_file(tmp_path, "brawl").parent.mkdir()
    scan_file(tmp_path, "brawl").write_bytes(b"a scan")
    rules, look = game.setup.rules, FeroxLook(game.setup.rules.content, SOURCES)
    table = Gallery(rules, look, tmp_path).dress(look.layout(rules.view(game.match.state, CREW), CREW, None))
    [card] = table.named("hand:brawl")
    assert any(isinstance(shape, Photo) for shape in card.picture.shapes)


def finished(seed, bots=("random", "random")):
    match = new_game(SETUP, bots, seed).match
    advance(match, seat_bots(bots, RULES, seed), 100_000)
    return history_of(RULES, match, list(match.moments()))


@pytest.mark.long
@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("bots", [("normal", "random"), ("random", "normal"), ("random", "random")])
def test_a_whole_game_is_staged_and_retold(bots):
    history = finished(1, bots)
    epilogue = LOOK.epilogue(history)
    assert epilogue.headline == ("The Film Crew wins", "The Natives win")[history.outcome.winners[0]]
    assert f"{history.view.encounter.name} on turn {history.view.turn.number}" in epilogue.story
    places = [point.event for point in epilogue.turning_points]
    assert len(places) >= 3 and places == sorted(set(places))
    assert {history.events[place].kind for place in places} <= {"hurt", "killed", "encounter over"}
    assert all(point.drawing for point in epilogue.turning_points)
    drawn = {exhibit.picture for exhibit in epilogue.exhibits}
    for place, event in enumerate(history.events):
        if moment := LOOK.big_moment(event, history.view_after(place)):
            staging = staged(attrs.evolve(moment, color=LOOK.accent))
            drawn |= {piece.picture for piece in staging.all_pieces()}
    assert [flaw for picture in drawn for flaw in flaws(picture.shapes)] == []


@pytest.mark.parametrize("kept", [0, 1, 40])
def test_a_game_whose_first_events_are_gone_still_has_a_story(kept):
    whole = finished(2)
    lost = len(whole.events) - kept
    history = History(whole.outcome, whole.events[lost:], whole.view, lambda n: whole.view_after(n + lost))
    epilogue = LOOK.epilogue(history)
    assert whole.view.encounter.name in epilogue.story
    assert all(0 <= point.event < kept for point in epilogue.turning_points)


def test_a_game_conceded_at_once_has_a_winner_and_no_chart():
    match = new_game(SETUP, ["human"] * 2, 0).match
    match.concede(CREW)
    epilogue = LOOK.epilogue(history_of(RULES, match, list(match.moments())))
    assert (epilogue.headline, epilogue.turning_points, epilogue.exhibits) == ("The Natives win", (), ())
