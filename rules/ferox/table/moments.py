"""The events that take centre stage: turns, encounters, attacks and deaths."""

from collections import Counter

import attrs

from tabletop.api import Actor, BigMoment, Event, Seating, counted

from ..content import CREW
from ..state import HIT
from ..view import View
from . import middle, rolls
from .details import Details
from .style import ART, BLOOD, SEAT_COLORS, tribe_art
from .words import ENCOUNTER_ENDS, Words


def big_moment(event: Event, view: View, details: Details) -> BigMoment | None:
    match event.kind:
        case "turn":
            return _turn(event, view, details.seating)
        case "encounter":
            return _encounter(view)
        case "encounter over":
            return BigMoment(f"{view.encounter.name} cleared", ENCOUNTER_ENDS[event.data["reason"]])
        case "rolled" if rolls.is_attack(view):
            return _crew_attack(view, details) if event.seat == CREW else _tribes_attack(view, details)
        case "hurt" if not view.hp[event.data["member"]]:
            return _death(event.data["member"], view, details)
    return None


def _turn(event: Event, view: View, seating: Seating) -> BigMoment:
    seat, text = event.seat, f"Turn {event.data['number']}"
    if seat == view.viewer:
        return BigMoment("Your turn", text, SEAT_COLORS[seat])
    if seating.is_named(seat):
        return BigMoment(
            f"{seating.whose(seat, 170)} turn", f"{text}  ·  {seating.side(seat)}", SEAT_COLORS[seat]
        )
    return BigMoment(f"The {seating.whose(seat)} turn", text, SEAT_COLORS[seat])


def _encounter(view: View) -> BigMoment:
    place, last = view.encounter, view.stage == len(view.route) - 1
    number = "The last encounter" if last else f"Encounter {view.stage + 1} of {len(view.route)}"
    goal = f"It ends after {counted(place.skulls, 'kill')}, or when no warrior is left exposed."
    return BigMoment(
        place.name,
        f"{number}. {goal}",
        place.color,
        left=Actor(ART.get(view.route[view.stage])),
        outcome=place.text,
    )


def _attack(title: str, seat: int, crew: Actor, tribes: Actor, view: View, details: Details) -> BigMoment:
    cards = [details.content.cards[card.face] for card in view.resolving]
    own = [card.name for card in cards if card.seat == seat and card.kind == "attack"]
    return BigMoment(
        title,
        own[-1] if own else "",
        SEAT_COLORS[seat],
        left=crew,
        right=tribes,
        pieces=tuple(middle.die_piece(die, details, captioned=False) for die in view.dice),
        outcome=rolls.outcome(view, details.content, fresh=True),
    )


def _member(name: str, view: View, details: Details) -> Actor:
    member = details.content.crew[name]
    return Actor(ART.get(name), member.name, f"{view.hp[name]} of {member.hp} health")


def _tribes(counts: Counter[str], caption: str, details: Details) -> Actor:
    """The most numerous tribe's banner stands for them all."""
    tribe = counts.most_common(1)[0][0]
    name = details.content.tribes[tribe].name if len(+counts) == 1 else "The tribes"
    return Actor(ART.get(tribe_art(tribe)), name, caption)


def _crew_attack(view: View, details: Details) -> BigMoment | None:
    assert view.attack is not None
    name, exposed = view.attack.roller, Counter(view.warriors)
    kills, injuries = rolls.crew_result(view, details.content)
    decisive = injuries >= view.hp[name] or 0 < view.skulls_left <= kills
    # A moment for each of six attackers would drag. The others roll on the table.
    if name not in view.attack.attackers[:2] and not decisive:
        return None
    attacker = attrs.evolve(_member(name, view, details), strikes=kills > 0)
    tribes = _tribes(exposed, f"{counted(exposed.total(), 'warrior')} exposed", details)
    return _attack(f"{attacker.name} attacks", CREW, attacker, tribes, view, details)


def _tribes_attack(view: View, details: Details) -> BigMoment:
    assert view.attack is not None
    dice = Counter(die.roller for die in view.dice)
    who = counted(len(dice), "tribe") if len(dice) > 2 else Words(details.content).fighters(dice)
    tribes = _tribes(dice, counted(len(view.dice), "die"), details)
    tribes = attrs.evolve(tribes, strikes=any(die.face == HIT for die in view.dice))
    # Hits are shared out after the roll, so a face is shown only if nobody else is there to take them.
    if len(view.exposed) == 1:
        crew = _member(view.exposed[0], view, details)
    else:
        crew = Actor(ART.get("crew"), f"The {details.seating.side(CREW)}", f"{len(view.exposed)} exposed")
    return _attack(f"{who} attack", view.attack.seat, crew, tribes, view, details)


def cause_of_death(name: str, view: View, details: Details) -> str:
    """Words that follow "killed", given the view just as they die."""
    cards = [details.content.cards[card.face] for card in view.resolving]
    if view.attack and not (cards and cards[-1].kind == "response"):
        tribes = dict.fromkeys(die.roller for die in view.dice if die.target == name and not die.ignored)
        return f"by the {Words(details.content).fighters(tribes)}" if tribes else "by their own injuries"
    return f"by the card {cards[-1].name}" if cards else "in the jungle"


def _death(name: str, view: View, details: Details) -> BigMoment:
    member, left = details.content.crew[name], sum(hp > 0 for hp in view.hp.values())
    return BigMoment(
        f"{member.name} dies",
        f"Killed {cause_of_death(name, view, details)}.",
        BLOOD,
        left=Actor(ART.get(name), falls=True),
        outcome=f"{left} of the crew {'is' if left == 1 else 'are'} still alive."
        if left
        else "Nobody is left.",
    )
