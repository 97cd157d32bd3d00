"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "game over",
    "Rage": "took rage, gave rage, paid for kills, paid for discards",
    "A turn": "turn, played, drew, discarded, shuffled, deck discarded, recovered, foresaw, showed hand",
    "The crew": "crew ready, exposed, ability, took cover, healed, revived, swapped, silenced, weakened",
    "The tribes": "mustered, fled, feud, called up",
    "Attacks": "declared, rolled, rerolled, assigned, killed, hurt, spared, hit ignored, body hidden",
    "Items": "set up, equipped, item lost, used, declined, snared, disarmed",
    "Responses": "cancelled, shielded",
    "Encounters and drafting": "encounter, encounter over, drafted",
}
