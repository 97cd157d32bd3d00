import pytest

from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Question, Refusal
from tabletop.engine.game import Game, Pause
from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Card, Event
from tabletop.engine.tape import ROLL, SHUFFLE, TapeEntry, TapeMismatch

PICK = Question("pick")


def game_with(**arguments):
    return Game(None, None, KeyedChance(0), **arguments)


def pick(game):
    return game.ask(0, PICK, [1, 2, 3], lambda key: Refusal("{} is even.", (key,)) if key == 2 else None)


def test_an_unanswered_question_pauses_with_its_options_and_refusals():
    with pytest.raises(Pause) as pause:
        pick(game_with())
    decision = pause.value.decision
    assert decision.options == (1, 3)
    assert {key: refusal.text for key, refusal in decision.refusals.items()} == {2: "2 is even."}


def test_rule_code_that_catches_errors_does_not_catch_a_pause():
    assert not issubclass(Pause, Exception)


def test_the_tape_answers_first_and_then_the_policy():
    game = game_with(tape=[TapeEntry(0, "pick", 3)], policy=lambda state, decision: decision.options[0])
    assert [pick(game), pick(game)] == [3, 1]
    assert game.tape == [TapeEntry(0, "pick", 3), TapeEntry(0, "pick", 1)]


@pytest.mark.parametrize(
    "entry", [TapeEntry(1, "pick", 1), TapeEntry(0, "other", 1), TapeEntry(0, "pick", 2)]
)
def test_a_tape_that_does_not_fit_says_where(entry):
    game = game_with(tape=[TapeEntry(0, "pick", 1), entry])
    pick(game)
    with pytest.raises(TapeMismatch) as mismatch:
        pick(game)
    assert mismatch.value.index == 1


@pytest.mark.parametrize("order", [(0, 0, 1), (0, 1), (0, 1, 3), "abc"])
def test_a_taped_shuffle_must_be_a_permutation_of_the_pile(order):
    with pytest.raises(TapeMismatch):
        game_with(tape=[TapeEntry(SHUFFLE, "pile", order)]).shuffle("pile", ["a", "b", "c"])


@pytest.mark.parametrize("index", [-1, 2, "0"])
def test_a_taped_roll_must_be_a_face_of_the_die(index):
    with pytest.raises(TapeMismatch):
        game_with(tape=[TapeEntry(ROLL, "coin", index)]).roll("coin", "ht")


def test_a_policy_cannot_give_a_refused_answer():
    with pytest.raises(TapeMismatch):
        pick(game_with(policy=lambda state, decision: 2))


def test_a_question_with_no_legal_answer_is_an_error_in_the_rules():
    with pytest.raises(ValueError, match="no legal answer"):
        game_with().ask(0, PICK, [])


def test_a_roll_seals_the_answers_before_it():
    game = game_with(policy=lambda state, decision: 1)
    pick(game)
    assert game.sealed == -1
    game.roll("coin", "ht")
    pick(game)
    assert game.sealed == 2


def test_secrets_and_whispers_reach_only_their_seat():
    events = []
    game = game_with(listener=lambda event, read: events.append(event))
    game.emit("drew", 0, secret="ace", count=1)
    game.whisper("peeked", 0, face="king")
    for viewer in 0, OMNISCIENT:
        assert [event.seen_by(viewer) for event in events] == events
    for viewer in 1, PUBLIC:
        assert [event.seen_by(viewer) for event in events] == [Event("drew", 0, {"count": 1}), None]


def test_the_public_does_not_see_a_secret_that_belongs_to_nobody():
    events = []
    game_with(listener=lambda event, read: events.append(event)).emit("buried", secret="ace")
    assert events[0].seen_by(PUBLIC).secret is None


def test_a_card_shows_its_face_to_its_owner_until_it_is_shown_to_all():
    card = Card(7, "ace")
    assert [card.seen_by(viewer, 0).face for viewer in (0, 1, PUBLIC)] == ["ace", "", ""]
    assert card.shown().seen_by(1, 0).face == "ace"


def test_candidates_may_come_with_their_refusals():
    even = Refusal("It is even.")
    with pytest.raises(Pause) as pause:
        game_with().ask(0, PICK, {1: None, 2: even, 3: None})
    assert (pause.value.decision.options, pause.value.decision.refusals) == ((1, 3), {2: even})
    with pytest.raises(TapeMismatch):
        game_with(policy=lambda state, decision: 2).ask(0, PICK, {1: None, 2: even})


def test_an_answer_of_zero_is_an_answer():
    assert game_with(policy=lambda state, decision: 0).ask(0, PICK, range(2)) == 0
