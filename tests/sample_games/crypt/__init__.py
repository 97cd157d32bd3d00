"""Set-up sorts one box into two decks. Draw treasure, spend one, and meet a monster."""

from tabletop.api import CardLook, CardRules, CardSet, Zone

BOX = Zone("box", seen_by="nobody")
MONSTERS = Zone("monsters", seen_by="nobody")
TREASURE = Zone("treasure", seen_by="nobody")
HAND = Zone("hand", seen_by="owner", each=True)
PLAYED = Zone("played", stacked=True)


def sort(dealer):
    while cards := dealer.cards(BOX):
        dealer.draw(BOX, MONSTERS if dealer.design(cards[-1]).kind == "Monster" else TREASURE)
    for deck in (MONSTERS, TREASURE):
        dealer.shuffle(deck)


class Crypt(CardRules):
    content_type = CardSet
    zones = (BOX, MONSTERS, TREASURE, HAND, PLAYED)
    counters = ("gold",)

    def set_up(self, dealer):
        sort(dealer)

    def take_turn(self, dealer):
        seat = (dealer.turn - 1) % len(dealer.seats)
        dealer.draw(TREASURE, HAND, seat, count=2)
        spent = dealer.design(dealer.play(seat, HAND, PLAYED, "Spend a treasure."))
        met = dealer.design(dealer.draw(MONSTERS, PLAYED)[0])
        assert met.kind == "Monster"
        dealer.add("gold", seat, spent.number("gold") + met.number("gold"))

    def outcome(self, state):
        return self.leader(state, "gold") if state.turn == 6 else None


RULES = Crypt
LOOK = CardLook
