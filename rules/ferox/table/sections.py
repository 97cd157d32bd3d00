"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "game_over",
    "Rage": "took_rage, gave_rage, paid_for_kills, paid_for_discards",
    "A turn": "turn, played, drew, discarded, shuffled, deck_discarded, recovered, foresaw",
    "The crew": "crew_ready, exposed, ability, took_cover, healed, revived, swapped, silenced, weakened",
    "The tribes": "mustered, fled, feud, called_up",
    "Attacks": "declared, rolled, rerolled, assigned, killed, hurt, spared, hit_ignored, body_hidden",
    "Items": "set_up, equipped, item_lost, used, snared, disarmed",
    "Responses": "cancelled",
    "Encounters and drafting": "encounter, encounter_over, drafted",
}
