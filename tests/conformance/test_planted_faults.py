"""Each test plants one fault in a sound game, and the right check must name it."""

import itertools

import attrs
import pytest

from tabletop.api import PASS, Button, Click, Move
from tabletop.conformance import run_suite, trial
from tabletop.conformance.source import source_faults
from tests.conformance.planting import wrap
from tests.sample_games import DUEL, SANDBOX, edited_copy, module_of, setup_of

RULES = module_of(DUEL, "rules")
LOOK = module_of(DUEL, "look").DuelLook


def failures(path=DUEL, processes=False):
    return {failure.check: str(failure) for failure in run_suite([setup_of(path)], 1, processes=processes)}


def test_a_crash_is_reported_with_its_seed_and_place(monkeypatch):
    monkeypatch.setattr(RULES, "respond", lambda game, seat: 1 / 0)
    message = failures()["play ends without error"]
    assert all(part in message for part in ("seed ", "turns=24", "('aim', seat ", "ZeroDivisionError"))


@pytest.mark.parametrize(
    ("team", "shares", "words"),
    [
        (lambda rules, seat: (0,), False, "seat 1 is not on its own team"),
        (lambda rules, seat: (0, 1) if seat else (0,), False, "their teams differ"),
        (lambda rules, seat: (0, 1), False, "only one of the partners"),
        (lambda rules, seat: (0, 1), True, "do not share their secrets"),
    ],
)
def test_a_team_that_does_not_hold_together(team, shares, words, monkeypatch):
    monkeypatch.setattr(RULES.Duel, "seats_in_team", team)
    monkeypatch.setattr(RULES.Duel, "partners_share_secrets", shares)
    assert words in failures()["teams hold together"]


def test_a_games_own_helper_called_team_is_no_fault(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "team", lambda rules, seat: seat % 2, raising=False)
    assert not failures()


def test_a_game_that_never_ends(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "outcome", lambda rules, state: None)
    monkeypatch.setattr(trial, "QUESTION_LIMIT", 200)
    assert "had not ended" in failures()["play ends without error"]


def test_an_option_that_fails_when_chosen(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "sample", lambda rules, view, decision, rng: decision.options[0])
    wrap(
        monkeypatch,
        RULES,
        "respond",
        lambda respond, game, seat: {"high": respond}[game.state.aim](game, seat),
    )
    assert "answering 'low'" in failures()["options are accepted"]


def test_a_refusal_that_cannot_be_worded(monkeypatch):
    wrap(monkeypatch, RULES, "Refusal", lambda refusal, template, values: refusal(template))
    assert "IndexError" in failures()["other answers change nothing"]


def test_an_open_decision_that_trusts_its_answer(tmp_path):
    path = edited_copy(SANDBOX, tmp_path / "game", "match key:", "match (key[0], key[1]):")
    assert "IndexError" in failures(path)["other answers change nothing"]


def test_a_card_that_vanishes(monkeypatch):
    def burning(attack, game, face):
        game.state.fencers[game.state.attacker].discards.pop()
        attack(game, face)

    wrap(monkeypatch, RULES, "attack", burning)
    monkeypatch.setattr(RULES, "HAND_SIZE", 1)
    assert "and now there are" in failures()["components are conserved"]


def test_a_copy_that_shares_a_list(tmp_path):
    path = edited_copy(SANDBOX, tmp_path / "game", "dict(self.visits)", "self.visits")
    assert "shares state.visits" in failures(path)["copies share nothing"]


def test_an_imagine_that_changes_what_is_known(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "imagine", lambda rules, state, seat, rng: setattr(state, "turn", 99))
    assert "state.turn" in failures()["imagining keeps what is known"]


def test_data_kept_outside_the_state(monkeypatch):
    calls = itertools.count()

    def drifting(attack, game, face):
        attack(game, face)
        game.state.fencers[0].life += next(calls)

    wrap(monkeypatch, RULES, "attack", drifting)
    assert "one seed gives one game" in failures()


