"""Games on disk."""

from tabletop.storage.autosave import Autosave
from tabletop.storage.files import (
    SUFFIX,
    ChangedOnDisk,
    UnreadableSave,
    fingerprint,
    read_save,
    write_save,
)
from tabletop.storage.names import LONGEST_NAME, clean_name
from tabletop.storage.reports import write_report
from tabletop.storage.saved_game import Manners, SavedGame, new_game
from tabletop.storage.slots import Slot, discard, retire, unfinished_games
from tabletop.storage.updating import with_todays_content

__all__ = [
    "LONGEST_NAME",
    "SUFFIX",
    "Autosave",
    "ChangedOnDisk",
    "Manners",
    "SavedGame",
    "Slot",
    "UnreadableSave",
    "clean_name",
    "discard",
    "fingerprint",
    "new_game",
    "read_save",
    "retire",
    "unfinished_games",
    "with_todays_content",
    "write_report",
    "write_save",
]
