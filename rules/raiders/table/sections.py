"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "A day": "set_out, dawn, camped, bleeding, hurt",
    "Actions": "pressed_on, recovered, healed, scavenged",
    "Dice": "tested, raised",
    "Commits": "committed",
    "The map": "moved",
    "Masts and the haven": "signalled, lured, ended",
    "Items": "drew, used, left, decoyed",
    "Territory": "spawned, pounced",
    "Status": "status, pursued",
    "The encounter": "met",
    "Pay": "paid, withdrew",
    "Run": "escaped, caught",
    "Combat": "fought, struck, killed, retaliated, unhorsed",
}
