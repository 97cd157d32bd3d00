"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "#winning": "game over",
    "#rage": "took rage, gave rage, paid for kills, paid for discards",
    "#turn": "turn, played, drew, discarded, shuffled, deck discarded, recovered, foresaw, showed hand",
    "#crew": "crew ready, exposed, ability, took cover, healed, revived, swapped, silenced, weakened",
    "#tribes": "mustered, fled, feud, called up",
    "#attacks": "declared, rolled, rerolled, assigned, killed, hurt, spared, hit ignored, body hidden",
    "#items": "set up, equipped, item lost, used, declined, snared, disarmed",
    "#responses": "cancelled, shielded",
    "#encounters": "encounter, encounter over, drafted",
}
