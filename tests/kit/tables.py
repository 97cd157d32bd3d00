"""Kit games made up on the spot."""

from random import Random

from tabletop.api import CardRules, CardSet, PlainCard, Zone
from tabletop.engine.match import Match

MONSTERS = Zone("monsters", seen_by="nobody")
TREASURE = Zone("treasure", seen_by="nobody")
LIBRARY = Zone("library", seen_by="nobody", each=True)
HAND = Zone("hand", seen_by="owner", each=True)
BID = Zone("bid", seen_by="owner", each=True)
BURIED = Zone("buried", seen_by="nobody")
TABLE = Zone("table")
ZONES = (MONSTERS, TREASURE, LIBRARY, HAND, BID, BURIED, TABLE)

DECKS = {"monsters": "m1 m2 m3 m4 m5 m6", "treasure": "t1 t2 t3 t4 t5 t6", "library": "l1 l2 l3 l4"}
CARDS = {face: PlainCard(face, deck=deck) for deck, faces in DECKS.items() for face in faces.split()}


def match_of(script, seed=0, seats=2):
    """A game that shuffles its decks, and then follows the script for one turn."""

    class Scripted(CardRules):
        zones, seat_count = ZONES, seats

        def set_up(self, dealer):
            for zone in (MONSTERS, TREASURE):
                dealer.shuffle(zone)
            for seat in dealer.seats:
                dealer.shuffle(LIBRARY, seat)

        def take_turn(self, dealer):
            script(dealer)
            dealer.choose(0, "Go on?", ("Yes", "No"))

        def outcome(self, state):
            return None

    return Match(Scripted(CardSet(cards=CARDS), {}), seats, seed)


def after(script, seed=0, seats=2):
    """The same at the script's end, with each seat taking its first option."""
    match = match_of(script, seed, seats)
    while match.decision.about[0] != "Go on?":
        match.answer(match.decision.options[0])
    return match


def redealt(match, viewer, seed):
    state = match.state.copy()
    match.rules.imagine(state, viewer, Random(seed))
    return state


def faces(state, zone, seat=None):
    return [card.face for card in state.cards(zone, seat)]


def could_hold(match, viewer, zone, seat=None):
    """Every card that a redeal puts in a zone."""
    return {face for seed in range(150) for face in faces(redealt(match, viewer, seed), zone, seat)}


def deck(name):
    return set(DECKS[name].split())
