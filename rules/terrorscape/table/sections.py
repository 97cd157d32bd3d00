"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "escaped, died, out of time",
    "Setting up": "team",
    "The survivors' turn": "round, rested, kept",
    "Moving": "moved, reached",
    "Noise": "noise, report",
    "Searching and repairing": "drew items, key, repaired, radioed, rescue",
    "Items": "gave, dropped, used, warded",
    "Fear and wounds": "fear, calmed, hurt, healed, panic",
    "The killer's turn": "killer turn, prowled, searched, drew",
    "Levels": "level",
    "Skills": "played, hid, reappeared, sensed, located, paid, tracked",
    "Encounters": "defends, rolled, fled",
    "Blocks": "blocked, unblocked",
    "Traps": "trap, traps laid",
}
