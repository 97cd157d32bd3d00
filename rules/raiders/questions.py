"""Every question that the traveller is asked, and the answers that are not names of things."""

from typing import Final

from tabletop.api import Question

# A hex, STAY, or (USE, item).
TRAVEL: Final = Question("travel")
# SCAVENGE, SIGNAL, RECOVER, BANDAGE, a hex to press on to, or (USE, item).
ACTION: Final = Question("action")
# An Item to leave behind, or (USE, item).
PACK: Final = Question("pack")
# A die to add, or ROLL. An optional Commit also takes PASS, and a Defense ROLL_FOR_ALL.
STAKE: Final = Question("stake")
# An Item to add to a roll, or DONE.
BOOST: Final = Question("boost")

# (WAY, a way's id), or (USE, item).
EVENT: Final = Question("event")
# An Item that a way costs. It is about the number still to give.
PART_WITH: Final = Question("part with")
# A hex, or STAY to go no further. It is about the number of free steps left.
STRIDE: Final = Question("stride")

PROVOKE: Final = Question("provoke")
# (GIVE, item), PAY, FIGHT, RUN, or (USE, item).
ENCOUNTER: Final = Question("encounter")
# A die to test, LARGEST or ALTERNATE. It is about the number of tests left.
PAY_WITH: Final = Question("pay with")
# (AIM, raider), a die to add, ROLL, RUN, or (USE, item).
ATTACK: Final = Question("attack")
# A hex.
ESCAPE_TO: Final = Question("escape to")

STAY: Final = "stay"
SCAVENGE: Final = "scavenge"
SIGNAL: Final = "signal"
RECOVER: Final = "recover"
BANDAGE: Final = "bandage"
USE: Final = "use"
WAY: Final = "way"
ROLL: Final = "roll"
ROLL_FOR_ALL: Final = "roll for all"
GIVE: Final = "give"
PAY: Final = "pay"
FIGHT: Final = "fight"
RUN: Final = "run"
AIM: Final = "aim"
# For the rest of a payment: always the largest die allowed, or the last two dice by turns.
LARGEST: Final = "largest"
ALTERNATE: Final = "alternate"
