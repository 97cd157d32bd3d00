"""Which section of the rules page explains each kind of event."""

from typing import Final

SECTIONS: Final = {
    "How to win": "game_over, lost_life, gained_life",
    "Setting up": "game, mulligan",
    "A turn": "turn, loaded, drew, discarded",
    "The Incubator": "incubated, entered, defeated",
    "Attacking": "declared, fought, wound",
    "Defenders": "defends, ambushed",
    "Catalysts": "catalysed",
    "The stack": "announced, stacked, countered, fizzled",
    "Keywords": "keyword, changed, expelled",
}
