"""Reading a challenge's file, and keeping the progress."""

import json
import re
import shutil

import pytest

from tabletop.catalog import find_game
from tabletop.catalog.challenge_progress import (
    Progress,
    note_solved,
    note_try,
    progress_in,
    solved_challenges,
)
from tabletop.catalog.challenges import delete_challenge, list_challenges, read_challenge
from tabletop.cli import main
from tabletop.conformance.challenges import check_challenge
from tabletop.controller.challenge import challenge_game
from tabletop.errors import InputError
from tabletop.paths import RULES_DIR
from tabletop.storage import read_save
from tests.challenges.writing import FIXTURES, put_challenge

PLAIN = "title: T\nseat: p1\ngoal: {to: win}\n"


def faces(pile):
    return [card.face for card in pile]


def test_the_list_has_the_games_own_then_the_users_and_says_what_is_wrong_with_a_broken_one():
    feralis = find_game("feralis")
    put_challenge(feralis, "title: Mine\nseat: Player 2\ngoal: {}\ndifficulty: hard", "a")
    put_challenge(feralis, "title: Mine\nseat: player_1\ngaol: {}", "b")
    first, *_, mine, broken = list_challenges(feralis)
    assert (first.id, first.own, first.problem) == ("the-right-claw", False, "")
    assert (mine.id, mine.title, mine.seat, mine.difficulty, mine.own) == ("own:a", "Mine", 1, "hard", True)
    assert re.search(r"b\.yaml:3: gaol: .*Did you mean 'goal'", broken.problem)


def test_only_the_users_own_can_be_deleted_and_its_progress_goes_with_it():
    feralis = find_game("feralis")
    name = put_challenge(feralis, PLAIN)
    note_solved("feralis", name)
    delete_challenge(feralis, name)
    assert not any(each.own for each in list_challenges(feralis)) and not solved_challenges("feralis")
    with pytest.raises(InputError, match="part of Feralis"):
        delete_challenge(feralis, "ambush")


def test_a_kit_games_position_names_only_what_matters(start):
    game = start(PLAIN + "position: {piles: {hand 0: [elephant, elephant]}, counters: {points: {p2: 6}}}")
    state, rules = game.match.state, game.setup.rules
    assert faces(state.piles["hand 0"]) == ["elephant"] * 2 and len(state.piles["hand 1"]) == 4
    assert state.counters["points"] == [0, 6] and rules.census(state) == rules.census(rules.new_state())
    assert len({card.handle for seat in "01" for card in state.piles[f"hand {seat}"]}) == 6
    assert faces(rules.view(state, 1).cards(rules.zones[1], 0)) == ["", ""]


def test_a_variant_is_part_of_the_file(start, bids):
    put_challenge(bids, "numbers: {turns: 1}", "a-neighbour")
    game = start(PLAIN + "variant: {numbers: {hand_size: 2}}")
    assert len(game.match.state.piles["hand 0"]) == 2 and game.setup.content.value.numbers.turns == 8


def test_the_manuals_example_starts(start):
    page = (RULES_DIR.parent / "docs/designers/challenges.md").read_text(encoding="utf-8")
    game = start(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0])
    assert game.challenge.goal.say == "Have “Seat 1: points” at least 8 within 3 turns"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("position: {trun: 3}", r":4: position.trun: .*Did you mean 'turn'"),
        ("position: {turn: soon}", r":4: position.turn: Expected a whole number"),
        ("position: {piles: {hand 0: [elefant]}}", "Did you mean 'elephant'"),
        ("position: {piles: {hnad 0: [owl]}}", "no pile 'hnad 0'"),
        ("position: {piles: {hand 0: [elephant, elephant, elephant, elephant]}}", "too many of 'elephant'"),
        ("position: {counters: {points: {p3: 1}}}", "This list has 2 items"),
        ("position: {counters: {points: [1]}}", "cannot be played from here"),
        ("position: [1]", "Expected lines"),
        ("position: !!python/object/apply:os.getcwd []", "is not allowed"),
        ("options: {speed: fast}", r":4: options: There is no option 'speed'"),
        ("variant: {numbers: {turns: 0}}", r":4: numbers.turns"),
        ("variant: short", "Expected lines"),
        ("opening: [dance]", r"opening.0: This does not fit. Here '.*' takes"),
        ("opening: dance", "Expected a list of moves"),
        ("opening: [{a: 1, b: 2}]", "A move is an answer"),
        ("format: 2", "Update the app"),
    ],
)
def test_a_mistake_is_told_with_its_line(start, text, complaint):
    with pytest.raises(InputError, match=complaint):
        start(PLAIN + text)


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ("{to: survive}", "how long"),
        ("{to: reach}", "what to reach"),
        ("{to: reach, needs: {point 0: {at_least: 3}}}", "Did you mean 'points 0'"),
        ("{to: reach, needs: {__class__: {at_least: 3}}}", "neither a counter nor a path"),
        ("{to: reach, needs: {points 0: {}}}", "Give at_least"),
        ("{to: reach, needs: {points 0: {at_most: 3}}}", "met before any move"),
    ],
)
def test_a_goal_that_makes_no_sense_is_refused(start, goal, complaint):
    with pytest.raises(InputError, match=complaint):
        start(f"title: T\nseat: p1\ngoal: {goal}")


def test_check_lists_the_questions_when_a_solution_fails(bids, capsys):
    feralis = find_game("feralis")
    text = (feralis.path / "challenges/1-the-right-claw.yaml").read_text()
    put_challenge(feralis, text.replace("life: 8", "life: 9"))
    assert main(["check", str(list_challenges(feralis)[-1].path)]) == 1
    assert "'main' takes: [attack, 101]" in capsys.readouterr().err


def test_progress_counts_tries_and_stays_solved():
    for note in (note_try, note_try, note_solved, note_try):
        note("ferox", "a")
    note_try("ferox", "b")
    assert progress_in("ferox") == {"a": Progress(3, True), "b": Progress(1)}
    assert solved_challenges("ferox") == {"a"} and not solved_challenges("feralis")


@pytest.mark.parametrize("text", ["{", "[]", '{"games": {"ferox": {"a": {"tries": -1}}}}'])
def test_damaged_progress_is_put_aside(tabletop_home, text):
    tabletop_home.mkdir(exist_ok=True)
    (tabletop_home / "challenge-progress.json").write_text(text)
    assert progress_in("ferox") == {}
    note_solved("ferox", "b")
    assert solved_challenges("ferox") == {"b"}
    assert (tabletop_home / "challenge-progress.damaged.json").read_text() == text


def test_progress_of_a_later_format_is_left_alone(tabletop_home):
    tabletop_home.mkdir(exist_ok=True)
    (file := tabletop_home / "challenge-progress.json").write_text('{"format": 2}')
    note_solved("ferox", "a")
    assert json.loads(file.read_text()) == {"format": 2}


def test_files_of_format_1_still_open(tabletop_home):
    shutil.copytree(FIXTURES / "challenges-format-1", tabletop_home, dirs_exist_ok=True)
    feralis = find_game("feralis")
    assert progress_in("feralis")["ambush"] == Progress(2, True)
    assert check_challenge(feralis, read_challenge(feralis, "own:written")).challenge.title == "Ambush"
    assert challenge_game(feralis, read_challenge(feralis, "own:001-saved")).match.state.sides[0].life == 2
    assert read_save(tabletop_home / "try.tabletop").challenge.goal.to == "survive"
