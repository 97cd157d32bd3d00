"""What the people at other screens read of a seat."""

import pytest

from tests.serving.guests import game_for, join, lobby_of, start


def told(game, *names):
    """What the shared board reads while it waits, and once the seat that it waits for has conceded."""
    game = game_for(game)
    room = lobby_of(game)
    for chair, name in zip(room.lobby.chairs, names, strict=True):
        join(room, chair, name=name)
    board = start(room, game, window=True)
    waiting = board.next_screen(skip=True)
    assert waiting.awaited == game.match.decision.seat
    room.referee.concede(waiting.awaited)
    over = board.next_screen(skip=True)
    room.close()
    return waiting.text, over.text, over.help


@pytest.mark.parametrize(
    ("game", "names", "lines"),
    [
        ("ferox", ("", ""), "The Film Crew is deciding.|Victory for the Natives|The Film Crew conceded."),
        ("ferox", ("Ann", "Bo"), "Ann is deciding.|Victory for Bo (Natives)|Ann (Film Crew) conceded."),
        ("feralis", ("", ""), "Player 1 is deciding.|Victory for Player 2|Player 1 conceded."),
        ("feralis", ("Ann", "Bo"), "Ann is deciding.|Victory for Bo|Ann conceded."),
        ("raiders", ("",), "The Traveller is deciding.|Defeat|The Traveller conceded."),
        ("raiders", ("Ann",), "Ann is deciding.|Defeat|Ann (Traveller) conceded."),
        (
            "terrorscape",
            ("",) * 4,
            "The survivors are deciding.|Victory for the killer|The survivors conceded.",
        ),
        (
            "terrorscape",
            ("Kit", "Ann", "bo", "Ann"),
            "Ann and bo are deciding.|Victory for Kit (Killer)|Ann and bo (Survivors) conceded.",
        ),
        # A list of names would leave somebody out.
        (
            "terrorscape",
            ("Kit", "Ann", "Bo", ""),
            "The survivors are deciding.|Victory for Kit (Killer)|The survivors conceded.",
        ),
    ],
)
def test_a_seat_is_called_by_its_people_or_else_as_its_game_calls_it(game, names, lines):
    assert "|".join(told(game, *names)) == lines
