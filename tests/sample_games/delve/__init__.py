"""Draw a monster and a treasure, bury one card, and play one: treasure on you, monsters on others."""

from tabletop.api import CardLook, CardRules, CardSet, Zone

MONSTERS = Zone("monsters", seen_by="nobody")
TREASURE = Zone("treasure", seen_by="nobody")
HAND = Zone("hand", seen_by="owner", each=True)
BURIED = Zone("buried", seen_by="nobody", each=True)
PLAYED = Zone("played", stacked=True)


class Delve(CardRules):
    content_type = CardSet
    zones = (MONSTERS, TREASURE, HAND, BURIED, PLAYED)
    counters = ("gold",)

    def set_up(self, dealer):
        for deck in (MONSTERS, TREASURE):
            dealer.shuffle(deck)
            for seat in dealer.seats:
                dealer.draw(deck, HAND, seat)

    def take_turn(self, dealer):
        seat = (dealer.turn - 1) % len(dealer.seats)
        dealer.draw(MONSTERS, HAND, seat)
        dealer.draw(TREASURE, HAND, seat)
        dealer.play(seat, HAND, BURIED, "Bury a card.")
        gold = dealer.design(dealer.play(seat, HAND, PLAYED, "Play a card.")).number("gold")
        dealer.add("gold", seat if gold > 0 else (seat + 1) % len(dealer.seats), gold)

    def outcome(self, state):
        return self.leader(state, "gold") if state.turn == 9 else None


RULES = Delve
LOOK = CardLook
