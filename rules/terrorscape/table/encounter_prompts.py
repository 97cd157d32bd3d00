"""How the questions of an encounter are put. Each has a page that shows the map instead of the stage."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tabletop.api import PASS, Barred, Button, Click, Drag, Move, Prompt, Question, counted

from .. import questions as q
from . import chances, forfeits, names
from .asking import Asking


class Page(NamedTuple):
    shows_map: bool = False
    # The item that the defender has picked, and may still change.
    item: str = ""

    @classmethod
    def named(cls, name: str) -> "Page":
        where, _, item = name.partition(":")
        return cls(where == "map", item)

    @property
    def name(self) -> str:
        return f"{'map' if self.shows_map else 'stage'}:{self.item}" if any(self) else ""


def _offer_map(ask: Asking) -> None:
    page = Page.named(ask.page)
    button = (
        Button("Back to the encounter", "sword-cross") if page.shows_map else Button("Look at the map", "map")
    )
    ask.moves.append(Move(button, "", page=Page(not page.shows_map, page.item).name))


def attack_card(ask: Asking) -> Prompt:
    for face in ask.keys:
        if face != PASS:
            hint = f"Adds {ask.content.skills[face].uses['attack'].amount}"
            ask.moves += [
                Move(Click(names.card(face)), face, hint),
                Move(Drag(names.card(face), names.MAP), face),
            ]
    ask.barred += [Barred(Click(names.card(face)), why) for face, why in ask.decision.refusals.items()]
    _offer_map(ask)
    ask.button(PASS, "Attack with no card", "sword", primary=True)
    advice = "You may add one attack card." if len(ask.keys) > 1 else "You have no attack card to add."
    return ask.prompt(f"You attack with strength {ask.view.strength}.", advice)


def defender(ask: Asking) -> Prompt:
    ask.pick(names.panel, names.figure)
    _offer_map(ask)
    return ask.prompt(
        f"Who defends against strength {ask.view.strength}?",
        "Choose a survivor. One success saves everybody who is left.",
    )


def defence_item(ask: Asking) -> Prompt:
    page, name = Page.named(ask.page), ask.details.name(ask.who)
    defence, answer = chances.defence(ask.content, ask.view, ask.team[ask.who], page.item), page.item or PASS
    throw = f"Throw {counted(defence.dice, 'die')}" if defence.dice else "Face the attack"
    if page.item:
        throw += f" with the {ask.content.items[page.item].name}"
    elif len(ask.keys) > 1:
        throw += " with no item"
    _offer_map(ask)
    ask.button(answer, throw, "dice-multiple", primary=True, id="throw")
    if not page.shows_map:
        ask.moves.append(Move(Click(names.DICE), answer))
        ask.moves += [Move(Drag(names.DICE, onto), answer) for onto in (names.DICE_TRAY, names.MAP)]
        ask.moves += [
            Move(Click(names.NO_ITEM), face, page="")
            if face == PASS
            else Move(Click(names.item(ask.who, face)), face, page=Page(item=face).name)
            for face in ask.keys
            if face != answer
        ]
        ask.barred += [
            Barred(Click(names.item(ask.who, face)), why) for face, why in ask.decision.refusals.items()
        ]
    forfeits.of_bare_throw(ask)
    advice, phone_help = "Click the dice, or drag them across the tray.", ""
    if page.shows_map:
        advice = phone_help = (
            f"The chance of driving the killer off is {chances.percent(defence.chance).lower()}."
        )
    elif page.item:
        advice = "Click or drag the dice. You can still change the item."
        phone_help = "You can still change the item."
    elif len(ask.keys) > 1:
        advice = "First click an item below, if you want to use one."
        phone_help = "First choose an item, if you want to use one."
    return ask.prompt(
        f"Throw for {name}'s {'life' if defence.deadly else 'defence'}.", advice, phone_help=phone_help
    )


PROMPTS: Final[dict[Question, Callable[[Asking], Prompt]]] = {
    q.ATTACK_CARD: attack_card,
    q.DEFENDER: defender,
    q.DEFENCE_ITEM: defence_item,
}
