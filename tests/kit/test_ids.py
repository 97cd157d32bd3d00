"""A question and its buttons can be reworded, once they have ids."""

from pathlib import Path
from random import Random

import pytest

from tabletop.api import PASS, Refusal
from tabletop.bots.search import Findings
from tabletop.catalog import find_game
from tabletop.conformance import run_suite
from tabletop.controller.review import Review
from tabletop.engine.changes import MatchPoint
from tabletop.engine.decisions import IllegalAnswer
from tabletop.lab.record import play_game
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.journal import UNFIT
from tests.kit.tables import HAND, MONSTERS, TABLE, match_of
from tests.sample_games import MARKET, edited_copy, played, setup_of

# Written by version 0.1.0, when the buttons had only labels. It has a bookmark in the middle of a turn,
# where its document ends, and then nine answers in its journal.
OLD_SAVE = (Path(__file__).parents[1] / "fixtures" / "market-format-1.tabletop").read_bytes()
LABELS = '{"home": "Go home", "on": "Press on"}'
NEW_LABELS = '{"home": "Leave", "on": "Stay"}'


def market(folder, options, home="home", on="on", words="Your noise"):
    """Night Market, with other arguments to `choose`."""
    file = edited_copy(MARKET, folder, "(GO_HOME, PRESS_ON)", options, file="__init__.py") / "__init__.py"
    source = file.read_text().replace('= "Go home", "Press on"', f"= {home!r}, {on!r}")
    file.write_text(source.replace("Your noise", words))
    return folder


def position(game):
    return game.notice, game.match.point, game.match.state


def buttons(game):
    match = game.match
    prompt = game.setup.look.prompt(match.rules.view(match.state, match.decision.seat), match.decision)
    return prompt.text.split()[:2], {move.key: move.gesture.label for move in prompt.moves}


def test_a_save_opens_whole_after_a_question_and_its_buttons_are_reworded(tmp_path):
    game = from_bytes(OLD_SAVE, find_game(market(tmp_path / "a", f'{LABELS}, id="luck"')))
    assert "on" in [entry.value for entry in game.match.segments[-1].tape]
    assert buttons(game) == (["Your", "noise"], {"home": "Go home", "on": "Press on"})
    reworded = market(tmp_path / "b", f'{NEW_LABELS}, id="luck"', words="The din")
    opened = from_bytes(to_bytes(game), find_game(reworded))
    assert position(opened) == position(game) and not opened.notice
    assert buttons(opened) == (["The", "din"], {"home": "Leave", "on": "Stay"})


@pytest.fixture(params=["the same labels", "formerly", "old labels as ids"])
def with_ids(request, tmp_path):
    """The old save, in each game that an author may have made of its own."""
    arguments = {
        "the same labels": [LABELS],
        "formerly": [NEW_LABELS + ', formerly={"Go home": "home", "Press on": "on"}'],
        "old labels as ids": ['{GO_HOME: "Leave", PRESS_ON: "Stay"}', "Go home", "Press on"],
    }
    return from_bytes(OLD_SAVE, find_game(market(tmp_path / "game", *arguments[request.param])))


def test_a_save_from_before_the_ids_opens_whole(with_ids):
    unchanged = from_bytes(OLD_SAVE, find_game(MARKET))
    assert position(with_ids) == position(unchanged) == ("", (5, 4), unchanged.match.state)


def test_its_old_answers_can_be_gone_back_to_and_made_again(with_ids):
    match, reached = with_ids.match, position(with_ids)
    changes = match.changes_since(MatchPoint(1, 3))
    match.rewind(MatchPoint(1, 3))
    assert match.point == (1, 3)
    for change in changes:
        match.apply(change)
    assert position(with_ids) == reached


def test_its_old_answers_are_reviewed(with_ids):
    segment, query, _ = next(task for task in _tasks(with_ids) if task[0].decision.question.name == "choose")
    assert len(segment.tape) == 1 and segment.start.state.turn == 0
    assert query.usual == segment.decision.options[1]


def _tasks(game):
    review = Review(game, 0)
    while task := review.task():
        yield task
        review.record(Findings(task[1].usual))


def test_a_label_that_nothing_accounts_for_resumes_at_that_question_and_says_so(tmp_path):
    game = from_bytes(OLD_SAVE, find_game(market(tmp_path / "game", NEW_LABELS)))
    assert (game.notice, game.match.point, game.match.decision.options) == (UNFIT, (3, 1), ("home", "on"))


def test_a_label_is_no_answer_in_play(tmp_path):
    match = played(setup_of(market(tmp_path / "game", LABELS)), 1).match
    with pytest.raises(IllegalAnswer):
        match.answer("Go home")


def test_the_log_gives_the_label(tmp_path):
    game = played(setup_of(market(tmp_path / "game", NEW_LABELS)), 1)
    event, state, _ = game.match.answer("home")[0]
    assert game.setup.look.narrate(event, game.match.rules.view(state, 0)).title.endswith(": Leave")


@pytest.mark.long
def test_rewording_changes_no_digest_and_the_suite_passes(tmp_path):
    one = setup_of(market(tmp_path / "a", f'{LABELS}, id="luck"'))
    other = setup_of(market(tmp_path / "b", f'{NEW_LABELS}, id="luck"', words="The din"))
    ours, theirs = (play_game(setup, ["normal"] * 3, 1) for setup in (one, other))
    assert ours.digest and ours.digest == theirs.digest
    assert run_suite([other], 1, processes=False) == []


@pytest.mark.parametrize("id", ["", "show"])
def test_a_bot_knows_a_question_by_its_id_or_else_by_its_words(id):
    def script(dealer):
        dealer.draw(MONSTERS, HAND, 0)
        dealer.play(0, HAND, TABLE, "Show one.", optional=True, id=id)
        dealer.choose(0, "Sure?", {"y": "Yes", "n": "No"}, id=id)

    match, heard = match_of(script), []
    match.rules.worth = lambda design, view, words: heard.append(words) or 1
    match.rules.worth_of_choice = lambda label, view, words: heard.append((label, words)) or 1
    for _ in range(2):
        match.answer(match.rules.heuristic(match.rules.view(match.state, 0), match.decision, Random(0)))
    assert heard == [id or "Show one.", ("y", id or "Sure?"), ("n", id or "Sure?")]


def test_a_question_with_no_id_is_about_what_it_was_in_the_release():
    match = match_of(lambda dealer: dealer.play(0, HAND, TABLE, "Show one."))
    assert match.decision.about == ("Show one.", "hand 0", "table")
    match.answer(PASS)
    assert match.decision.about == ("Go on?",)


def test_a_card_that_cannot_be_played_names_its_rule():
    def script(dealer):
        dealer.draw(MONSTERS, HAND, 0)
        dealer.play(0, HAND, TABLE, "Show one.", why_not=lambda design: "Too ugly.", rule="#showing")

    assert list(match_of(script).decision.refusals.values()) == [Refusal("{}", ("Too ugly.",), "#showing")]
