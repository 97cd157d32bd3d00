"""A game of constructed decks."""

from collections import Counter

import attrs

from tabletop import api
from tabletop.api import Deck, DeckCard, Limit, Section

SEND = api.Question("send")
STARTERS = {
    "foot": Deck("Foot", {"captain": ("queen",), "main": ("pike",) * 3 + ("guard",) * 3}),
    "horse": Deck("Horse", {"captain": ("duke",), "main": ("lancers",) * 3 + ("scout",) * 3}),
}


@attrs.frozen
class Card:
    name: str
    kind: str
    cost: int = 0


@attrs.frozen
class Cards:
    army: int
    cards: dict[str, Card]


@attrs.define
class State:
    sent: tuple[str, ...] = ()

    def copy(self):
        return State(self.sent)


class Armies(api.DeckRules):
    sections = (
        Section("captain", "Captain", single=True),
        Section("main", "Army"),
        Section("side", "Reserve"),
    )
    curves = ("Cost",)

    def __init__(self, content):
        self.content = content

    def cards(self):
        return [
            DeckCard(
                card_id,
                card.name,
                ("captain",) if card.kind == "captain" else ("main", "side"),
                f"{card.name} {card.kind}",
                {"Kind": (card.kind,)},
                (card.cost,),
            )
            for card_id, card in self.content.cards.items()
        ]

    def limits(self, deck):
        size, army = len(deck.cards("main")), self.content.army
        most = max(Counter(deck.cards("main") + deck.cards("side")).values(), default=0)
        return [
            Limit("A captain", "" if deck.cards("captain") else "Somebody must lead."),
            Limit(f"Army: {size} of {army}", "" if size == army else f"An army has exactly {army} troops."),
            Limit(f"Copies: {most} of 3", "" if most <= 3 else "No troop comes more than 3 times."),
        ]

    def starters(self):
        return STARTERS


class Muster(api.Rules):
    content_type = Cards
    state_type = State

    @classmethod
    def offered_options(cls, content):
        choices = {key: deck.name for key, deck in STARTERS.items()}
        return [api.Option(f"deck_{seat}", f"Army {seat}", choices, takes_deck=True) for seat in (1, 2)]

    @classmethod
    def deck_rules(cls, content):
        return Armies(content)

    def deck(self, seat):
        value = self.options[f"deck_{seat + 1}"]
        return STARTERS.get(value) or Deck.from_option(value)

    def new_state(self):
        return State()

    def step(self, game):
        seat = len(game.state.sent)
        game.state.sent += (game.ask(seat, SEND, sorted(set(self.deck(seat).cards("main")))),)

    def outcome(self, state):
        if len(state.sent) < 2:
            return None
        north, south = (self.content.cards[card].cost for card in state.sent)
        return api.Outcome((int(south > north),), "stronger")

    def view(self, state, viewer):
        return state.sent

    def conceal(self, state, seat):
        pass

    def imagine(self, state, seat, rng):
        pass

    def census(self, state):
        return {}


class MusterLook(api.Look):
    def layout(self, view, near, decision):
        return api.Table((), api.Picture(1180, 728))

    def prompt(self, view, decision):
        return api.Prompt(
            "Send one.", moves=tuple(api.Move(api.Button(key), key) for key in decision.options)
        )

    def narrate(self, event, view):
        return None

    def card(self, card_id, view):
        card = self.content.cards[card_id]
        return api.Detail(card.name, picture=api.faces.card(api.faces.CardFace(card.name, card.kind)))
