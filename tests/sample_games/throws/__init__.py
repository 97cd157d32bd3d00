"""Rock, paper, scissors. Each card is bid face down, shown, and taken back."""

import attrs

from tabletop.api import CardLook, CardRules, CardSet, Option, Zone, fields


@attrs.frozen(kw_only=True)
class Content(CardSet):
    rounds: int = fields.number(1, 99)


HAND = Zone("hand", seen_by="owner", each=True)
BID = Zone("bid", seen_by="owner", each=True)
SEALED = Zone("sealed", seen_by="nobody", each=True)
SHOWN = Zone("shown", each=True)


class Throws(CardRules):
    content_type = Content
    zones = (HAND, BID, SEALED, SHOWN)
    counters = ("wins",)

    @classmethod
    def offered_options(cls, content):
        return [Option("bids", "A bid is seen by", {"owner": "Its owner", "nobody": "Nobody"})]

    def set_up(self, dealer):
        pass

    def take_turn(self, dealer):
        bid = BID if self.options["bids"] == "owner" else SEALED
        for seat in dealer.seats:
            dealer.play(seat, HAND, bid, "Bid a card.")
        thrown = [dealer.move_all(bid, SHOWN, seat)[0] for seat in dealer.seats]
        for seat in dealer.seats:
            if dealer.design(thrown[seat]).value("beats") == thrown[1 - seat].face:
                dealer.add("wins", seat, 1)
        for seat in dealer.seats:
            dealer.move_all(SHOWN, HAND, seat)

    def outcome(self, state):
        return self.leader(state, "wins") if state.turn == self.content.rounds else None


RULES = Throws
LOOK = CardLook
