"""The words and gestures for the decisions that come before a game."""

from tabletop.api import (
    Button,
    Click,
    Drag,
    Move,
    Prompt,
    counted,
    listed,
)

from .. import questions as q
from ..teams import in_turn_order, team
from . import names
from .asking import Asking
from .team_names import for_four


def mulligan(ask: Asking) -> Prompt:
    ask.pick(names.in_hand, onto=names.of(ask.seat, "deck"))
    ask.moves += [
        Move(Click(names.aside(card.face)), card.face, takes_back=True) for card in ask.own.set_aside
    ]
    ask.done(f"Replace {len(ask.own.set_aside)}" if ask.own.set_aside else "Keep this hand")
    place = in_turn_order(ask.view.active, ask.view.seats).index(ask.seat)
    order = f"You go {('first', 'second', 'third', 'fourth')[place]}."
    for partner in team(ask.seat, ask.view.seats)[1:]:
        order += f" Your partner is {ask.seating.name(partner, 100)}."
    return ask.prompt(f"Choose up to {ask.content.numbers.mulligan} cards to replace.", order)


def pick_skill(ask: Asking) -> Prompt:
    content, aesyr = ask.content, ask.content.aesyr[ask.own.aesyr]
    skills = [content.skills[charge.skill] for charge in ask.own.skills]
    ask.pick(names.in_tray)
    ask.done(f"Take {counted(len(skills), 'skill')}" if skills else "Take no skills")
    if ask.choices:
        ask.warn(q.DONE, "unused skill slot", "You have room for another skill, and cannot add it later.")
    symbols = listed((content.skill_types[kind].name for kind in aesyr.symbols), "no symbols")
    so_far = f"So far: {listed((skill.name for skill in skills), 'none')}."
    time = f"Time {sum(skill.time for skill in skills)} of {aesyr.budget}."
    return ask.prompt(f"Choose {aesyr.name}'s skills: {symbols}.", f"{time} {so_far}")


def sideboard(ask: Asking) -> Prompt:
    for key in ask.decision.options:
        match key:
            case (q.OUT, face):
                ask.moves += [
                    Move(Click(names.in_tray(face)), key),
                    Move(Drag(names.in_tray(face), names.SHELF), key),
                ]
            case (q.IN, face):
                ask.moves.append(Move(Click(names.in_hand(face)), key))
    ask.moves += [
        Move(Click(names.in_hand(face)), (q.OUT, face), takes_back=True) for face in ask.own.swapped_out
    ]
    ask.moves += [
        Move(Click(names.in_tray(face)), (q.IN, face), takes_back=True) for face in ask.own.swapped_in
    ]
    if q.UNCHANGED in ask.decision.options:
        ask.moves.append(
            Move(Button("Play it unchanged", warning="This drops the swaps that you have made."), q.UNCHANGED)
        )
    ask.done("Play this deck")
    problem = ask.decision.refusals.get(q.DONE)
    return ask.prompt(
        "Choose cards to move them between deck and sideboard.", problem.text if problem else ""
    )


def go_first(ask: Asking) -> Prompt:
    loser, yes = ("Your team", "We do") if for_four(ask.view) else ("You", "I do")
    ask.yes_or_no(yes, "They do", "check")
    return ask.prompt(f"{loser} lost that game. Who starts the next?")
