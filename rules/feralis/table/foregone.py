"""The questions that a person is spared: choices among equals, and a Defender that is not urgent."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import combinations

from tabletop.api import NO, YES, Afterthought, Decision, Drag, Key, Move

from .. import questions as q
from ..content import Content
from ..teams import opponents
from ..triggers import ability_of
from ..view import View
from . import names, outline, reach


def answer(content: Content, view: View, decision: Decision) -> Key | None:
    question, first = decision.question, decision.options[0]
    if question in (q.TARGET, q.REDIRECT, q.SACRIFICE, q.LAST_SLOT):
        return first if len({_likeness(view, key) for key in decision.options}) == 1 else None
    if question is q.ENTER_FIRST:
        return first if _enter_alike(content, view, decision) else None
    if question is q.STACK_FIRST:
        return first if _resolve_alike(content, view, decision) else None
    if question is q.DISCARD and decision.about[0] == len(view.sides[decision.seat].hand):
        return first
    return None


def _likeness(view: View, key: Key) -> Hashable:
    """The same for two cards only if nothing tells them apart."""
    for entry in (*view.stack, *view.triggers):
        if key == entry.origin or key in entry.targets:
            return key
    for seat, side in enumerate(view.sides):
        for fighter in side.field:
            if fighter.handle == key:
                return seat, fighter.creature._replace(handle=0), key in view.catalysed
        for pile, cards in (("graveyard", side.graveyard), ("abyss", side.abyss)):
            for card in cards:
                if card.handle == key:
                    return seat, pile, card.face, key in view.catalysed
    return key


def _enter_alike(content: Content, view: View, decision: Decision) -> bool:
    own = view.sides[decision.seat]
    eggs = [egg for egg in own.incubator if egg.card.handle in decision.options]
    if not all(egg.card.face for egg in eggs):
        return False
    if len({(egg.card.face, egg.awakened) for egg in eggs}) == 1:
        return True
    # The enemy could hold back the first to enter, and then have nothing left for the next.
    charges = [each for enemy in opponents(decision.seat, view.seats) for each in view.sides[enemy].skills]
    answers = [content.skills[charge.skill].ability for charge in charges if not charge.counter]
    if any(effect.do in ("counter", "reverse") for ability in answers for effect in ability.effects):
        return False
    faces = [content.creatures[egg.card.face].face(egg.awakened) for egg in eggs]
    abilities = [content.aesyr[own.aesyr].ability]
    abilities += [each for face in faces for each in face.abilities]
    on_entry = [reach.of_ability(each, decision.seat) for each in abilities if each.when == "revealed"]
    passives = [each for each in abilities if each.when == "passive"]
    return (
        len(own.field) + len(eggs) <= content.numbers.battlefield
        and not any(each.manual or any(e.do == "constitution" for e in each.effects) for each in passives)
        and not any(touched & {*reach.FIELD, reach.counters(decision.seat)} for touched in on_entry)
        and _apart(on_entry)
    )


def _resolve_alike(content: Content, view: View, decision: Decision) -> bool:
    entries = [entry for entry in view.triggers if entry.handle in decision.options]
    abilities = [ability_of(content, entry) for entry in entries]
    if len(set(abilities)) == 1 and not abilities[0].cost and not abilities[0].first_pick:
        return True
    reaches = (reach.of_ability(ability, decision.seat) for ability in abilities)
    return _apart([reach.with_knock_ons(content, view, each) for each in reaches])


def _apart(reaches: Sequence[frozenset[str]]) -> bool:
    return all(one.isdisjoint(other) for one, other in combinations(reaches, 2))


def presumed(view: View, decision: Decision) -> Key | None:
    """No Defender, unless this is an Ambush or the enemy's creatures could win in their next turn."""
    if decision.question is not q.DEFEND or not _in_own_main_phase(view, decision.seat):
        return None
    blows = (
        fighter.attack * (1 + ("double_clash" in fighter.keywords))
        for fighter in view.fighters(opponents(decision.seat, view.seats))
        if not fighter.creature.defender
    )
    return NO if sum(blows) < view.sides[decision.seat].life else None


def _in_own_main_phase(view: View, seat: int) -> bool:
    return view.active == seat and view.phase == "main" and not view.closing


def defenders(content: Content, view: View, decision: Decision) -> list[Afterthought]:
    """As in the rulebook, a creature may take a token in the turn that it enters, until the Attack Phase."""
    own, offers = view.sides[decision.seat], []
    if decision.question is not q.MAIN or not own.tokens:
        return []
    for fighter in own.field:
        if not fighter.creature.defender:
            drag = Drag(names.of(decision.seat, "token"), names.thing(fighter.handle))
            name, moves = content.creatures[fighter.creature.design].name, (Move(drag, YES, "Defender"),)
            help = f"{name} can be a Defender: put a token on it."
            last_call = f"After this, it is too late to make {name} a Defender."
            caption = partial(outline.defender_caption, name)
            offers.append(
                Afterthought(q.DEFEND, (fighter.handle,), moves, help, last_call, move_caption=caption)
            )
    return offers
