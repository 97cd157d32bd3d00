"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "#winning": "escaped, died, out of time",
    "#setting-up": "team",
    "#survivors-turn": "round, rested, kept",
    "#moving": "moved, reached",
    "#noise": "noise, report",
    "#searching": "drew items, key, repaired, radioed, rescue",
    "#items": "gave, dropped, used, warded",
    "#fear": "fear, calmed, hurt, healed, panic",
    "#killer-turn": "killer turn, prowled, searched, drew",
    "#levels": "level",
    "#skills": "played, hid, reappeared, sensed, located, paid, tracked",
    "#encounters": "defends, rolled, fled",
    "#blocks": "blocked, unblocked",
    "#traps": "trap, traps laid",
}
