"""Games on disk."""

from tabletop.storage.files import SUFFIX, read_save, write_save
from tabletop.storage.saved_game import Manners, SavedGame, new_game

__all__ = ["SUFFIX", "Manners", "SavedGame", "new_game", "read_save", "write_save"]
