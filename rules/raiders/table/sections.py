"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "A day": "set out, dawn, camped, bleeding, hurt",
    "Actions": "pressed on, recovered, healed, scavenged",
    "Dice": "tested, raised",
    "Commits": "committed",
    "The map": "moved, slipped",
    "Masts and the haven": "signalled, lured, ended",
    "Items": "drew, used, left, decoyed",
    "Territory": "spawned, pounced",
    "Status": "status, pursued",
    "The encounter": "met",
    "Pay": "paid, withdrew",
    "Run": "escaped, caught, mended",
    "Combat": "fought, struck, killed, retaliated, unhorsed",
    "The reward": "regained",
}
