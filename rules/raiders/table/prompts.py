"""The words and gestures for each question."""

from collections.abc import Callable
from typing import Any, Final

from tabletop.api import (
    PASS,
    Barred,
    Button,
    Click,
    Drag,
    Key,
    Move,
    Prompt,
    Question,
    Refusal,
    counted,
)

from .. import questions as q
from ..content import DICE
from . import arrival, choices, event_prompts, forfeits, names, style
from .arrival_words import arrival_of
from .asking import Asking

_ON_THE_MAP: Final = Refusal("To press on, choose a lit hex on the map.", rule="#actions")


def _travel(ask: Asking) -> Prompt:
    ask.steps()
    ask.supplies()
    ask.button(q.STAY, "Stay here", "tent")
    forfeits.of_steps(ask, ask.content, ask.view)
    view = ask.view
    if view.masts_wanted and view.at in view.land.masts and view.at not in view.signalled:
        return ask.prompt("Travel one hex.", "To signal from this mast, stay here.")
    stay = " To scavenge this one, stay." * (
        view.terrain(view.at).has_finds and view.at not in view.scavenged
    )
    return ask.prompt(
        "Travel one hex.",
        f"Drag your figure, or click a lit hex.{stay}",
        phone_help=ask.with_news(f"Choose a lit hex.{stay}"),
    )


def _action(ask: Asking) -> Prompt:
    for action in (q.SIGNAL, q.SCAVENGE, q.BANDAGE, q.RECOVER):
        ask.offer(action, Click(names.tile(action)))
    ask.steps()
    ask.supplies()
    ask.barred.append(Barred(Click(names.tile(choices.PRESS_ON)), _ON_THE_MAP))
    forfeits.of_steps(ask, ask.content, ask.view)
    forfeits.of_recovering(ask, ask.content, ask.view)
    return ask.prompt(
        "Take one action, then night falls.",
        "Click one beside the map, or a lit hex to press on.",
        phone_help=ask.with_news("To press on, choose a lit hex."),
    )


def _pack(ask: Asking) -> Prompt:
    ask.supplies()
    for face in dict.fromkeys(ask.view.items):
        # A click must not throw away what could be used.
        clicks = () if (q.USE, face) in ask.decision.options else (Click(names.item(face)),)
        ask.offer(face, *clicks, Drag(names.item(face), names.DISCARDS), hint="Leave")
    forfeits.of_leaving(ask, ask.content, ask.view)
    usable = any((q.USE, face) in ask.decision.options for face in ask.view.items)
    return ask.prompt(
        "Leave an Item behind, or use a Supply." if usable else "Leave an Item behind.",
        f"You have {len(ask.view.items)}, and can carry only {ask.view.carry} through the night.",
    )


def _stake(ask: Asking) -> Prompt:
    commit, view = ask.commit, ask.view
    raider = ask.content.raiders.get(commit.target)
    ask.stakes()
    if commit.kind == "defense" and raider:
        whole_volley = q.ROLL_FOR_ALL in ask.decision.options
        ask.button(PASS, "Take the hit")
        ask.button(q.ROLL, "Defend once" if whole_volley else "Defend", "shield", primary=not whole_volley)
        ask.button(q.ROLL_FOR_ALL, "Defend against all", "shield-sync", primary=True)
        return ask.prompt(f"{raider.name} strikes for {commit.need} damage.", "Stake dice, or trust to Grit.")
    ask.button(PASS, "Skip")
    ask.button(q.ROLL, "Roll", "dice-multiple", primary=True, id="roll")
    if raider:
        text = f"Roll {style.stars(commit.need)} to outflank {raider.name}."
        return ask.prompt(
            text,
            f"Then {raider.name} cannot block your attack of {style.stars(view.waiting_stars)}.",
        )
    aims = {
        "move": "climb" if commit.target else "escape",
        "scavenge": ask.details.finds(view.at, view),
        "signal": "be heard",
    }
    aim = "pass" if view.event else aims[commit.kind]
    return ask.prompt(
        f"Roll {style.stars(commit.need)} to {aim}.",
        "Stake lit dice for more stars.",
    )


def _boost(ask: Asking) -> Prompt:
    ask.pick(names.item, onto=names.TRAY)
    ask.done("Keep the roll")
    commit = ask.commit
    goal = "A kill needs" if commit.kind == "attack" and ask.view.encounter else "You need"
    return ask.prompt(
        f"You have {style.stars(commit.stars)}. {goal} {commit.need}.",
        "Choose an Item to discard it for more.",
    )


def _provoke(ask: Asking) -> Prompt:
    ask.yes_or_no("Provoke them", "Leave them be", "sword-cross")
    return ask.prompt("The raiders are here, and Inactive.", "You meet them only if you choose to.")


