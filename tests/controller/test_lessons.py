"""Lessons, with no window: on script, off it at random, and as a designer writes them."""

import re
import shutil
from itertools import groupby
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tabletop.catalog import find_game
from tabletop.catalog.lessons import UNTITLED, list_lessons, read_lesson
from tabletop.controller import commands
from tabletop.controller.lesson import FILLERS
from tabletop.controller.lesson_game import game_of, lesson_game
from tabletop.controller.lesson_rehearsal import lesson_faults, rehearse
from tabletop.errors import InputError
from tabletop.pieces.gestures import Drag
from tabletop.storage import read_save, write_save
from tests.bots.findings import findings_of
from tests.controller.client import sit
from tests.lessons import GAMES, LESSONS
from tests.sample_games import DUEL

RELEASED = Path(__file__).parent.parent / "fixtures" / "lessons-format-1"
# For each lesson, what a player who follows it must have been asked, and must have answered.
PRACTISED = {
    ("ferox", "crew"): ["opening crew", "attacker", "victim", "expose", "draw"],
    ("ferox", "cards"): ["draft", "holder", "respond"],
    ("ferox", "natives"): ["muster", "attacking tribe", "assign hit", "spare"],
    ("feralis", "creatures"): ["incubate", "which face", "attack target"],
    ("feralis", "powers"): ["catalyse", "skill", "respond"],
    ("feralis", "types"): ["attack target"],
    ("feralis", "ambush"): ["catalyse", "bring in", "defend"],
    ("terrorscape", "survivors"): ["move", "discoverer", "search", "repair"],
    ("terrorscape", "found"): ["defender", "defence item", "flee"],
    ("terrorscape", "killer"): ["sense zone", "move", "search"],
    ("terrorscape", "attack"): ["search", "attack card"],
    ("raiders", "journey"): ["travel", "scavenge", "stake"],
    ("raiders", "raiders"): ["run", "escape to", "pay", "pay with"],
    ("raiders", "fight"): ["fight", "aim", "roll for all"],
    ("raiders", "signal"): ["signal", "stake"],
    ("raiders", "events"): ["event"],
}


def take(folder, lesson_id):
    return sit(lesson_game(find_game(folder), lesson_id))


def obey(client):
    gesture = client.screen.remark.gesture
    client.do(gesture) if gesture else client.act(commands.NEXT_REMARK)


def to_first_move(client):
    while client.screen.remark.gesture is None:
        obey(client)
    return client.screen.remark


def check_remark(screen):
    remark = screen.remark
    names = [name for piece in screen.table.all_pieces() for name in piece.names]
    names += [name for button, _ in screen.controls.buttons for name in button.names]
    assert all(any(name.startswith(point) for name in names) for point in remark.points), remark
    assert remark.gesture in (None, *(action.gesture for action in screen.controls.actions)), remark
    assert not re.search(r"[{}_]|None|True|False", remark.text + remark.how), remark


def longest_run(texts):
    return max(len(list(run)) for _, run in groupby(texts))


@pytest.mark.parametrize("game", GAMES)
def test_every_side_has_a_lesson_that_is_listed_with_its_drawing(game):
    folder = find_game(game)
    lessons = list_lessons(folder.path)
    assert all(each.summary and (folder.path / "art" / f"{each.drawing}.svg").is_file() for each in lessons)
    # The two seats of Feralis play alike.
    sides = {seat.id for seat in folder.seats} - {"player_2"}
    assert {each.seat for each in lessons} == sides


@pytest.mark.long
@pytest.mark.parametrize(("game", "lesson_id"), LESSONS)
def test_a_player_who_follows_a_lesson_uses_its_mechanics_in_a_few_moves(game, lesson_id):
    client, advice = take(game, lesson_id), []
    start, seat = client.match.point, client.game.people[0]
    while not (remark := client.screen.remark).last:
        check_remark(client.screen)
        assert client.screen.text != "Are you sure?"
        advice += [remark.text] * bool(remark.gesture)
        obey(client)
    assert remark.text == read_lesson(find_game(game).path, lesson_id).closing
    assert 2 <= len(advice) <= 20 and longest_run(advice) <= 2 and not {*advice} & {*FILLERS}
    own = [each for each in client.match.answers(start).values() if each.seat == seat and each.key != "pass"]
    made = {each.question for each in own} | {e.key[0] if isinstance(e.key, tuple) else e.key for e in own}
    assert [each for each in PRACTISED[game, lesson_id] if each not in made] == []


