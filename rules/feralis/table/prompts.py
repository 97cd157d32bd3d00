"""The words and gestures for each decision."""

from collections.abc import Callable
from functools import partial

from tabletop.api import (
    NO,
    PASS,
    YES,
    Barred,
    Button,
    Click,
    Drag,
    Move,
    Prompt,
    Question,
    Refusal,
    Seating,
    counted,
)

from .. import questions as q
from ..abilities import PILES
from ..combat import AESYR
from ..content import Content
from ..state import StackEntry
from ..teams import allied, next_seat, opponents, team
from ..turn import MAIN_ONLY
from ..view import View
from . import forfeits, names, preparing, reach, words
from .asking import Asking
from .team_names import for_four

_NOT_YOUR_TURN = Refusal("Creatures attack only in your own turn, with the stack empty.", (), "#attacking")
_PARTNERS_CREATURE = Refusal("That creature is your partner's, and attacks in their turn.", (), "#four")
_PARTNERS_POWER = Refusal("That is your partner's. Only they can use it.", (), "#four")
_PARTNERS_SLOT = Refusal("That Incubator is your partner's. Yours is beside your own Aesyr.", (), "#four")
_PURPOSES = {
    "damage": "to deal {} damage to",
    "heal": "to heal {} damage on",
    "attack": "to give {:+} Attack to",
    "speed": "to give {:+} Speed to",
    "constitution": "to give {:+} Constitution to",
    "change_breed": "to change the breed of",
    "fierce": "should stop defending",
    "enhance": "should hatch {turns} sooner",
    "reverse": "should hatch {turns} later",
    "recover": "to take into your hand",
    "resurrect": "to put onto the Battlefield",
    "evolve": "to awaken",
    "expel": "to send to the Abyss",
    "counter": "to cancel",
    "jumper": "should ignore Defenders",
    "crawling": "to hide from Divine Skills",
    "double_clash": "may attack twice a turn",
    "scavenger": "should grow with the Graveyard",
}


Prompter = Callable[[Asking], Prompt]


def _offer_powers(ask: Asking) -> None:
    """Skills, Catalysts and the One-Shot."""
    for charge in ask.own.skills:
        ask.open(names.thing(charge.handle), names.STACK, (q.SKILL, charge.handle), "Use it")
    for value in dict.fromkeys(ask.own.catalysts):
        ask.open(names.catalyst(ask.seat, value), names.of(ask.seat, "row"), (q.CATALYST, value))
    ask.open(names.of(ask.seat, "aesyr"), names.STACK, q.ONE_SHOT, "Use the One-Shot")
    ask.button(q.ONE_SHOT, "One-Shot", "flare")
    forfeits.of_powers(ask, ask.content, ask.view)
    for partner in team(ask.seat, ask.view.seats)[1:]:
        side = ask.view.sides[partner]
        powers = [names.thing(charge.handle) for charge in side.skills]
        powers += [names.catalyst(partner, value) for value in dict.fromkeys(side.catalysts)]
        ask.barred += [Barred(Click(name), _PARTNERS_POWER) for name in powers]
        ask.barred += [Barred(Click(names.thing(each.handle)), _PARTNERS_CREATURE) for each in side.field]


def _offered(ask: Asking, kind: str) -> bool:
    return any(isinstance(key, tuple) and key[0] == kind for key in ask.decision.options)


def own_turn(ask: Asking) -> Prompt:
    seat, main = ask.seat, ask.decision.question is q.MAIN
    _offer_powers(ask)
    for face in dict.fromkeys(card.face for card in ask.own.hand if card.face):
        ask.open(names.in_hand(face), names.of(seat, "incubator"), (q.INCUBATE, face), "Incubate")
        for partner in team(seat, ask.view.seats)[1:]:
            ask.barred.append(
                Barred(Drag(names.in_hand(face), names.of(partner, "incubator")), _PARTNERS_SLOT)
            )
        if not main:
            ask.barred.append(Barred(Click(names.in_hand(face)), MAIN_ONLY))
    may_incubate = _offered(ask, q.INCUBATE)
    enemy_side = names.of(next_seat(seat, ask.view.seats), "field")
    for fighter in ask.own.field:
        ask.open(names.thing(fighter.handle), enemy_side, (q.ATTACK, fighter.handle))
    if q.RESIGN in ask.decision.options:
        loser = "Your team loses" if for_four(ask.view) else "You lose"
        warning = f"{loser} this game, and the match goes on if it is not yet decided."
        ask.moves.insert(0, Move(Button("Give up this game", "flag", warning=warning), q.RESIGN))
    ask.button(q.TO_ATTACK, "Attack Phase", "sword")
    busy = may_incubate or _offered(ask, q.ATTACK)
    ask.button(q.END, "End turn", "check", primary=True, id="end")
    forfeits.of_turn(ask, ask.content, ask.view)
    extras = [
        word for word, kind in (("a ready skill", q.SKILL), ("a Catalyst", q.CATALYST)) if _offered(ask, kind)
    ]
    help = f"You may {'also ' if busy else 'still '}use {' or '.join(extras)}." if extras else ""
    if may_incubate:
        order = "Do so before you attack. " if _offered(ask, q.ATTACK) else ""
        return ask.prompt(
            "Drag a card into your Incubator.", order + help, phone_text="Choose a card to incubate."
        )
    if busy:
        return ask.prompt(
            "Drag a creature at a target to attack.", help, phone_text="Choose a creature to attack with."
        )
    return ask.prompt("End your turn when you are ready.", help)


