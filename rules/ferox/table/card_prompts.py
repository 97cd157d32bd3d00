"""Prompts for a turn, and for choices among cards."""

from collections.abc import Callable

from tabletop.api import (
    PASS,
    Barred,
    Button,
    Click,
    Drag,
    Forfeit,
    Key,
    Move,
    Prompt,
    Question,
    Refusal,
    counted,
    listed,
    quoted,
    worded,
)

from .. import mid_card
from .. import questions as q
from ..content import CREW
from ..effects import Timing
from ..state import HIT, opponent
from ..turn import ACTED_ALREADY
from . import forfeits, names
from .asking import Asking
from .words import results


def _offer_card(ask: Asking, key: Key, face: str, discount: int) -> None:
    cost = ask.view.cost(ask.content.cards[face], discount)
    ask.prices[key] = cost
    hint = f"Play for {cost} rage" if cost else "Play for free"
    payment = (names.PAYMENT, f"Pay {cost}") if cost else None
    warning = ""
    if lack := ask.view.why_wasted(face, discount):
        hint, warning = f"{hint}: wasted", f"{lack.text} Played now, it is wasted."
    drag = Drag(names.in_hand(face), names.TABLE)
    ask.moves.append(Move(drag, key, hint, payment, opens_play=True, warning=warning))


def _refuse_card(ask: Asking, face: str, refusal: Refusal) -> None:
    remedy = ""
    if refusal.rule == "#rage":
        remedy = "You gain rage whenever your opponent pays for a card."
        for name in (
            ask.view.in_cover if ask.decision.seat == CREW and ask.decision.question is q.TURN else ()
        ):
            if (member := ask.content.crew[name]).ability == "take_rage":
                remedy = f"Expose {member.name} first to take {member.amount} rage from the Natives."
    ask.barred.append(Barred(Click(names.in_hand(face)), refusal, remedy))


def _offer_draw(ask: Asking, *, may_stay: bool) -> None:
    """Most draws are the whole turn. One who may yet expose crew or use an item can see the card first."""
    label, attack = "Draw and end turn" if may_stay else "Draw a card", forfeits.item_attack(ask)
    then = (q.REST_OF_TURN, q.END) if may_stay else None
    lost = (Forfeit(forfeits.UNUSED_ATTACK, attack[1]),) if attack else ()
    deck = Drag(names.pile("draw", ask.decision.seat), names.SHELF)
    ask.moves += [
        Move(Button(label, "cards", primary=True, id="draw"), q.DRAW, then=then, forfeits=lost),
        Move(deck, q.DRAW, label, then=then, forfeits=lost),
    ]
    if may_stay:
        ask.button(q.DRAW, "Draw a card", id="draw-only")


def turn(ask: Asking) -> Prompt:
    view, seat = ask.view, ask.decision.seat
    extras = {}
    for key in ask.decision.options:
        match key:
            case (q.PLAY, str(face)):
                _offer_card(ask, key, face, view.turn.discount)
            case (q.EXPOSE, _):
                ask.offer_aside(key)
                extras["expose crew"] = True
            case (q.USE, _):
                ask.offer_aside(key)
                extras["use items"] = True
    for key, refusal in ask.decision.refusals.items():
        match key:
            case (q.PLAY, str(face)):
                _refuse_card(ask, face, refusal)
            case (q.USE, int(handle)):
                ask.barred.append(Barred(Click(names.card(handle)), refusal))
    if view.turn.acted:
        ask.barred += [
            Barred(Click(names.in_hand(card.face)), ACTED_ALREADY) for card in view.side(seat).hand
        ]
        ask.button(q.END, "End turn", "check", primary=True, id="end")
        forfeits.of_turn(ask, [])
        return ask.prompt(
            "End your turn when you are ready.", f"You may still {listed(extras)}." if extras else ""
        )
    _offer_draw(ask, may_stay=bool(extras))
    keys = (move.key for move in ask.moves if not move.warning)
    useful = [ask.words.card(key[1]) for key in keys if isinstance(key, tuple) and key[0] == q.PLAY]
    forfeits.of_turn(ask, useful)
    text = "Drag a card onto the table, or draw one." if useful else "No card is of use just now. Draw one."
    help = f"You may also {listed(extras)}." if extras else ""
    return ask.prompt(text, help, phone_text="Play a card, or draw one." if useful else text)


def _from_hand(ask: Asking, discount: int) -> None:
    for key in ask.choices:
        if key != PASS:
            _offer_card(ask, key, str(key), discount)
    for key, refusal in ask.decision.refusals.items():
        if key != q.DONE:
            _refuse_card(ask, str(key), refusal)


def _about_to_happen(ask: Asking) -> str:
    coming, attack = ask.decision.about[0], ask.view.attack
    if coming == mid_card.DEATH and attack and attack.injuries >= ask.view.hp[attack.roller]:
        return f"This roll is about to kill {ask.words.fighter(attack.roller)}."
    return "The encounter is about to end." if coming == mid_card.ENDING else "Play is about to go on."


