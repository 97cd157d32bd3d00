"""Each turn a prize is turned up, and both players bid a card for it in secret. The stronger bid wins it."""

import attrs

from tabletop.api import CardRules, CardSet, Dealer, Outcome, PlainCard, Position, Sight, Zone, fields

DECK = Zone("deck", seen_by="nobody")
HAND = Zone("hand", seen_by="owner", each=True)
BID = Zone("bid", seen_by="owner", each=True)
SHOWN = Zone("shown", each=True)
PRIZE = Zone("prize")
DISCARDS = Zone("discards", stacked=True)


@attrs.frozen
class Numbers:
    hand_size: int = fields.number(1, 12)
    turns: int = fields.number(1, 99)
    # The column that gives a card's strength.
    strength: str = "power"


@attrs.frozen(kw_only=True)
class Content(CardSet):
    numbers: Numbers


class MyGame(CardRules[Content]):
    content_type = Content
    zones = (DECK, HAND, BID, SHOWN, PRIZE, DISCARDS)
    counters = ("points",)
    dice = (6,)

    def strength(self, design: PlainCard) -> int:
        return design.number(self.content.numbers.strength)

    def set_up(self, dealer: Dealer[Content]) -> None:
        dealer.shuffle(DECK)
        for seat in dealer.seats:
            dealer.draw(DECK, HAND, seat, count=self.content.numbers.hand_size)

    def take_turn(self, dealer: Dealer[Content]) -> None:
        for seat in dealer.seats:
            dealer.move_all(SHOWN, DISCARDS, seat)
        dealer.move_all(PRIZE, DISCARDS)
        prizes = dealer.draw(DECK, PRIZE)
        stake = max([1, *(self.strength(dealer.design(card)) for card in prizes)])
        for seat in dealer.seats:
            dealer.play(seat, HAND, BID, f"Bid a card. The prize is worth {stake}.", id="bid")
        bids = [self.reveal(dealer, seat) for seat in dealer.seats]
        while bids.count(max(bids)) > 1:
            dealer.say("A tie", "The dice decide.")
            bids = [dealer.roll(6, seat) if bid == max(bids) else 0 for seat, bid in enumerate(bids)]
        dealer.add("points", bids.index(max(bids)), stake)
        for seat in dealer.seats:
            dealer.draw(DECK, HAND, seat)

    def reveal(self, dealer: Dealer[Content], seat: int) -> int:
        return sum(self.strength(dealer.design(card)) for card in dealer.move_all(BID, SHOWN, seat))

    def outcome(self, state: Position) -> Outcome | None:
        return self.leader(state, "points") if state.turn >= self.content.numbers.turns else None

    def worth(self, design: PlainCard, view: Sight, question: str) -> float:
        """The bot bids a card about as strong as the prize. `question` is the id that `play` was given."""
        prize = sum(self.strength(self.design(card)) for card in view.cards(PRIZE))
        return -abs(self.strength(design) - prize - 1)