def occasion(content: Content, view: View, seating: Seating) -> str:
    if not view.stack:
        whose = seating.whose(view.active, 100) if for_four(view) else "The"
        return f"{whose} {view.phase.title()} Phase is ending."
    top = view.stack[-1]
    brief, full = words.entry_words(content, view, top, seating)
    said = full if len(full) < 80 else brief
    return said if top.kind in words.ACTIONS else f"{words.entry_title(content, top)}: {said}"


def _attacks_on(ask: Asking) -> list[StackEntry]:
    return [entry for entry in ask.view.stack if entry.kind == "attack" and not allied(entry.seat, ask.seat)]


def _can_ambush(ask: Asking) -> bool:
    """One Catalyst would bring in a creature to take the attack."""
    own = ask.own
    return (
        any(reach.open_to_ambush(ask.view, attack) for attack in _attacks_on(ask))
        and _offered(ask, q.CATALYST)
        and own.tokens > 0
        and len(own.field) < ask.content.numbers.battlefield
        and any(
            0 < egg.counter <= max(own.catalysts) and egg.card.handle not in ask.view.catalysed
            for egg in own.incubator
        )
    )


def _invitation(ask: Asking) -> str:
    stack = ask.view.stack
    if not stack:
        return "Use anything first?"
    if stack[-1].kind == "defend" and any(entry.kind == "attack" for entry in stack):
        return "An Ambush! Respond?"
    if stack[-1].kind == "attack" and stack[-1].seat != ask.seat and allied(stack[-1].seat, ask.seat):
        return "Help your partner's attack?"
    return "Respond, or Ambush with a Catalyst?" if _can_ambush(ask) else "Respond?"


def respond(ask: Asking) -> Prompt:
    _offer_powers(ask)
    ready = [charge for charge in ask.own.skills if (q.SKILL, charge.handle) in ask.decision.options]
    if len(ready) == 1:
        ask.button((q.SKILL, ready[0].handle), f"Use {ask.name(ready[0].handle)}", "creation")
    ask.barred += [Barred(Click(names.thing(fighter.handle)), _NOT_YOUR_TURN) for fighter in ask.own.field]
    ask.button(PASS, "Let it resolve" if ask.view.stack else "Pass", "check", primary=True)
    return ask.prompt(_invitation(ask), occasion(ask.content, ask.view, ask.seating))


def which_face(ask: Asking) -> Prompt:
    ask.pick(names.in_tray)
    return ask.prompt(
        "Choose the side to incubate.", "A defeated Call comes back as its Awakening; an Awakening does not."
    )


def attack_target(ask: Asking) -> Prompt:
    attacker = ask.view.fighter(ask.number())
    assert attacker is not None
    enemies = opponents(ask.seat, ask.view.seats)
    life, *portraits = dict.fromkeys(
        (names.life(ask.view, enemies[0]), *(names.of(each, "aesyr") for each in enemies))
    )
    forecast = partial(words.forecast, ask.content, ask.view, attacker, seating=ask.seating)
    ask.pick(
        lambda handle: life if handle == AESYR else names.thing(handle),
        hint=lambda handle: forecast(handle)[0],
        forecast=lambda handle: forecast(handle)[1],
        target=True,
    )
    # A team's Aesyr stand for its life.
    for gesture in (Click(name, target=True) for name in portraits):
        if AESYR in ask.decision.options:
            ask.moves.append(Move(gesture, AESYR, forecast=forecast(AESYR)[1]))
        elif refusal := ask.decision.refusals.get(AESYR):
            ask.barred.append(Barred(gesture, refusal))
    if ask.decision.question is q.REDIRECT:
        return ask.prompt(f"Ambushed! Choose the Defender that {ask.name(attacker.handle)} fights.")
    what = "team's life" if for_four(ask.view) else "Aesyr"
    return ask.prompt(
        f"Choose what {ask.name(attacker.handle)} attacks.", f"The enemy {what}, or a creature."
    )


