"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "#winning": "game over, lost life, gained life",
    "#setting-up": "game, mulligan, resigned, sideboarded, head start",
    "#turn": "turn, loaded, drew, discarded",
    "#incubator": "incubated, entered, defeated",
    "#attacking": "declared, fought, wound",
    "#defenders": "defends, ambushed",
    "#catalysts": "catalysed",
    "#stack": "announced, stacked, countered, fizzled",
    "#keywords": "keyword, changed, expelled, equipped, fetched",
}
