"""Ferox on a phone: the figures that stay in sight, and what each target and move is called."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import Button, Caption, Drag, Fact, Move, Outline, counted, worded

from .. import questions as q
from ..content import CREW
from ..state import HIT, opponent
from ..view import View
from . import names
from .asking import Asking
from .details import Details
from .words import Words

_RAGE: Final = "#ff9147"
_HEALTH: Final = "#ee4136"
_PLACES: Final = {
    names.FRONT: Caption("Front line"),
    names.COVER: Caption("Cover"),
    names.SHELF: Caption("Your hand"),
}


def outline(view: View, near: int, details: Details) -> Outline:
    captions = _PLACES | dict(_crew(view, details)) | dict(_warriors(view, details))
    captions[names.ENCOUNTER] = Caption(view.encounter.name, _goal(view))
    for card in view.side(near).hand:
        if design := details.content.cards.get(card.face):
            captions[names.in_hand(card.face)] = Caption(design.name, design.kind.capitalize())
    return Outline(captions=captions, facts=tuple(_facts(view, near, details)))


def _goal(view: View) -> str:
    return f"{counted(view.skulls_left, 'kill')} to go" if view.skulls_left else "Cleared"


def _facts(view: View, near: int, details: Details) -> Iterator[Fact]:
    yield Fact(view.encounter.name, _goal(view), "skull", piece=f"encounter:{view.stage}")
    far, playing = opponent(near), view.viewer == near
    labels = ("Yours", "Theirs") if playing else [details.seating.side(seat) for seat in (near, far)]
    yield Fact(labels[0], f"{view.rage[near]} rage", "fire", _RAGE, "rope")
    yield Fact(labels[1], f"{view.rage[far]} rage", piece="rope")
    alive = sum(hp > 0 for hp in view.hp.values())
    yield Fact("Crew alive", f"{alive} of {len(view.hp)}", "heart", _HEALTH)
    yield Fact("Warriors out", str(sum(view.warriors.values())), "sword-cross")
    held = counted(len(view.side(far).hand), "card")
    yield Fact(
        "Their hand" if playing else details.seating.side(far), held, "cards", piece=names.pile("hand", far)
    )


def _crew(view: View, details: Details) -> Iterator[tuple[str, Caption]]:
    for name, member in details.content.crew.items():
        yield names.member(name), Caption(member.name, f"{view.hp[name]} health" if view.hp[name] else "Dead")
        if item := view.item_of(name):
            yield names.gear(name), Caption(item.name, f"{member.name}'s")


def _warriors(view: View, details: Details) -> Iterator[tuple[str, Caption]]:
    for name, tribe in details.content.tribes.items():
        exposed, warrior = f"{view.warriors[name]} exposed", f"{tribe.name} warrior"
        yield names.banner(name), Caption(tribe.name, f"{view.reserves[name]} in reserve")
        yield names.line(name), Caption(f"{warrior}s", exposed)
        yield names.warriors(name), Caption(warrior, exposed)
        yield names.marked(name), Caption(warrior, "About to die")
        yield from ((tag, Caption(warrior, "Dead")) for tag in (names.dead(name), names.in_tray(name)))
    for die in view.dice:
        if die.face == HIT:
            note = f"On {details.content.crew[die.target].name}" if die.target else ""
            yield (
                names.hit(die.roller, die.target),
                Caption(f"{Words(details.content).fighter(die.roller)} hit", note),
            )


def _payment(ask: Asking, price: int) -> str:
    left = ask.view.rage[ask.decision.seat] - price
    return f"Pay {price} rage, leaving {left}" if price else "Free"


def move_caption(ask: Asking, move: Move, title: str) -> Caption | None:
    question, key, words = ask.decision.question, move.key, ask.words
    if isinstance(move.gesture, Button):
        many = question is q.MUSTER and key != q.DONE
        return Caption("", f"Expose {counted(1 + len(move.more), 'warrior')}") if many else None
    if move.takes_back:
        return Caption(
            f"Put a {words.fighter(key)} warrior back"
            if ask.decision.seat != CREW
            else f"Keep the {title} in cover"
        )
    if key in ask.prices:
        wasted = ", to no effect" if move.warning else ""
        return Caption(f"Play {title}{wasted}", _payment(ask, ask.prices[key]))
    match key:
        case (q.USE, handle):
            return Caption(f"Use {title}", _payment(ask, ask.item(handle).fee))
        case (q.EXPOSE, str(name)):
            member = ask.content.crew[name]
            ability = (
                "Their ability would do nothing"
                if ask.view.why_no_ability(name)
                else worded(member, member.short)
            )
            return Caption(f"Expose the {member.name}", ability)
        case q.DRAW if isinstance(move.gesture, Drag):
            return Caption(move.hint)
    if question is q.HOLDER:
        item = words.card(ask.view.resolving[-1].face)
        return Caption(f"Give {item} to the {title}", "" if move.hint == "Equip" else move.hint)
    if question is q.ROLL_NEXT and not ask.decision.about:
        return Caption(f"Attack, with the {title} first")
    if question is q.IGNORE_HIT:
        return Caption("")
    if question is q.RECOVER:
        return Caption(f"Take {title} into your hand")
    if question is q.HAND_LIMIT:
        return Caption("", _payment(ask, min(ask.number(1), ask.view.rage[ask.decision.seat])))
    return None
