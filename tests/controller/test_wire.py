"""Every kind of screen comes through JSON whole."""

import json

import attrs
import pytest

from tabletop.catalog import find_game
from tabletop.controller import commands
from tabletop.controller.lesson_game import lesson_game
from tabletop.controller.referee import Referee
from tabletop.controller.replay import Replay
from tabletop.controller.shared_screen import SharedScreen
from tabletop.controller.wire import ScreenReader, ScreenWriter
from tabletop.engine.decisions import Refusal
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.pieces.table import Table
from tests.controller.client import Client, sit
from tests.sample_games import DUEL, MARKET, played, setup_of


def lesson():
    return Client(SharedScreen(Referee(lesson_game(find_game("raiders"), "journey")))).screen


def ending():
    client = sit(DUEL)
    client.act(commands.CONCEDE, 0)
    return client.screen


def trouble():
    client = Client(SharedScreen(Referee(played(setup_of(DUEL), 0))))
    client.connection.fail(ValueError())
    return client.look()


SCREENS = {
    "remark": lesson,
    "result": ending,
    "trouble": trouble,
    "levers": lambda: sit("ferox", players=("human",) * 2, open_hands=True, playtest=True).screen,
    "hand_over": lambda: sit("free", players=("human",) * 2).screen,
    "replay": lambda: Replay(played(setup_of(MARKET), 9), OMNISCIENT, 0).next_screen(),
}


def in_words(screen):
    """A refusal crosses as its finished words."""
    barred = tuple(
        attrs.evolve(each, refusal=Refusal("{}", (each.refusal.text,), each.refusal.rule))
        for each in screen.controls.barred
    )
    return attrs.evolve(screen, controls=attrs.evolve(screen.controls, barred=barred))


@pytest.mark.parametrize("part", SCREENS)
def test_a_screen_is_read_back_as_it_was_written(part):
    screen = SCREENS[part]()
    assert getattr(screen, part)
    assert ScreenReader().read(ScreenWriter().write(screen)) == in_words(screen)


def test_a_picture_is_written_only_once():
    screen, writer, reader = ending(), ScreenWriter(), ScreenReader()
    first, again = writer.write(screen), writer.write(screen)
    assert json.loads(again)["table"]["backdrop"].keys() == {"$picture"}
    assert reader.read(first) == reader.read(again)


def test_anything_but_plain_data_is_refused():
    screen = ending()
    with pytest.raises(TypeError, match="cannot hold a function"):
        ScreenWriter().write(attrs.evolve(screen, table=Table((), ending)))
