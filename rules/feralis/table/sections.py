"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "game over, lost life, gained life",
    "Setting up": "game, mulligan, resigned, sideboarded",
    "A turn": "turn, loaded, drew, discarded",
    "The Incubator": "incubated, entered, defeated",
    "Attacking": "declared, fought, wound",
    "Defenders": "defends, ambushed",
    "Catalysts": "catalysed",
    "The stack": "announced, stacked, countered, fizzled",
    "Keywords": "keyword, changed, expelled, equipped, fetched",
}
