"""Every kind of decision in Ferox, by what its answer names."""

from typing import Final

from tabletop.api import DONE as DONE
from tabletop.api import Decision, Key, Question

# A turn's options are DRAW, END, (PLAY, card), (EXPOSE, member) and (USE, item's handle).
DRAW: Final = "draw"
END: Final = "end"
PLAY: Final = "play"
EXPOSE: Final = "expose"
USE: Final = "use"
TURN = Question("turn", private=True)
# After playing or drawing, the hand no longer matters.
REST_OF_TURN = Question("rest of turn")
# In mid-card: PASS, or an aside, (EXPOSE, member) or (USE, handle). Other questions there take asides too.
EXPOSE_NOW = Question("expose now", window=True)  # about: what is coming, then the asides that are pressing

# A card, by design.
DRAFT = Question("draft", private=True)
RESPOND = Question("respond", private=True, window=True)  # about: timing, then its subject
EXTRA_CARD = Question("extra card", private=True)  # about: the discount
DISCARD = Question("discard", private=True)  # about: how many are discarded so far
GIVE_UP = Question("give up", private=True)
HAND_LIMIT = Question("hand limit", private=True)  # about: cards to go, rage for each
KEEP = Question("keep", private=True)
BURY = Question("bury", private=True)
PUT_ON_TOP = Question("put on top", private=True)  # about: how many are back already
SEIZE = Question("seize")
RECOVER = Question("recover")
REPLAY = Question("replay")
MAKE_ROOM = Question("make room")

# A crew member.
OPENING_CREW = Question("opening crew")  # about: how many to go
STEP_UP = Question("step up")  # about: whether the ability works, 0 or 1
TAKE_COVER = Question("take cover")
SMOKE_OUT = Question("smoke out")
ATTACKER = Question("attacker")  # about: the most that may attack
ROLL_NEXT = Question("roll next")  # about: those placed so far
HOLDER = Question("holder")
ABILITY_OF = Question("ability of")
HEAL = Question("heal")  # about: HP
BLEED = Question("bleed")  # about: HP that the Film Crew gives up
WOUND = Question("wound")  # about: damage
ASSIGN_HIT = Question("assign hit")  # about: the tribe that rolled it
BREAK_ITEM = Question("break item")

# A tribe, or one warrior of it.
MUSTER = Question("muster")
ATTACKING_TRIBE = Question("attacking tribe")  # about: the most that may attack
VICTIM = Question("victim")  # about: how many to go, how many so far
KILL_FROM = Question("kill from")  # about: how many die
TORCH = Question("torch")
ROUT = Question("rout")
CALL_BACK = Question("call back")  # about: how many to go, how many so far
CALL_UP = Question("call up")  # about: how many to go, how many so far
FEUD_ATTACKER = Question("feud attacker")
FEUD_TARGET = Question("feud target")  # about: the attacking tribe
SPARE = Question("spare")  # about: the Totem's design, then the doomed
RAISE_FALLEN = Question("raise fallen")
REVIVE = Question("revive")
HIDE_BODY = Question("hide body")
SILENCE = Question("silence")
WEAKEN = Question("weaken")

# A hit, as (tribe, member).
IGNORE_HIT = Question("ignore hit")

# A number.
HOW_MANY_FLEE = Question("how many flee")  # about: the tribe
PAY_FOR_KILLS = Question("pay for kills")  # about: rage for each

# Yes or no.
USE_ABILITY = Question("use ability")  # about: the member
USE_ITEM = Question("use item")  # about: the item's design, how much it would add or spare, a tribe if any
REROLL = Question("reroll")  # about: the item's design, the face, how many dice
ATTACK_AGAIN = Question("attack again")  # about: the member or tribe
FINISH_ATTACK = Question("finish attack")  # about: the member
SHIELD = Question("shield")  # about: the member, the damage
STRIKE_BACK = Question("strike back")  # about: the member


def done_means_none(decision: Decision) -> bool:
    """Whether DONE is on offer before the first pick, where it wastes the card."""
    counting = decision.question in (DISCARD, VICTIM, CALL_BACK, CALL_UP)
    return counting and not decision.about[-1] and DONE in decision.options


def apart_from_asides(decision: Decision) -> tuple[Decision, list[Key]]:
    """A decision with only its own answers, and the asides that it takes besides."""
    # Asides come last.
    own = len(decision.options)
    while own and decision.question not in (TURN, REST_OF_TURN) and _is_aside(decision.options[own - 1]):
        own -= 1
    if own == len(decision.options):
        return decision, []
    return decision._replace(options=decision.options[:own]), list(decision.options[own:])


def _is_aside(key: Key) -> bool:
    return isinstance(key, tuple) and key[0] in (EXPOSE, USE)