@pytest.mark.long
def test_a_loop_over_a_set(tmp_path):
    path = edited_copy(DUEL, tmp_path / "game", 'LINES = ("high", "low")', 'LINES = tuple(set("abcdefgh"))')
    assert list(failures(path, processes=True)) == ["other processes agree"]


def test_a_state_that_a_save_cannot_hold(tmp_path):
    path = edited_copy(DUEL, tmp_path / "game", "hand: list[Card]", "hand: list[str]")
    assert "saves resume" in failures(path)


def test_a_bot_that_gives_an_illegal_answer(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "heuristic", lambda rules, view, decision, rng: PASS)
    assert "not an option" in failures()["normal bot is legal"]


def test_a_beginner_that_gives_an_illegal_answer(monkeypatch):
    monkeypatch.setattr(RULES.Duel, "short_sighted", lambda rules, view, decision, rng: PASS)
    assert "`short_sighted` answered" in failures()["normal bot is legal"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda moves: moves[1:], "no gesture gives"),
        (lambda moves: (*moves, Move(Button("Win"), "win")), "not an option"),
        (lambda moves: (*moves, Move(Click("ghost"), moves[0].key)), "'ghost', which is not on the table"),
        (lambda moves: (*moves, *[Move(Button("Go", primary=True), moves[0].key)] * 2), "one primary"),
        (lambda moves: (*moves, *[Move(Button("Go", id="go"), moves[0].key)] * 2), "2 buttons have the id"),
    ],
)
def test_a_faulty_prompt(change, message, monkeypatch):
    def faulty(prompt, *arguments):
        sound = prompt(*arguments)
        return attrs.evolve(sound, moves=change(sound.moves))

    wrap(monkeypatch, LOOK, "prompt", faulty)
    assert message in failures()["gestures reach every option"]


def test_two_pieces_with_one_id(tmp_path):
    path = edited_copy(DUEL, tmp_path / "game", 'f"life {seat}"', '"life"', file="look.py")
    assert "2 pieces have the id 'life'" in failures(path)["gestures reach every option"]


def test_a_narration_that_needs_the_secret(tmp_path):
    path = edited_copy(DUEL, tmp_path / "game", " and event.secret:", ":", file="look.py")
    assert "the event 'drew' for seat 1" in failures(path)["every viewer can follow"]


HELPERS = "def pick(table):\n    table.ask()\ndef turn(table):\n    pick(table)\ndef count(game):\n    pass\n"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("with lock:\n    game.ask()", "`with` surrounds game.ask()"),
        ("try:\n    turn(t)\nfinally:\n    pass", "`finally` surrounds turn()"),
        ("try:\n    EFFECTS[card](game)\nexcept:\n    pass", "`except` surrounds EFFECTS[card]()"),
        ("try:\n    game.confirm()\nexcept (KeyError, BaseException):\n    pass", "`except`"),
        ("from PySide6.QtCore import Qt", "plain data"),
        ("import time", "clock"),
        ("from os import urandom", "os.urandom"),
        ("from random import shuffle", "random.shuffle"),
        ("random.choice(cards)", "random.choice"),
        ("Random()", "no seed"),
        ("try:\n    game.ask()\nexcept ValueError:\n    pass", None),
        ("with lock:\n    count(game)", None),
        ("from random import Random\nfrom . import time\nRandom(7).random()", None),
    ],
)
def test_the_source_check(source, fault, tmp_path):
    (tmp_path / "helpers.py").write_text(HELPERS)
    (tmp_path / "cards.py").write_text(source)
    found = list(source_faults(tmp_path))
    assert len(found) == bool(fault)
    assert all(line.startswith("cards.py, line 1: ") and fault in line for line in found)


@pytest.mark.long
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(Look):", '(Look):\n    sections = {"#lost": "drew"}'),
        ("str(event.data))", 'str(event.data), rule="#lost")'),
    ],
)
def test_a_rule_whose_heading_is_missing(old, new, tmp_path):
    path = edited_copy(DUEL, tmp_path / "game", old, new, file="look.py")
    assert "no heading of the rules page ends in {#lost}" in failures(path)["every viewer can follow"]
