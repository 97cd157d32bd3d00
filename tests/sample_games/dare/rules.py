"""Bid a card face down, show it, and take it back. The winner draws a prize, and the loser a forfeit."""

from collections import Counter

import attrs

from tabletop.api import Button, Card, Look, Move, Narration, Outcome, Picture, Prompt, Question, Rules, Table

BID = Question("bid", private=True)
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


@attrs.frozen
class Box:
    prizes: tuple[str, ...]
    forfeits: tuple[str, ...]


@attrs.define
class State:
    # A seat's bid is the last card of its hand.
    hands: list[list[Card]]
    decks: dict[str, list[str]]
    won: list[list[str]]
    turn: int = 0

    def copy(self):
        decks = {name: deck[:] for name, deck in self.decks.items()}
        return State([hand[:] for hand in self.hands], decks, [pile[:] for pile in self.won], self.turn)


class View:
    def __init__(self, state, viewer):
        self.hands = [[card.seen_by(viewer, seat) for card in hand] for seat, hand in enumerate(state.hands)]


def mixed_up(hand):
    """Nobody else can say any longer which card is which."""
    return [Card(handle, card.face) for handle, card in enumerate(hand, 1)]


def bid(game, seat):
    face = game.ask(seat, BID, list(BEATS))
    hand = game.state.hands[seat]
    hand[:] = mixed_up(sorted(hand, key=lambda card: card.face == face))
    game.emit("bid", seat, secret=face)


def redeal_decks(decks, rng):
    for deck in decks.values():
        deck[:] = rng.sample(sorted(deck), len(deck))


class Dare(Rules):
    content_type = Box
    state_type = State

    def new_state(self):
        hand = [Card(handle, face) for handle, face in enumerate(BEATS, 1)]
        decks = {"prizes": list(self.content.prizes), "forfeits": list(self.content.forfeits)}
        return State([hand, hand[:]], decks, [[], []])

    def step(self, game):
        state = game.state
        for name, deck in state.decks.items() if not state.turn else ():
            game.shuffle(name, deck)
        for seat in (0, 1):
            bid(game, seat)
        for hand in state.hands:
            hand[-1] = hand[-1].shown()
        faces = tuple(hand[-1].face for hand in state.hands)
        game.emit("shown", faces=faces)
        for seat in (0, 1):
            if BEATS[faces[seat]] == faces[1 - seat]:
                state.won[seat].append(state.decks["prizes"].pop())
                state.won[1 - seat].append(state.decks["forfeits"].pop())
        state.turn += 1

    def outcome(self, state):
        return Outcome((), "time") if state.turn == 6 else None

    def view(self, state, viewer):
        return View(state, viewer)

    def conceal(self, state, seat):
        state.hands = View(state, seat).hands
        for deck in state.decks.values():
            deck.sort()

    def imagine(self, state, seat, rng):
        for owner, hand in enumerate(state.hands):
            if owner != seat:
                unseen = sorted(card.face for card in hand if not card.public)
                rng.shuffle(unseen)
                hand[:] = [card if card.public else Card(card.handle, unseen.pop()) for card in hand]
        redeal_decks(state.decks, rng)

    def census(self, state):
        piles = (*state.decks.values(), *state.won, *([card.face for card in hand] for hand in state.hands))
        return Counter(face for pile in piles for face in pile)


class DareLook(Look):
    def layout(self, view, near, decision):
        return Table((), Picture(1180, 728))

    def prompt(self, view, decision):
        return Prompt("Bid.", moves=tuple(Move(Button(key), key) for key in decision.options))

    def narrate(self, event, view):
        return Narration(event.kind, str(event.secret or event.data))
