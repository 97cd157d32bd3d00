"""The phrases from which card text is put together."""

from typing import Final

TARGETS: Final = {
    "creature": "a {}",
    "ally": "a {} of yours",
    "other_ally": "another {} of yours",
    "enemy": "an enemy {}",
    "all_allies": "each {} of yours",
    "other_allies": "each other {} of yours",
    "all_enemies": "each enemy {}",
    "all_creatures": "every {}",
    "graveyard": "a {} from your Graveyard",
    "abyss": "a {} of yours from the Abyss",
    "skill": "a Divine Skill",
    "ability": "an ability",
    "attack": "an attack",
    "action": "an incubation, an entry or a Defender",
    "anything": "anything on the stack",
}
# What is counted, with a blank for a breed, and where.
COUNTS: Final = {
    "allies": ("{}", "on your side"),
    "other_allies": ("other {}", "on your side"),
    "enemies": ("{}", "on the enemy's side"),
    "graveyard": ("{}", "in your Graveyard"),
    "abyss": ("{}", "in the Abyss"),
    "hand": ("card", "in your hand"),
    "incubator": ("card", "in your Incubator"),
    "catalysts": ("Catalyst", "that you hold"),
    "life": ("life", "that you have"),
    "enemy_life": ("life", "that your opponent has"),
    "fought": ("fight", "that this creature has had this turn"),
}
ON_CREATURES: Final = {
    "damage": "deal {n} damage to {it}",
    "heal": "heal {n} damage on {it}",
    "destroy": "destroy {it}",
    "sacrifice": "sacrifice {it}",
    "expel": "Expel {it}",
    "change_breed": "change the breed of {it} to {into}",
    "recover": "return {it} to your hand",
    "resurrect": "put {it} onto the Battlefield as a Call",
    "counter": "counter {it}",
}
ON_PLAYERS: Final = {
    "gain_life": ("gain", "{n} life"),
    "lose_life": ("lose", "{n} life"),
    "draw": ("draw", "{cards}"),
    "discard": ("discard", "{cards}"),
    "search": ("search", "{whose} deck for {cards} to show and keep"),
}
PLAYERS: Final = {"you": "you", "opponent": "your opponent", "both": "each player"}
WHOSE: Final = {"you": "your", "opponent": "your opponent's", "both": "their"}
AESYR_TRIGGERS: Final = {
    "revealed": "whenever a creature of yours enters",
    "perish": "whenever a creature of yours leaves",
    "rage": "whenever a creature of yours survives an attack",
    "killer": "whenever a creature of yours kills in a fight",
    "direct_assault": "whenever a creature of yours hits the enemy Aesyr",
    "healer": "whenever you gain life",
}
# Each keyword spelled out. One that a creature has is a verb and what follows it.
PLAIN_TRAITS: Final = {
    "jumper": ("ignores", "Defenders"),
    "crawling": ("cannot", "be targeted by Divine Skills"),
    "double_clash": ("may", "attack twice a turn"),
    "scavenger": ("has", "+1 Attack and +1 Constitution for each card in {whose} Graveyard"),
}
PLAIN_ON_CREATURES: Final = {
    "enhance": "one of your creatures hatches {turns} sooner",
    "reverse": "an enemy creature hatches {turns} later",
    "evolve": "awaken {it}",
    "fierce": "make {it} stop defending",
    "expel": "send {it} to the Abyss",
    "resurrect": "put {it} into play as a Call",
    "counter": "cancel {it}",
}
# Only the other player's can be.
PLAIN_CANCELLED: Final = {
    "skill": "an enemy Divine Skill",
    "ability": "an enemy ability",
    "attack": "an enemy attack",
    "action": "an enemy incubation, entry or Defender",
    "anything": "any enemy move that is waiting on the stack",
}
PLAIN_TRIGGERS: Final = {
    "revealed": "When it enters the Battlefield",
    "passive": "While it is on the Battlefield",
    "perish": "When it leaves the Battlefield",
    "rage": "When it is attacked and lives",
    "killer": "When it defeats a creature in a fight",
    "direct_assault": "When its attack hurts the enemy Aesyr",
    "healer": "When you gain life",
}
PLAIN_ON_PLAYERS: Final = {
    "injection": "add{s} {n} to each of {whose} Catalysts",
    "shard": "regain{s} a Catalyst that cuts a wait by {n}",
    "reconstruct": "regain{s} {tokens}",
    "silence": "cannot use Catalysts",
    "enchain": "cannot incubate",
}
