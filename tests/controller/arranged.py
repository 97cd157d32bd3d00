"""Each game's arranged positions, as games to sit down at."""

import attrs

from tabletop.engine.match import Match
from tabletop.storage import SavedGame
from tests.rules.feralis import fixture as feralis_cards
from tests.rules.feralis import harness as feralis_harness
from tests.rules.feralis.fixture import card, do, on
from tests.rules.raiders import harness as raiders_harness
from tests.rules.terrorscape import harness as terrorscape_harness

HOT_SEAT = ("human", "human")
_CARDS = {
    "stinger": card(on("revealed", do("damage"))),
    "seer": card(on("revealed", do("draw"))),
    "tame": card(attack=0),
}


def _game(setup, play, players):
    return SavedGame(setup, Match(play.rules, len(players), 0, play.match.segments), players)


def feralis(players=("human", "normal"), **arrangement):
    """Nothing has been answered yet, so a creature whose counter shows 0 is still to be asked about."""
    play, usual = feralis_harness.position(_CARDS, **arrangement), feralis_cards.SETUP
    look = type(usual.look)(play.rules.content, feralis_cards.SOURCES)
    look.seat_names = usual.look.seat_names
    return _game(attrs.evolve(usual, rules=play.rules, look=look), play, players)


def terrorscape(play):
    """A person has the side that is being asked."""
    players = tuple("human" if seat == play.match.decision.seat else "normal" for seat in range(2))
    setup = attrs.evolve(terrorscape_harness.SETUP, rules=play.rules, options=play.rules.options)
    return _game(setup, play, players)


def raiders(**arrangement):
    play = raiders_harness.position(**arrangement)
    setup = attrs.evolve(raiders_harness.SETUP, rules=play.rules, options=play.rules.options)
    return _game(setup, play, ("human",))
