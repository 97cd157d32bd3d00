"""Slips in a designer's words are warned of, and never fail a game."""

import attrs
import pytest

from tabletop.api import CardLook, Narration, Piece, faces
from tabletop.authoring.new_games import write_new_game
from tabletop.catalog import prepare
from tabletop.cli import main
from tabletop.conformance.trial import play_trial
from tabletop.conformance.wording import wording_slips
from tests.sample_games import MARKET, edited_copy, setup_of


@pytest.fixture(scope="module")
def trial():
    setup = setup_of(MARKET)
    return play_trial(setup, ["random"] * len(setup.folder.seats), 0)


@pytest.mark.parametrize(
    ("told", "slip"),
    [
        (Narration("Leech", "You gain 2 life."), "says 'you'"),
        (Narration("Natives take 0 rage"), "0 of something"),
        (Narration("Red: +0 points"), "0 of something"),
        (Narration("Red draws 1 cards"), "plural"),
        (Narration(" "), "blank"),
        (Narration("", "Lost words."), "blank"),
        (Narration("Red searches", "Finds ."), "missing"),
        (Narration("{who} draws"), "missing"),
        (Narration("Leech", "“You gain 2 life.”"), None),
        (Narration("Red has 0 of 5", "Defence 0 against 10 dice, 21 cards and a 2-0 lead. Now 0."), None),
        (Narration(), None),
    ],
)
def test_each_kind_of_slip_is_found(trial, monkeypatch, told, slip):
    monkeypatch.setattr(CardLook, "narrate", lambda *_: told)
    found = {kind for _, kind in wording_slips(trial)}
    assert [slip in kind for kind in found] == [True] * bool(slip)


def test_a_new_game_starts_with_no_slips(tmp_path):
    setup = prepare(write_new_game(tmp_path / "mine", "Mine"))
    assert [wording_slips(play_trial(setup, ["random"] * 2, seed)) for seed in range(3)] == [{}] * 3


def test_a_question_on_a_finished_table_is_found(trial, monkeypatch):
    def asking(look, view, near, decision, page):
        return attrs.evolve(
            look.layout(view, near, None), pieces=(Piece("q", faces.label("Who defends?"), 0, 0),)
        )

    monkeypatch.setattr(CardLook, "page_layout", asking)
    assert "Who defends?" in "".join(wording_slips(trial).values())


@pytest.mark.long
def test_check_warns_once_and_passes_the_game(tmp_path, capsys):
    game = edited_copy(MARKET, tmp_path / "market", "takes the basket", "takes your basket", "__init__.py")
    assert main(["check", str(game)]) == 0
    out, err = capsys.readouterr()
    assert "is sound" in out and err.count("wording") == 1 and "takes your basket" in err