@pytest.mark.long
@pytest.mark.parametrize(("game", "lesson_id"), LESSONS)
def test_a_lesson_keeps_up_with_random_moves_and_undo_and_comes_to_an_end(game, lesson_id):
    client, rng, advice = take(game, lesson_id), Random(lesson_id), {}
    for _ in range(600):
        check_remark(screen := client.screen)
        if screen.remark.last:
            break
        choosing = client.connection.seat.choosing
        if screen.remark.gesture and not choosing.doubted:
            now = client.match.point, len(choosing.play.answers)
            advice = {place: text for place, text in advice.items() if place < now} | {
                now: screen.remark.text
            }
            assert longest_run(advice.values()) <= 2, screen.remark
            assert game != "raiders" or not re.search(r"\b[A-Z]\d", screen.remark.text + screen.remark.how)
        if (roll := rng.random()) < 0.3:
            obey(client)
        elif roll < 0.37:
            client.undo()
        else:
            client.act(client.any_action(rng).id)
    assert client.screen.remark.last


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "lesson_id", "question"),
    [
        ("terrorscape", "found", "defender"),
        ("terrorscape", "attack", "attack card"),
        ("raiders", "raiders", "encounter"),
    ],
)
def test_an_encounter_is_explained_before_it_happens(game, lesson_id, question):
    client, said = take(game, lesson_id), []
    while client.match.decision.question.name != question:
        said.append(client.screen.remark.text)
        obey(client)
    assert any("encounter" in text for text in said)


def wander(game, lesson_id, seed):
    """Stops at each move that is suggested to a player who often makes another."""
    client, rng = take(game, lesson_id), Random(seed)
    while not (remark := client.screen.remark).last:
        if remark.gesture and not client.connection.seat.choosing.doubted:
            yield client
        client.act(client.any_action(rng).id) if remark.gesture and rng.random() < 0.4 else obey(client)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_the_discoverer_who_is_suggested_is_always_the_furthest_from_the_killer(seed):
    for client in wander("terrorscape", "survivors", seed):
        if client.match.decision.question.name == "discoverer" and "further" in client.screen.remark.text:
            view = client.game.setup.rules.view(client.state, client.game.people[0])
            away = {each.id: view.board.killer_distance[view.killer_room][each.room] for each in view.team}
            assert away[client.screen.remark.gesture.piece.partition(":")[2]] == max(away.values())
        else:
            assert client.screen.text != "Who discovers?"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_a_survivor_who_wanders_is_led_to_the_radio_unless_the_game_ends_first(seed):
    *_, client = wander("terrorscape", "survivors", seed)
    assert client.match.outcome or "did not come up" not in client.screen.remark.text


@pytest.mark.long
@pytest.mark.parametrize(("game", "lesson_id"), LESSONS)
def test_a_player_who_wanders_is_given_a_reason_for_most_moves(game, lesson_id):
    said = [client.screen.remark.text for seed in range(3) for client in wander(game, lesson_id, seed)]
    assert sum(text in FILLERS for text in said) <= len(said) / 6


@pytest.mark.long
def test_a_warning_about_the_right_piece_on_the_wrong_target_is_not_waved_through():
    client, warned = take("feralis", "powers"), 0
    meant = to_first_move(client).gesture
    drags = [each.gesture for each in client.screen.controls.actions if isinstance(each.gesture, Drag)]
    for drag in (each for each in drags if each.piece == meant.piece and each != meant):
        client = take("feralis", "powers")
        to_first_move(client)
        client.do(drag)
        if client.screen.text == "Are you sure?":
            warned += 1
            assert client.screen.remark.gesture.label == "Go back"
    assert warned


@pytest.mark.long
def test_the_land_that_the_player_is_told_to_step_into_is_no_chasm():
    client = take("raiders", "raiders")
    view, cell = client.game.setup.rules.view(client.state, 0), client.screen.remark.points[0][4:]
    assert cell in view.land.territory and not view.terrain(cell).impassable


@pytest.mark.long
def test_a_player_who_fights_before_that_is_taught_is_led_back():
    client = take("raiders", "raiders")
    while client.match.decision.question.name != "encounter":
        obey(client)
    client.do(next(each.gesture for each in client.screen.controls.actions if "fight" in repr(each.gesture)))
    assert client.screen.remark.how == "Press “Run”."


@pytest.mark.long
def test_the_signal_lesson_ends_in_the_haven():
    client = take("raiders", "signal")
    while not client.screen.remark.last:
        obey(client)
    assert client.match.outcome.winners == (0,)