def _encounter(ask: Asking) -> Prompt:
    view, tests = ask.view, ask.content.encounter.payment_tests
    staged = arrival.is_on(view) and not ask.page
    if arrival.is_on(view):
        ask.map_button("Back to the raiders", "skull")
    for face in dict.fromkeys(view.items):
        hint = (
            f"Give it, and pay with {counted(tests[len(view.offered) + 1], 'roll')}"
            if len(view.offered) + 1 < len(tests)
            else ""
        )
        ask.offer((q.GIVE, face), Drag(names.item(face), names.RAIDERS), hint=hint)
        if not staged:
            # On the map, the hint would cover the route.
            ask.offer((q.GIVE, face), Drag(names.item(face), names.TOKEN))
    ask.moves += [
        Move(Click(names.offered(face)), (q.GIVE, face), takes_back=True)
        for face in dict.fromkeys(view.offered)
    ]
    ask.supplies()
    for choice in (q.PAY, q.FIGHT, q.RUN):
        ask.offer(choice, Click(names.tile(choice)))
    if view.offered:
        ask.button(q.PAY, "Pay", "hand-coin", primary=True)
        text = f"Pay {counted(len(view.offered), 'Item')} and {counted(tests[len(view.offered)], 'roll')}?"
        return ask.prompt(text, "Choose an Item under the raiders to take it back.")
    return ask.prompt(
        "Raiders! Pay, fight or run.",
        "Click one. To pay with Items, first drag them onto the raiders.",
        phone_help=f"{arrival_of(view, ask.content).told} " * staged + "To pay with Items, offer them first.",
    )


def _pay_with(ask: Asking) -> Prompt:
    for die in DICE:
        drags = (Drag(names.die(die), onto) for onto in (names.RAIDERS, names.TOKEN))
        ask.offer(die, Click(names.die(die)), *drags)
    ask.button(q.ALTERNATE, "Same two again", "repeat")
    ask.button(q.LARGEST, "Largest dice for the rest", "dice-multiple", primary=True)
    return ask.prompt(
        f"{counted(ask.number(), 'roll')} left to pay.", "Choose a die to roll it. It may shrink."
    )


def _attack(ask: Asking) -> Prompt:
    commit, view, options = ask.commit, ask.view, ask.decision.options
    for name in ask.content.raiders:
        _aim(ask, name)
    ask.stakes()
    ask.supplies()
    ask.button(q.RUN, "Run", "run-fast")
    again: list[Key] = [(q.AIM, view.last_target), *view.last_stake]
    if not commit.staked and again[0] in options:
        ask.button(again[0], "Same again", "repeat", more=[key for key in again[1:] if key in options])
    if not commit.target:
        return ask.prompt(
            "Attack a raider, or run.",
            "Drag dice onto a raider, or click both.",
            phone_help="Choose a raider, and dice to stake.",
        )
    target = ask.content.raiders[commit.target].name
    ask.moves.append(Move(Button("Attack", "sword", primary=True), q.ROLL))
    return ask.prompt(f"Attack {target}?", "Stake more dice if you dare, then roll.")


def _aim(ask: Asking, name: str) -> None:
    """Clicking a raider aims at it, and dropping a die on it also stakes the die."""
    commit, card = ask.commit, names.raider(name)
    dice = [die for die in DICE if die in ask.decision.options or die in commit.staked]
    gestures: dict[Click | Drag, tuple[str, ...]] = {Click(card): ()}
    gestures |= {Drag(names.die(die), card): () if die in commit.staked else (die,) for die in dice}
    for gesture, added in gestures.items():
        if refusal := ask.view.why_not_attack(name):
            ask.barred.append(Barred(gesture, refusal))
            continue
        keys: tuple[Any, ...] = ((q.AIM, name), *added) if name != commit.target else added
        switches = commit.target not in ("", name)
        if switches:
            keys = ((q.AIM, commit.target), *keys)
        if keys:
            trail = ask.preview(name, (*commit.staked, *added))
            ask.moves.append(Move(gesture, keys[0], trail=trail, more=keys[1:], takes_back=switches))


def _escape_to(ask: Asking) -> Prompt:
    ask.steps()
    return ask.prompt("You are away! Flee one hex.", "Terrain does not slow you. They follow at night.")


PROMPTS: Final[dict[Question, Callable[[Asking], Prompt]]] = {
    q.TRAVEL: _travel,
    q.ACTION: _action,
    q.PACK: _pack,
    q.STAKE: _stake,
    q.BOOST: _boost,
    q.PROVOKE: _provoke,
    q.ENCOUNTER: _encounter,
    q.PAY_WITH: _pay_with,
    q.ATTACK: _attack,
    q.ESCAPE_TO: _escape_to,
    q.EVENT: event_prompts.event,
    q.PART_WITH: event_prompts.part_with,
    q.STRIDE: event_prompts.stride,
}
