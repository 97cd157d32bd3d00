"""What the bot thinks things are worth. The unit is one HP of an expendable crew member.

A pair is (Film Crew, Natives).
"""

from typing import Final

# Rage and cards

RAGE: Final = (0.6, 0.72)
# How much dearer the last rage is than the average, and how much cheaper the eleventh.
RAGE_SCARCITY: Final = (1.0, 0.15)
# How much dearer rage is for each card, beyond the usual two, that the opponent could spend it on.
RAGE_THREAT: Final = (0.23, -0.08)
# A card drawn to an empty hand, and the share of that which each card already held takes off.
CARD: Final = (2.05, 1.35)
CARD_FADE: Final = (0.08, 0.11)
# Hands are discarded when an encounter ends, so a draw loses up to this share over its last few kills.
LATE_DRAW: Final = 0.5
LAST_KILLS: Final = 5
# A card drawn to a full hand only improves the choice.
SPARE_CARD: Final = 0.1
# How much better a chosen card is than a drawn one, and the premium on the only attack in a hand.
CHOSEN_CARD: Final = 1.7
ONLY_ATTACK: Final = 0.3
# A card worth less than this is better thrown away for a new one.
POOR_CARD: Final = 0.3
# The most that a response must gain, beyond its price, to be spent now rather than kept.
RESPONSE_MARGIN: Final = (0.25, 0.5)
# How far the forecast of a cancelled card is believed.
CANCELLING: Final = (0.8, 1.2)
# The part of its profit that an attack adds to a deck, where other attacks compete for the same rage.
ATTACK_WORTH: Final = (0.7, 0.3)
# Making the opponent discard, against drawing: the crew has abilities to refill its hand.
THEIR_CARD: Final = 0.5
# The share of a deck that should be attacks, and the pull towards it when drafting.
ATTACK_SHARE: Final = 0.47
ATTACK_HUNGER: Final = (7.0, 2.5)
# A premium on cards that draw blood.
AGGRESSION: Final = (0.3, -0.6)
# After this many bloodless turns, each further one makes drawing blood more attractive.
PATIENCE: Final = 4
IMPATIENCE: Final = 0.3
# So does each turn by which the game has outrun this many for each encounter.
LONG_ENCOUNTER: Final = 30

# The race

SKULL: Final = (2.65, 1.9)
# A hit or an injury on a member yet to be chosen.
HIT: Final = 1.5
# Ending an encounter costs the Natives their hand and items, and renews the crew's abilities.
ENCOUNTER_END: Final = 2.4
LIKELY_WIN: Final = 6.0
CERTAIN_WIN: Final = 100.0
# How many attacks each side makes for each skull still to fill.
ATTACKS_PER_SKULL: Final = 0.5
# The share of an item's promise that it keeps, since holders die and the right cards may not come.
ITEM_TRUST: Final = (1.0, 1.1)

# Crew members, with the whole game still ahead

BODY: Final = (0.4, 2.2)
EXTRA_DIE: Final = (2.35, 1.9)
ABILITY_WEIGHT: Final = (1.85, 0.7)
# One use, for each point of the ability's amount.
ABILITY: Final = {
    "heal": 2.5,
    "take_rage": 0.5,
    "draw": 0.3,
    "recover_action": 0.4,
    "discount": 0.25,
    "recover_item": 0.25,
}
HEALING: Final = (1.7, 1.0)
# The premium on hits that kill outright, before anybody can heal.
FINISHING_OFF: Final = 0.7
# The hits that the crew takes for each skull still to fill, which exposure may draw to a better target.
HITS_PER_SKULL: Final = 1.3
# How many more, as a share, for each card beyond the usual two that the Natives hold.
HITS_PER_CARD: Final = 0.4
EXPOSURE: Final = 0.02
EXPOSURE_MARGIN: Final = 0.9
ABILITY_USE: Final = 1.1
# HP and rage can still be had as the encounter ends, at no risk. Having them sooner is worth only this share.
SOONER: Final = 0.35
# Going back into cover, from where an ability can be used again.
SHELTER: Final = 1.2
# In choosing who opens an encounter: the ability that they forfeit, and each die that they put at risk.
OPENING_ABILITY: Final = 0.65
OPENING_DIE: Final = 0.5

# Warriors

# The weight of a tribe's firepower in this encounter, and in the later ones.
FIREPOWER_NOW: Final = (1.4, 0.9)
FIREPOWER_LATER: Final = (0.6, 1.25)
# The warriors that a tribe could use in each later encounter, for each of its dice.
WARRIORS_PER_DIE: Final = 1.1
# The share of a warrior's later worth that he risks by staying exposed.
WARRIOR_AT_RISK: Final = (0.0, 0.3)
# A revived warrior is kept for the best moment, so he is worth more than one who is exposed already.
REVIVAL: Final = 2.2
# Bringing back a dead tribe returns its die to each card that lets the reserves attack. This is that die's
# weight in each encounter, and an encounter under way counts as one for every so many kills still needed.
RETURNED_DIE: Final = 0.5
USUAL_KILLS: Final = 4
# The strong tribes are mustered with this much rage, or with the smaller amount and an attack in hand.
RAGE_TO_MUSTER: Final = 9
RAGE_TO_MUSTER_ARMED: Final = 6
# With this many warriors for each die in each encounter to come, a tribe need not be spared.
PLENTY: Final = 1.5
# Mustered beyond a weak tribe's dice, and beyond the skulls in all.
SPARE_PER_TRIBE: Final = 2
SPARE_IN_ALL: Final = 7

# Items

# A turn in which the crew cannot play an attack.
SNARED_TURN: Final = 0.6
# A discount on attacks is used more often than a better roll, since it pays for further attacks.
DISCOUNT_USE: Final = 1.3