@pytest.mark.long
def test_a_survivor_who_is_told_to_carry_a_weapon_is_advised_to_keep_one():
    client = take("terrorscape", "found")
    while client.match.decision.question.name != "keep":
        obey(client)
    assert client.screen.remark.how == "Click Hatchet."


@pytest.mark.long
def test_the_damage_types_lesson_sends_no_creature_to_its_defeat():
    folder = find_game("feralis")
    said = [screen.remark.text for _, screen in rehearse(folder, "types", read_lesson(folder.path, "types"))]
    assert [text for text in said if "do not match" in text and text.endswith("would survive.")]


@pytest.mark.long
def test_only_a_lesson_that_begins_in_mid_game_says_so_and_only_at_first():
    client = take("feralis", "ambush")
    assert "played your side" in client.screen.remark.how
    obey(client)
    assert "played your side" not in client.screen.remark.how
    assert take("raiders", "journey").screen.remark.how == ""


@pytest.mark.parametrize(
    ("own", "standings"), [(0.3, ["Lesson", "Stronger"]), (0.6, ["Lesson"]), (None, ["Lesson"])]
)
def test_a_hint_never_advises_against_the_move_that_a_lesson_suggests(monkeypatch, own, standings):
    client, queries = take("raiders", "journey"), []
    remark = to_first_move(client)
    taught = remark.gesture.piece.removeprefix("hex:")
    findings = findings_of({"stay": [0.6] * 40} | ({taught: [own] * 40} if own else {}))

    def start(segment, query, seconds):
        queries.append(query)
        return SimpleNamespace(findings=findings)

    monkeypatch.setattr(client.referee.searches, "start", start)
    client.act(commands.HINT)
    assert queries[0].keep == (taught,)
    assert [move.standing for move in client.screen.advice.moves] == standings
    [marked] = [action for action in client.screen.controls.actions if action.rank]
    assert marked.gesture == remark.gesture and marked.rank.startswith("Try")


def test_a_hint_from_before_a_suggestion_is_put_away(monkeypatch):
    client, search = take("raiders", "journey"), SimpleNamespace(findings=findings_of({"stay": [0.6] * 40}))
    monkeypatch.setattr(client.referee.searches, "start", lambda *_: search)
    monkeypatch.setattr(client.referee.searches, "cancel", lambda _: None)
    client.act(commands.HINT)
    assert client.screen.advice
    obey(client)
    assert client.screen.advice is None


def test_a_step_follows_undo_and_redo_does_not_lose_the_lesson():
    client = take("raiders", "journey")
    first = to_first_move(client)
    obey(client)
    assert client.screen.remark.text != first.text
    client.undo()
    assert client.screen.remark == first
    client.redo()
    assert client.screen.remark.gesture and client.screen.remark.text != first.text


@pytest.mark.long
def test_undo_stops_at_the_start_of_a_lesson_that_begins_in_mid_game():
    client = take("feralis", "ambush")
    assert client.undo() == "There is nothing to undo."


def test_a_step_to_practise_comes_back_until_its_move_is_made():
    client = take("raiders", "journey")
    while "Scavenging" not in client.screen.remark.text:
        obey(client)
    scavenge = client.screen.remark.text
    client.click("tile:recover")
    assert client.screen.remark.gesture.label == "Go back"
    client.push("Do it anyway")
    client.push("Stay here")
    assert to_first_move(client).text == scavenge


@pytest.mark.long
def test_a_drop_that_is_made_in_two_gestures_keeps_its_advice():
    client = take("feralis", "ambush")
    whole = to_first_move(client)
    client.drag(whole.gesture.piece, "row:0")
    rest = client.screen.remark
    assert (rest.text, rest.gesture.piece) == (whole.text, whole.gesture.onto)


def test_a_saved_lesson_goes_on_from_the_same_step(tmp_path):
    client = take("raiders", "journey")
    for _ in range(3):
        obey(client)
    write_save(client.game, tmp_path / "lesson.tabletop")
    assert sit(read_save(tmp_path / "lesson.tabletop")).screen.remark == client.screen.remark


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_released_lesson_file_still_plays_to_its_own_last_words(tmp_path, game):
    shutil.copy(RELEASED / f"{game}.yaml", tmp_path / "lesson.yaml")
    lesson = read_lesson(tmp_path)
    screens = [screen for _, screen in rehearse(find_game(game), "lesson", lesson)]
    assert [screen.remark.text for screen in screens[:2]] == [step.say for step in lesson.steps[:2]]
    assert screens[-1].remark.text == lesson.closing


