"""Night Market: three seats take goods from a shared row, and push their luck against a die."""

import attrs

from tabletop.api import CardLook, CardRules, CardSet, Zone, fields


@attrs.frozen(kw_only=True)
class Content(CardSet):
    row_size: int = fields.number(1, 6)
    rounds: int = fields.number(1, 8)
    patron_bonus: int = fields.number(0, 5)


DECK = Zone("deck", seen_by="nobody")
PATRONS = Zone("patrons", seen_by="nobody")
MARKET = Zone("market")
BASKET = Zone("basket")
SEIZED = Zone("seized", stacked=True)
PATRON = Zone("patron", seen_by="owner", each=True)
HOME = Zone("home", each=True)

GO_HOME, PRESS_ON = "Go home", "Press on"


class Market(CardRules):
    content_type = Content
    zones = (DECK, PATRONS, MARKET, BASKET, SEIZED, PATRON, HOME)
    counters = ("score",)
    dice = (6,)

    def set_up(self, dealer):
        dealer.shuffle(DECK)
        dealer.shuffle(PATRONS)
        for seat in dealer.seats:
            dealer.draw(PATRONS, PATRON, seat)
        self.refill(dealer)

    def refill(self, dealer):
        dealer.draw(DECK, MARKET, count=self.content.row_size - len(dealer.cards(MARKET)))

    def take_turn(self, dealer):
        self.shop(dealer, (dealer.turn - 1) % len(dealer.seats))
        self.refill(dealer)
        if dealer.turn == self.content.rounds * len(dealer.seats):
            for seat in dealer.seats:
                self.score(dealer, seat)

    def shop(self, dealer, seat):
        while dealer.play(seat, MARKET, BASKET, "Take a card from the market.") and dealer.cards(MARKET):
            noise = sum(dealer.design(card).number("noise") for card in dealer.cards(BASKET))
            words = f"Your noise is {noise}. To take another card you must roll more than that."
            if dealer.choose(seat, words, (GO_HOME, PRESS_ON)) == GO_HOME:
                break
            if dealer.roll(6, seat) <= noise:
                dealer.say("Caught", "The watch takes the basket.")
                dealer.move_all(BASKET, SEIZED)
                return
        dealer.move_all(BASKET, HOME, seat)

    def score(self, dealer, seat):
        patron = dealer.design(dealer.cards(PATRON, seat)[0])
        goods = [dealer.design(card) for card in dealer.cards(HOME, seat)]
        wanted = sum(good.kind == patron.value("wants") for good in goods)
        dealer.move_all(PATRON, HOME, seat)
        dealer.add("score", seat, sum(good.number("points") for good in goods))
        dealer.add("score", seat, wanted * self.content.patron_bonus)

    def outcome(self, state):
        return self.leader(state, "score") if state.turn == self.content.rounds * self.seat_count else None

    def worth(self, design, view, words):
        patron = self.design(view.cards(PATRON, view.viewer)[0])
        bonus = self.content.patron_bonus if design.kind == patron.value("wants") else 0
        return design.number("points") + bonus - design.number("noise")

    def worth_of_choice(self, label, view, words):
        noise = sum(self.design(card).number("noise") for card in view.cards(BASKET))
        return (label == PRESS_ON) == (noise < 3)


RULES = Market
LOOK = CardLook
