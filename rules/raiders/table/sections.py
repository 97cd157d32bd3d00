"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "#day": "set out, dawn, camped, bleeding, hurt",
    "#actions": "pressed on, recovered, healed, scavenged",
    "#events": "event, chose, resolved, gave, foretold, lapsed, wounded, storm moved",
    "#dice": "tested, raised, shrunk",
    "#commits": "committed",
    "#map": "moved, slipped",
    "#masts": "signalled, lured, ended",
    "#items": "drew, used, left, decoyed",
    "#territory": "spawned, pounced",
    "#status": "status, pursued",
    "#encounter": "met",
    "#pay": "paid, withdrew, stalled",
    "#run": "escaped, caught, mended",
    "#combat": "fought, struck, killed, retaliated, unhorsed, riposted",
    "#reward": "regained",
}