# A designer's own


@pytest.fixture
def duel(tmp_path):
    path = shutil.copytree(DUEL, tmp_path / "duel")
    (path / "lessons").mkdir()

    def write(name, steps, more=""):
        seat = find_game(DUEL).seats[0].id
        (path / name).write_text(f"seat: {seat}\nseed: 1\nclosing: Done.\n{more}\nsteps: [{steps}]\n")
        return find_game(path)

    return write


def test_lessons_are_listed_in_order_and_a_broken_one_with_its_problem(duel):
    duel("lessons/10-last.yaml", "{say: Hi}", "title: The last")
    duel("lessons/2-broken.yaml", "{say: Hi, after: nothing}")
    single, broken, last = list_lessons(duel("lesson.yaml", "{say: Hi}").path)
    assert (single.id, single.title, last.id, last.title) == ("lesson", UNTITLED, "last", "The last")
    assert "2-broken.yaml" in broken.problem and "after: nothing" in broken.problem


def test_the_last_words_offer_the_next_lesson_that_can_be_read(duel):
    duel("lessons/2-broken.yaml", "{}")
    duel("lessons/3-third.yaml", "{say: Hi}", "title: Third")
    client = sit(lesson_game(duel("lessons/1-first.yaml", "{say: Hi}"), "first"))
    obey(client)
    remark = client.screen.remark
    assert (remark.text, remark.how, remark.next_lesson) == ("Done.", "Next: Third", "third")
    client.act(client.screen.controls.actions[0].id)
    assert client.screen.remark is None and client.game.lesson.over


def test_shared_asides_are_no_lesson_and_come_after_a_lessons_own(duel):
    folder = duel("lessons/own.yaml", "{say: Later, when: never}, {say: Mine, aside: true}")
    duel("lessons/plain.yaml", "{say: Later, when: never}")
    (folder.path / "lessons" / "asides.yaml").write_text("steps: [{say: Ours}]")
    assert [each.id for each in list_lessons(folder.path)] == ["own", "plain"]
    assert [take(folder.path, each).screen.remark.text for each in ("own", "plain")] == ["Mine", "Ours"]


def test_a_mistake_in_the_shared_asides_is_named(duel):
    folder = duel("lessons/one.yaml", "{say: Hi}")
    (folder.path / "lessons" / "asides.yaml").write_text("steps: [{sya: Ours}]")
    assert "asides.yaml" in list_lessons(folder.path)[0].problem
    with pytest.raises(InputError, match=r"asides\.yaml"):
        list(lesson_faults(folder))


def test_braces_and_repeated_steps_in_a_lesson_yaml_are_said_as_written(duel):
    client = sit(lesson_game(duel("lesson.yaml", '{say: "Use {this}"}, {say: "Use {this}"}'), "lesson"))
    for _ in range(2):
        assert client.screen.remark.text == "Use {this}"
        obey(client)
    assert client.screen.remark.last


def test_a_lesson_that_misses_a_step_does_not_claim_to_be_complete(duel):
    client = sit(lesson_game(duel("lessons/one.yaml", "{say: Hi, when: never}", "moves: 2"), "one"))
    while not client.screen.remark.last:
        obey(client)
    assert "1 step of the lesson did not come up" in client.screen.remark.text


def test_the_check_names_each_step_that_never_comes_up(duel):
    steps = (
        '{say: Fine}, {say: "A {typo}"}, {say: Lost, point: nothing}, {say: Maybe, when: x, optional: true}'
    )
    faults = list(lesson_faults(duel("lessons/one.yaml", steps, "moves: 3")))
    assert [fault.rpartition(": ")[2] for fault in faults] == ["“A {typo}”", "“Lost”"]


def test_a_start_that_never_comes_is_explained(duel):
    folder = duel("lessons/one.yaml", "{say: Hi}", "start: {when: never}")
    with pytest.raises(InputError, match="never comes to its start"):
        game_of(folder, "one", read_lesson(folder.path, "one"))


def test_a_game_whose_lesson_has_gone_plays_on_without_it(duel):
    folder = duel("lessons/one.yaml", "{say: Hi}")
    game = lesson_game(folder, "one")
    (folder.path / "lessons" / "one.yaml").unlink()
    assert sit(game).screen.remark is None and "without its lesson" in game.notice
