"""What the killer values. The unit is one wound dealt to a healthy survivor."""

from typing import Final

from ..content import SkillEffect

KILL: Final = 4.0
# Even a repelled attack uses up an item, and mills the deck towards the next level.
ENCOUNTER: Final = 0.25
# What an unseen item is expected to add to a defence, from this round on.
UNSEEN_DEFENCE: Final = 1
ARMED_BY_ROUND: Final = 4
FEAR: Final = 0.25
# How much more fear is worth with a power or card that turns it into wounds.
FEAR_THAT_WOUNDS: Final = 2.0

# The share of a room's prize that ending the turn there earns, and what is left of it for each step away.
NEXT_TURN: Final = 0.3
CLOSENESS: Final = 0.7
# The pull of a room with work in it, and of the exit once the keys are in, whoever seems to be there.
WORK_PULL: Final = 0.15
EXIT_PULL: Final = 2.0
# Nobody can work in the room of a killer who is in view.
DENIAL: Final = 0.1
# With the keys in, a room is this much less likely for each step that it lies from the exit.
EXIT_DRIFT: Final = 0.6
# Survivors who can see the killer seldom stop this close: the weight of a silent room, by its distance.
SHUNNED: Final = (0.4, 0.4, 0.7)
# The share of survivors who do not dodge a killer in stealth.
UNWARY: Final = 0.7
# The share of those beside its start whom a sweeping move takes in.
SWEPT: Final = 0.6

# For learning which room to search now, and for knowing more in later turns.
AIM: Final = 1.0
KNOWLEDGE: Final = 0.08
BLOCK: Final = 0.08
BLOCK_AT_EXIT: Final = 0.4
TRAP: Final = 0.3
# How far chance sways the laying of traps, so that a trap's place does not give away its kind.
TRAP_BLUFF: Final = 0.5

# The worth of keeping a card for a later turn.
CARDS: Final[dict[SkillEffect, float]] = {
    "slaughter": 0.5,
    "drain": 0.4,
    "hear": 0.3,
    "chainsaw": 0.24,
    "rampage": 0.2,
    "blood_hunt": 0.17,
    "move": 0.16,
    "sweep": 0.15,
    "lie_in_wait": 0.13,
    "reset_traps": 0.13,
    "haunt": 0.12,
    "menace": 0.11,
    "hide": 0.1,
    "frighten": 0.09,
    "track": 0.08,
    "sense_zone": 0.07,
    "frighten_all": 0.07,
    "expose": 0.06,
}
OTHER_CARD: Final = 0.04
STRIKE_POINT: Final = 0.06
# A card that would crowd out one of the next draw keeps only this share of its worth.
CROWDED: Final = 0.1
