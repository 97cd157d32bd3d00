"""What things are worth to the bot. The unit is about one life, at the start of a game."""

from typing import Final

WIN: Final = 1000.0
# Below this, an action is not worth taking. It also keeps the bot from acting for nothing, for ever.
LEAST_GAIN: Final = 0.05

# A life costs this much, and more as the last ones go.
LIFE: Final = 0.5
LIFE_SCARCITY: Final = 6.5

# A creature on the Battlefield.
BODY: Final = 0.5
ATTACK: Final = 1.2
CONSTITUTION: Final = 0.7
SPEED: Final = 0.2
# Speed beyond this seldom decides who strikes first.
USEFUL_SPEED: Final = 6
# Scales the Constitution of a body that halves most damage.
RESISTANT: Final = 1.4
# Scales the Attack of a Defender, which only strikes back.
DEFENDER_ATTACK: Final = 0.4
# Each point of Attack, when the enemy's next turn could be the last.
DANGER: Final = 2.5
# The share of a kill that a blow earns when other attackers can finish the job.
SOFTENING: Final = 0.85
# The share of the other attackers' damage that is credited to removing the last Defender.
BREAKTHROUGH: Final = 0.4

# Cards that are not in play yet.
RECOVERED: Final = 0.3  # the share of a card that counts when it only joins the hand
WAITING: Final = 0.82  # the share of a creature's worth that is left after each turn of incubation
SECOND_LIFE: Final = 0.27  # the share of its Awakening that a Call in the hand can count on
COMEBACK: Final = 0.7  # and the share once that Call is falling
TURN_SAVED: Final = 0.14  # the share of a creature's worth that one turn of it earns
UNSEEN_WORTH: Final = 2.2  # a hidden card, for each turn of its printed time and one more
UNSEEN_ATTACK: Final = 1  # a hidden card's Attack, over its printed time
SLOT: Final = 0.6  # each turn in a crowded Incubator
QUICK_START: Final = 2  # the mulligan keeps Calls of this time or less
# Draws are refused once the deck is this thin.
THIN_DECK: Final = 4

# Resources.
CATALYST: Final = 1.2
CATALYST_POINT: Final = 1.0
FIRST_ATTACK: Final = 0.6  # the share of a hurried creature's attack that the Catalyst earns
HURRIED_SKILL: Final = 0.35  # the same, for a skill
TOKEN: Final = 0.8
SKILL_TURN: Final = 0.3  # each turn of recharging
ONE_SHOT: Final = 4.0
# Defending gives up this many turns of attacks.
DEFENDING_TURNS: Final = 1.5
# The share of the enemy's blows that a Defender is credited with, when they are not lethal.
SHELTER: Final = 0.6
# A Defender that should hold off defeat for a turn.
REPRIEVE: Final = 4.0
# A resource is cheap when a player is down to this many lives: there may be no later.
LAST_LIVES: Final = 6
ENDGAME_PRICE: Final = 0.5

# What one point of an effect usually does, when there is no position to judge it in.
USUAL: Final = {
    "damage": 1.0, "heal": 0.3, "attack": 1.0, "speed": 0.2, "constitution": 0.7,
    "destroy": 5.0, "sacrifice": -2.5, "expel": 5.0, "change_breed": 0.1, "evolve": 3.0, "fierce": 0.6,
    "jumper": 0.7, "crawling": 0.5, "double_clash": 3.5, "scavenger": 3.0,
    "gain_life": 0.7, "lose_life": 0.9, "draw": 0.6, "discard": 0.6, "search": 0.9,
    "injection": 1.2, "shard": 0.9, "reconstruct": 0.4, "silence": 0.7, "enchain": 2.5,
    "enhance": 1.1, "reverse": 1.1, "recover": 0.8, "resurrect": 4.5, "counter": 2.0,
}  # fmt: skip
USUAL_COST: Final = {"sacrifice": 3.0, "sacrifice_self": 3.0, "discard": 0.8, "lose_life": 0.9}
# How often each icon comes into play in a creature's life.
TIMES_USED: Final = {"killer": 0.6, "rage": 0.6, "healer": 1.2, "direct_assault": 1.2}
USUAL_COUNT: Final = 2.0  # of a group's members, or of whatever `per` counts
BRIEF: Final = 0.5  # scales what ends with the turn
CONDITIONAL: Final = 0.6
MANUAL: Final = 1.0
