"""The questions and the stops that a person is spared, since nothing hangs on them."""

from tabletop.api import PASS, YES, Decision, Key

from .. import questions as q
from ..content import CREW, NATIVES, Content
from ..state import HIT
from ..view import View


def worth_stopping(content: Content, view: View, decision: Decision) -> bool:
    if decision.question is q.EXPOSE_NOW:
        return len(decision.about) > 1
    faces = (str(key) for key in decision.options if key != PASS)
    return any(not (view.why_wasted(face) or _gains_nothing(content, view, face)) for face in faces)


def _gains_nothing(content: Content, view: View, response: str) -> bool:
    """It would work, but only to do what happens anyway, or to help the other side."""
    kills = view.attack.kills if view.attack else 0
    exposed = [count for count in view.warriors.values() if count]
    match content.cards[response].effect:
        case "disarm":
            return not kills
        case "burn_your_dead":
            # Kills that have to be paid for may turn out fewer.
            for_sale = any(content.cards[card.face].effect == "beat_em_to_death" for card in view.resolving)
            return len(exposed) < 2 or (kills >= sum(exposed) and not for_sale)
        case "be_a_hero":
            return len(view.exposed) < 2
    return False


def foregone_answer(content: Content, view: View, decision: Decision) -> Key | None:
    question, options = decision.question, q.apart_from_asides(decision)[0].options
    if question is q.VICTIM and _kills_are_equal(content, view, decision):
        return victims(content, view, decision)[0]
    if question is q.OPENING_CREW and decision.about[0] == len(options):
        return options[0]
    if question is q.IGNORE_HIT and _hits_are_equal(content, view):
        return options[0]
    if question is q.USE_ABILITY and _costs_nothing(content, view, str(decision.about[0])):
        return YES
    return None


def victims(content: Content, view: View, decision: Decision) -> list[str]:
    """Who dies if nobody minds: for the crew, those who add most to their tribe's hits. Else the least."""
    left = {tribe: count - view.marked.count(tribe) for tribe, count in view.warriors.items()}

    def threat(name: str) -> tuple[bool, float]:
        tribe = content.tribes[name]
        return left[name] <= tribe.dice, tribe.die.count(HIT) / len(tribe.die)

    chosen, pick = list[str](), max if decision.seat == CREW else min
    while len(chosen) < int(str(decision.about[0])) and any(left.values()):
        chosen.append(pick((tribe for tribe in left if left[tribe]), key=threat))
        left[chosen[-1]] -= 1
    return chosen


def _kills_are_equal(content: Content, view: View, decision: Decision) -> bool:
    """Whichever die, they fill the last encounter's skulls, even if the Natives save all that they could."""
    # In the Natives' turn, those who are left may yet attack before the encounter ends.
    if not decision.seat == view.turn.seat == CREW:
        return False
    dying = len(view.marked) + int(str(decision.about[0]))
    saved = sum(content.cards[item.face].effect == "totem" for item in view.items)
    may_respond = not (view.turn.responded or view.encounter.no_responses)
    saved += may_respond and bool(view.side(NATIVES).hand)
    return view.stage == len(view.route) - 1 and dying - saved >= view.skulls_left


def _hits_are_equal(content: Content, view: View) -> bool:
    """They all fall on one crew member. Only a ricochet cares whose hit it was."""
    targets = {die.target for die in view.dice if die.face == HIT}
    return len(targets) == 1 and content.cards[view.resolving[-1].face].effect == "dodge"


def _costs_nothing(content: Content, view: View, name: str) -> bool:
    """It might fill the hand so that it must pay to discard, or shuffle away discards that are wanted."""
    member, side = content.crew[name], view.side(CREW)
    drawn = member.amount if member.ability == "draw" else 0
    reshuffles = drawn > len(side.deck) and bool(side.discard)
    return not reshuffles and len(side.hand) + drawn + (not view.turn.acted) <= content.numbers.hand_limit
