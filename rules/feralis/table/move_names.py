"""What Hint and Review call each move."""

from typing import Final

from tabletop.api import NO, PASS, YES, Button, Decision, Key, Move, Question, counted

from .. import questions as q
from ..content import Content
from ..view import View
from . import words

# `{}` is the piece that is chosen.
_PICKS: Final[dict[Question, str]] = {
    q.ATTACK_TARGET: "Target {}",
    q.REDIRECT: "Fight {}",
    q.CATALYSE: "Hurry {}",
    q.TARGET: "Target {}",
    q.SACRIFICE: "Sacrifice {}",
    q.ENTER_FIRST: "Let {} enter first",
    q.STACK_FIRST: "Put {} on the stack first",
    q.LAST_SLOT: "Return {} to the Incubator",
    q.MULLIGAN: "Replace {}",
    q.DISCARD: "Discard {}",
    q.SEARCH: "Take {}",
    q.PICK_SKILL: "Take {}",
}
# `{}` is the creature that the question is about.
_ABOUT_A_CREATURE: Final[dict[tuple[Question, Key], str]] = {
    (q.DEFEND, YES): "Make {} a Defender",
    (q.DEFEND, NO): "Leave {} free to attack",
    (q.BRING_IN, YES): "Bring {} in now",
    (q.BRING_IN, NO): "Keep {} waiting",
}
_ANSWERS: Final[dict[tuple[Question, Key], str]] = {
    (q.RESPOND, PASS): "Do not respond",
    (q.QUIET_MOMENT, PASS): "Use nothing now",
    (q.WHICH_FACE, q.CALL): "Choose its Call side",
    (q.WHICH_FACE, q.AWAKENING): "Choose its Awakening side",
    (q.TARGET, q.DONE): "Choose no target",
    (q.PAY, YES): "Pay for the ability",
    (q.PAY, NO): "Skip the ability",
    (q.GO_FIRST, YES): "Go first",
    (q.GO_FIRST, NO): "Go second",
}


def name(content: Content, view: View, decision: Decision, move: Move, title: str) -> str:
    question, key = decision.question, move.key
    if phrase := _ABOUT_A_CREATURE.get((question, key)):
        return phrase.format(words.name_by_handle(content, view, int(str(decision.about[0]))))
    match key:
        case (q.INCUBATE, _):
            return f"Incubate {title}"
        case (q.ATTACK, _):
            return f"Attack with {title}"
        case (q.SKILL, int(handle)):
            return f"Use {words.name_by_handle(content, view, handle)}"
        case (q.CATALYST, value):
            return f"Spend Catalyst {value}"
        case (q.OUT | q.IN as way, _):
            return f"Swap {title} {way}"
        case q.ONE_SHOT:
            return "Use your One-Shot"
        case q.TO_ATTACK:
            return "Go to the Attack Phase"
        case q.DONE if question is q.MULLIGAN and (aside := view.sides[decision.seat].set_aside):
            return f"Replace only the {counted(len(aside), 'card')} set aside"
    if isinstance(move.gesture, Button) or question not in _PICKS:
        return _ANSWERS.get((question, key), "")
    phrase = _PICKS[question].format(title.replace("A hidden card", "a hidden card"))
    return f"{phrase} ({move.hint})" if move.hint else phrase