def expose_now(ask: Asking) -> Prompt:
    pressing = [
        ask.words.fighter(key[1]) if key[0] == q.EXPOSE else ask.item(key[1]).name
        for key in ask.decision.about
        if isinstance(key, tuple)
    ]
    ask.button(PASS, "Go on", "check", primary=True)
    helpers = f" {listed(pressing)} could still help." if pressing else ""
    help = _about_to_happen(ask) + helpers
    if not ask.view.in_cover:
        return ask.prompt("Use an item first?", help)
    return ask.prompt(
        "Drag anybody out of cover first?", help, phone_text="Bring anybody out of cover first?"
    )


def occasion(ask: Asking) -> str:
    view, words = ask.view, ask.words
    timing, *subject = ask.decision.about
    attack = view.attack
    if ask.decision.question is q.EXPOSE_NOW:
        return _about_to_happen(ask)
    if timing in (Timing.ACTION, Timing.ITEM):
        card = ask.content.cards[str(subject[0])]
        effect = quoted(worded(card, card.short or card.text))
        return f"{ask.seating.name(card.seat, 110)} played {card.name}: {effect}"
    if timing == Timing.EXPOSED:
        return f"{words.fighter(subject[0])} is exposed, and about to use their ability."
    if timing == Timing.DECLARED and attack:
        return f"{words.fighters(attack.attackers)} will attack."
    if timing == Timing.ROLLED and attack:
        return f"{words.fighter(attack.roller)} rolled {results(die.face for die in view.dice)}."
    if timing == Timing.ASSIGNED and opponent(ask.decision.seat) == CREW:
        return f"{words.warriors(view.marked)} about to die."
    if timing == Timing.ASSIGNED:
        targets = [die.target for die in view.dice if die.face == HIT]
        hits = (
            f"{counted(targets.count(name), 'hit')} on {words.fighter(name)}"
            for name in dict.fromkeys(targets)
        )
        return f"{listed(hits)}."
    return f"{words.warriors(view.fallen)} killed."


def respond(ask: Asking) -> Prompt:
    _from_hand(ask, 0)
    ask.button(PASS, "Pass", "check", primary=True)
    return ask.prompt("Nothing to respond with." if ask.decision.forced else "Respond?", occasion(ask))


def extra_card(ask: Asking) -> Prompt:
    _from_hand(ask, ask.number())
    ask.button(q.DONE, "Play no more", "check")
    return ask.prompt("drag another card onto the table.", phone_text="play another card.")


def _discarding(ask: Asking) -> None:
    ask.pick(names.in_hand, onto=names.pile("discard", ask.decision.seat))


def discard(ask: Asking) -> Prompt:
    _discarding(ask)
    ask.done(f"Stop at {ask.number()}")
    return ask.prompt("choose the cards to discard.", f"{ask.number()} so far.")


def give_up(ask: Asking) -> Prompt:
    _discarding(ask)
    return ask.prompt("choose a card to discard.")


def hand_limit(ask: Asking) -> Prompt:
    _discarding(ask)
    why = (
        "You hold more rage, so each costs you 1." if ask.number(1) else "You hold less rage, so it is free."
    )
    return ask.prompt(f"Too many cards: choose {ask.number()} to discard.", why)


def _from_tray(
    text: str, help: str = "", done: str = "", onto: str = names.SHELF
) -> Callable[[Asking], Prompt]:
    def prompt(ask: Asking) -> Prompt:
        ask.pick(names.in_tray, onto=onto)
        ask.done(done)
        return ask.prompt(text, help)

    return prompt


def draft(ask: Asking) -> Prompt:
    ask.pick(names.in_tray, onto=names.SHELF)
    place = "your hand and stays in your deck" if ask.view.stage else "your draw deck"
    return ask.prompt("Choose the card to keep.", f"It joins {place}. The other leaves the game.")


def put_on_top(ask: Asking) -> Prompt:
    ask.pick(names.in_tray, onto=names.pile("draw", ask.decision.seat))
    return ask.prompt(f"choose the card to draw {'after that' if ask.number() else 'first'}.")


def make_room(ask: Asking) -> Prompt:
    ask.pick(
        names.item, onto=names.pile("discard", ask.decision.seat), hint=lambda face: "Replace", target=True
    )
    return ask.prompt("choose an item to replace.", "Every item slot is full.")


PROMPTS: dict[Question, Callable[[Asking], Prompt]] = {
    q.TURN: turn,
    q.REST_OF_TURN: turn,
    q.EXPOSE_NOW: expose_now,
    q.RESPOND: respond,
    q.EXTRA_CARD: extra_card,
    q.DISCARD: discard,
    q.GIVE_UP: give_up,
    q.HAND_LIMIT: hand_limit,
    q.DRAFT: draft,
    q.KEEP: _from_tray("choose the card to keep.", "The rest are discarded."),
    q.BURY: _from_tray(
        "choose any cards to discard.", "Then put the rest in order.", "Keep the rest", onto=""
    ),
    q.PUT_ON_TOP: put_on_top,
    q.SEIZE: _from_tray("choose the card that they must discard.", onto=""),
    q.RECOVER: _from_tray("choose a card to take into your hand.", done="Take nothing"),
    q.REPLAY: _from_tray("choose an attack to play for free.", onto=""),
    q.REVIVE: _from_tray("choose a dead warrior to return to the reserves.", onto=""),
    q.MAKE_ROOM: make_room,
}
