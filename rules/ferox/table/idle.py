"""The questions and the stops that a person is spared, since nothing hangs on them."""

from tabletop.api import PASS, YES, Decision, Key

from .. import questions as q
from ..content import CREW, NATIVES, Content, Design
from ..state import HIT
from ..view import View


def worth_stopping(content: Content, view: View, decision: Decision) -> bool:
    if decision.question is q.EXPOSE_NOW:
        return len(decision.about) > 1
    faces = (str(key) for key in decision.options if key != PASS)
    return any(not (view.why_wasted(face) or _gains_nothing(view, content.cards[face])) for face in faces)


def _gains_nothing(view: View, response: Design) -> bool:
    """It would work, but only to do what happens anyway, or to help the other side."""
    kills = view.attack.kills if view.attack else 0
    exposed = [count for count in view.warriors.values() if count]
    match response.effect:
        case "disarm":
            return not kills
        case "burn_your_dead":
            return len(exposed) < 2 or kills >= sum(exposed)
        case "be_a_hero":
            return len(view.exposed) < 2
    return False


def foregone_answer(content: Content, view: View, decision: Decision) -> Key | None:
    question, options = decision.question, q.apart_from_asides(decision)[0].options
    if question is q.VICTIM and _kills_are_equal(content, view, decision):
        return victims(content, view, decision)[0]
    if question is q.OPENING_CREW and decision.about[0] == len(options):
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
    dying = len(view.marked) + int(str(decision.about[0]))
    saved = sum(content.cards[item.face].effect == "totem" for item in view.items)
    may_respond = view.turn.seat == CREW and not (view.turn.responded or view.encounter.no_responses)
    saved += may_respond and bool(view.side(NATIVES).hand)
    return decision.seat == CREW and view.stage == len(view.route) - 1 and dying - saved >= view.skulls_left


def _costs_nothing(content: Content, view: View, name: str) -> bool:
    """The only reason to turn down cards or rage is a hand so full that it must pay to discard."""
    member = content.crew[name]
    drawn = member.amount if member.ability == "draw" else 0
    return len(view.side(CREW).hand) + drawn + (not view.turn.acted) <= content.numbers.hand_limit
