"""What a move in a turn would give up without saying so."""

from tabletop.api import Key, listed

from .. import questions as q
from .asking import Asking

UNUSED_ATTACK = "unused attack"


def item_attack(ask: Asking) -> tuple[Key, str] | None:
    """The use of an item that lets its holder attack, and the words for passing it up."""
    for name, card in ask.view.gear.items():
        item = ask.content.cards[card.face]
        if item.effect == "stimulant" and (q.USE, card.handle) in ask.decision.options:
            return (q.USE, card.handle), f"{ask.words.fighter(name)} can still attack, with {item.name}."
    return None


def of_turn(ask: Asking, useful: list[str]) -> None:
    """`useful` are the names of the cards that could be played to some purpose."""
    discount, attack = ask.view.turn.discount, item_attack(ask)
    if attack:
        ask.warn(q.END, UNUSED_ATTACK, attack[1])
    if attack and useful:
        cards = listed(useful) if len(useful) < 3 else "a card"
        ask.warn(attack[0], "item for card", f"After this attack you must draw, and cannot play {cards}.")
    for key in ask.decision.options:
        if discount and useful and not (isinstance(key, tuple) and key[0] == q.PLAY):
            ask.warn(key, "unused discount", f"You lose {discount} rage off a card, unless you play it next.")
        if isinstance(key, tuple) and key[0] == q.EXPOSE and (lack := ask.view.why_no_ability(str(key[1]))):
            ask.warn(key, "unused ability", f"{lack.text} An ability works only as they step out.")
