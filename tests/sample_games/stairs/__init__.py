"""Nothing is shuffled or rolled. Play a card face up, and score if it is higher than the last."""

from tabletop.api import CardLook, CardRules, CardSet, Zone

HAND = Zone("hand", seen_by="owner", each=True)
PILE = Zone("pile")


class Stairs(CardRules):
    content_type = CardSet
    zones = (HAND, PILE)
    counters = ("steps",)

    def set_up(self, dealer):
        pass

    def take_turn(self, dealer):
        seat = (dealer.turn - 1) % len(dealer.seats)
        dealer.play(seat, HAND, PILE, "Play a card.")
        heights = [0, *(dealer.design(card).number("height") for card in dealer.cards(PILE))]
        if heights[-1] > heights[-2]:
            dealer.add("steps", seat, 1)

    def outcome(self, state):
        return None if state.cards(HAND, 1) else self.leader(state, "steps")


RULES = Stairs
LOOK = CardLook
