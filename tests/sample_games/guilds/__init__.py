"""A deck-builder. Play a card for its fame, then buy from the market or draw blind from the supply."""

from tabletop.api import CardLook, CardRules, CardSet, Zone

SUPPLY = Zone("supply", seen_by="nobody")
MARKET = Zone("market")
LIBRARY = Zone("library", seen_by="nobody", each=True)
HAND = Zone("hand", seen_by="owner", each=True)
DISCARDS = Zone("discards", each=True, stacked=True)


class Guilds(CardRules):
    content_type = CardSet
    zones = (SUPPLY, MARKET, LIBRARY, HAND, DISCARDS)
    counters = ("fame",)

    def set_up(self, dealer):
        dealer.shuffle(SUPPLY)
        dealer.draw(SUPPLY, MARKET, count=3)
        for seat in dealer.seats:
            dealer.shuffle(LIBRARY, seat)
            dealer.draw(LIBRARY, HAND, seat, count=3)

    def take_turn(self, dealer):
        seat = (dealer.turn - 1) % len(dealer.seats)
        card = dealer.play(seat, HAND, DISCARDS, "Play a card.")
        dealer.add("fame", seat, dealer.design(card).number("fame"))
        if dealer.play(seat, MARKET, DISCARDS, "Buy a card, or pass to draw blind.", optional=True):
            dealer.draw(SUPPLY, MARKET)
        else:
            dealer.draw(SUPPLY, HAND, seat)
            dealer.play(seat, HAND, LIBRARY, "Put a card on your library.")
        if not dealer.cards(LIBRARY, seat):
            dealer.move_all(DISCARDS, LIBRARY, seat)
            dealer.shuffle(LIBRARY, seat)
        dealer.draw(LIBRARY, HAND, seat)

    def outcome(self, state):
        return self.leader(state, "fame") if state.turn == 16 else None

    def worth(self, design, view, words):
        return design.number("fame")


RULES = Guilds
LOOK = CardLook
