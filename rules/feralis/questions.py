"""Every kind of decision in Feralis, by what its answer names."""

from typing import Final

from tabletop.api import DONE as DONE
from tabletop.api import Question

# With priority, the options are (SKILL, handle), (CATALYST, value) and ONE_SHOT. A window adds PASS.
# The active player's own turn adds END, TO_ATTACK, (INCUBATE, card) and (ATTACK, handle).
SKILL: Final = "skill"
CATALYST: Final = "catalyst"
ONE_SHOT: Final = "one-shot"
INCUBATE: Final = "incubate"
ATTACK: Final = "attack"
TO_ATTACK: Final = "attack phase"
END: Final = "end"
# In a match of several games, the Main Phase also offers to give up this one alone.
RESIGN: Final = "resign"
MAIN = Question("main", private=True, overt=True)
BATTLE = Question("battle")
# The first answers an attack, a skill or a One-Shot. table/stops.py says which of the rest stop a person.
RESPOND = Question("respond", window=True, overt=True)
QUIET_MOMENT = Question("quiet moment", window=True, overt=True)

CALL: Final = "call"
AWAKENING: Final = "awakening"
WHICH_FACE = Question("which face", private=True, overt=True)  # about: the card

# A handle. The enemy Aesyr is 0.
ATTACK_TARGET = Question("attack target")  # about: the attacker
REDIRECT = Question("redirect")  # about: the attacker
CATALYSE = Question("catalyse")  # about: the Catalyst's value
TARGET = Question("target")  # about: the entry's kind and design, then the effect's target, verb and amount
SACRIFICE = Question("sacrifice")
ENTER_FIRST = Question("enter first")
STACK_FIRST = Question("stack first")  # a trigger's handle
LAST_SLOT = Question("last slot")

# A card, by design.
MULLIGAN = Question("mulligan", private=True, overt=True)
DISCARD = Question("discard", private=True, overt=True)  # about: how many to go
SEARCH = Question("search", private=True, overt=True)
PICK_AESYR = Question("pick aesyr")
PICK_SKILL = Question("pick skill")

# (OUT, card), (IN, card), DONE or UNCHANGED.
OUT: Final = "out"
IN: Final = "in"
UNCHANGED: Final = "unchanged"
SIDEBOARD = Question("sideboard", private=True, overt=True)

# Yes or no.
BRING_IN = Question("bring in")  # about: the handle
DEFEND = Question("defend")  # about: the handle
PAY = Question("pay")  # about: the card's name, the ability in words
GO_FIRST = Question("go first")

# Applying a manual ability. Each is about: the ability in words, then the verb if there is one yet.
MANUAL_VERB = Question("manual verb")
MANUAL_TARGET = Question("manual target")
MANUAL_AMOUNT = Question("manual amount")
MANUAL_BREED = Question("manual breed")
MANUAL_LASTING = Question("manual lasting")
