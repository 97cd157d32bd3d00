"""Play a card and aim it in secret. The other seat may parry, or else guesses the aim."""

from collections import Counter

import attrs

from tabletop.api import PASS, Card, CardDesign, Option, Outcome, Question, Refusal, Rules, sees

PLAY = Question("play", private=True)
AIM = Question("aim", private=True)
RESPOND = Question("respond", private=True, window=True)
GUARD = Question("guard")

LINES = ("high", "low")
HAND_SIZE = 3


@attrs.frozen
class Design:
    name: str
    power: int
    copies: int


@attrs.frozen
class Box:
    life: int
    cards: dict[str, Design]


@attrs.define
class Fencer:
    life: int
    deck: list[str]
    hand: list[Card] = attrs.Factory(list)
    discards: list[str] = attrs.Factory(list)

    def copy(self):
        return Fencer(self.life, self.deck[:], self.hand[:], self.discards[:])


@attrs.define
class State:
    fencers: list[Fencer]
    turn: int = 0
    handles: int = 0
    aim: str = ""

    @property
    def attacker(self):
        return self.turn % 2

    def copy(self):
        return State([fencer.copy() for fencer in self.fencers], self.turn, self.handles, self.aim)


class View:
    def __init__(self, state, viewer):
        self._state = state
        self.viewer = viewer

    @property
    def lives(self):
        return [fencer.life for fencer in self._state.fencers]

    @property
    def aim(self):
        return self._state.aim if sees(self.viewer, self._state.attacker) else ""

    def hand(self, seat):
        return [card.seen_by(self.viewer, seat) for card in self._state.fencers[seat].hand]


def draw(game, seat):
    fencer = game.state.fencers[seat]
    while len(fencer.hand) < HAND_SIZE:
        if not fencer.deck:
            fencer.deck, fencer.discards = fencer.discards, []
            game.shuffle(f"deck {seat}", fencer.deck)
        game.state.handles += 1
        fencer.hand.append(Card(game.state.handles, fencer.deck.pop()))
        game.reveal()
        game.emit("drew", seat, secret=fencer.hand[-1])


def offer_cards(game, seat, question):
    """Have a seat play a card or pass, and return the card's face."""
    fencer = game.state.fencers[seat]
    cards = {card.handle: card for card in fencer.hand}

    def why_not(key):
        if key != PASS and (cards[key].face == "parry") != question.window:
            return Refusal("{} cannot be played now.", (game.content.cards[cards[key].face].name,))
        return None

    key = game.ask(seat, question, [*cards, PASS], why_not)
    if key == PASS:
        return None
    fencer.hand.remove(cards[key])
    fencer.discards.append(cards[key].face)
    game.emit("played", seat, face=cards[key].face)
    return cards[key].face


def respond(game, seat):
    return offer_cards(game, seat, RESPOND)


def attack(game, face):
    state = game.state
    defender = 1 - state.attacker
    state.aim = game.ask(state.attacker, AIM, LINES)
    game.emit("aimed", state.attacker, secret=state.aim)
    if not respond(game, defender) and game.ask(defender, GUARD, LINES) != state.aim:
        damage = game.content.cards[face].power + game.roll("die", (0, 1, 2))
        state.fencers[defender].life -= damage
        game.emit("hit", defender, damage=damage)
    state.aim = ""


class Duel(Rules):
    content_type = Box
    state_type = State

    @classmethod
    def offered_options(cls, content):
        return [Option("turns", "Turns", {"24": "Long", "6": "Short"})]

    def new_state(self):
        deck = [face for face, design in self.content.cards.items() for _ in range(design.copies)]
        return State([Fencer(self.content.life, deck[:]) for _ in range(2)])

    def step(self, game):
        state = game.state
        if not state.handles:
            for seat, fencer in enumerate(state.fencers):
                game.shuffle(f"deck {seat}", fencer.deck)
                draw(game, seat)
            return
        draw(game, state.attacker)
        if face := offer_cards(game, state.attacker, PLAY):
            attack(game, face)
        state.turn += 1

    def outcome(self, state):
        standing = tuple(seat for seat, fencer in enumerate(state.fencers) if fencer.life > 0)
        if len(standing) < 2:
            return Outcome(standing, "touch")
        return Outcome((), "time") if state.turn >= int(self.options["turns"]) else None

    def view(self, state, viewer):
        return View(state, viewer)

    def conceal(self, state, seat):
        for owner, fencer in enumerate(state.fencers):
            fencer.deck = [""] * len(fencer.deck)
            fencer.hand = [card if owner == seat else Card(card.handle, "") for card in fencer.hand]
        if seat != state.attacker:
            state.aim = "?" if state.aim else ""

    def imagine(self, state, seat, rng):
        for owner, fencer in enumerate(state.fencers):
            unseen = sorted(fencer.deck + [card.face for card in fencer.hand if owner != seat])
            rng.shuffle(unseen)
            if owner != seat:
                fencer.hand = [Card(card.handle, unseen.pop()) for card in fencer.hand]
            fencer.deck = unseen
        if state.aim and seat != state.attacker:
            state.aim = rng.choice(LINES)

    def census(self, state):
        piles = ([*each.deck, *each.discards, *(card.face for card in each.hand)] for each in state.fencers)
        return Counter(face for pile in piles for face in pile)

    def card_designs(self):
        for face, design in self.content.cards.items():
            fields = {"power": design.power}
            yield CardDesign(face, design.name, "move", "", design.copies, fields, ("cards", face))

    def heuristic(self, view, decision, rng):
        return rng.choice([key for key in decision.options if key != PASS] or decision.options)
