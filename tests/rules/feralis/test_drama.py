"""Big moments, lunges and the story of a finished game."""

import re
from collections import Counter
from functools import cache

import attrs
import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller.ending import history_of
from tabletop.engine.decisions import Outcome
from tabletop.engine.interventions import ADD
from tabletop.pieces.drama import History
from tabletop.pieces.shapes import Group, Pill
from tabletop.storage import new_game
from tabletop.ui.scene import furniture
from tabletop.ui.scene.moment_layout import staged
from tests.rules.legibility import flaws, texts

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.long]
DECKS = ("valkun", "gilmora", "marall", "skreel")
SEEDS = range(5)


@cache
def played(seed, **options):
    options |= {"deck_1": DECKS[seed % 4], "deck_2": DECKS[(seed + 1 - seed // 4) % 4]}
    setup, players = prepare(find_game("feralis"), options=options), ["easy", "easy"]
    match, bots = new_game(setup, players, seed).match, seat_bots(players, setup.rules, seed)
    while match.decision:
        advance(match, bots, 1)
    moments = list(match.moments())
    return setup, moments, history_of(setup.rules, match, moments)


def seen(seed, seat):
    setup, moments, _ = played(seed)
    for moment in moments:
        if event := moment.event.seen_by(seat):
            yield setup.look, event, setup.rules.view(moment.state, seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_big_moments_are_few_fit_their_stage_and_end_with_the_final_blow(seat):
    kinds = Counter()
    for seed in SEEDS:
        moments = [
            (event, big) for look, event, view in seen(seed, seat) if (big := look.big_moment(event, view))
        ]
        for event, big in moments:
            pieces = staged(attrs.evolve(big, color="#b79bff")).all_pieces()
            assert [flaw for piece in pieces for flaw in flaws(piece.picture.shapes)] == []
            assert event.kind == "entered" or big.is_banner == (event.kind in ("game", "turn"))
            assert (big.title == "Your turn") == (event[:2] == ("turn", seat))
            kinds["banner" if big.is_banner else event.kind] += 1
        assert (moments[-1][1].title, moments[-1][1].right.falls) == ("The final blow", True)
    assert kinds["announced"] and kinds["lost life"] == len(SEEDS)
    assert 0 < kinds["entered"] + kinds["changed"] < kinds["banner"] / 2


@pytest.mark.parametrize("seed", SEEDS)
def test_every_awakening_is_announced_and_one_that_turned_the_game_is_staged(seed):
    for look, event, view in seen(seed, 0):
        if event.kind == "entered" and event.data["awakened"]:
            assert "awaken" in look.big_moment(event, view).title.lower()
    setup, _, history = played(seed)
    for point in setup.look.epilogue(history).turning_points:
        moment = setup.look.big_moment(history.events[point.event], history.view_after(point.event))
        assert point.title != "An Awakening" or not moment.is_banner


@pytest.mark.parametrize("seed", SEEDS)
def test_the_other_players_cards_say_you_only_for_what_they_do_to_the_viewer(seed):
    said = []
    for look, event, view in seen(seed, 0):
        if event.seat == 1 and event.kind in ("announced", "entered"):
            moment = look.big_moment(event, view)
            said += [look.narrate(event, view).text, moment.outcome if moment else ""]
    words = re.sub(r"of yours|you (lose|discard|cannot)", "", " ".join(said), flags=re.IGNORECASE)
    assert said and not re.search(r"\b(you|yours?|ally|enemy)\b", words, re.IGNORECASE)


def test_every_attack_that_lands_lunges_from_a_creature_at_something_on_the_table():
    lunges = 0
    for look, event, view in seen(0, 0):
        told = look.narrate(event, view)
        assert bool(told.lunges) == (event.kind == "fought" or event.data.get("cause") == "attack")
        for lunge in told.lunges:
            table, lunges = look.layout(view, 0, None), lunges + 1
            [attacker], [target] = table.named(lunge.piece), table.named(lunge.at)
            assert attacker.side in ("call", "awakening")
            assert not attacker.angle, "It is not shown as spent until it has struck."
            assert (attacker.y < 260) != (target.y < 260)
    assert lunges > 5


def test_a_floating_number_starts_above_the_name_of_what_it_is_about():
    floated = 0
    for look, event, view in seen(0, 0):
        for floater in look.narrate(event, view).floaters:
            table, floated = look.layout(view, 0, None), floated + 1
            [anchor], [card] = table.named(floater.piece), table.named(floater.piece.partition(":")[2])
            piece = furniture.floater(floater, anchor)
            [pill] = piece.picture.shapes
            name = next(words for words in texts(card.picture.shapes) if words.text == card.detail.title)
            assert card.y < piece.y + pill.y + pill.h / 2 <= card.y + name.y
    assert floated > 10


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ending_names_the_winner_and_charts_its_turning_points(seed):
    setup, _, history = played(seed)
    told, [winner] = setup.look.epilogue(history), history.outcome.winners
    side = history.view.sides[winner]
    name = f"Player {winner + 1}" if seed == 4 else setup.rules.content.aesyr[side.aesyr].name
    assert told.headline == f"{name} wins"
    assert side.aesyr in told.drawing.file
    assert f"turn {history.view.turn}," in told.story and told.story.endswith(f" {side.life} life.")
    places = [point.event for point in told.turning_points]
    assert len(places) >= 3 and places == sorted(set(places))
    cards = [re.sub(r"-(call|awakening)", "", point.drawing.file) for point in told.turning_points]
    assert len(set(cards)) == len({point.title for point in told.turning_points}) == len(places)
    assert not any(point.text.startswith("You") for point in told.turning_points)
    assert history.events[places[-1]][:2] == ("lost life", 1 - winner)
    assert [point.when for point in told.turning_points] == [
        f"Turn {history.view_after(n).turn}" for n in places
    ]
    [exhibit] = told.exhibits
    shapes = exhibit.picture.shapes
    assert f"{name}: {side.life}" in [shape.text for shape in shapes if isinstance(shape, Pill)]
    assert sum(isinstance(shape, Group) for shape in shapes) == len(places)


def test_a_figure_does_not_run_into_a_seats_number():
    setup, _, history = played(4)
    figures = dict(setup.look.figures(history.view, history.events))
    assert re.fullmatch(r"\d+ by Player 1, \d+ by Player 2", figures["Attacks"])


def test_a_match_of_several_games_has_a_chart_for_each():
    setup, _, history = played(0, match="best_of_three")
    told = setup.look.epilogue(history)
    assert [each.label for each in told.exhibits] == [
        f"Game {n + 1}" for n in range(len(history.view.results))
    ]
    assert "took the match by 2 games to" in told.story


def test_a_match_that_is_conceded_anywhere_has_no_final_blow_in_its_first_game():
    setup, _, whole = played(0, match="best_of_three")
    first_over = [event.kind for event in whole.events].index("game over")
    for stop in range(1, len(whole.events), 7):
        history = History(
            Outcome((1,), "conceded"), whole.events[:stop], whole.view_after(stop - 1), whole.view_after
        )
        told = setup.look.epilogue(history)
        assert told.headline.endswith(" wins")
        assert stop >= first_over or "The final blow" not in [point.title for point in told.turning_points]


def test_the_chart_follows_a_life_that_a_playtester_has_changed():
    setup = played(0)[0]
    players = ["easy", "easy"]
    match, bots = new_game(setup, players, 0).match, seat_bots(players, setup.rules, 0)
    advance(match, bots, 60)
    match.intervene(ADD, ("life 0", 480, match.state.sides[0].life + 480))
    while match.decision:
        advance(match, bots, 1)
    told = setup.look.epilogue(history_of(setup.rules, match, list(match.moments())))
    life = match.state.sides[0].life
    assert life > 100 and told.story.endswith(f"with Kharn on {life} life.")
    assert f"text='Kharn: {life}'" in repr(told.exhibits[0].picture)


def test_a_game_whose_first_events_were_dropped_claims_no_first_blood():
    setup, _, whole = played(1)
    for start in range(20, len(whole.events), 9):
        history = History(
            whole.outcome, whole.events[start:], whole.view, lambda n, at=start: whole.view_after(at + n)
        )
        told = setup.look.epilogue(history)
        assert told.headline == setup.look.epilogue(whole).headline
        assert "First blood" not in [point.title for point in told.turning_points]
