"""The bot's judgements, in HP at full health."""

from typing import Final

DEATH: Final = 55.0
# How much dearer the last HP is than the first.
FRAILTY: Final = 4.5
# A day with plenty to spare, and with none.
DAY: Final = 0.65
LAST_DAY: Final = 5.0
# The days in hand at which a day is half way between the two.
SPARE_DAYS: Final = 1.0
# The fewest days that the rest of the way could take, by pressing on, for each day that it would at a walk.
HASTE: Final = 0.5

# A star that a die can be expected to give before it is used up, with the whole way still to go.
STAR: Final = 0.68
# The share of a night's hunger or thirst that scavenging will not make good.
SHORTAGE: Final = 0.9
NEW_ITEM: Final = 1.6
# Kit, for each point of its amount, with the whole way still to go.
KIT: Final = {
    "bonus": 1.0,
    "protect": 2.5,
    "sleep": 4.0,
    "climb": 1.5,
    "treasure": 0.02,
    "boost": 0.25,
    "decoy": 1.0,
}
# The same for Kit that helps in every round of a fight.
ARMS: Final = {"attack": 1.6, "defense": 4.5}

# In days: a hex that must be climbed, one with a toll, and one in Territory.
CLIMB: Final = 0.55
TOLL: Final = 0.2
TERRITORY: Final = 0.15
# The share of a find's worth for which the bot will go out of its way.
DETOUR: Final = 0.95

MEETING: Final = 2.3
# The share of the nightly strain of being hunted that is counted against running.
SLEEPLESS: Final = 0.75
# The share of a fight's wounds that counts: with the raiders gone there is time to heal.
WOUNDS: Final = 0.9
# A point of damage dealt, and the HP that a fight should be expected to leave.
DAMAGE: Final = 0.6
FIGHT_MARGIN: Final = 4.0
# A fight that should cost less than this share of HP is always taken.
FORMALITY: Final = 0.1

# What an event may bring. A day before the storm and a free step are shares of a day's worth.
STORM_DAY: Final = 1.8
FREE_STEP: Final = 0.9
# Raiders who are Active, who are Hunting with the whole way still to go, and who arrive at once.
ACTIVE: Final = 1.5
HUNTED: Final = 5.0
AMBUSHED: Final = 3.0
# Each HP that a raider loses outside a fight.
WOUND: Final = 0.28
