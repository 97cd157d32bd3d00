"""The words of a hint."""

import pytest

from tabletop.bots.autoplay import advance, seat_bots
from tabletop.catalog import find_game, prepare
from tabletop.controller import hints
from tabletop.controller.half_play import HalfPlay
from tabletop.pieces.gestures import Button
from tabletop.storage import new_game


def decisions(name, bot, seed, most, **options):
    """Each decision's prompt, with the choices that follow its moves, and its table."""
    setup = prepare(find_game(name), options=options)
    players = [bot] * len(setup.folder.seats)
    game, bots = new_game(setup, tuple(players), seed), seat_bots(players, setup.rules, seed)
    for _ in range(most):
        if (decision := game.match.decision) is None:
            return
        view, play = (
            setup.rules.view(game.match.state, decision.seat),
            HalfPlay.begin(game.match, decision.seat),
        )
        prompt = hints.with_next_choices(game, play, setup.look.prompt(view, decision), decision.options)
        yield decision, prompt, setup.look.layout(view, decision.seat, decision)
        advance(game.match, bots, 1)


@pytest.mark.long
@pytest.mark.parametrize("bot", ["normal", "random"])
@pytest.mark.parametrize("name", ["feralis", "ferox", "raiders", "terrorscape"])
def test_every_move_has_a_name_of_its_own_that_says_what_is_done(name, bot):
    for decision, prompt, table in decisions(name, bot, 1, 120):
        names = hints.move_names(prompt, table)
        assert len({names[key] for key in decision.options}) == len(decision.options)
        for key in decision.options:
            move, words = hints.plainest_move(prompt, key), names[key]
            assert words[0].isupper() and " " in words and "{" not in words
            assert isinstance(move.gesture, Button) or not words.startswith(hints.in_full(move, table))


def test_a_card_to_incubate_is_named_with_its_side():
    _, prompt, table = next(
        each for each in decisions("feralis", "normal", 1, 20) if each[0].question.name == "main"
    )
    names = [name for key, name in hints.move_names(prompt, table).items() if key[0] == "incubate"]
    assert names and all(name.endswith(("its Call side", "its Awakening side")) for name in names)


def test_a_draw_that_also_ends_the_turn_is_not_the_one_that_is_hinted():
    labels = set()
    for decision, prompt, table in decisions("ferox", "normal", 1, 30):
        if "draw" in decision.options:
            labels |= {move.gesture.label for move in prompt.moves if isinstance(move.gesture, Button)}
            assert hints.move_names(prompt, table)["draw"] == "Draw a card"
    assert "Draw and end turn" in labels
