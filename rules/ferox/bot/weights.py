"""What the bot thinks things are worth. The unit is one HP of an expendable crew member.

A pair is (Film Crew, Natives).
"""

from typing import Final

# Rage and cards

RAGE: Final = (0.38, 0.42)
# How much dearer the last rage is than the average, and how much cheaper the eleventh.
RAGE_SCARCITY: Final = (0.5, 0.5)
# How much dearer rage is for each card, beyond the usual two, that the opponent could spend it on.
RAGE_THREAT: Final = (0.17, 0.03)
# A card drawn to an empty hand, and the share of that which each card already held takes off.
CARD: Final = (1.05, 0.75)
CARD_FADE: Final = (0.22, 0.21)
# A card drawn to a full hand only improves the choice.
SPARE_CARD: Final = 0.1
# How much better a chosen card is than a drawn one, and the premium on the only attack in a hand.
CHOSEN_CARD: Final = 1.6
ONLY_ATTACK: Final = 0.3
# A card worth less than this is better thrown away for a new one.
POOR_CARD: Final = 0.3
# What a response must gain, beyond its price, to be spent now rather than kept.
RESPONSE_MARGIN: Final = (0.25, 0.2)
# How far the forecast of a cancelled card is believed.
CANCELLING: Final = (0.85, 1.05)
# The part of its profit that an attack adds to a deck, where other attacks compete for the same rage.
ATTACK_WORTH: Final = (0.45, 0.3)
# Making the opponent discard, against drawing: the crew has abilities to refill its hand.
THEIR_CARD: Final = 0.5
# The share of a deck that should be attacks, and the pull towards it when drafting.
ATTACK_SHARE: Final = 0.45
ATTACK_HUNGER: Final = (3.2, 3.8)
# A premium on cards that draw blood.
AGGRESSION: Final = (0.45, -0.25)
# After this many bloodless turns, each further one makes drawing blood more attractive.
PATIENCE: Final = 4
IMPATIENCE: Final = 0.2
# So does each turn by which the game has outrun this many for each encounter.
LONG_ENCOUNTER: Final = 30

# The race

SKULL: Final = (2.15, 1.4)
# A hit or an injury on a member yet to be chosen.
HIT: Final = 1.5
# Ending an encounter costs the Natives their hand and items, and renews the crew's abilities.
ENCOUNTER_END: Final = 1.85
LIKELY_WIN: Final = 6.0
CERTAIN_WIN: Final = 100.0
# How many attacks each side makes for each skull still to fill.
ATTACKS_PER_SKULL: Final = 0.5
# The share of an item's promise that it keeps, since holders die and the right cards may not come.
ITEM_TRUST: Final = (1.0, 1.1)

# Crew members, with the whole game still ahead

BODY: Final = (0.65, 0.8)
EXTRA_DIE: Final = (1.5, 1.6)
ABILITY_WEIGHT: Final = (1.1, 1.9)
# One use, for each point of the ability's amount.
ABILITY: Final = {
    "heal": 1.1,
    "take_rage": 0.45,
    "draw": 0.4,
    "recover_action": 0.7,
    "discount": 0.35,
    "recover_item": 0.2,
}
HEALING: Final = 1.4
# The premium on hits that kill outright, before anybody can heal.
FINISHING_OFF: Final = 0.4
# The hits that the crew takes for each skull still to fill, which exposure may draw to a better target.
HITS_PER_SKULL: Final = 0.8
EXPOSURE: Final = 0.04
EXPOSURE_MARGIN: Final = 0.15
ABILITY_USE: Final = 1.25

# Warriors

# The weight of a tribe's firepower in this encounter, and in the later ones.
FIREPOWER_NOW: Final = 0.9
FIREPOWER_LATER: Final = 0.55
# Mustered beyond each tribe's dice in the first encounter, and beyond the skulls in any.
SPARE_PER_TRIBE: Final = 1
SPARE_IN_ALL: Final = 7
# Overkill included. With fewer warriors left than this for each encounter, reviving them matters.
DEATHS_PER_ENCOUNTER: Final = 7

# Items

# A turn in which the crew cannot play an attack.
SNARED_TURN: Final = 0.6
# A discount on attacks is used more often than a better roll, since it pays for further attacks.
DISCOUNT_USE: Final = 1.3
