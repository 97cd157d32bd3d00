"""Feralis on a phone: the figures that stay in sight, and what each target and move is called."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import Button, Caption, Decision, Fact, Move, Outline, Seating, counted

from .. import questions as q
from ..combat import AESYR
from ..content import Content, Face
from ..teams import in_turn_order, team_of
from ..view import View
from . import names, team_names, words

_LIFE: Final = "#ee4136"
# `{}` is the target.
_DEEDS: Final = {
    "damage": "Deal {amount} damage to {}",
    "heal": "Heal {amount} damage on {}",
    "attack": "Give {} {amount:+} Attack",
    "speed": "Give {} {amount:+} Speed",
    "constitution": "Give {} {amount:+} Constitution",
    "change_breed": "Change the breed of {}",
    "fierce": "Stop {} defending",
    "enhance": "Hatch {} {turns} sooner",
    "reverse": "Hatch {} {turns} later",
    "recover": "Take {} into your hand",
    "resurrect": "Put {} onto the Battlefield",
    "evolve": "Awaken {}",
    "expel": "Send {} to the Abyss",
    "counter": "Cancel {}",
    "jumper": "Let {} ignore Defenders",
    "crawling": "Hide {} from Divine Skills",
    "double_clash": "Let {} attack twice a turn",
    "scavenger": "Let {} grow with the Graveyard",
}


def outline(content: Content, view: View, near: int, seating: Seating) -> Outline:
    four, seats = team_names.for_four(view), in_turn_order(near, view.seats)
    owners = [seating.whose(seat, 76) for seat in seats]
    if view.viewer == near:
        owners = ["Your", owners[1], "Partner's", owners[3]] if four else ["Your", "Their"]
    captions = {names.STACK: Caption("The stack"), names.SHELF: Caption("Sideboard")}
    for seat, whose in zip(seats, owners, strict=True):
        captions.update(_side(content, view, seat, whose))
    for entry in (*view.stack, *view.triggers):
        name = (
            words.entry_title(content, entry)
            if entry.kind != "attack"
            else words.name_by_handle(content, view, entry.handle)
        )
        captions[names.thing(entry.handle)] = Caption(name, _owner(owners[seats.index(entry.seat)]))
    lives = []
    for seat, whose in zip(seats[:2], owners, strict=False):
        life, label = view.sides[seat].life, _team_life(view, seat, seating) if four else f"{whose} life"
        lives.append(Fact(label, str(life), "heart", _LIFE, names.life(view, seat)))
        if four:
            name = team_names.opening(
                team_names.relative(view, seat) or team_names.short(view, seat, seating)
            )
            captions[names.life(view, seat)] = Caption(name, f"{life} life")
    # The other hand that matters most: the partner's, which can be read, or in a duel the opponent's.
    held_by = seats[-2] if four else seats[1]
    own, other = view.sides[near], view.sides[held_by]
    soonest = min((egg.counter for egg in own.incubator), default=None)
    hatch = "None" if soonest is None else f"In {counted(soonest, 'turn')}" if soonest else "Ready"
    facts = (
        *lives,
        Fact("Next to hatch", hatch, "egg"),
        Fact(
            f"{owners[seats.index(held_by)]} hand",
            counted(len(other.hand), "card"),
            "cards",
            piece=names.of(held_by, "hand"),
        ),
        Fact(f"{owners[0]} deck", counted(len(own.deck), "card"), "cards", piece=names.of(near, "deck")),
    )
    return Outline(captions=captions, facts=facts)


def _team_life(view: View, seat: int, seating: Seating) -> str:
    if view.viewer < 0:
        return " and ".join(words.initials(seating, each) for each in team_names.members(view, seat))
    return "Your team" if team_of(seat) == team_of(view.viewer) else "Enemy team"


def _side(content: Content, view: View, seat: int, whose: str) -> Iterator[tuple[str, Caption]]:
    side, owner = view.sides[seat], _owner(whose)
    yield names.of(seat, "aesyr"), Caption(content.aesyr[side.aesyr].name, f"{owner}, {side.life} life")
    for part, title in (("incubator", "Incubator"), ("field", "Battlefield"), ("row", "counters")):
        yield names.of(seat, part), Caption(f"{whose} {title}")
    for part, title, cards in (("deck", "deck", side.deck), ("graveyard", "Graveyard", side.graveyard)):
        yield names.of(seat, part), Caption(f"{whose} {title}", counted(len(cards), "card"))
    for fighter in side.field:
        figures = f"{fighter.attack}/{fighter.speed}/{max(0, fighter.constitution)}"
        note = f"{owner}, {figures}" + ", Defender" * fighter.creature.defender
        yield names.thing(fighter.handle), Caption(content.creatures[fighter.creature.design].name, note)
    for egg in side.incubator:
        name = content.creatures[egg.card.face].name if egg.card.face else "A hidden card"
        yield names.thing(egg.card.handle), Caption(name, f"{owner}, {_wait(egg.counter)}")
    for charge in side.skills:
        yield (
            names.thing(charge.handle),
            Caption(content.skills[charge.skill].name, f"{owner}, {_wait(charge.counter)}"),
        )


def _owner(whose: str) -> str:
    return {"Your": "Yours", "Their": "Theirs"}.get(whose, whose)


def _wait(turns: int) -> str:
    return counted(turns, "turn") if turns else "ready"


def _hatching(face: Face) -> str:
    return f"Ready in {counted(face.time, 'turn')}" if face.time else "Ready at once"


def move_caption(content: Content, view: View, decision: Decision, move: Move, title: str) -> Caption | None:
    question, key = decision.question, move.key
    if isinstance(move.gesture, Button) and not (key == q.ONE_SHOT or isinstance(key, tuple)):
        return None
    if move.takes_back:
        return Caption(f"Keep {title}" if question is q.MULLIGAN else f"Swap {title} back")
    match key:
        case (q.INCUBATE, _):
            return Caption(f"Incubate {title}", "Next, choose its side")
        case (q.SKILL, int(handle)):
            [skill] = (each.skill for each in view.sides[decision.seat].skills if each.handle == handle)
            return Caption("", f"Recharges in {counted(content.skills[skill].time, 'turn')}")
        case q.ONE_SHOT:
            return Caption("", "Once a game")
    if question is q.WHICH_FACE:
        design, side = (
            content.creatures[str(decision.about[0])],
            "Awakening" if key == q.AWAKENING else "Call",
        )
        return Caption(f"Incubate its {side}", _hatching(design.face(key == q.AWAKENING)))
    if question is q.ATTACK_TARGET and key == AESYR and team_names.for_four(view):
        return Caption(
            "Attack the enemy team", f"Their life: {move.hint.removesuffix(' life')}" * bool(move.hint)
        )
    if question is q.ATTACK_TARGET:
        return Caption(
            f"Attack {title}", move.hint if key != AESYR else f"Their life: {move.hint.removesuffix(' life')}"
        )
    if question is q.CATALYSE:
        return Caption(f"Spend Catalyst {decision.about[0]} on {title}", f"Turns to go: {move.hint}")
    if question is q.TARGET:
        verb, amount = str(decision.about[3]), decision.about[4]
        deed = _DEEDS.get(verb, f"{verb.replace('_', ' ').capitalize()} {{}}")
        target = title.replace("A hidden card", "a hidden card")
        return Caption(deed.format(target, amount=amount, turns=counted(amount, "turn")))
    if question is q.PICK_AESYR:
        return Caption(f"Play as {title}")
    if question is q.PICK_SKILL:
        return Caption("", f"Time {content.skills[str(key)].time}")
    if question is q.DEFEND:
        return defender_caption(words.name_by_handle(content, view, int(str(decision.about[0]))), move, title)
    return None


def defender_caption(name: str, move: Move, title: str) -> Caption:
    return Caption(f"Make {name} a Defender", "Uses a token. It cannot attack")
