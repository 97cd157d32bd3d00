"""Arranged Ferox positions as games to sit down at. The dice always come up the same."""

import attrs
from tabletop.games.ferox.table import FeroxLook

from tabletop.engine.match import Match
from tabletop.storage import SavedGame
from tests.rules.ferox import harness
from tests.rules.ferox.fixture import PINNED, SETUP, SOURCES, changed

SURE_DICE = changed(PINNED, {"crew_die": ("kill",)}, **{tribe: {"die": ("hit",)} for tribe in PINNED.tribes})
HOT_SEAT = ("human", "human")


def _game(play, players):
    look = FeroxLook(play.rules.content, SOURCES)
    look.seating = SETUP.look.seating
    setup = attrs.evolve(SETUP, rules=play.rules, look=look)
    return SavedGame(setup, Match(play.rules, 2, 0, play.match.segments), players)


def crew_turn(hand, players=("human", "normal"), content=SURE_DICE, **arrangement):
    return _game(harness.crew_turn(hand, content=content, **arrangement), players)


def natives_turn(hand, players=("normal", "human"), content=SURE_DICE, **arrangement):
    return _game(harness.natives_turn(hand, content=content, **arrangement), players)
