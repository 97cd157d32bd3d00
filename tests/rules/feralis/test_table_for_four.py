"""What the table says in a game for four, to a player, their partner, an enemy and an onlooker."""

import re

import attrs
import pytest
from tabletop.games.feralis.table import captions, slim
from tabletop.games.feralis.table.creatures import Standing
from tabletop.games.feralis.table.details import Details
from tabletop.games.feralis.table.retelling import Players

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller.ending import history_of
from tabletop.engine.secrecy import PUBLIC
from tabletop.storage import new_game
from tabletop.ui.scene import furniture
from tests.rules.legibility import flaws, flaws_in_play

from .fixture import SHIPPED, do, on

pytestmark = pytest.mark.usefixtures("qapp")
NAMES = ("Ann", "Bo", "Cy", "Di")
# An enemy's card, as it is told to the player who goes next and to that player's partner.
TO_THE_NEXT = Players("Bo", None, "the enemy team", "your team")
TO_THEIR_PARTNER = Players("Bo", "Cy", "the enemy team", "your team")


def set_up(**options):
    return prepare(find_game("feralis"), options={"players": "4", **options})


@pytest.fixture(scope="module")
def finished():
    setup, players = set_up(second="head_start"), ["random"] * 4
    game = attrs.evolve(new_game(setup, ["human"] * 4, 2), names=NAMES)
    advance(game.match, seat_bots(players, setup.rules, 2))
    return game


def told(game, viewer, kind):
    for moment in game.match.moments():
        event = moment.event.kind == kind and moment.event.seen_by(viewer)
        if event and (line := game.look.narrate(event, game.setup.rules.view(moment.state, viewer))):
            yield event.seat, line


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (on("revealed", do("lose_life", 2, "opponent")), "Your team loses 2 life."),
        (on("rage", do("silence")), "Your team cannot use Catalysts until their next turn ends."),
        (on("rage", do("enchain")), "Cy cannot incubate until their next turn ends."),
        (on("rage", do("discard", 1, "opponent")), "Cy discards a card."),
        (on("rage", do("damage", 3, "all_enemies")), "Deals 3 damage to each creature of your team."),
        (on("rage", do("attack", 1, "ally")), "A creature of the enemy team gets +1 Attack."),
        (on("rage", do("reverse", 2)), "A creature of your team hatches 2 turns later."),
        (on("rage", do("enhance", 1)), "A creature of Bo's hatches 1 turn sooner."),
        (on("played", do("sacrifice")), "Sacrifices a creature of Bo's."),
    ],
)
def test_an_ability_names_a_team_or_one_player_as_the_house_rule_has_it(ability, words):
    assert " ".join(captions.sentence(SHIPPED, ability, TO_THEIR_PARTNER).split()) == words


def test_only_the_next_player_is_told_to_discard():
    ability = on("rage", do("discard", 1, "opponent"))
    assert captions.sentence(SHIPPED, ability, TO_THE_NEXT) == "You discard a card."


def test_no_retold_ability_is_left_with_a_gap():
    for _, ability in SHIPPED.abilities():
        words = captions.sentence(SHIPPED, ability, Players("Bo", "Cy", "Bo's team", "Cy's team"))
        assert not re.search(r"\b(you|yours?|ally|allied|enemy|opponent)\b|[{}]", words, re.IGNORECASE), words


@pytest.mark.long
@pytest.mark.parametrize(
    ("viewer", "teams"),
    [
        (2, ("Your team loses", "The enemy team loses")),
        (3, ("The enemy team loses", "Your team loses")),
        (PUBLIC, ("Ann and Cy lose", "Bo and Di lose")),
    ],
)
def test_life_is_lost_by_a_team(finished, viewer, teams):
    lines = list(told(finished, viewer, "lost life"))
    assert lines
    for seat, line in lines:
        assert line.title.startswith(teams[seat % 2])
        assert [floater.piece for floater in line.floaters] == [f"portrait:life:{seat % 2}"]


@pytest.mark.long
def test_a_partners_turn_and_the_head_start_are_named(finished):
    headings = {line.title.partition(": ")[2] for _, line in told(finished, 0, "turn")}
    assert headings == {"You", "Bo", "Cy, your partner", "Di"}
    starts = [line.text for _, line in told(finished, 0, "head start")]
    assert starts
    assert all(text.endswith("This is a house rule.") for text in starts)


@pytest.mark.long
@pytest.mark.parametrize("kind", ["drew", "incubated"])
def test_the_log_names_a_partners_cards_but_not_an_enemys(finished, kind):
    def of_seat_two(viewer):
        return [line.text for seat, line in told(finished, viewer, kind) if seat == 2]

    assert of_seat_two(0) == of_seat_two(2) != of_seat_two(1) == of_seat_two(PUBLIC)


def test_every_enlarged_card_fits_the_window():
    look = set_up().look
    cards = (*SHIPPED.creatures, *SHIPPED.skills, *SHIPPED.aesyr)
    assert max(furniture.detail(look.card(name, None)).h for name in cards) < 560


@pytest.mark.long
def test_the_ending_names_both_winners_and_counts_by_team(finished):
    rules, match = finished.setup.rules, finished.match
    history = history_of(rules, match, match.moments())
    story = finished.look.epilogue(history)
    assert story.headline == f"{' and '.join(NAMES[seat] for seat in match.outcome.winners)} win"
    figures = dict(finished.look.figures(history.view, history.events))
    attacks = [sum(e.kind == "declared" and e.seat % 2 == team for e in history.events) for team in (0, 1)]
    assert figures["Attacks"] == "{} by Ann's team, {} by Bo's team".format(*attacks)
    assert figures["Turns"] == str(history.view.turn)


def test_an_enlarged_card_says_how_it_reads_for_four_only_in_such_a_game():
    def notes(setup):
        return {note.heading: note.text for note in setup.look.card("stasis", None).notes}

    assert notes(set_up())["With four players"] == "Pick from either opponent's Incubator."
    assert "With four players" not in notes(prepare(find_game("feralis")))


@pytest.mark.long
@pytest.mark.parametrize("width", [138, 109, 90, 76])
def test_every_creature_holds_its_words_at_every_width(width):
    details = Details(SHIPPED, set_up().content.sources)
    faces = [
        slim.in_play(details.species(name), awakened, Standing(defender=defender), width, "P1", "#ffffff")
        for name in SHIPPED.creatures
        for awakened in (False, True)
        for defender in (False, True)
    ]
    assert sorted({flaw for face in faces for flaw in flaws(face.shapes)}) == []
    assert captions.TOO_LONG not in repr(faces)


@pytest.mark.long
def test_every_table_prompt_and_log_line_holds_its_words():
    assert flaws_in_play(set_up(aesyr="pick", match="best_of_three", second="head_start"), [0]) == []