def catalyse(ask: Asking) -> Prompt:
    counters = {egg.card.handle: egg.counter for egg in ask.own.incubator}
    counters |= {charge.handle: charge.counter for charge in ask.own.skills}

    def hint(handle: int) -> str:
        return f"{counters[handle]} → {max(0, counters[handle] - ask.number())}"

    ask.pick(names.thing, hint=hint, target=True)
    forfeits.of_catalyst(ask, ask.view, counters)
    return ask.prompt(f"Choose the counter to lower by {ask.number()}.")


def target(ask: Asking) -> Prompt:
    _, design, aim, verb, amount = ask.decision.about
    content = ask.content
    card = content.creatures.get(str(design)) or content.skills.get(str(design)) or content.aesyr[str(design)]
    ask.pick(names.in_tray if aim in PILES else names.thing, target=aim not in PILES)
    ask.button(q.DONE, "Leave it")
    purpose = _PURPOSES.get(str(verb), f"to {verb}").format(amount, turns=counted(amount, "turn"))
    return ask.prompt(f"{card.name}: choose what {purpose}.")


def _thing(text: str, help: str = "", any_order: bool = False) -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.pick(names.thing)
        if any_order:
            ask.button(ask.choices[0], "Any order", "check", primary=True)
        return ask.prompt(text, help)

    return prompt


def discard(ask: Asking) -> Prompt:
    ask.pick(names.in_hand, onto=names.of(ask.seat, "graveyard"))
    limit = ask.content.numbers.hand_limit
    over = ask.view.phase == "draw" and len(ask.own.hand) > limit
    why = f"You may keep {limit} cards." if over else "Discards go to your Graveyard."
    return ask.prompt(f"Choose {counted(ask.number(), 'card')} to discard.", why)


def _tray(text: str, done: str = "Done") -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.pick(names.in_tray)
        ask.done(done)
        return ask.prompt(text)

    return prompt


def defend(ask: Asking) -> Prompt:
    handle = ask.number()
    ask.moves.append(Move(Drag(names.of(ask.seat, "token"), names.thing(handle)), YES, "Defender"))
    ambush = bool(_attacks_on(ask))
    ask.button(YES, "Make it a Defender", "shield", primary=ambush)
    ask.button(NO, "No", primary=not ambush)
    why = "It would take this attack, if Defenders can stop it." if ambush else "It must be attacked first."
    return ask.prompt(f"Make {ask.name(handle)} a Defender?", f"{why} It cannot attack.")


def _confirm(text: str, help: str, yes: str, no: str) -> Prompter:
    def prompt(ask: Asking) -> Prompt:
        ask.yes_or_no(yes, no, "check")
        return ask.prompt(text.format(*ask.decision.about), help.format(*ask.decision.about))

    return prompt


PROMPTS: dict[Question, Prompter] = {
    q.MAIN: own_turn,
    q.BATTLE: own_turn,
    q.RESPOND: respond,
    q.QUIET_MOMENT: respond,
    q.WHICH_FACE: which_face,
    q.ATTACK_TARGET: attack_target,
    q.REDIRECT: attack_target,
    q.CATALYSE: catalyse,
    q.TARGET: target,
    q.SACRIFICE: _thing("Choose a creature to sacrifice."),
    q.ENTER_FIRST: _thing("Choose the creature that enters first.", any_order=True),
    q.STACK_FIRST: _thing(
        "Choose the ability that goes on the stack first.", "The last resolves first.", any_order=True
    ),
    q.LAST_SLOT: _thing(
        "Choose the Call that returns to the Incubator.", "There are not enough slots for all."
    ),
    q.MULLIGAN: preparing.mulligan,
    q.DISCARD: discard,
    q.SEARCH: _tray("Choose a card to show and keep.", "Take nothing"),
    q.PICK_AESYR: _tray("Choose your Aesyr."),
    q.PICK_SKILL: preparing.pick_skill,
    q.SIDEBOARD: preparing.sideboard,
    q.BRING_IN: _confirm(
        "Bring it onto the Battlefield now?", "Or it waits for your Main Phase.", "Bring it in", "Wait"
    ),
    q.DEFEND: defend,
    q.PAY: _confirm("Pay for {}'s ability?", "{1}", "Pay", "Skip"),
    q.GO_FIRST: preparing.go_first,
    q.MANUAL_VERB: _tray("Choose an effect to apply, or finish.", "Finished"),
    q.MANUAL_TARGET: _tray("Choose what kind of thing it affects."),
    q.MANUAL_AMOUNT: _tray("Choose the amount."),
    q.MANUAL_BREED: _tray("Choose the new breed."),
    q.MANUAL_LASTING: _confirm("Does it last beyond this turn?", "", "It lasts", "Until end of turn"),
}
