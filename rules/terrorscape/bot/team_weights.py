"""What the survivors value. The unit is one wound taken by a healthy survivor."""

from typing import Final

from ..content import ItemEffect

DEATH: Final = 4.0
ESCAPE: Final = 2.0
# Even a repelled attack gives a survivor away, and brings the killer's next level nearer.
ENCOUNTER: Final = 0.2
FEAR: Final = 0.1
NETTED: Final = 0.3
# The chance of gaining one more fear, from a killer who can feed on panic.
FED_ON: Final = 0.3
HEALING: Final = 1.2

# A step nearer to a goal, a card searched for, a point of repair, and a card that takes no action.
STEP: Final = 0.25
SEARCH: Final = 0.9
REPAIR: Final = 0.8
FREE_CARD: Final = 0.2
# A card searched for when no more keys are wanted.
RUMMAGE: Final = 0.05
# The suitcase stays shut once the discover deck, which is the clock, is down to this many cards.
LAST_DISCOVERIES: Final = 12
# The worth of being at each kind of goal, beside a search room's 0.
RADIO: Final = 0.0
RADIO_WITH_TOOLS: Final = 0.25
RADIO_HALF_MENDED: Final = 0.3
BOX: Final = 0.1
HEALER: Final = 0.3
CROWDED_GOAL: Final = 0.1
OPEN_DOOR: Final = 0.03
# The steps that a Toolbox is worth, and a wound costs, in choosing who mends the radio.
MECHANIC_STEPS: Final = 2
# The chance of repelling above which a survivor goes out of their way for no more treasure.
WELL_ARMED: Final = 0.6
# With help on its way, keys are sought only if there is a round for each and this many more.
ROUNDS_TO_LEAVE: Final = 3
# The share of the danger at a goal that counts against making for it.
WATCHED_GOAL: Final = 0.4
# The price of waiting in the exit itself, where the killer will look, for the others to come.
EARLY_AT_EXIT: Final = 0.4

# The killer's hand is secret. This is its usual size.
KILLER_HAND: Final = 4
# The share of the attack cards in hand that go into one attack.
STRIKES_PLAYED: Final = 0.8
# The killer's wish to search a silent room that nothing points to, a noisy one, and no room at all.
HUNCH: Final = 0.12
NOISE: Final = 1.2
# What the shared inference adds to that wish, and what sensing adds where a survivor really is.
SUSPICION: Final = 1.0
SUSPICION_OF_WOUNDED: Final = 2.0
SENSED: Final = 0.15
# How much a killer in stealth is feared in each room, beside its fair share.
LURKING: Final = 1.2
DISINTEREST: Final = 0.3
# Noise out of the killer's reach still says where to come.
GIVEAWAY: Final = 0.03
# Removing a block is announced, which tells about this much of what a noise would.
HEARD_UNBLOCKING: Final = 0.5
# The danger in later rounds of being near the killer, and what is left of it for each step away.
NEARNESS: Final = 0.15
CLOSENESS: Final = 0.65
# The danger of each way out that a room lacks, of this many, near the killer.
CORNERED: Final = 0.03
WAYS_OUT: Final = 3
# The chance that a killer in stealth has guessed well enough to kill outright.
SLAUGHTER: Final = 0.8
# Below 1, a room that few hiding places threaten is feared more than its share.
WELL_AIMED: Final = 0.5
# Enough to vary play between options that are all but equal.
WHIM: Final = 0.01

# The worth of holding an item. A defence is worth the rise in the chance of repelling, times this.
DEFENCE: Final = 0.9
LASTING: Final = 1.5
# A weapon is judged against a killer this much stronger, by a card or a level.
GROWTH: Final = 1
SPARE_DEFENCE: Final = 0.4
# The share of its worth that a weapon has without its ammunition, or the other way round.
HALF_A_WEAPON: Final = 0.3
# How much more the wounded need weapons, wards and medicine.
WOUNDED_NEED: Final = 2.0
ITEMS: Final[dict[ItemEffect, float]] = {
    "key": 2.0,
    "treat": 0.6,
    "heal": 0.5,
    "repair": 0.3,
    "dash": 0.2,
    "firecracker": 0.15,
    "ward": 0.15,
    "map": 0.15,
    "throw": 0.08,
    "calm": 0.08,
    "passage": 0.08,
    "snare": 0.05,
    "flash": 0.03,
    "unblock": 0.03,
}
RIGGED_ROOM: Final = 0.1
# The share of its worth that an item must gain to be used up.
SPENDING: Final = 0.8
SAVING: Final = 0.4
KILLER_DRAW: Final = 0.05
# In choosing who discovers: for a free slot, and for each unit that an encounter would cost them.
FREE_SLOT: Final = 0.08
NEEDIEST: Final = 0.04
# The least gain for which an item changes hands or a free action is taken, so that neither goes on for ever.
WORTHWHILE: Final = 0.02
