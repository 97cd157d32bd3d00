"""What Hint and Review call each move."""

from typing import Final

from tabletop.api import NO, PASS, YES, Button, Key, Move, Question, counted

from .. import questions as q
from .asking import Asking

# `{}` is the card that is chosen.
_CARDS: Final[dict[Question, str]] = {
    q.DRAFT: "Keep {}",
    q.DISCARD: "Discard {}",
    q.GIVE_UP: "Discard {}",
    q.HAND_LIMIT: "Discard {}",
    q.KEEP: "Keep {}",
    q.BURY: "Discard {}",
    q.PUT_ON_TOP: "Draw {} before the rest",
    q.SEIZE: "Make them discard {}",
    q.RECOVER: "Take back {}",
    q.REPLAY: "Play {} again",
    q.MAKE_ROOM: "Discard {} to make room",
}
# `{}` is the crew member or the tribe.
_FIGHTERS: Final[dict[Question, str]] = {
    q.OPENING_CREW: "Start with the {} exposed",
    q.STEP_UP: "Expose the {}",
    q.TAKE_COVER: "Send the {} into cover",
    q.SMOKE_OUT: "Expose the {}",
    q.ATTACKER: "Attack with the {}",
    q.ROLL_NEXT: "Roll for the {} next",
    q.HOLDER: "Give it to the {}",
    q.ABILITY_OF: "Use the {}'s ability",
    q.HEAL: "Heal the {}",
    q.BLEED: "Take the health from the {}",
    q.WOUND: "Wound the {}",
    q.ASSIGN_HIT: "Put a hit on the {}",
    q.BREAK_ITEM: "Destroy the {}'s item",
    q.MUSTER: "Expose a {} warrior",
    q.ATTACKING_TRIBE: "Attack with the {}",
    q.VICTIM: "Kill a {} warrior",
    q.KILL_FROM: "Kill {} warriors",
    q.TORCH: "Kill a {} reserve",
    q.ROUT: "Make the {} flee",
    q.CALL_BACK: "Send a {} warrior to the reserves",
    q.CALL_UP: "Expose a {} warrior",
    q.FEUD_ATTACKER: "Make the {} attack",
    q.FEUD_TARGET: "Aim the attack at the {}",
    q.SPARE: "Spare a {} warrior",
    q.RAISE_FALLEN: "Bring back a {} warrior",
    q.REVIVE: "Bring back a {} warrior",
    q.HIDE_BODY: "Move a dead {} warrior away",
    q.SILENCE: "Ignore the {} roll",
    q.WEAKEN: "Take a die from the {}",
}
_ANSWERS: Final[dict[tuple[Question, Key], str]] = {
    (q.RESPOND, PASS): "Do not respond",
    (q.EXPOSE_NOW, PASS): "Let play go on",
    (q.DISCARD, q.DONE): "Discard no more",
    (q.ATTACKER, q.DONE): "Add no more attackers",
    (q.ATTACKING_TRIBE, q.DONE): "Add no more tribes",
    (q.MUSTER, q.DONE): "Expose no more warriors",
    (q.CALL_UP, q.DONE): "Expose no more warriors",
    (q.CALL_BACK, q.DONE): "Send back no more warriors",
    (q.VICTIM, q.DONE): "Kill no more warriors",
    (q.USE_ABILITY, NO): "Skip the ability",
    (q.REROLL, YES): "Reroll the dice",
    (q.ATTACK_AGAIN, NO): "Stop attacking",
    (q.FINISH_ATTACK, YES): "Roll the attack",
    (q.FINISH_ATTACK, NO): "Stop attacking",
    (q.SHIELD, YES): "Use the shield",
    (q.SHIELD, NO): "Keep the shield",
    (q.STRIKE_BACK, NO): "Do not strike back",
}


def name(ask: Asking, move: Move, title: str) -> str:
    question, key, words = ask.decision.question, move.key, ask.words
    if phrase := _ANSWERS.get((question, key)):
        return phrase
    match key:
        case (q.EXPOSE, member):
            return f"Expose the {words.fighter(member)}"
        case (q.USE, _):
            return move.hint.replace("Use", f"Use {title}", 1)
        case (tribe, member) if question is q.IGNORE_HIT:
            return f"Ignore a {words.fighter(tribe)} hit on the {words.fighter(member)}"
        case str() if question is q.USE_ITEM:
            return f"{'Use' if key == YES else 'Do not use'} {words.card(ask.decision.about[0])}"
        case str() if question is q.USE_ABILITY:
            return f"Use the ability ({title[0].lower()}{title[1:]})"
        case int(count) if question is q.PAY_FOR_KILLS:
            return f"Pay for {counted(count or 'no', 'kill')}"
        case int(count) if question is q.HOW_MANY_FLEE:
            return f"Make {title if count else 'nobody'} flee"
    if isinstance(move.gesture, Button):
        return ""
    if question in _FIGHTERS:
        phrase = _FIGHTERS[question].format(words.fighter(key))
        return f"{phrase} ({move.hint})" if move.hint not in ("", "Equip") else phrase
    if question in _CARDS:
        return _CARDS[question].format(words.card(key))
    return move.hint.replace("Play", f"Play {title}", 1)
