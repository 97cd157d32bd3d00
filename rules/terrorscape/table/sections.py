"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "escaped, died, out_of_time",
    "Setting up": "team",
    "The survivors' turn": "round, rested, kept",
    "Moving": "moved, reached",
    "Noise": "noise, report",
    "Searching and repairing": "drew_items, key, repaired",
    "Items": "gave, dropped, used",
    "Fear and wounds": "fear, calmed, hurt, healed, panic",
    "The killer's turn": "killer_turn, prowled, searched, drew",
    "Levels": "level",
    "Skills": "played, hid, reappeared, sensed",
    "Encounters": "defends, rolled, fled",
}
